//! What can be wrong with a box.

use std::io;
use std::path::{Path, PathBuf};

use crate::files::archive::ArchiveError;
use crate::files::bundle::EntryError;
use crate::files::json::JsonError;
use crate::files::quote;
use crate::games::rails::formats::game_box::BoxJsonError;
use crate::gfx::image::ImageError;

/// As much of a picture's name as is shown. Its end tells most.
const NAME_TAIL: usize = 40;

#[derive(Debug, thiserror::Error)]
#[error("{file}: {problem}")]
pub struct BoxError {
    file: String,
    problem: Box<Problem>,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it cannot be written: {0}")]
    Unwritable(io::Error),
    #[error(transparent)]
    Zip(ArchiveError),
    #[error("there is no box in it. A box has a JSON file with `board` and `tray`")]
    NoBox,
    #[error("it holds several boxes, such as {} and {}. Add one at a time", .0.display(), .1.display())]
    SeveralBoxes(PathBuf, PathBuf),
    #[error(transparent)]
    Json(PartError),
    #[error("the picture {}: {cause}", quote(tail_of(.name)))]
    Picture { name: String, cause: PartError },
    #[error("its pieces have more than {megapixels} million pixels")]
    PiecesTooLarge { megapixels: u64 },
    #[error("the different pieces on show have more than {megapixels} million pixels")]
    TooMuchOnShow { megapixels: u64 },
    #[error("there is no such box. The boxes here are: {}", .known.join(", "))]
    NoSuchBox { known: Vec<String> },
    #[error("this is another box now. Add the one for {} again", quote(.name))]
    Replaced { name: String },
    #[error("it cannot be read")]
    BadPack,
    #[error("it was cancelled")]
    Cancelled,
}

/// What is wrong with one of a box's files.
#[derive(Debug, thiserror::Error)]
pub enum PartError {
    #[error("it is missing")]
    Missing,
    #[error("it reaches outside the box")]
    Outside,
    #[error("it is {width}×{height}, and the limit is {megapixels} million pixels")]
    TooManyPixels {
        width: u32,
        height: u32,
        megapixels: u64,
    },
    #[error("it is not text")]
    NotText,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Entry(#[from] EntryError),
    #[error(transparent)]
    Json(#[from] JsonError),
    #[error(transparent)]
    BoxJson(#[from] BoxJsonError),
    #[error(transparent)]
    Image(#[from] ImageError),
}

impl BoxError {
    pub(super) fn new(file: impl AsRef<Path>, problem: Problem) -> Self {
        Self {
            file: file.as_ref().display().to_string(),
            problem: Box::new(problem),
        }
    }

    pub(super) fn in_picture(file: &Path, name: &str, cause: PartError) -> Self {
        let name = name.to_owned();
        Self::new(file, Problem::Picture { name, cause })
    }

    /// Without the folders, which would fill the screen.
    pub fn brief(&self) -> String {
        let name = self.file.rsplit(['/', '\\']).next().unwrap_or("");
        format!("{name}: {}", self.problem)
    }
}

pub fn unwritable(path: &Path) -> impl Fn(io::Error) -> BoxError {
    move |cause| BoxError::new(path, Problem::Unwritable(cause))
}

fn tail_of(name: &str) -> &str {
    match name.char_indices().nth_back(NAME_TAIL - 1) {
        Some((start, _)) => &name[start..],
        None => name,
    }
}
