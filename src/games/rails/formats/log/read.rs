//! Reading a log's opening, and finding its live actions.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::{BEGINNER, Entry, Log, LogError, MOST_ACTIONS};
use crate::files::json::{Field, FieldError};
use crate::games::rails::formats::{actions, deal};
use crate::games::rails::rules::{MOST_SEATS, Player, Position, Record};
use crate::games::rails::title::{PrivateId, Title};

const SEATS: RangeInclusive<usize> = 2..=MOST_SEATS;
/// Of players, of optional rules and of privates.
const LONGEST_LIST: usize = 100;

/// One of its keys may be missing, so that it can be refused for that.
pub fn is_log(json: &Value) -> bool {
    let keys = ["actions", "players", "title"];
    let missing = keys.iter().filter(|key| !Field::root(json).has(key));
    missing.count() <= 1
}

/// The log must be of one of `titles`.
pub fn read<'a>(json: &'a Value, titles: &[&'static Title]) -> Result<Log<'a>, LogError> {
    if !is_log(json) {
        return Err(LogError::NotALog);
    }
    let root = Field::root(json);
    let title = find_title(root.get("title")?.words(), titles)?;
    let players = read_players(root.get("players")?)?;
    let deal = read_deal(root, title, players.len())?;
    Ok(Log {
        record: Record::new(opening(title, players, deal)?),
        entries: live_entries(root.get("actions")?)?,
    })
}

fn find_title(id: String, titles: &[&'static Title]) -> Result<&'static Title, LogError> {
    if let Some(title) = titles.iter().find(|title| title.id == id.trim()) {
        return Ok(title);
    }
    let known = titles.iter().map(|title| title.id.clone()).collect();
    Err(LogError::UnknownTitle { id, known })
}

fn read_players(list: Field) -> Result<Vec<Player>, LogError> {
    let players = list.entries(LONGEST_LIST, read_player)?;
    for (index, player) in players.iter().enumerate() {
        let earlier = &players[..index];
        if earlier.iter().any(|other| other.id == player.id) {
            return Err(LogError::SharedId(player.id.clone()));
        }
    }
    Ok(players)
}

/// Either of the id and the name will do for both.
fn read_player(player: Field) -> Result<Player, FieldError> {
    let id = player.get("id").or_else(|_| player.get("name"))?;
    let name = player.optional("name").unwrap_or(id);
    Ok(Player {
        id: actions::player_id(id),
        name: name.words(),
    })
}

/// `None` without the beginner option.
fn read_deal(
    root: Field,
    title: &Title,
    seats: usize,
) -> Result<Option<Vec<PrivateId>>, FieldError> {
    let Some(settings) = root.optional("settings") else {
        return Ok(None);
    };
    if !is_for_beginners(settings)? {
        return Ok(None);
    }
    let read_private = |name: Field| {
        let private = title.private_named(&name.words());
        private.ok_or_else(|| name.expected("a private"))
    };
    Ok(Some(match settings.optional("deal") {
        Some(deal) => deal.entries(LONGEST_LIST, read_private)?,
        None => deal::from_seed(read_seed(root, settings), title, seats),
    }))
}

fn is_for_beginners(settings: Field) -> Result<bool, FieldError> {
    let Some(list) = settings.optional("optional_rules") else {
        return Ok(false);
    };
    let rules = list.entries(LONGEST_LIST, |rule| rule.choice(&[(BEGINNER, ())]))?;
    Ok(!rules.is_empty())
}

/// A hotseat game has an empty seed unless one was typed in, and then its id serves.
fn read_seed(root: Field, settings: Field) -> u64 {
    let is_filled = |seed: &Field| !seed.words().trim().is_empty();
    let typed = settings.optional("seed").filter(is_filled);
    match typed.or(root.optional("id")) {
        Some(seed) => deal::seed_in(&seed.words()),
        None => 0,
    }
}

fn opening(
    title: &'static Title,
    players: Vec<Player>,
    deal: Option<Vec<PrivateId>>,
) -> Result<Position, LogError> {
    if !SEATS.contains(&players.len()) {
        return Err(LogError::PlayerCount {
            title: title.id.clone(),
            players: players.len(),
        });
    }
    Position::opening(title, players, deal).ok_or(LogError::BadDeal)
}

fn live_entries(list: Field<'_>) -> Result<Vec<Entry<'_>>, FieldError> {
    let mut history = History::default();
    list.entries(MOST_ACTIONS, |action| history.add(action))?;
    Ok(history.live)
}

#[derive(Default)]
struct History<'a> {
    live: Vec<Entry<'a>>,
    /// What each undo took back, the latest last.
    undone: Vec<Vec<Entry<'a>>>,
    /// It is the id of an action that has none.
    count: i64,
}

impl<'a> History<'a> {
    fn add(&mut self, field: Field<'a>) -> Result<(), FieldError> {
        self.count += 1;
        let id = field
            .read_optional("id", Field::whole)?
            .unwrap_or(self.count);
        let kind = field.get("type")?.text()?.trim().to_ascii_lowercase();
        match kind.as_str() {
            "message" => {}
            "undo" => self.undo(field.read_optional("action_id", Field::whole)?),
            "redo" => self.live.extend(self.undone.pop().unwrap_or_default()),
            _ => {
                self.undone.clear();
                self.live.push(Entry { id, kind, field });
            }
        }
        Ok(())
    }

    /// Takes back all that came after `last_kept`, or else one action.
    fn undo(&mut self, last_kept: Option<i64>) {
        let kept = match last_kept {
            Some(last) => self.live.partition_point(|entry| entry.id <= last),
            None => self.live.len().saturating_sub(1),
        };
        self.undone.push(self.live.split_off(kept));
    }
}
