//! The rows for the trains and privates that a corporation can buy.

use super::{Choice, Then, operating, shares};
use crate::games::rails::bot;
use crate::games::rails::rules::{Action, Actor, Game, Move, Train};
use crate::games::rails::screen::game::story::Story;
use crate::games::rails::title::{CorpId, TrainKind};

/// A train from the bank or the pool.
#[derive(Clone, Copy)]
struct Purchase<'a> {
    action: &'a Action,
    buyer: CorpId,
    kind: TrainKind,
    price: i32,
    trade_in: Option<Train>,
}

/// New trains and used ones, and then what a president can do who must pay for one.
pub fn for_trains(game: &Game, story: &Story, legal: &[Action], own: &[&Action]) -> Vec<Choice> {
    let mut rows = new_trains(game, own);
    let used = own
        .iter()
        .filter_map(|action| used_train(game, story, action));
    let note = "Buy another corporation's train, if its president agrees.";
    rows.extend(Choice::list("Used trains", note, used.collect()));
    rows.extend(shares::sales(game, story, legal));
    rows.extend(operating::bankruptcy(own));
    rows
}

/// One row for each kind of train, and for each kind that can be traded in for it.
fn new_trains(game: &Game, own: &[&Action]) -> Vec<Choice> {
    let mut purchases: Vec<Purchase> = own
        .iter()
        .filter_map(|action| Purchase::of(game, action))
        .collect();
    purchases.dedup_by_key(|purchase| (purchase.kind, purchase.trade_in.map(|old| old.kind)));
    purchases
        .into_iter()
        .map(|purchase| purchase.row(game))
        .collect()
}

impl<'a> Purchase<'a> {
    fn of(game: &Game, action: &'a Action) -> Option<Self> {
        let Actor::Corp(buyer) = action.by else {
            return None;
        };
        let Move::BuyTrain {
            train,
            price,
            trade_in,
        } = action.play
        else {
            return None;
        };
        let is_new = game.train_owner(train).is_none();
        is_new.then_some(Self {
            action,
            buyer,
            kind: train.kind,
            price,
            trade_in,
        })
    }

    fn row(self, game: &Game) -> Choice {
        let title = game.title;
        let label = match self.trade_in {
            None => format!("Buy a {}-train", title[self.kind].id),
            Some(old) => format!("Trade {} for {}", title[old.kind].id, title[self.kind].id),
        };
        let mut warnings = String::new();
        if let Some(kind) = self.rusts(game) {
            warnings += &format!(" Every {}-train will rust!", title[kind].id);
        }
        let from_pocket = title[self.kind].price - game[self.buyer].cash;
        if self.trade_in.is_none() && from_pocket > 0 {
            warnings += &format!(" It must have a train, so you pay ¥{from_pocket}.");
        }
        let then = if warnings.is_empty() {
            Then::Play
        } else {
            Then::Confirm
        };
        Choice::new(
            label,
            self.change_in_revenue(game) + &warnings,
            then(self.action.clone()),
        )
        .costing(self.price)
    }

    fn rusts(self, game: &Game) -> Option<TrainKind> {
        game.rusted_by(self.kind).filter(|_| self.kind > game.phase)
    }

    fn change_in_revenue(self, game: &Game) -> String {
        let owned = &game[self.buyer].trains;
        let is_kept =
            |&&old: &&Train| Some(old) != self.trade_in && Some(old.kind) != self.rusts(game);
        let kept = owned.iter().filter(is_kept).map(|old| old.kind);
        let before =
            game.board
                .best_revenue(self.buyer, owned.iter().map(|old| old.kind), game.phase);
        let after = game.board.best_revenue(
            self.buyer,
            kept.chain([self.kind]),
            game.phase.max(self.kind),
        );
        format!("Revenue would go from ¥{before} to ¥{after}.")
    }
}

/// A row that lists the players' privates, or goes straight to the price of the last one.
pub fn privates(game: &Game, story: &Story, own: &[&Action]) -> Option<Choice> {
    let on_offer = own.iter().filter_map(|action| private(game, story, action));
    let note = "Its owner gets the money: up to twice its value.";
    let mut row = Choice::list("Buy a private", note, on_offer.collect())?;
    if let Then::Choose(list) = &row.then
        && let [only] = &list[..]
    {
        row.then = only.then.clone();
    }
    Some(row)
}

fn used_train(game: &Game, story: &Story, action: &Action) -> Option<Choice> {
    let Actor::Corp(buyer) = action.by else {
        return None;
    };
    let Move::BuyTrain { train, .. } = action.play else {
        return None;
    };
    let owner = game.train_owner(train)?;
    let cash = game[buyer].cash;
    // Between one's own corporations the price only moves money about.
    let start = if game.seller(action).is_none() {
        1
    } else {
        bot::asking_price(game, action)?.min(cash)
    };
    let label = format!("{}-train", game.title[train.kind].id);
    Some(
        from_seller(
            game,
            story,
            action,
            label,
            Then::Haggle(action.at_price(start), 1..=cash),
        )
        .about(owner),
    )
}

fn private(game: &Game, story: &Story, action: &Action) -> Option<Choice> {
    let Move::BuyPrivate { private, .. } = action.play else {
        return None;
    };
    let prices = game.operating()?.private_range(game, private);
    let start = bot::asking_price(game, action)?.min(*prices.end());
    let label = format!("{}, pays ¥{}", game.title[private].id, game.income(private));
    Some(from_seller(
        game,
        story,
        action,
        label,
        Then::Haggle(action.at_price(start), prices),
    ))
}

fn from_seller(game: &Game, story: &Story, action: &Action, label: String, then: Then) -> Choice {
    match game.seller(action).map(|seat| story.name(seat)) {
        Some(name) => Choice {
            value: name.to_string(),
            ..Choice::new(label, format!("{name} must agree to the price."), then)
        },
        None => Choice {
            value: "Yours".into(),
            ..Choice::new(label, "You set the price, on both sides.", then)
        },
    }
}
