//! Finding the worlds that the player has put in the data folder, or in its `worlds`.

use std::path::{Path, PathBuf};

use super::source::{DEEPEST_FOLDER, MAP_EXTENSIONS, MOST_FILES, ZIP_MEGABYTES};
use crate::files::archive::Archive;
use crate::files::{self, has_extension};

const WORLDS: &str = "worlds";

pub fn worlds_in(data_dir: &Path) -> Vec<PathBuf> {
    let mut paths = files::walk(&data_dir.join(WORLDS), 1, MOST_FILES);
    paths.extend(files::walk(data_dir, 1, MOST_FILES));
    paths.retain(|path| is_world(path));
    let in_full = |path: PathBuf| path.canonicalize().unwrap_or(path);
    paths.into_iter().map(in_full).collect()
}

/// Where a world is installed, from the data folder.
#[cfg(feature = "lua")]
pub fn home_of(name: &str) -> PathBuf {
    Path::new(WORLDS).join(name)
}

/// The folders, zips and maps that would be listed under this name, from the data folder.
#[cfg(feature = "lua")]
pub fn namesakes(name: &str, data_dir: &Path) -> Vec<PathBuf> {
    let is_namesake = |path: &PathBuf| {
        path.file_stem()
            .is_some_and(|stem| stem.eq_ignore_ascii_case(name))
    };
    let installed = files::walk(&data_dir.join(WORLDS), 1, MOST_FILES);
    let found = installed.into_iter().filter(is_namesake);
    found
        .filter_map(|path| Some(Path::new(WORLDS).join(path.file_name()?)))
        .collect()
}

fn is_world(path: &Path) -> bool {
    if path.is_dir() {
        !path.ends_with(WORLDS) && has_a_map(&files::walk(path, DEEPEST_FOLDER, MOST_FILES))
    } else if has_extension(path, &["zip"]) {
        // Another game's zip may lie in the data folder too.
        files::folder_of(path).ends_with(WORLDS) || is_zip_of_maps(path)
    } else {
        has_extension(path, &MAP_EXTENSIONS)
    }
}

fn is_zip_of_maps(path: &Path) -> bool {
    Archive::open(path, ZIP_MEGABYTES).is_ok_and(|zip| has_a_map(&zip.names()))
}

fn has_a_map(files: &[PathBuf]) -> bool {
    files
        .iter()
        .any(|file| has_extension(file, &MAP_EXTENSIONS))
}
