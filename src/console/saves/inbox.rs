//! How a command reaches the player's game without taking the data folder from a running console: it
//! leaves a parcel in `inbox/`. The console takes it within a second, or when it next starts.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::envelope::{self, Fault};
use super::room::{Bulk, MOST_MEGABYTES};
use super::{BACKUP, SaveFile, TEMPORARY, WriteError, sibling};
use crate::console::Importer;
use crate::console::cartridge::{restore, restore_parcel};
use crate::files;

const FOLDER: &str = "inbox";

#[derive(Debug, thiserror::Error)]
pub enum PostError {
    #[error(
        "it is too large for a save of {0}, which takes {MOST_MEGABYTES} MB of imports. Nothing was imported"
    )]
    TooLarge(&'static str),
    #[error("{} has no room for it. Delete something in {game} first. Nothing was imported", save.display())]
    NoRoom { game: &'static str, save: PathBuf },
    #[error("it could not be read back from a save ({0}). Nothing was imported")]
    Unreadable(#[from] serde_json::Error),
    #[error(transparent)]
    Unwritable(#[from] WriteError),
}

/// Leaves a parcel for the console, unless the game's save could not be opened again with it inside.
pub fn post<G: Importer>(data_dir: &Path, parcel: &G::Parcel) -> Result<(), PostError> {
    let data = serde_json::to_string(parcel)?;
    check_room::<G>(data_dir, Bulk::of(data.as_bytes()))?;
    serde_json::from_str::<G::Parcel>(&data)?;
    Ok(leave(data_dir, G::NAME, G::SAVE_VERSION, &data)?)
}

/// Has the console open one of the owner's own games, whose parcels are empty.
#[cfg(feature = "workshop")]
pub fn post_opening(data_dir: &Path, game: &str) -> Result<(), WriteError> {
    leave(data_dir, game, 1, "null")
}

fn leave(data_dir: &Path, game: &str, version: u32, data: &str) -> Result<(), WriteError> {
    let stamp = SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_nanos();
    let path = data_dir
        .join(FOLDER)
        .join(format!("{game}.{stamp:024}.json"));
    let written = write_whole(&path, &envelope::seal(version, data));
    written.map_err(|cause| WriteError { path, cause })
}

fn check_room<G: Importer>(data_dir: &Path, parcel: Bulk) -> Result<(), PostError> {
    if !parcel.fits() {
        return Err(PostError::TooLarge(G::TITLE));
    }
    let save = SaveFile::game::<G>().path(data_dir);
    // The inbox is read first, so that a parcel which the console takes meanwhile is not missed.
    let mut total = parcel;
    for path in waiting(data_dir, G::NAME).iter().chain([&save]) {
        let json = files::read_bytes(path, envelope::LARGEST_FILE as u64 >> 20).unwrap_or_default();
        total = total + Bulk::of(&json);
    }
    if total.fits() {
        Ok(())
    } else {
        Err(PostError::NoRoom {
            game: G::TITLE,
            save,
        })
    }
}

fn write_whole(path: &Path, contents: &str) -> io::Result<()> {
    files::replace(path, contents.as_bytes())?;
    // The inbox itself may be new.
    files::sync_folder(files::folder_of(files::folder_of(path)))
}

/// Every parcel, oldest first for each game.
pub fn all_waiting(data_dir: &Path) -> Vec<PathBuf> {
    let Ok(entries) = std::fs::read_dir(data_dir.join(FOLDER)) else {
        return Vec::new();
    };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension() == Some("json".as_ref()));
    paths.sort();
    paths
}

pub fn waiting(data_dir: &Path, game: &str) -> Vec<PathBuf> {
    let mut paths = all_waiting(data_dir);
    paths.retain(|path| {
        path.file_name()
            .is_some_and(|name| name.to_string_lossy().split('.').next() == Some(game))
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
    let parcel = |path: &PathBuf| envelope::read(path, G::SAVE_VERSION, restore_parcel::<G>).ok();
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
            let copies = [
                sibling(&path, TEMPORARY),
                path.clone(),
                sibling(&path, BACKUP),
            ];
            let found = copies.iter().find_map(|copy| read(copy).ok());
            Ok(found.unwrap_or(Current::None))
        }
        found => found.map_err(|fault| ReadError { path, fault }),
    }
}

/// The same for one of the console's own files.
pub fn peek<T: serde::de::DeserializeOwned>(data_dir: &Path, file: SaveFile) -> Option<T> {
    let path = file.path(data_dir);
    let read = |copy: &PathBuf| {
        envelope::read(copy, file.version, |_, data| serde_json::from_str(data)).ok()
    };
    let (value, _) = read(&path).or_else(|| read(&sibling(&path, BACKUP)))?;
    Some(value)
}

/// Writes one of the console's own files at once. It is for a file that the [`Store`](super::Store) never writes.
#[cfg(feature = "link")]
pub fn put(
    data_dir: &Path,
    file: SaveFile,
    value: &impl serde::Serialize,
) -> Result<(), WriteError> {
    let path = file.path(data_dir);
    let data = serde_json::to_string(value).map_err(io::Error::from);
    let written = data.and_then(|data| write_whole(&path, &envelope::seal(file.version, &data)));
    written.map_err(|cause| WriteError { path, cause })
}
