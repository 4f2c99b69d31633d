//! Boxes: finding them, reading their pictures, and making them quick to draw.

mod library;
mod own;
mod pack;

mod pictures;
mod render;
mod source;

use std::fmt::Display;
use std::path::Path;

pub use self::library::{Library, install, open, reopen, settle_id};
pub use self::own::{OWN_ID, own_box, own_piece, own_slot, own_sprite};
pub use self::pack::Progress;
pub use self::pictures::{Pictures, zooms};
pub use self::render::render;
pub use self::source::Source;

#[derive(Debug, thiserror::Error)]
#[error("{file}: {problem}")]
pub struct BoxError {
    file: String,
    problem: String,
}

impl BoxError {
    fn new(file: &Path, problem: impl Display) -> Self {
        Self {
            file: file.display().to_string(),
            problem: problem.to_string(),
        }
    }

    /// Without the folders, which would fill the screen.
    pub fn brief(&self) -> String {
        format!(
            "{}: {}",
            self.file.rsplit(['/', '\\']).next().unwrap_or(""),
            self.problem
        )
    }
}
