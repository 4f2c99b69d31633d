//! Finding which of the JSON files in a zip or a folder is the box.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::parts::{Parts, is_loose_json};
use crate::files::bundle::Bundle;
use crate::files::{self, json};
use crate::games::rails::boxes::error::{BoxError, PartError, Problem};
use crate::games::rails::formats::game_box;
use crate::games::rails::table::GameBox;

pub const JSON_MEGABYTES: u64 = 4;

pub struct Found {
    pub game_box: GameBox,
    /// The name of its file in the bundle.
    pub json: PathBuf,
}

/// `path` is what the parts were opened from. A bad JSON file matters only if there is no good one.
pub fn only_box(parts: &mut Parts, path: &Path) -> Result<Found, BoxError> {
    let mut found: Option<Found> = None;
    let mut first_fault = None;
    for json in candidates(parts, path) {
        match (read_box(&mut parts.bundle, &json), &found) {
            (Ok(Some(game_box)), None) => found = Some(Found { game_box, json }),
            (Ok(Some(other)), Some(first)) if !is_copy(&other, &first.game_box) => {
                let problem = Problem::SeveralBoxes(first.json.clone(), json);
                return Err(BoxError::new(path, problem));
            }
            (Ok(_), _) => {}
            (Err(cause), _) => {
                let fault = BoxError::new(parts.bundle.path_of(&json), Problem::Json(cause));
                first_fault = first_fault.or(Some(fault));
            }
        }
    }
    found.ok_or_else(|| first_fault.unwrap_or(BoxError::new(path, Problem::NoBox)))
}

fn is_copy(one: &GameBox, other: &GameBox) -> bool {
    game_box::write(one) == game_box::write(other)
}

/// BOARD18 reads only `board18-ID/ID.json`, and keeps the pictures in a folder `ID` beside it.
fn candidates(parts: &Parts, path: &Path) -> Vec<PathBuf> {
    let mut names = parts.json_files();
    if is_loose_json(path) {
        names.retain(|name| path.file_name() == Some(name.as_os_str()));
    }
    let is_in_place = |name: &PathBuf| is_where_board18_looks(&parts.bundle.path_of(name));
    if names.iter().any(is_in_place) {
        names.retain(is_in_place);
    }
    let picture_folders: HashSet<_> = names.iter().map(|name| name.with_extension("")).collect();
    names.retain(|name| {
        !name
            .ancestors()
            .any(|folder| picture_folders.contains(folder))
    });
    names
}

fn is_where_board18_looks(json: &Path) -> bool {
    let id = json.file_stem().unwrap_or_default();
    let folder = files::folder_of(json).file_name().unwrap_or_default();
    folder.eq_ignore_ascii_case(format!("board18-{}", id.display()))
}

/// `None` for JSON that is not meant to be a box.
fn read_box(bundle: &mut Bundle, name: &Path) -> Result<Option<GameBox>, PartError> {
    let bytes = bundle.read(name, JSON_MEGABYTES)?;
    let text = files::decode(&bytes).map_err(|_| PartError::NotText)?;
    let json = json::parse(&text)?;
    if !game_box::is_box(&json) {
        return Ok(None);
    }
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    Ok(Some(game_box::read(&json, &stem)?))
}
