//! The rows for buying and selling shares.

use super::{Choice, Then, train_warning};
use crate::games::rails::rules::{Action, Actor, Game, Holder, Move, Seat, UNSOLD_AT_FLOAT};
use crate::games::rails::screen::game::words::hex_name;
use crate::games::rails::title::CorpId;

/// One row for each corporation in which something can be done: the dearest first, and then those not started.
pub fn by_corporation(game: &Game, legal: &[Action]) -> Vec<Choice> {
    let Some(seat) = game
        .waiting_for()
        .and_then(|(actor, _)| game.seat_of(actor))
    else {
        return Vec::new();
    };
    let unstarted = game
        .title
        .corp_ids()
        .filter(|&corp| game[corp].square.is_none());
    let in_order = game.market_order().into_iter().chain(unstarted);
    in_order
        .filter_map(|corp| Dealings { game, seat, corp }.row(legal))
        .collect()
}

/// One player's business with one corporation.
#[derive(Clone, Copy)]
struct Dealings<'a> {
    game: &'a Game,
    seat: Seat,
    corp: CorpId,
}

impl Dealings<'_> {
    fn row(self, legal: &[Action]) -> Option<Choice> {
        let Self { game, seat, corp } = self;
        let mut deals: Vec<_> = legal
            .iter()
            .filter_map(|action| self.deal(action))
            .collect();
        if deals.is_empty() {
            return None;
        }
        // To pay for a train there is only one sale of each corporation, so the largest is the safe one.
        if game.operating().is_some() {
            deals.reverse();
        }
        let row =
            |label: String| Choice::new(label, self.outlook(), Then::Choose(deals)).about(corp);
        Some(match game[corp].held(seat) {
            _ if game[corp].square.is_none() => row("Start".into()),
            0 => row("Buy".into()).costing(game.price(corp)),
            held => row(format!("You hold {held}%")).costing(game.price(corp)),
        })
    }

    fn outlook(self) -> String {
        let Self { game, corp, .. } = self;
        let shares = &game[corp];
        if let Some(turn) = game.operating() {
            let buyer = &game.title[turn.corp].id;
            format!(
                "{buyer} must have a train. Sell shares to raise ¥{} more.",
                turn.shortfall(game)
            )
        } else if shares.square.is_none() {
            format!(
                "Start it, to be its president. Its home is {}.",
                hex_name(game.title, game.title[corp].home)
            )
        } else if !shares.floated {
            format!(
                "It floats when {}% more is sold.",
                shares.percent(Holder::Ipo) - UNSOLD_AT_FLOAT
            )
        } else {
            let warning = train_warning(game, corp).unwrap_or_default();
            format!("It last earned ¥{} a share. {warning}", shares.revenue / 10)
        }
    }

    fn deal(self, action: &Action) -> Option<Choice> {
        let is_by_player = matches!(action.by, Actor::Player(_));
        let deal = match action.play {
            Move::Start { corp, square } if corp == self.corp => {
                start(action, self.game.title.market.price(square))
            }
            Move::Buy { corp, certificate } if corp == self.corp && is_by_player => {
                self.purchase(action, self.game[corp].holder(certificate)?)
            }
            Move::Sell { corp, percent, .. } if corp == self.corp => self.sale(action, percent),
            _ => return None,
        };
        Some(deal.about(self.corp))
    }

    fn purchase(self, action: &Action, from: Holder) -> Choice {
        let Self { game, seat, corp } = self;
        let label = if from == Holder::Ipo {
            "Buy a new share"
        } else {
            "Buy from pool"
        };
        let left = game[corp].percent(from);
        let held = game.certificates(seat);
        let note = format!(
            "{left}% is left there. You hold {held} of {} certificates.",
            game.certificate_limit()
        );
        Choice::new(label, note, Then::Play(action.clone())).costing(game.share_price(corp, from))
    }

    fn sale(self, action: &Action, percent: i32) -> Choice {
        let Self { game, seat, corp } = self;
        let label = format!("Sell {percent}%");
        let is_president = game[corp].president() == Some(seat);
        let hands_over =
            is_president && game[corp].held(seat) - percent < game.rival_stake(corp, seat);
        let plain = |note| Choice::new(&label, note, Then::Play(action.clone()));
        let sale = match game.operating() {
            Some(turn) => sale_for_train(game, turn.corp, action, &label),
            None if hands_over => plain("You will no longer be its president."),
            None => plain("The price falls a row for each 10%. You cannot buy it back this round."),
        };
        sale.costing(game.price(corp) * percent / 10)
    }
}

fn start(action: &Action, par: i32) -> Choice {
    let note = format!(
        "You get 20%. Once 50% is sold, for ¥{} in all, it floats with ¥{}.",
        5 * par,
        10 * par
    );
    Choice::new(format!("Start at ¥{par}"), note, Then::Play(action.clone())).costing(2 * par)
}

fn sale_for_train(game: &Game, buyer: CorpId, action: &Action, label: &str) -> Choice {
    let mut after = game.clone();
    let going_bankrupt = Action {
        by: Actor::Corp(buyer),
        play: Move::Bankrupt,
    };
    if after.play(action).is_ok() && after.check(&going_bankrupt).is_ok() {
        let note = "After this sale the train cannot be paid for, and you go bankrupt.";
        return Choice::new(label, note, Then::Confirm(action.clone()));
    }
    let shortfall = after.operating().map_or(0, |turn| turn.shortfall(&after));
    let note = match shortfall {
        0 => "That pays for the bank's train. Used trains are then ruled out.".to_owned(),
        missing => format!("¥{missing} will still be missing. Each company can be sold only once."),
    };
    Choice::new(label, note, Then::Play(action.clone()))
}
