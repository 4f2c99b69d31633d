//! From Tiled's files to a world. `docs/making-worlds.md` says what the properties and objects mean.

mod budget;
mod cells;
mod check;
mod class;
mod element;
mod encoding;
mod explore;
mod fault;
mod flags;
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
mod props;
mod reader;
mod render;
mod scene;
mod slip;
mod source;
mod stamp;
mod tiles;
mod xml;

use std::fmt::Display;
use std::path::Path;

pub use check::check;
pub use installed::worlds_in;
pub use layout::Layers;
pub use load::{Loaded, files_of, load};
pub use objects::respelt;
pub use render::{Drawing, files_in_use};
pub use scene::Scene;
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

    /// Without the folders, for the screen.
    pub fn brief(&self) -> String {
        let name = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        format!("{name}: {}", self.detail)
    }
}
