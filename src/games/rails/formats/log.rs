//! An 18xx.games export: the players, and the actions that are live once undo and redo are resolved.

use serde_json::{Value, json};

use super::{actions, deal};
use crate::files::json::Field;
use crate::files::quote;
use crate::games::rails::rules::{
    Action, Decision, Game, Illegal, Player, Position, Record, Round,
};
use crate::games::rails::title::{PrivateId, Title};
use crate::tabletop;

const MOST_ACTIONS: usize = 100_000;
const BEGINNER: &str = "beginner_game";

pub fn is_log(json: &Value) -> bool {
    ["actions", "players", "title"]
        .iter()
        .filter(|key| Field::root(json).optional(key).is_some())
        .count()
        >= 2
}

/// One live action, with its automatic ones.
pub struct Entry<'a> {
    pub id: i64,
    pub kind: String,
    field: Field<'a>,
}

pub struct Log<'a> {
    /// At the opening.
    pub record: Record,
    pub entries: Vec<Entry<'a>>,
}

pub fn read(json: &Value) -> Result<Log<'_>, String> {
    if !is_log(json) {
        return Err(
            "this is not an 18xx.games log, which has `title`, `players` and `actions`".into(),
        );
    }
    let (root, title) = (Field::root(json), Title::built_in());
    let name = root.get("title")?.words();
    if name.trim() != title.id {
        return Err(format!(
            "this is a game of {}, and the only title with rules here is {}",
            quote(&name),
            title.id
        ));
    }
    let player = |field: Field| {
        let id = field.optional("id").map_or_else(|| field.get("name"), Ok)?;
        let number = id
            .whole::<i64>()
            .map_or_else(|_| id.words().into(), Value::from);
        Ok(Player {
            id: number,
            name: field.optional("name").unwrap_or(id).words(),
        })
    };
    let players = root.get("players")?.entries(100, player)?;
    if let Some((_, twice)) = players
        .iter()
        .enumerate()
        .find(|(index, player)| players[..*index].iter().any(|other| other.id == player.id))
    {
        return Err(format!("two players have the id {}", twice.id));
    }
    let (seats, deal) = (players.len(), read_deal(root, title, players.len())?);
    let record = Position::opening(title, players, deal).map(Record::new);
    let record = record.ok_or_else(|| {
        if (2..=6).contains(&seats) {
            "`deal` must give each player one of the beginner's privates".into()
        } else {
            format!(
                "{} takes 2 to 6 players, and this game has {seats}",
                title.id
            )
        }
    })?;
    Ok(Log {
        record,
        entries: live(root.get("actions")?)?,
    })
}

fn read_deal(root: Field, title: &Title, seats: usize) -> Result<Option<Vec<PrivateId>>, String> {
    let setting = |key| {
        root.optional("settings")
            .and_then(|settings| settings.optional(key))
    };
    let rules = setting("optional_rules").map_or(Ok(Vec::new()), |rules| {
        rules.entries(100, |rule| rule.choice(&[(BEGINNER, ())]))
    })?;
    if rules.is_empty() {
        return Ok(None);
    }
    if let Some(deal) = setting("deal") {
        return deal
            .entries(100, |name| {
                title
                    .private_named(&name.words())
                    .ok_or_else(|| name.expected("a private"))
            })
            .map(Some);
    }
    // A hotseat game has an empty seed unless one was typed in.
    let seed = setting("seed")
        .filter(|seed| !seed.words().trim().is_empty())
        .or(root.optional("id"));
    let seed = seed.map_or(0, |seed| deal::seed_in(&seed.words()));
    Ok(Some(deal::from_seed(seed, title, seats)))
}

fn live(list: Field<'_>) -> Result<Vec<Entry<'_>>, String> {
    let (mut live, mut undone, mut count) = (Vec::<Entry>::new(), Vec::<Vec<Entry>>::new(), 0);
    list.entries(MOST_ACTIONS, |field| {
        count += 1;
        let (id, kind) = (
            field.optional("id").map_or(Ok(count), |id| id.whole())?,
            field.get("type")?.text()?.trim().to_ascii_lowercase(),
        );
        match kind.as_str() {
            "message" => {}
            "redo" => live.extend(undone.pop().unwrap_or_default()),
            "undo" => {
                let kept = match field
                    .optional("action_id")
                    .map(|id| id.whole::<i64>())
                    .transpose()?
                {
                    Some(last) => live.partition_point(|entry| entry.id <= last),
                    None => live.len().saturating_sub(1),
                };
                undone.push(live.split_off(kept));
            }
            _ => {
                undone.clear();
                live.push(Entry { id, kind, field });
            }
        }
        Ok(())
    })?;
    Ok(live)
}

impl Log<'_> {
    pub fn play_all(mut self) -> Result<Record, String> {
        self.entries
            .iter()
            .try_for_each(|entry| entry.play(&mut self.record, false, |_, _| {}).map(drop))?;
        Ok(self.record)
    }
}

impl Entry<'_> {
    /// Plays it and its automatic actions, and returns the first rule that `lenient` let pass.
    /// `before` sees each action just before it is played.
    pub fn play(
        &self,
        record: &mut Record,
        lenient: bool,
        mut before: impl FnMut(&Game, &Action),
    ) -> Result<Option<Illegal>, String> {
        let mut broken = None;
        let mut play = |field: Field| {
            if let Some(action) = actions::read(field, record.position())? {
                before(&record.position().game, &action);
                let rule = append(record, action, lenient)
                    .map_err(|rule| format!("illegal move: {rule}"))?;
                broken = broken.or(rule);
            }
            Ok(())
        };
        let outcome = play(self.field).and_then(|()| {
            self.field
                .optional("auto_actions")
                .map(|list| list.entries(MOST_ACTIONS, play))
                .transpose()
        });
        outcome.map_err(|problem: String| {
            format!("action {} ({}): {problem}", self.id, quote(&self.kind))
        })?;
        Ok(broken)
    }
}

/// With `lenient`, an action that breaks a rule is played, and the rule returned.
fn append(record: &mut Record, action: Action, lenient: bool) -> Result<Option<Illegal>, Illegal> {
    let mut broken = None;
    record.append(|position| {
        // Who decides is known only before the action.
        let seat = position.game.seat_of(action.by).unwrap_or_default();
        if lenient {
            broken = position.game.play_leniently(&action)?;
        } else {
            position.game.play(&action)?;
        }
        Ok(tabletop::Entry {
            seat,
            play: Decision::Act(action),
            luck: (),
        })
    })?;
    Ok(broken)
}

pub fn write(record: &Record) -> Value {
    let Position { setup, game, .. } = record.position();
    let mut written = Vec::new();
    record.review(0, |before, entry, _| {
        if let Some(action) = entry.play.action() {
            written.push(actions::write(
                written.len() + 1,
                action,
                &before.game,
                setup,
            ));
        }
    });
    let mut log = json!({ "title": setup.title, "players": setup.players, "settings": { "optional_rules": [] }, "status": "active" });
    if let Some(deal) = &setup.deal {
        let privates: Vec<_> = deal
            .iter()
            .map(|&private| &game.title[private].id)
            .collect();
        let seed = deal::seed_for(deal, game.title);
        log["settings"] = json!({ "optional_rules": [BEGINNER], "seed": seed, "deal": privates });
    }
    if let Round::Over(ending) = game.round {
        log["status"] = "finished".into();
        log["result"] = super::state::result(record.position());
        log["game_end_reason"] = super::state::reason(ending).into();
    }
    log["actions"] = written.into();
    log
}
