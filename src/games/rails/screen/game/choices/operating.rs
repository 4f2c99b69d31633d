//! The rows for a corporation's turn, but for what it buys.

use super::track::placements;
use super::{Choice, Then};
use crate::games::rails::rules::{Action, Actor, Game, Move, Step};
use crate::games::rails::title::CorpId;
use crate::grid::Direction;

/// The first rows and the last, for track, a station, the run and the dividend. `pass` goes without any of them.
pub fn before_trains(
    game: &Game,
    step: Step,
    own: &[&Action],
    pass: Option<Choice>,
) -> (Vec<Choice>, Vec<Choice>) {
    let mut rows = placements(game, step, own);
    match dividends(game) {
        Some(dividends) => {
            rows.extend(dividends);
            (rows, Vec::new())
        }
        None => (rows, Vec::from_iter(pass.map(|pass| pass.likely_if(true)))),
    }
}

/// Paying out and withholding, each with the steps that lead there: no station, and the best run.
fn dividends(game: &Game) -> Option<Vec<Choice>> {
    let corp = game.operating()?.corp;
    let by = Actor::Corp(corp);
    let mut ahead = game.clone();
    let mut steps = Vec::new();
    for step in [Step::Token, Step::Run] {
        if ahead.waiting_for() == Some((by, step)) {
            let play = match step {
                Step::Run => Move::Run(ahead.best_routes(corp)),
                _ => Move::Pass,
            };
            steps.push(by.does(play));
            ahead.play(steps.last()?).ok()?;
        }
    }
    let row = |play| dividend(&ahead, corp, play, steps.clone());
    let is_due = ahead.waiting_for() == Some((by, Step::Dividend));
    is_due.then(|| {
        [Move::PayOut, Move::Withhold]
            .into_iter()
            .filter_map(row)
            .collect()
    })
}

fn dividend(game: &Game, corp: CorpId, play: Move, mut steps: Vec<Action>) -> Option<Choice> {
    let company = &game[corp];
    let revenue = company.revenue;
    let is_paid = play == Move::PayOut;
    let (label, outcome, way) = if is_paid {
        let presidents_share = revenue * company.held(company.president()?) / 100;
        (
            "Pay out",
            format!("You get ¥{presidents_share}"),
            Direction::Right,
        )
    } else {
        (
            "Withhold",
            format!("It has ¥{}", company.cash + revenue),
            Direction::Left,
        )
    };
    let market = &game.title.market;
    let price = market.price(market.moved(company.square?, way));
    let warning = rusting_soon(game, corp).map(|(old, _)| format!(" Its {old}-train rusts soon."));
    let note = format!(
        "{outcome}, price to ¥{price}.{}",
        warning.unwrap_or_default()
    );
    steps.push(Actor::Corp(corp).does(play));
    let row = Choice::new(label, note, Then::PlayAll(steps));
    Some(row.costing(revenue).likely_if(is_paid))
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

/// Says so if a corporation has no train, or will soon lose one.
pub fn train_warning(game: &Game, corp: CorpId) -> Option<String> {
    if game[corp].floated && game[corp].trains.is_empty() {
        return Some("No train: its president may have to pay for one.".into());
    }
    let (old, new) = rusting_soon(game, corp)?;
    Some(format!("Its {old}-train rusts soon, with the first {new}."))
}

/// It has none, or can afford the next while its only one is about to rust.
pub fn needs_a_train(game: &Game, corp: CorpId) -> bool {
    match game[corp].trains.len() {
        0 => true,
        1 => rusting_soon(game, corp).is_some() && game[corp].cash >= game.cheapest_train_price(),
        _ => false,
    }
}

/// Its oldest kind of train and the kind that rusts it, if the sale of two more trains would do that.
pub fn rusting_soon(game: &Game, corp: CorpId) -> Option<(&'static str, &'static str)> {
    let title = game.title;
    let oldest = game[corp].trains.iter().min()?;
    let scrapper = game.scrapper_of(oldest.kind)?;
    let is_on_sale = game.bank_trains().any(|train| train.kind == scrapper);
    let earlier_kinds = title.train_kinds().filter(|&kind| kind < scrapper);
    let to_be_sold_first: u8 = earlier_kinds
        .filter_map(|kind| game.trains_left(kind))
        .sum();
    let is_near = is_on_sale || to_be_sold_first <= 1;
    is_near.then(|| (&*title[oldest.kind].id, &*title[scrapper].id))
}
