//! Where whatever is deleted or replaced goes. Each lot is a folder, laid out as the data folder is.

use std::fs;
use std::path::{Path, PathBuf};

use super::{LibraryError, last_part, milliseconds_now, unwritable};
use crate::files::{folder_of, walk};

pub const FOLDER: &str = "trash";
/// Older lots are deleted for good.
const MOST_LOTS: usize = 50;
const MOST_ENTRIES: usize = 5000;

/// Moves those of `paths` that exist. They count from the data folder. Returns the lot's number, if there is one.
pub fn put(data_dir: &Path, paths: &[PathBuf]) -> Result<Option<u64>, LibraryError> {
    let mut present = paths
        .iter()
        .filter(|path| data_dir.join(path).symlink_metadata().is_ok())
        .peekable();
    if present.peek().is_none() {
        return Ok(None);
    }
    let number = new_lot(data_dir);
    for path in present {
        shift(&data_dir.join(path), &lot_path(data_dir, number).join(path))?;
    }
    Ok(Some(number))
}

/// A number that is higher than any other. It makes room for the lot too.
pub fn new_lot(data_dir: &Path) -> u64 {
    let mut lots: Vec<u64> = walk(&data_dir.join(FOLDER), 1, MOST_ENTRIES)
        .iter()
        .filter_map(|path| last_part(path))
        .collect();
    lots.sort_unstable();
    for &old in lots.iter().rev().skip(MOST_LOTS - 1) {
        // One that will not go only takes room.
        let _ = fs::remove_dir_all(lot_path(data_dir, old));
    }
    // A Pi has no clock of its own, so the time may have gone back.
    milliseconds_now().max(lots.last().map_or(0, |last| last.saturating_add(1)))
}

pub fn lot_path(data_dir: &Path, number: u64) -> PathBuf {
    data_dir.join(FOLDER).join(number.to_string())
}

/// Brings back a game that was deleted, with its save.
pub fn bring_back(data_dir: &Path, number: u64) -> Result<(), LibraryError> {
    let lot = lot_path(data_dir, number);
    lot.metadata().map_err(unwritable(&lot))?;
    let games = walk(&lot.join(super::FOLDER), 1, MOST_ENTRIES);
    let saves = walk(&lot.join("saves"), 1, MOST_ENTRIES);
    let home_of = |path: &PathBuf| data_dir.join(path.strip_prefix(&lot).unwrap_or(path));
    if let Some(name) = games
        .iter()
        .find(|game| home_of(game).exists())
        .and_then(|game| last_part(game))
    {
        return Err(LibraryError::Taken(name));
    }
    for path in saves.iter().chain(&games) {
        shift(path, &home_of(path))?;
    }
    Ok(())
}

fn shift(from: &Path, to: &Path) -> Result<(), LibraryError> {
    fs::create_dir_all(folder_of(to))
        .and_then(|()| fs::rename(from, to))
        .map_err(unwritable(to))
}
