//! Replacing a file in one step, which neither a kill nor a full disk can split.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".tiledeck-draft-";

/// A hidden file beside `path`, to be written and then [`put_in_place`]. If it is dropped, it is deleted.
pub fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    clear_drafts(folder);
    tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(folder, |path| {
            // A temporary file's own permissions would keep out the other users of the data folder.
            let file = File::create_new(path)?;
            // The lock tells a live draft from one that a kill left. Some network disks have no locks.
            let _ = file.try_lock();
            Ok(file)
        })
}

/// Replaces `path` with its draft.
pub fn put_in_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // A program that was killed a moment ago still held its lock when this draft was begun.
    clear_drafts(folder_of(path));
    sync_folder(folder_of(path))
}

/// Both steps, for contents that are at hand.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = draft_of(path)?;
    draft.write_all(bytes)?;
    put_in_place(draft, path)
}

/// Deletes the drafts that killed programs left in a folder.
pub fn clear_drafts(folder: &Path) {
    clear_abandoned(folder, |name| {
        name.as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes())
    });
}

/// Deletes the files with a leftover's name that no running program has locked.
pub fn clear_abandoned(folder: &Path, is_leftover: impl Fn(&OsStr) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if is_leftover(&entry.file_name()) && path.is_file() && is_unlocked(&path) {
            // One that will not go does no harm.
            let _ = fs::remove_file(path);
        }
    }
}

fn is_unlocked(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| file.try_lock().is_ok())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// A rename is not safe from a power cut until its folder is synced. Windows has no such call.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder)?.sync_all()
    } else {
        Ok(())
    }
}

#[test]
fn a_new_draft_clears_dead_ones_and_spares_live_ones() {
    let folder = tempfile::TempDir::new().unwrap();
    let dead = folder.path().join(format!("{DRAFT_PREFIX}dead"));
    let somebodys = folder.path().join(".tmp123456");
    let live = draft_of(&folder.path().join("one")).unwrap();
    fs::write(&dead, "half").unwrap();
    fs::write(&somebodys, "whole").unwrap();

    draft_of(&folder.path().join("two")).unwrap();

    assert!(!dead.exists());
    assert!(live.path().exists() && somebodys.exists());
}
