//! The actions of an 18xx.games log. Its ids name single certificates and tiles, so they are read in a position.

mod names;
mod read;
mod write;

pub use self::names::{actor_id, player_id, tile_name, train_name};
pub use self::read::read;
pub use self::write::{write, write_route};
use crate::files::json::{FieldError, InEntry};
use crate::games::rails::rules::Illegal;

/// In percent. The president's certificate is two shares.
const SHARE: i32 = 10;

#[derive(Debug, thiserror::Error)]
pub enum ActionError {
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error(transparent)]
    InEntry(#[from] InEntry<ActionError>),
    #[error(
        "`connections` is missing. Logs of early 2020 name only the stops, and cannot be checked"
    )]
    OnlyStops,
    #[error("illegal move: a purchase is of one {SHARE}% share")]
    NotOneShare,
    #[error("illegal move: a sale is of shares in one corporation")]
    NotOneCorporation,
    #[error("illegal move: {0}")]
    Illegal(#[from] Illegal),
}
