//! An 18xx.games export: the players, and the actions that are live once undo and redo are resolved.

mod play;
mod read;
mod write;

use serde_json::Value;

pub use self::play::Strictness;
pub use self::read::{is_log, read};
pub use self::write::write;
use super::actions::ActionError;
use crate::files::json::{Field, FieldError};
use crate::files::quote;
use crate::games::rails::rules::Record;

const MOST_ACTIONS: usize = 100_000;
/// The only optional rule.
const BEGINNER: &str = "beginner_game";

#[derive(Debug, thiserror::Error)]
pub enum LogError {
    #[error("this is not an 18xx.games log, which has `title`, `players` and `actions`")]
    NotALog,
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error("this is a game of {}, and the only title with rules here is {}", quote(.id), .known.join(", "))]
    UnknownTitle { id: String, known: Vec<String> },
    #[error("two players have the id {0}")]
    SharedId(Value),
    #[error("{title} takes 2 to 6 players, and this game has {players}")]
    PlayerCount { title: String, players: usize },
    #[error("`deal` must give each player one of the beginner's privates")]
    BadDeal,
    #[error("action {id} ({}): {cause}", quote(.kind))]
    Action {
        id: i64,
        kind: String,
        cause: Box<ActionError>,
    },
}

pub struct Log<'a> {
    /// At the opening.
    pub record: Record,
    pub entries: Vec<Entry<'a>>,
}

/// One live action, with its automatic ones.
pub struct Entry<'a> {
    pub id: i64,
    pub kind: String,
    field: Field<'a>,
}
