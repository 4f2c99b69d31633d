//! The rows for a corporation's turn, but for what it buys.

use super::{Choice, Then};
use crate::games::rails::rules::{Action, Actor, Game, Move, Step};
use crate::games::rails::title::CorpId;
use crate::grid::Direction;

/// One row for every tile or station that can be placed.
pub fn placement(game: &Game, step: Step, own: &[&Action]) -> Option<Choice> {
    let places: Vec<Action> = own
        .iter()
        .copied()
        .filter(|action| action.play.hex().is_some())
        .cloned()
        .collect();
    if places.is_empty() {
        return None;
    }
    let row = |label, note| Choice::new(label, note, Then::Place(places));
    Some(match step {
        Step::Token => row(
            "Open a station",
            "Routes start from stations, and a full city shuts others out.",
        )
        .costing(game.title.station_price),
        Step::FreeTile => row(
            "Lay the free tile",
            "You sold the private, so you may upgrade this city for free. It is now or never.",
        ),
        _ => row(
            "Lay a tile",
            "Join a station to rich stops. One tile or upgrade a turn.",
        ),
    })
}

pub fn run_or_dividend(game: &Game, action: &Action) -> Option<Choice> {
    let Actor::Corp(corp) = action.by else {
        return None;
    };
    let revenue = game[corp].revenue;
    let dividend = |label, outcome: String, way| {
        let market = &game.title.market;
        let price = market.price(market.moved(game[corp].square?, way));
        let warning = train_warning(game, corp).unwrap_or_default();
        let note = format!("{outcome} The price goes to ¥{price}. {warning}");
        Some(Choice::new(label, note, Then::Play(action.clone())).costing(revenue))
    };
    match &action.play {
        Move::Run(routes) => {
            let earnings = routes.iter().map(|route| game.earnings(route)).sum();
            Some(Choice::new("Run", "", Then::Play(action.clone())).costing(earnings))
        }
        Move::PayOut => {
            let presidents_share = revenue * game[corp].held(game[corp].president()?) / 100;
            dividend(
                "Pay out",
                format!("You get ¥{presidents_share}."),
                Direction::Right,
            )
        }
        Move::Withhold => dividend(
            "Withhold",
            format!("It will have ¥{}.", game[corp].cash + revenue),
            Direction::Left,
        ),
        _ => None,
    }
}

/// One row for each kind of train, the worst first.
pub fn discards(game: &Game, own: &[&Action]) -> Vec<Choice> {
    let mut discards = Vec::new();
    for &action in own {
        if let Move::Discard(train) = action.play {
            discards.push((train.kind, action));
        }
    }
    discards.sort_by_key(|&(kind, _)| kind);
    discards.dedup_by_key(|&mut (kind, _)| kind);
    let note = "The new phase allows fewer trains. One goes to the pool, unpaid.";
    let mut rows = Vec::new();
    for (kind, action) in discards {
        rows.push(Choice::new(
            format!("Discard a {}", game.title[kind].id),
            note,
            Then::Play(action.clone()),
        ));
    }
    rows
}

pub fn bankruptcy(own: &[&Action]) -> Option<Choice> {
    let &action = own.iter().find(|action| action.play == Move::Bankrupt)?;
    let note = "Your shares cannot pay for the bank's train. This ends the game.";
    Some(Choice::new(
        "Go bankrupt",
        note,
        Then::Confirm(action.clone()),
    ))
}

/// Says so if a corporation has no train, or if the sale of two more would rust one.
pub fn train_warning(game: &Game, corp: CorpId) -> Option<String> {
    let title = game.title;
    let Some(oldest) = game[corp].trains.iter().min() else {
        return game[corp]
            .floated
            .then(|| "No train: its president may have to pay for one.".into());
    };
    let scrapper = title
        .train_kinds()
        .find(|&kind| game.rusted_by(kind) == Some(oldest.kind))?;
    let is_on_sale = game.bank_trains().any(|train| train.kind == scrapper);
    let earlier_kinds = title.train_kinds().filter(|&kind| kind < scrapper);
    let to_be_sold_first: u8 = earlier_kinds
        .filter_map(|kind| game.trains_left(kind))
        .sum();
    let is_near = is_on_sale || to_be_sold_first <= 1;
    is_near.then(|| {
        format!(
            "Its {}-train rusts soon, with the first {}.",
            title[oldest.kind].id, title[scrapper].id
        )
    })
}
