//! Everything in the data folder as one zip, and the way back.

use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::imports::MEGABYTES;
use super::refusal::{Outcome, Refusal, json};
use crate::console::saves::restoring;
use crate::files::archive::{Archive, MOST_ENTRIES};
use crate::files::library::{trash, without_links, write_whole};
use crate::files::{self, folder_of, has_extension};
use crate::platform::link::server::reply;

const MARK: &str = "tiledeck-backup.txt";
const MARK_TEXT: &str =
    "This is a backup of a tiledeck's data folder. The workshop can restore it.\n";
/// What can be made again, is on its way somewhere, or belongs to one machine.
const LEFT_OUT: [&str; 8] = [
    "cache",
    "inbox",
    trash::FOLDER,
    restoring::FOLDER,
    "workshop.json",
    "place.json",
    "lock",
    MARK,
];
const DEEPEST: usize = 10;

/// `path` counts from the data folder.
fn belongs(path: &Path) -> bool {
    let is_left_out =
        |top: &std::ffi::OsStr| LEFT_OUT.iter().any(|name| top.eq_ignore_ascii_case(name));
    !path.iter().next().is_some_and(is_left_out) && !has_extension(path, &["bak", "tmp"])
}

/// The files in `folder` that belong, as far as `depth`. Links are not followed.
fn gather(data_dir: &Path, folder: &Path, depth: usize, found: &mut Vec<PathBuf>) {
    for whole in files::walk(&data_dir.join(folder), 1, MOST_ENTRIES) {
        let path = folder.join(whole.file_name().unwrap_or_default());
        if !belongs(&path) || whole.is_symlink() {
            continue;
        }
        if whole.is_file() {
            found.push(path);
        } else if depth > 0 {
            gather(data_dir, &path, depth - 1, found);
        }
    }
}

pub fn make(data_dir: &Path) -> Outcome {
    let mut paths = Vec::new();
    gather(data_dir, Path::new(""), DEEPEST, &mut paths);
    let sizes = paths
        .iter()
        .filter_map(|path| data_dir.join(path).metadata().ok());
    if sizes.map(|about| about.len()).sum::<u64>() >= MEGABYTES << 20 || paths.len() >= MOST_ENTRIES
    {
        let limit = format!(
            "A backup can hold {MEGABYTES} MB and {MOST_ENTRIES} files, and the data folder has more."
        );
        return Err(Refusal::because(limit));
    }
    Ok(reply::content("application/zip", zip_of(data_dir, &paths)?))
}

fn zip_of(data_dir: &Path, paths: &[PathBuf]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(MARK, SimpleFileOptions::default())?;
    zip.write_all(MARK_TEXT.as_bytes())?;
    for path in paths {
        let name = path.to_string_lossy().replace('\\', "/");
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_level(Some(1)),
        )?;
        io::copy(&mut open_whole(&data_dir.join(path))?, &mut zip)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The console may be between a save's two renames, and the last good copy is then the file as it was.
fn open_whole(path: &Path) -> io::Result<File> {
    File::open(path).or_else(|cause| File::open(path.with_extension("json.bak")).map_err(|_| cause))
}

pub fn is_one(path: &Path) -> bool {
    Archive::open(path, MEGABYTES)
        .is_ok_and(|zip| zip.names().iter().any(|name| name == Path::new(MARK)))
}

/// Files that the backup does not have stay. Those that it replaces are kept in the trash.
pub fn restore(path: &Path, data_dir: &Path) -> Outcome {
    let unreadable = |cause| {
        Refusal::because(format!(
            "The backup cannot be restored: {cause}. Nothing was changed."
        ))
    };
    let mut zip = Archive::open(path, MEGABYTES).map_err(unreadable)?;
    if !is_one(path) {
        return Err(Refusal::because(
            "This is not a backup from a workshop. Nothing was changed.",
        ));
    }
    let mut names = zip.names();
    names.retain(|name| belongs(name));
    // It is all unpacked first, so that a broken zip changes nothing.
    let unpacked = folder_of(path).join(".unpacked");
    for name in &names {
        without_links(data_dir, name)?;
        write_whole(&unpacked.join(name), &zip.read(name).map_err(unreadable)?)?;
    }
    let lot = trash::lot_path(data_dir, trash::new_lot(data_dir));
    for name in &names {
        put_back(name, &unpacked, data_dir, &lot)?;
    }
    // The console gets its share in one step, in place of any that it has yet to take.
    let its_share = unpacked.join(restoring::FOLDER);
    let its_place = data_dir.join(restoring::FOLDER);
    if its_share.exists() {
        trash::put(data_dir, &[restoring::FOLDER.into()])?;
        fs::rename(its_share, its_place)?;
    }
    json(json!({ "files": names.len() }))
}

fn put_back(name: &Path, unpacked: &Path, data_dir: &Path, lot: &Path) -> io::Result<()> {
    let present = data_dir.join(name);
    if present.is_file() {
        fs::create_dir_all(folder_of(&lot.join(name)))?;
        fs::copy(&present, lot.join(name))?;
    }
    let is_the_consoles = name.starts_with("saves") || name == Path::new("settings.json");
    let home = if is_the_consoles {
        unpacked.join(restoring::FOLDER).join(name)
    } else {
        present
    };
    fs::create_dir_all(folder_of(&home))?;
    fs::rename(unpacked.join(name), home)
}
