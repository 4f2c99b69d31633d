//! What a JSON file in the data folder turns out to hold.

use std::path::Path;

use super::title_to_play;
use crate::files::{FileError, json};
use crate::games::rails::formats::MEGABYTES;
use crate::games::rails::formats::log::{self, LogError, Strictness};
use crate::games::rails::formats::session::{self, SessionError};
use crate::games::rails::rules::Record;
use crate::games::rails::table::Session;

pub enum Contents {
    Log(Box<Record>),
    Session(Session),
}

/// It does not name the file.
#[derive(Debug, thiserror::Error)]
pub enum ContentsError {
    #[error("{}", .0.problem())]
    File(#[from] FileError),
    #[error(transparent)]
    Log(#[from] LogError),
    #[error(transparent)]
    Session(#[from] SessionError),
}

pub fn read_file(path: &Path) -> Result<Contents, ContentsError> {
    let json = json::read_document(path, MEGABYTES)?;
    if !log::is_log(&json) {
        return Ok(Contents::Session(session::read(&json)?));
    }
    let log = log::read(&json, &[title_to_play()])?;
    let record = log.play_all(Strictness::Strict)?;
    Ok(Contents::Log(Box::new(record)))
}
