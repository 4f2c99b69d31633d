//! The rows for buying and selling shares.

use super::{Offer, Then, train_warning};
use crate::games::rails::rules::{Action, Actor, Game, Holder, Move};
use crate::games::rails::title::CorpId;

/// One row for all that can be done with a corporation's shares.
pub(super) fn dealings(game: &Game, corp: CorpId, choices: &[Action]) -> Option<Offer> {
    let (spec, shares, seat) = (
        &game.title[corp],
        &game[corp],
        game.seat_of(game.waiting_for()?.0)?,
    );
    let deal = |action: &Action| {
        let (label, note, price) = match (action.by, &action.play) {
            (_, &Move::Start { corp: id, square }) if id == corp => {
                let par = game.title.market.price(square);
                (
                    format!("Start at ¥{par}"),
                    format!(
                        "You get 20%. Once 50% is sold, for ¥{} in all, it floats with ¥{}.",
                        5 * par,
                        10 * par
                    ),
                    2 * par,
                )
            }
            (
                Actor::Player(_),
                &Move::Buy {
                    corp: id,
                    certificate,
                },
            ) if id == corp => {
                let from = shares.holder(certificate)?;
                let note = format!(
                    "{}% is left there. You hold {} of {} certificates.",
                    shares.percent(from),
                    game.certificates(seat),
                    game.certificate_limit()
                );
                (
                    if from == Holder::Ipo {
                        "Buy a new share"
                    } else {
                        "Buy from pool"
                    }
                    .into(),
                    note,
                    game.share_price(corp, from),
                )
            }
            (
                _,
                &Move::Sell {
                    corp: id, percent, ..
                },
            ) if id == corp => {
                let hands_over = shares.president() == Some(seat)
                    && shares.held(seat) - percent < game.rival_stake(corp, seat);
                if let Some(turn) = game.operating() {
                    return Some(
                        forced_sale(game, turn.corp, action, percent)
                            .costing(game.price(corp) * percent / 10)
                            .about(corp),
                    );
                }
                let note = if hands_over {
                    "You will no longer be its president."
                } else {
                    "The price falls a row for each 10%. You cannot buy it back this round."
                };
                (
                    format!("Sell {percent}%"),
                    note.into(),
                    game.price(corp) * percent / 10,
                )
            }
            _ => return None,
        };
        Some(
            Offer::new(label, note, Then::Play(action.clone()))
                .costing(price)
                .about(corp),
        )
    };
    let mut deals: Vec<_> = choices.iter().filter_map(deal).collect();
    // There is only one sale of each corporation, so the largest is the safe one.
    if game.operating().is_some() {
        deals.reverse();
    }
    deals.first()?;
    let home = &game.title[spec.home];
    let note = match (shares.square, shares.floated, game.operating()) {
        (.., Some(turn)) => format!(
            "{} must have a train. Sell shares to raise ¥{} more.",
            game.title[turn.corp].id,
            game.shortfall(turn.corp)
        ),
        (None, ..) => {
            format!(
                "Start it, to be its president. Its home is {}.",
                home.name.as_ref().unwrap_or(&home.id)
            )
        }
        (_, false, _) => format!(
            "It floats when {}% more is sold.",
            shares.percent(Holder::Ipo) - 50
        ),
        _ => format!(
            "It last earned ¥{} a share. {}",
            shares.revenue / 10,
            train_warning(game, corp).unwrap_or_default()
        ),
    };
    let label = match (shares.square, shares.held(seat)) {
        (None, _) => "Start".into(),
        (_, 0) => "Buy".into(),
        (_, held) => format!("You hold {held}%"),
    };
    let offer = Offer::new(label, note, Then::Choose(deals)).about(corp);
    Some(if shares.square.is_some() {
        offer.costing(game.price(corp))
    } else {
        offer
    })
}

pub(super) fn forced_sale(game: &Game, buyer: CorpId, action: &Action, percent: i32) -> Offer {
    let (mut after, label) = (game.clone(), format!("Sell {percent}%"));
    let is_ruin = after.play(action).is_ok()
        && after
            .check(&Action {
                by: Actor::Corp(buyer),
                play: Move::Bankrupt,
            })
            .is_ok();
    match after.shortfall(buyer) {
        _ if is_ruin => Offer::new(
            label,
            "After this sale the train cannot be paid for, and you go bankrupt.",
            Then::Warn(action.clone()),
        ),
        0 => Offer::new(
            label,
            "That pays for the bank's train. Used trains are then ruled out.",
            Then::Play(action.clone()),
        ),
        missing => Offer::new(
            label,
            format!("¥{missing} will still be missing. Each company can be sold only once."),
            Then::Play(action.clone()),
        ),
    }
}
