//! Saves of version 1, which kept the game in a table of Island's own.

use serde::Deserialize;
use serde_json::{Value, json};

use super::IslandGame;
use super::pages::Bookmark;
use super::setup::Choices;
use crate::Rng;
use crate::console::pages::Stack;
use crate::games::island::bot::Manners;
use crate::games::island::rules::{Action, Decision, Game, Offer, Table, Talks};
use crate::tabletop::{Entry, Floor, Match, Occupant, Record, Results, Rules, Sitting, Speed};

#[derive(Deserialize)]
struct Save {
    choices: Choices,
    manners: OldManners,
    table: OldTable,
    /// What the table was waiting for, even from a bot.
    prompt: Bookmark,
    bot_rng: Rng,
}

#[derive(Deserialize)]
struct OldManners {
    speed: Speed,
    no_offers: bool,
}

#[derive(Deserialize)]
struct OldTable {
    game: Game,
    /// It has each trade, but not the talk before it.
    history: Vec<Action>,
    /// The game before each of the latest actions.
    undo: Vec<Game>,
    talks: Option<Talks>,
    offered: Vec<Offer>,
    rng: Rng,
    rolls: Option<Vec<(u8, u8)>>,
}

/// A save that is not of that shape is passed on as it is, to be reported as damaged.
pub fn migrate(mut save: Value) -> Value {
    if let Some(swap) = bank_swap(&save["prompt"]["pick"]) {
        save["prompt"] = swap;
    }
    let converted = serde_json::from_str(&save.to_string())
        .map(convert)
        .and_then(serde_json::to_value);
    converted.unwrap_or(save)
}

/// A trade with the bank was chosen on two pages.
fn bank_swap(picker: &Value) -> Option<Value> {
    let cursor = &picker["cursor"];
    let give = match &picker["purpose"] {
        purpose if purpose == "bank_give" => cursor,
        purpose => purpose.get("bank_get")?,
    };
    Some(json!({"swap": {"partner": "bank", "give": give, "get": cursor}}))
}

fn convert(save: Save) -> IslandGame {
    let occupants = save.choices.occupants();
    let chance = save.table.rng.clone();
    let record = record_of(save.table);
    let next = record.position().may_act().next();
    let is_for_a_person = next.is_some_and(|seat| occupants[seat.index()] == Occupant::Person);

    let mut game = Match::new(record, occupants, chance, save.bot_rng);
    game.speed = save.manners.speed;
    game.manners = Manners {
        no_offers: save.manners.no_offers,
    };
    let sitting = Sitting::new(game, is_for_a_person.then_some(save.prompt));
    IslandGame {
        choices: save.choices,
        sitting,
        results: Results::default(),
        new_game: Stack::default(),
    }
}

fn record_of(old: OldTable) -> Record<Table> {
    let opening = Table::new(Game::new(old.game.island, old.game.options));
    let position = Table {
        game: old.game,
        talks: old.talks,
        offered: old.offered,
        traded_with: Vec::new(),
        rolls: old.rolls,
    };
    let can_undo = old
        .undo
        .last()
        .is_some_and(|before| before.actor() == old.game.actor());
    let floor = old.undo.first().filter(|_| can_undo).map(|&game| Floor {
        moves: old.history.len().saturating_sub(old.undo.len()),
        position: Table {
            game,
            ..position.clone()
        },
    });
    let entry = |Action { seat, play, luck }| Entry {
        seat,
        play: Decision::Play(play),
        luck,
    };
    Record::resumed(
        opening,
        old.history.into_iter().map(entry).collect(),
        position,
        floor,
    )
}
