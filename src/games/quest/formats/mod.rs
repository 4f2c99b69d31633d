//! From Tiled's files to a world. `docs/making-worlds.md` says what the properties and objects mean.

mod actions;
mod budget;
mod cells;
mod check;
mod class;
mod element;
mod encoding;
mod fault;
pub mod fit;
mod ignored;
mod images;
mod installed;
mod json;
mod layout;
mod load;
mod map;
mod meaning;
mod mend;
mod objects;
mod pieces;
mod project;
mod props;
mod reader;
mod render;
mod routes;
mod scene;
mod slip;
mod source;
mod spots;
mod sprites;
mod stamp;
mod terrain;
mod tiles;
mod xml;

use std::fmt::Display;
use std::path::Path;

pub use check::{Verdict, check};
pub use installed::worlds_in;
#[cfg(feature = "lua")]
pub use installed::{home_of, namesakes};
pub use layout::Layers;
pub use load::{Loaded, files_of, load, load_built_in};
pub use objects::respelt;
pub use render::{Drawing, files_in_use};
pub use scene::{Moment, Scene};
pub use source::BuiltIn;
#[cfg(feature = "lua")]
pub use source::{MAP_EXTENSIONS, ZIP_MEGABYTES};
pub use stamp::Stamp;

/// Something wrong in a world.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{file}: {detail}")]
pub struct Problem {
    pub file: String,
    /// The place in the file, if there is one, and the cause.
    pub detail: String,
}

impl Problem {
    fn new(file: &Path, detail: impl Display) -> Self {
        Self {
            file: file.display().to_string(),
            detail: detail.to_string(),
        }
    }

    fn at(file: &Path, place: impl Display, cause: impl Display) -> Self {
        Self::new(file, format_args!("{place}: {cause}"))
    }

    /// Its file and its place, without the folders or the cause.
    fn brief_place(&self) -> String {
        let brief = self.brief();
        let parts: Vec<&str> = brief.splitn(3, ": ").take(2).collect();
        parts.join(": ")
    }

    /// Without the folders, for the screen.
    pub fn brief(&self) -> String {
        let name = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        format!("{name}: {}", self.detail)
    }
}
