//! Files of boards and of positions. A board takes far more memory than its text, so they are read one at a time.

use std::path::Path;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::mbf::{self, MbfError};
use super::{Puzzle, lines, tatham};
use crate::files::json::{self, Field, LineError};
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
            Self::Json(file) => Box::new(
                file.objects()
                    .map(|object| file.read(object?, lines::read_board)),
            ),
        }
    }
}

pub struct TextFile {
    pub name: String,
    text: String,
}

/// A piece of JSON that has been found but not yet parsed.
#[derive(Clone, Copy)]
struct Piece<'a> {
    line: usize,
    text: &'a str,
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
        self.objects().map(|object| {
            let object = object?;
            Ok((object.line, self.read(object, lines::read_position)?))
        })
    }

    fn ids(&self) -> impl Iterator<Item = Result<Puzzle, LineError>> {
        let filled_lines = (1..)
            .zip(self.text.lines())
            .filter(|(_, id)| !tatham::is_blank(id));
        filled_lines.map(|(line, id)| tatham::read(id).map_err(|cause| self.error(line, cause)))
    }

    /// Objects may have a line each, span lines, or be in a list.
    fn objects(&self) -> impl Iterator<Item = Result<Piece<'_>, LineError>> {
        self.values().flat_map(|value| match value {
            Ok(list) if list.text.starts_with('[') => self.items(list),
            other => Box::new(std::iter::once(other)),
        })
    }

    fn values(&self) -> impl Iterator<Item = Result<Piece<'_>, LineError>> {
        let mut values = Deserializer::from_str(&self.text).into_iter::<&RawValue>();
        let mut line = 1;
        let mut counted = 0;
        std::iter::from_fn(move || {
            let start = self.text.len() - self.text[values.byte_offset()..].trim_start().len();
            line += self.text[counted..start].matches('\n').count();
            counted = start;
            let piece = values.next()?.map(|value| Piece {
                line,
                text: value.get(),
            });
            Some(piece.map_err(|cause| self.not_json(line, cause)))
        })
    }

    fn items<'a>(&self, list: Piece<'a>) -> Entries<'a, Piece<'a>> {
        match serde_json::from_str::<Vec<&RawValue>>(list.text) {
            Ok(items) => Box::new(items.into_iter().map(move |item| {
                Ok(Piece {
                    text: item.get(),
                    ..list
                })
            })),
            Err(cause) => Box::new(std::iter::once(Err(self.not_json(list.line, cause)))),
        }
    }

    fn read<T>(&self, piece: Piece, read: fn(Field) -> Result<T, String>) -> Result<T, LineError> {
        if !piece.text.starts_with('{') {
            return Err(self.error(piece.line, "this is not a JSON object"));
        }
        if piece.text.len() > OBJECT_MEGABYTES << 20 {
            let problem = format!("this object is larger than the limit of {OBJECT_MEGABYTES} MB");
            return Err(self.error(piece.line, problem));
        }
        let entry = json::parse(piece.text).and_then(|object| read(Field::root(&object)));
        entry.map_err(|problem| self.error(piece.line, problem))
    }

    fn not_json(&self, line: usize, cause: serde_json::Error) -> LineError {
        self.error(line, format!("this is not JSON ({cause})"))
    }

    fn error(&self, line: usize, problem: impl ToString) -> LineError {
        LineError {
            file: self.name.clone(),
            line,
            problem: problem.to_string(),
        }
    }
}
