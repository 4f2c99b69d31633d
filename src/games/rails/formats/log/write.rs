//! Writing a game as a log.

use serde_json::{Value, json};

use super::BEGINNER;
use crate::games::rails::formats::{actions, deal, state};
use crate::games::rails::rules::{Position, Record, Round};

pub fn write(record: &Record) -> Value {
    let position = record.position();
    let mut log = json!({
        "title": position.setup.title,
        "players": position.setup.players,
        "settings": settings_of(position),
        "status": "active",
    });
    if let Round::Over(ending) = position.game.round {
        log["status"] = "finished".into();
        log["result"] = state::result(position);
        log["game_end_reason"] = state::reason(ending).into();
    }
    log["actions"] = actions_of(record).into();
    log
}

fn settings_of(position: &Position) -> Value {
    let Some(deal) = &position.setup.deal else {
        return json!({ "optional_rules": [] });
    };
    let title = position.game.title;
    let privates: Vec<_> = deal.iter().map(|&private| &title[private].id).collect();
    json!({
        "optional_rules": [BEGINNER],
        "seed": deal::seed_for(deal, title),
        "deal": privates,
    })
}

fn actions_of(record: &Record) -> Vec<Value> {
    let mut written = Vec::new();
    record.review(0, |before, entry, _| {
        if let Some(action) = entry.play.action() {
            let id = written.len() + 1;
            written.push(actions::write(id, action, &before.game, &before.setup));
        }
    });
    written
}
