//! How a command reaches the player's game without taking the data folder from a running console: it
//! leaves a parcel in `inbox/`. The console takes it within a second, or when it next starts.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::envelope::{self, Fault};
use super::writer::replace;
use super::{BACKUP, SaveFile, TEMPORARY, WriteError, sibling};
use crate::console::Importer;
use crate::console::cartridge::restore;

const FOLDER: &str = "inbox";

pub fn post<G: Importer>(data_dir: &Path, parcel: &G::Parcel) -> Result<(), WriteError> {
    let stamp = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    let path = data_dir.join(FOLDER).join(format!("{}.{stamp:024}.json", G::NAME));
    let data = serde_json::to_string(parcel).map_err(io::Error::other);
    data.and_then(|data| replace(&path, &envelope::seal(G::SAVE_VERSION, &data)))
        .map_err(|cause| WriteError { path, cause })
}

/// Every parcel, oldest first for each game.
pub fn all_waiting(data_dir: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(data_dir.join(FOLDER)).into_iter().flatten().flatten();
    let mut paths: Vec<_> =
        entries.map(|entry| entry.path()).filter(|path| path.extension() == Some("json".as_ref())).collect();
    paths.sort();
    paths
}

pub fn waiting(data_dir: &Path, game: &str) -> Vec<PathBuf> {
    let mut paths = all_waiting(data_dir);
    paths.retain(|path| {
        path.file_name().is_some_and(|name| name.to_string_lossy().split('.').next() == Some(game))
    });
    paths
}

/// The game that the player would find on opening the console now.
pub enum Current<G: Importer> {
    Imported(G::Parcel),
    Saved(G),
    None,
}

#[derive(Debug, thiserror::Error)]
#[error("{} {fault}", path.display())]
pub struct ReadError {
    path: PathBuf,
    fault: Fault,
}

/// Looks without changing anything, so it is safe beside a running console.
pub fn current<G: Importer>(data_dir: &Path) -> Result<Current<G>, ReadError> {
    let parcel =
        |path: &PathBuf| envelope::read(path, G::SAVE_VERSION, |_, data| serde_json::from_str(data)).ok();
    if let Some((parcel, _)) = waiting(data_dir, G::NAME).iter().rev().find_map(parcel) {
        return Ok(Current::Imported(parcel));
    }
    let path = SaveFile::game::<G>().path(data_dir);
    let read = |path: &Path| {
        envelope::read(path, G::SAVE_VERSION, restore::<G>).map(|(game, _)| Current::Saved(game))
    };
    match read(&path) {
        // The console may be between a save's two renames.
        Err(Fault::Missing) => {
            let copies = [sibling(&path, TEMPORARY), path.clone(), sibling(&path, BACKUP)];
            Ok(copies.iter().find_map(|copy| read(copy).ok()).unwrap_or(Current::None))
        }
        found => found.map_err(|fault| ReadError { path, fault }),
    }
}

/// The same for one of the console's own files.
pub fn peek<T: serde::de::DeserializeOwned>(data_dir: &Path, file: SaveFile) -> Option<T> {
    let path = file.path(data_dir);
    let read = |copy: &PathBuf| envelope::read(copy, file.version, |_, data| serde_json::from_str(data)).ok();
    [path.clone(), sibling(&path, BACKUP)].iter().find_map(read).map(|(value, _)| value)
}
