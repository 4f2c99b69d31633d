//! The rows for a corporation's turn, but for what it buys.

use super::{Choice, Then};
use crate::Rng;
use crate::games::rails::bot::{self, Standing, Style};
use crate::games::rails::rules::{Action, Actor, Game, Move, Step};
use crate::games::rails::screen::game::scene::with_piece_added;
use crate::games::rails::title::CorpId;
use crate::grid::Direction;
use crate::tabletop::Level;

/// The rows for track, a station, the run and the dividend. `pass` goes without any of them.
pub fn before_trains(
    game: &Game,
    step: Step,
    own: &[&Action],
    pass: Option<Choice>,
) -> Vec<Choice> {
    let mut rows = placements(game, step, own);
    let dividends = dividends(game).unwrap_or_default();
    if dividends.is_empty() {
        rows.extend(pass.map(|pass| pass.likely_if(true)));
    }
    rows.extend(dividends);
    rows
}

/// A good tile, which spares most turns a search of the map, and then one row for all that can be placed.
fn placements(game: &Game, step: Step, own: &[&Action]) -> Vec<Choice> {
    let is_placed = |action: &&Action| action.play.hex().is_some();
    let places: Vec<Action> = own.iter().copied().filter(is_placed).cloned().collect();
    if places.is_empty() {
        return Vec::new();
    }
    let good = bot::decide(game, Style::of(Level::Hard), &mut Rng::new(0))
        .filter(|good| places.contains(good));
    let start = good.as_ref().and_then(|good| good.play.hex());
    let row = |label, note| Choice::new(label, note, Then::Place(places, start));
    match (step, good) {
        (Step::Token, good) => {
            let note = "Routes start there, and it can shut rivals out.";
            let station = row("Open a station", note).costing(game.title.station_price);
            vec![station.likely_if(good.is_some())]
        }
        (Step::FreeTile, _) => {
            let note = "Your sale lets you upgrade this city for free, now or never.";
            vec![row("Lay the free tile", note).likely_if(true)]
        }
        (_, None) => vec![row("Lay a tile", "Join a station to rich stops.")],
        (_, Some(good)) => {
            let other = row("Another tile", "Choose a hex, and then a tile for it.");
            good_tile(game, good).into_iter().chain([other]).collect()
        }
    }
}

fn good_tile(game: &Game, lay: Action) -> Option<Choice> {
    let corp = game.operating()?.corp;
    let cost = game.lay_cost(corp, lay.play.hex()?);
    let before = Standing::on(&game.board, game)?.revenue;
    let after = Standing::on(&with_piece_added(game, &lay).board, game)?.revenue;
    let note = if after > before && game[corp].trains.is_empty() {
        format!("A train would earn ¥{after}, not ¥{before}.")
    } else if after > before {
        format!("Revenue goes from ¥{before} to ¥{after}.")
    } else {
        "It earns no more yet, and builds for later.".to_owned()
    };
    let row = Choice::new("Lay this tile", note, Then::Play(lay)).likely_if(true);
    Some(if cost > 0 { row.costing(cost) } else { row })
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

/// Its oldest kind of train and the kind that rusts it, if the sale of two more trains would do that.
pub fn rusting_soon(game: &Game, corp: CorpId) -> Option<(&'static str, &'static str)> {
    let title = game.title;
    let oldest = game[corp].trains.iter().min()?;
    let scrapper = title
        .train_kinds()
        .find(|&kind| game.rusted_by(kind) == Some(oldest.kind))?;
    let is_on_sale = game.bank_trains().any(|train| train.kind == scrapper);
    let earlier_kinds = title.train_kinds().filter(|&kind| kind < scrapper);
    let to_be_sold_first: u8 = earlier_kinds
        .filter_map(|kind| game.trains_left(kind))
        .sum();
    let is_near = is_on_sale || to_be_sold_first <= 1;
    is_near.then(|| (&*title[oldest.kind].id, &*title[scrapper].id))
}
