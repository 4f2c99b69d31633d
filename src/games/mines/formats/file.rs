//! Files of boards and of positions. A board takes far more memory than its text, so they are read one at a time.

use std::path::Path;

use super::mbf::{self, MbfError};
use super::{Puzzle, lines, tatham};
use crate::files::json::{self, LineError};
use crate::files::{self, FileError};
use crate::games::mines::solver::Position;

const FILE_MEGABYTES: u64 = 16;

/// Parsed JSON can take over 100 times the room of its text. The largest board's line has under 100 kB.
const OBJECT_MEGABYTES: usize = 1;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{name}: it is empty")]
    Empty { name: String },
    #[error("{name}: {cause}")]
    Mbf { name: String, cause: MbfError },
}

/// What a file holds, in order. Reading must stop at the first error.
type Entries<'a, T> = Box<dyn Iterator<Item = Result<T, LineError>> + 'a>;

pub enum Boards {
    One(Puzzle),
    Ids(TextFile),
    Json(TextFile),
}

impl Boards {
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let name = files::name_of(path);
        let bytes = files::read_bytes(path, FILE_MEGABYTES)?;
        let cause = match mbf::read(&bytes) {
            Ok(puzzle) => return Ok(Self::One(puzzle)),
            Err(cause) => cause,
        };
        let Ok(text) = files::decode(&bytes) else {
            return Err(ReadError::Mbf { name, cause });
        };
        let file = TextFile::new(name, text)?;
        if files::has_extension(path, &["mbf"]) {
            Err(ReadError::Mbf {
                name: file.name,
                cause,
            })
        } else if file.text.trim_start().starts_with(['{', '[']) {
            Ok(Self::Json(file))
        } else {
            Ok(Self::Ids(file))
        }
    }

    pub fn each(&self) -> Entries<'_, Puzzle> {
        match self {
            Self::One(puzzle) => Box::new(std::iter::once(Ok(puzzle.clone()))),
            Self::Ids(file) => Box::new(file.ids()),
            Self::Json(file) => Box::new(file.boards()),
        }
    }
}

pub struct TextFile {
    pub name: String,
    text: String,
}

impl TextFile {
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        Self::new(
            files::name_of(path),
            files::read_text(path, FILE_MEGABYTES)?,
        )
    }

    fn new(name: String, text: String) -> Result<Self, ReadError> {
        if text.trim().is_empty() {
            Err(ReadError::Empty { name })
        } else {
            Ok(Self { name, text })
        }
    }

    /// Each position, with its line.
    pub fn positions(&self) -> impl Iterator<Item = Result<(usize, Position), LineError>> {
        json::objects(&self.name, &self.text).map(|object| {
            let object = object?.no_larger_than(OBJECT_MEGABYTES)?;
            Ok((object.line, object.read(lines::read_position)?))
        })
    }

    fn boards(&self) -> impl Iterator<Item = Result<Puzzle, LineError>> {
        json::objects(&self.name, &self.text).map(|object| {
            let object = object?.no_larger_than(OBJECT_MEGABYTES)?;
            object.read(lines::read_board)
        })
    }

    fn ids(&self) -> impl Iterator<Item = Result<Puzzle, LineError>> {
        let numbered_lines = (1..).zip(self.text.lines());
        let filled_lines = numbered_lines.filter(|(_, id)| !tatham::is_blank(id));
        filled_lines.map(|(line, id)| {
            tatham::read(id).map_err(|cause| LineError::new(&self.name, line, cause))
        })
    }
}
