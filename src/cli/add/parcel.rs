//! What has been given to `add`, and which kind of thing is in it.

use std::path::{Path, PathBuf};

use super::AddError;
use crate::cli::Outcome;
use crate::files::bundle::Bundle;
use crate::files::library::{self, MAIN};
use crate::files::{self, has_extension};
use crate::games::quest::formats::MAP_EXTENSIONS;

/// Each kind has a limit of its own too.
const MEGABYTES: u64 = 256;
const DEEPEST_FOLDER: usize = 6;
const MOST_FILES: usize = 5000;

pub enum Kind {
    Game,
    World,
    Box,
    Tiles,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wrapping {
    Zip,
    Folder,
    /// Some Lua or a map, by itself.
    Bare,
}

pub struct Parcel {
    pub wrapping: Wrapping,
    bundle: Bundle,
}

impl Parcel {
    pub fn open(path: &Path) -> Outcome<Self> {
        let (wrapping, bundle) = if path.metadata()?.is_dir() {
            (Wrapping::Folder, folder_without_links(path))
        } else if has_extension(path, &["lua"]) || has_extension(path, &MAP_EXTENSIONS) {
            (Wrapping::Bare, one_file(&path.canonicalize()?))
        } else {
            (Wrapping::Zip, Bundle::of_zip(path, MEGABYTES)?)
        };
        Ok(Self { wrapping, bundle })
    }

    pub fn kind(&self) -> Option<Kind> {
        let names = self.bundle.names();
        let has = |extensions: &[&str]| names.iter().any(|name| has_extension(name, extensions));
        let is_bare_code = self.wrapping == Wrapping::Bare && has(&["lua"]);
        if is_bare_code || names.iter().any(|name| is_main(name)) {
            Some(Kind::Game)
        } else if has(&MAP_EXTENSIONS) {
            Some(Kind::World)
        } else if has(&["json"]) {
            Some(Kind::Box)
        } else if names.iter().any(|name| is_tile(name)) {
            Some(Kind::Tiles)
        } else {
            None
        }
    }

    /// The files that `is_wanted`, if they come to no more than `megabytes`.
    pub fn read(
        &mut self,
        is_wanted: impl Fn(&Path) -> bool,
        megabytes: u64,
    ) -> Outcome<Vec<(PathBuf, Vec<u8>)>> {
        let mut names = self.bundle.names().to_vec();
        names.retain(|name| is_wanted(name));
        let mut files = Vec::new();
        let mut total = 0;
        for name in names {
            let unreadable = |cause| AddError::Unreadable(name.clone(), cause);
            total += self.bundle.size_of(&name).map_err(unreadable)?;
            if total > megabytes << 20 {
                return Err(AddError::TooLarge { megabytes }.into());
            }
            let bytes = self.bundle.read(&name, megabytes).map_err(unreadable)?;
            files.push((name, bytes));
        }
        Ok(files)
    }
}

fn folder_without_links(folder: &Path) -> Bundle {
    let is_direct = |name| library::without_links(folder, name).is_ok();
    let all = files::walk(folder, DEEPEST_FOLDER, MOST_FILES);
    let plain: Vec<PathBuf> = all
        .iter()
        .filter(|path| path.is_file() && path.strip_prefix(folder).is_ok_and(is_direct))
        .cloned()
        .collect();
    Bundle::of_folder(folder, &plain)
}

fn one_file(path: &Path) -> Bundle {
    Bundle::of_folder(files::folder_of(path), &[path.to_owned()])
}

pub fn is_main(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.eq_ignore_ascii_case(MAIN))
}

/// `GAME/NAME.png`, in however many folders.
pub fn is_tile(name: &Path) -> bool {
    has_extension(name, &["png"]) && name.components().count() >= 2
}
