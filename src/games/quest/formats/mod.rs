//! From Tiled's files to a world. `docs/making-worlds.md` says what the properties and objects mean.

mod budget;
mod cells;
mod check;
mod element;
mod fault;
mod flags;
mod ignored;
mod images;
mod json;
mod layout;
mod letters;
mod load;
mod map;
mod mend;
mod objects;
mod pieces;
mod props;
mod reader;
mod render;
mod scene;
mod source;
mod tiles;
mod xml;

use std::fmt;

pub use check::check;
pub use layout::Layers;
pub use load::{Loaded, files_of, load};
pub use objects::respelt;
pub use render::{Drawing, files_in_use};
pub use source::{Stamp, worlds_in};

/// Something wrong in a world.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct Problem {
    pub file: String,
    /// The place in the file, if there is one, and the cause.
    pub detail: String,
}

impl Problem {
    fn new(file: &std::path::Path, detail: impl fmt::Display) -> Self {
        Self {
            file: file.display().to_string(),
            detail: detail.to_string(),
        }
    }

    /// Without the folders, for the screen.
    pub fn brief(&self) -> String {
        format!(
            "{}: {}",
            self.file.rsplit(['/', '\\']).next().unwrap_or_default(),
            self.detail
        )
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.file, self.detail)
    }
}
