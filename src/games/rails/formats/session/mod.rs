//! BOARD18's sessions. What was read is written back the same, but for what BOARD18 could not read.

mod read;
mod write;

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

pub use self::read::{SessionError, read};
pub use self::write::write;
use crate::games::rails::table::{GameBox, Session};
use crate::gfx::font::transliterated;

const NAME: &str = "gname";
const BOX_ID: &str = "boxID";
const TILES: &str = "brdTls";
const MAP_TOKENS: &str = "brdTks";
const MARKET_TOKENS: &str = "mktTks";
const COUNTS: &str = "trayCounts";
/// In place of a count.
const UNLIMITED: &str = "U";
/// As many characters as BOARD18 takes.
const LONGEST_NAME: usize = 25;

/// A new game. Its counts are filled in at once, so that its box can be told from them.
pub fn blank(name: &str, game_box: &GameBox) -> Session {
    // BOARD18 takes hardly any punctuation.
    let is_plain = |letter: &char| letter.is_ascii_alphanumeric() || *letter == ' ';
    let letters = transliterated(name).filter(is_plain);
    let name: String = letters.take(LONGEST_NAME).collect();
    let mut written = Map::new();
    written.insert(NAME.into(), name.into());
    written.insert(BOX_ID.into(), "1".into());
    Session {
        written: Arc::new(written),
        tiles: Vec::new(),
        map_tokens: Vec::new(),
        market_tokens: Vec::new(),
        counts: game_box.full_counts(),
    }
}

impl Serialize for Session {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        write(self).serialize(output)
    }
}

impl<'de> Deserialize<'de> for Session {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let json = Value::deserialize(input)?;
        read::read_any_size(&json).map_err(serde::de::Error::custom)
    }
}
