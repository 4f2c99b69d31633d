//! The JSON of a BOARD18 box.

mod read;
mod write;

pub use self::read::{BoxJsonError, is_box, is_box_text, read};
pub use self::write::write;
use crate::games::rails::table::Kind;

/// A tray's `type`.
fn type_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Tile => "tile",
        Kind::MapToken => "btok",
        Kind::MarketToken => "mtok",
    }
}

/// The key of a tray's list of pieces.
fn pieces_key(kind: Kind) -> &'static str {
    match kind {
        Kind::Tile => "tile",
        Kind::MapToken | Kind::MarketToken => "token",
    }
}
