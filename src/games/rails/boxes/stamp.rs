//! Telling whether a box's files have changed.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::places::inside_box;
use crate::files::{self, has_extension};

/// When a file was last changed, and its length.
type Version = (SystemTime, u64);

/// A box's home and then its files. The paths are kept from the data folder down, so that the folder can be moved.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stamp(Vec<(PathBuf, Option<Version>)>);

impl Stamp {
    /// `home` is a zip, a folder or a loose JSON file.
    pub fn of_box(data_dir: &Path, home: &Path) -> Self {
        let mut paths = vec![home.to_owned()];
        paths.extend(files_of(home));
        let entry = |path: &PathBuf| (storable(path, data_dir), version_of(path));
        Self(paths.iter().map(entry).collect())
    }

    /// Where the box was.
    pub fn home(&self, data_dir: &Path) -> Option<PathBuf> {
        let (home, _) = self.0.first()?;
        Some(data_dir.join(home))
    }

    pub fn is_up_to_date(&self, data_dir: &Path) -> bool {
        let home = self.home(data_dir);
        home.is_some_and(|home| Self::of_box(data_dir, &home) == *self)
    }
}

fn files_of(home: &Path) -> Vec<PathBuf> {
    match home.parent() {
        // The other JSON files beside a loose one are no part of its box.
        Some(folder) if has_extension(home, &["json"]) => files_in(folder, &["png"]),
        _ => files_in(home, &["png", "json"]),
    }
}

fn files_in(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let mut paths = inside_box(folder);
    paths.retain(|path| has_extension(path, extensions));
    paths
}

/// JSON can hold a path only if it is UTF-8.
fn storable(path: &Path, data_dir: &Path) -> PathBuf {
    let relative = path.strip_prefix(data_dir).unwrap_or(path);
    relative.to_string_lossy().into_owned().into()
}

/// A time before 1970 cannot be stored.
fn version_of(path: &Path) -> Option<Version> {
    files::version_of(path).filter(|&(time, _)| time >= SystemTime::UNIX_EPOCH)
}
