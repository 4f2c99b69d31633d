//! A box, decoded and scaled once and kept in one file, from which a view is read without loading the rest.
//!
//! The file has each backdrop as blocks of RGB565, each sprite as deflated RGBA, an [`Index`] in JSON, and last
//! the index's offset and checksum. It is only a cache: one that cannot be read is made again.

mod read;
mod write;

use serde::{Deserialize, Serialize};

pub use self::read::Pack;
pub use self::write::{Draft, Progress};
use super::stamp::Stamp;
use crate::games::rails::art::Zoom;
use crate::games::rails::table::{GameBox, Surface};

const FORMAT: u32 = 2;
/// The side of a block, in pixels.
pub const BLOCK: i32 = 64;
pub const BLOCK_PIXELS: usize = (BLOCK * BLOCK) as usize;
const BLOCK_BYTES: usize = 2 * BLOCK_PIXELS;

#[derive(Serialize, Deserialize)]
struct Index {
    format: u32,
    #[serde(rename = "kit")]
    game_box: GameBox,
    stamp: Stamp,
    backdrops: Vec<(Surface, Zoom, Span)>,
    /// For each tray and zoom: each piece's faces in turn.
    sprites: Vec<(usize, Zoom, Vec<Span>)>,
}

/// An offset, a length and a checksum. A backdrop has only the offset, as it is never read whole.
type Span = (u64, u32, u32);
