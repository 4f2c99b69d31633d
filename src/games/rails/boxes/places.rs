//! Where boxes, sessions and packs lie in the data folder.

use std::path::{Path, PathBuf};

use crate::files::{self, has_extension};

/// Where `add-box` puts a box. Everything in it is meant to be one.
const BOXES: &str = "boxes";
/// These are searched, and then the data folder itself.
const OUR_FOLDERS: [&str; 3] = [BOXES, "sessions", "rails"];
/// What the console and the other games keep in the data folder.
const NOT_OURS: [&str; 8] = [
    "saves",
    "inbox",
    "cache",
    "tiles",
    "worlds",
    "images",
    "settings.json",
    "place.json",
];
const MOST_IN_A_FOLDER: usize = 1000;
const DEEPEST_IN_A_BOX: usize = 4;
const MOST_IN_A_BOX: usize = 5000;

/// Everything that may be a box, a session or a log.
pub fn candidates(data_dir: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for folder in OUR_FOLDERS.into_iter().chain([""]) {
        paths.extend(files::walk(&data_dir.join(folder), 1, MOST_IN_A_FOLDER));
    }
    paths.retain(|path| is_candidate(path));
    paths
}

fn is_candidate(path: &Path) -> bool {
    let mut reserved = NOT_OURS.iter().chain(&OUR_FOLDERS);
    let is_reserved = reserved.any(|name| path.ends_with(name));
    !is_reserved && (path.is_dir() || has_extension(path, &["zip", "json"]))
}

/// Whether its name or its folder says that it is a box.
pub fn is_placed_as_a_box(data_dir: &Path, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b"board18") || path.parent() == Some(&data_dir.join(BOXES))
}

/// The files and folders of a box that is not zipped.
pub fn inside_box(folder: &Path) -> Vec<PathBuf> {
    files::walk(folder, DEEPEST_IN_A_BOX, MOST_IN_A_BOX)
}

pub fn pack_path(data_dir: &Path, id: &str) -> PathBuf {
    data_dir.join("cache").join(format!("{id}.pack"))
}

pub fn zip_path(data_dir: &Path, id: &str) -> PathBuf {
    data_dir.join(BOXES).join(format!("board18-{id}.zip"))
}
