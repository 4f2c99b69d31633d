//! The rows for what a corporation puts on the map.

use super::{Choice, Then};
use crate::games::rails::bot::suggestions;
use crate::games::rails::rules::{Action, Actor, Game, Move, Step};
use crate::games::rails::screen::game::scene::with_piece_added;
use crate::games::rails::title::CorpId;

/// Three of four tiles in people's games are among this many.
const SUGGESTED_TILES: usize = 4;

pub fn placements(game: &Game, step: Step, own: &[&Action]) -> Vec<Choice> {
    let is_placed = |action: &&Action| action.play.hex().is_some();
    let places: Vec<Action> = own.iter().copied().filter(is_placed).cloned().collect();
    match (step, game.operating()) {
        _ if places.is_empty() => Vec::new(),
        (Step::Token, _) => vec![station(game, places)],
        (Step::Track, Some(turn)) => tiles(game, turn.corp),
        _ => {
            let note = "Your sale lets you upgrade this city for free, now or never.";
            let then = Then::Place(places, None);
            vec![Choice::new("Lay the free tile", note, then).likely_if(true)]
        }
    }
}

fn station(game: &Game, places: Vec<Action>) -> Choice {
    let good = suggestions::station(game).and_then(|station| station.hex());
    let note = "Routes start there, and it can shut rivals out.";
    Choice::new("Open a station", note, Then::Place(places, good))
        .costing(game.title.station_price)
        .likely_if(good.is_some())
}

/// A row for the whole map, and then the best few tiles, which spare most turns a search of it.
fn tiles(game: &Game, corp: CorpId) -> Vec<Choice> {
    let mut ranked = suggestions::tiles(game);
    let beats_passing = ranked.first() != Some(&Move::Pass);
    ranked.retain(|play| *play != Move::Pass);
    let by = Actor::Corp(corp);
    let lays: Vec<Action> = ranked.into_iter().map(|play| by.does(play)).collect();

    let count = lays.len().min(SUGGESTED_TILES);
    let before = suggestions::revenue(game);
    // Once the trains on sale are for good, there is little later to build for.
    let is_late = game.scrapper_of(game.phase).is_none();
    let mut rows = Vec::new();
    for (number, lay) in (1..).zip(&lays[..count]) {
        let after = suggestions::revenue(&with_piece_added(game, lay));
        let label = format!("Lay tile {number} of {count}");
        let note = effect(before, after, !game[corp].trains.is_empty());
        let row = Choice::new(label, note, Then::Play(lay.clone()));
        let row = match lay.play.hex().map(|hex| game.lay_cost(corp, hex)) {
            None | Some(0) => row,
            Some(cost) => row.costing(cost),
        };
        rows.push(row.likely_if(beats_passing && (after > before || !is_late)));
    }
    if let Some(next_best) = lays.get(count) {
        let start = next_best.play.hex();
        let note = "Choose a hex, and then any tile for it.";
        rows.insert(
            0,
            Choice::new("Use the map", note, Then::Place(lays, start)),
        );
    }
    rows
}

fn effect(before: i32, after: i32, has_train: bool) -> String {
    if after <= before {
        "It earns no more yet, and builds for later.".to_owned()
    } else if !has_train {
        format!("A train would earn ¥{after}, not ¥{before}.")
    } else {
        format!("Revenue goes from ¥{before} to ¥{after}.")
    }
}
