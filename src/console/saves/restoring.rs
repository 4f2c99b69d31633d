//! How a backup's saves reach a console that may be running: they are left in `restore/`, laid out as the data folder
//! is, and the console puts them in place itself.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::{BACKUP, sibling};
use crate::files;

pub const FOLDER: &str = "restore";
const DEPTH: usize = 2;
const MOST_FILES: usize = 1000;

pub fn waiting(data_dir: &Path) -> Vec<PathBuf> {
    let mut paths = files::walk(&data_dir.join(FOLDER), DEPTH, MOST_FILES);
    paths.retain(|path| path.is_file());
    paths
}

/// Each save that is replaced becomes the last good copy. If this is cut short, the rest follow at the next start.
pub fn put_in_place(data_dir: &Path) -> io::Result<()> {
    let folder = data_dir.join(FOLDER);
    for path in waiting(data_dir) {
        let home = data_dir.join(path.strip_prefix(&folder).map_err(io::Error::other)?);
        fs::create_dir_all(files::folder_of(&home))?;
        if home.exists() {
            fs::rename(&home, sibling(&home, BACKUP))?;
        }
        fs::rename(&path, &home)?;
        files::sync_folder(files::folder_of(&home))?;
    }
    fs::remove_dir_all(folder)
}
