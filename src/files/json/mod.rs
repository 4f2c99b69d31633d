//! JSON from a user's file. Letter case in keys and words, and quotes round numbers, do not matter.

mod field;
mod lines;

use std::path::Path;

use serde_json::Value;

pub use self::field::{Field, FieldError, InEntry};
pub use self::lines::{LineError, objects};
use super::{FileError, name_of, read_text};

/// A save must be able to hold whatever was read, inside its own brackets.
const DEEPEST: usize = 64;
/// A value in memory takes some hundred bytes, however short it is in the file. See [`marks_in`].
const MOST_MARKS: usize = 1_500_000;

#[derive(Debug, thiserror::Error)]
pub enum JsonError {
    #[error("this is not JSON ({0})")]
    Syntax(#[from] serde_json::Error),
    #[error("it has too many values: the limit is {MOST_MARKS} commas, colons and brackets")]
    TooManyValues,
    #[error("it is nested more than {DEEPEST} deep")]
    TooDeep,
    #[error("this is not a JSON object")]
    NotAnObject,
    #[error("this object is larger than the limit of {megabytes} MB")]
    ObjectTooLarge { megabytes: usize },
}

/// Counts commas, colons and brackets: a quick measure of how much memory JSON takes once it is parsed.
pub fn marks_in(text: &[u8]) -> usize {
    text.iter().filter(|byte| b",:[]{}".contains(byte)).count()
}

/// Reads a file that is one JSON value.
pub fn read_document(path: &Path, megabytes: u64) -> Result<Value, FileError> {
    let text = read_text(path, megabytes)?;
    parse(&text).map_err(|cause| FileError::BadJson {
        name: name_of(path),
        cause,
    })
}

pub fn parse(text: &str) -> Result<Value, JsonError> {
    if marks_in(text.as_bytes()) > MOST_MARKS {
        return Err(JsonError::TooManyValues);
    }
    let value = serde_json::from_str(text)?;
    if depth_of(&value) > DEEPEST {
        return Err(JsonError::TooDeep);
    }
    Ok(value)
}

fn depth_of(value: &Value) -> usize {
    let deepest_inside = match value {
        Value::Array(items) => items.iter().map(depth_of).max(),
        Value::Object(fields) => fields.values().map(depth_of).max(),
        _ => None,
    };
    1 + deepest_inside.unwrap_or(0)
}
