//! The rows for bids, dividends, trains and privates.

use super::{Offer, Then, describe_power, priced, train_warning};
use crate::games::rails::bot;
use crate::games::rails::rules::{Action, Actor, Game, Move, Record, Round, Train};
use crate::games::rails::screen::play::story::name;
use crate::games::rails::title::CorpId;
use crate::grid::Direction;

/// The actions that have a row to themselves.
pub(super) fn single(record: &Record, action: &Action) -> Option<Offer> {
    let game = record.game();
    let (title, play) = (game.title, Then::Play(action.clone()));
    Some(match (&game.round, action.by, &action.play) {
        (Round::Auction(auction), _, &Move::Bid { private, price }) => {
            let range = game.bid_range(auction, private);
            let is_purchase =
                game.cheapest_private() == Some(private) && game.contested(auction).is_none();
            let (verb, then) = if is_purchase {
                ("Buy", play)
            } else {
                ("Bid on", Then::Haggle(action.clone(), range))
            };
            let bids: Vec<_> = auction
                .bids(private)
                .map(|(seat, bid)| format!("{} ¥{bid}", name(&record.setup, seat)))
                .collect();
            let about = format!(
                "Pays ¥{} a round.{}",
                game.income(private),
                describe_power(game, private)
            );
            let note = if bids.is_empty() {
                format!("{}. {about}", title[private].name)
            } else {
                format!("Bids tie up cash: {}. {about}", bids.join(", "))
            };
            let leader = auction
                .bids(private)
                .max_by_key(|&(_, bid)| bid)
                .map(|(seat, _)| Actor::Player(seat));
            let verb = if leader == Some(action.by) {
                "Top your bid,"
            } else if leader.is_some() {
                "Outbid on"
            } else {
                verb
            };
            let label = format!("{verb} {}", title[private].id);
            Offer::new(label, note, then).costing(price)
        }
        (_, _, Move::Run(routes)) => Offer::new("Run", "", play)
            .costing(routes.iter().map(|route| game.earnings(route)).sum()),
        (_, Actor::Corp(corp), Move::PayOut | Move::Withhold) => {
            let (pays, revenue) = (action.play == Move::PayOut, game[corp].revenue);
            let price = title.market.price(title.market.moved(
                game[corp].square?,
                if pays {
                    Direction::Right
                } else {
                    Direction::Left
                },
            ));
            let note = match pays {
                true => format!(
                    "You get ¥{}. The price goes to ¥{price}.",
                    revenue * game[corp].held(game[corp].president()?) / 100
                ),
                false => format!(
                    "It will have ¥{}. The price goes to ¥{price}.",
                    game[corp].cash + revenue
                ),
            };
            Offer::new(
                if pays { "Pay out" } else { "Withhold" },
                format!("{note} {}", train_warning(game, corp).unwrap_or_default()),
                play,
            )
            .costing(revenue)
        }
        (
            _,
            Actor::Corp(corp),
            &Move::BuyTrain {
                train,
                price,
                trade_in,
            },
        ) if game.train_owner(train).is_none() => {
            new_train(game, corp, action, train, trade_in).costing(price)
        }
        (_, _, Move::Discard(train)) => Offer::new(
            format!("Discard a {}", title[train.kind].id),
            "The new phase allows fewer trains. One goes to the pool, unpaid.",
            play,
        ),
        (_, _, Move::Bankrupt) => Offer::new(
            "Go bankrupt",
            "Your shares cannot pay for the bank's train. This ends the game.",
            Then::Warn(action.clone()),
        ),
        _ => return None,
    })
}

pub(super) fn new_train(
    game: &Game,
    corp: CorpId,
    action: &Action,
    train: Train,
    trade_in: Option<Train>,
) -> Offer {
    let (title, spec) = (game.title, &game.title[train.kind]);
    let rusted = game
        .rusted_by(train.kind)
        .filter(|_| train.kind > game.phase);
    let from_pocket = if trade_in.is_none() {
        spec.price - game[corp].cash
    } else {
        0
    };
    let kept = game[corp]
        .trains
        .iter()
        .filter(|&&old| Some(old) != trade_in && Some(old.kind) != rusted)
        .map(|old| old.kind);
    let mut note = format!(
        "Revenue would go from ¥{} to ¥{}.",
        game.board.best_revenue(
            corp,
            game[corp].trains.iter().map(|old| old.kind),
            game.phase
        ),
        game.board
            .best_revenue(corp, kept.chain([train.kind]), game.phase.max(train.kind))
    );
    note.extend(rusted.map(|kind| format!(" Every {}-train will rust!", title[kind].id)));
    note.extend(
        (from_pocket > 0).then(|| format!(" It must have a train, so you pay ¥{from_pocket}.")),
    );
    let label = trade_in.map_or_else(
        || format!("Buy a {}-train", spec.id),
        |old| format!("Trade {} for {}", title[old.kind].id, spec.id),
    );
    Offer::new(
        label,
        note,
        if rusted.is_some() || from_pocket > 0 {
            Then::Warn(action.clone())
        } else {
            Then::Play(action.clone())
        },
    )
}

/// Another corporation's train, or a player's private.
pub(super) fn second_hand(record: &Record, action: &Action) -> Option<Offer> {
    let (game, Actor::Corp(buyer)) = (record.game(), action.by) else {
        return None;
    };
    let (label, range, corp) = match action.play {
        Move::BuyTrain { train, .. } => (
            format!("{}-train", game.title[train.kind].id),
            1..=game[buyer].cash,
            Some(game.train_owner(train)?),
        ),
        Move::BuyPrivate { private, .. } => (
            format!("{}, pays ¥{}", game.title[private].id, game.income(private)),
            game.private_range(buyer, private),
            None,
        ),
        _ => return None,
    };
    let (seller, fair) = (game.seller(action), bot::asking_price(game, action)?);
    let note = seller.map_or("You set the price, on both sides.".into(), |seat| {
        format!("{} must agree to the price.", name(&record.setup, seat))
    });
    let start = if seller.is_none() && corp.is_some() {
        1
    } else {
        fair.min(*range.end())
    };
    let value = seller.map_or("Yours".into(), |seat| name(&record.setup, seat).to_string());
    Some(Offer {
        label,
        value,
        note,
        corp,
        then: Then::Haggle(priced(action, start), range),
    })
}
