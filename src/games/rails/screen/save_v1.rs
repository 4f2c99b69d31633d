//! Saves and parcels of version 1, which kept each game in a record of Rails' own. Tables are as they were.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::KeptGame;
use crate::Rng;
use crate::games::rails::rules::{Action, Decision, Game, Position, Record, Setup};
use crate::tabletop::{Entry, Floor, Occupant, Rules, Speed};

#[derive(Deserialize)]
struct OldGame {
    name: String,
    record: OldRecord,
    occupants: Vec<Occupant>,
    speed: Speed,
    rng: Rng,
}

#[derive(Deserialize)]
struct OldRecord {
    setup: Arc<Setup>,
    opening: Game,
    game: Game,
    actions: Vec<Action>,
}

pub fn migrate(mut save: Value) -> Value {
    if let Some(current) = save.get_mut("current") {
        *current = migrate_kept(current.take());
    }
    for other in save
        .get_mut("others")
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
    {
        *other = migrate_kept(other.take());
    }
    save
}

/// A game that is not of that shape is passed on as it is, to be reported as damaged.
pub fn migrate_kept(kept: Value) -> Value {
    match kept.get("game").cloned().and_then(read_game) {
        Some(old) => json!({ "game": convert(old) }),
        None => kept,
    }
}

fn read_game(mut old: Value) -> Option<OldGame> {
    let record = old.get_mut("record")?;
    let title = record.pointer("/setup/title")?.clone();
    name_title(record.get_mut("opening")?, &title)?;
    name_title(record.get_mut("game")?, &title)?;
    serde_json::from_str(&old.to_string()).ok()
}

/// Only the setup named the title. A game and its board now name it too.
fn name_title(game: &mut Value, title: &Value) -> Option<()> {
    let game = game.as_object_mut()?;
    let hexes = game.remove("board")?;
    game.insert("board".into(), json!({ "title": title, "hexes": hexes }));
    game.insert("title".into(), title.clone());
    Some(())
}

fn convert(old: OldGame) -> KeptGame {
    let mut game = KeptGame::new(record_of(old.record), old.occupants, old.rng, old.speed);
    game.name = old.name;
    game
}

fn record_of(old: OldRecord) -> Record {
    let position_of = |game| Position {
        setup: Arc::clone(&old.setup),
        game,
        proposal: None,
    };
    let opening = position_of(old.opening);
    // The old record does not say who decided each action, so the game is played through to find out.
    let mut replayed = opening.clone();
    let mut log = Vec::new();
    for action in old.actions {
        let seat = replayed.game.seat_of(action.by).unwrap_or_default();
        let entry = Entry {
            seat,
            play: Decision::Act(action),
            luck: (),
        };
        let _ = replayed.reapply(&entry);
        log.push(entry);
    }
    let floor = Floor {
        moves: 0,
        position: opening.clone(),
    };
    Record::resumed(opening, log, position_of(old.game), Some(floor))
}
