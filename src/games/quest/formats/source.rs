//! Where a world's files are: built in, on disk, or in a zip.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Problem;
use crate::files::archive::{Archive, ArchiveError, tidy};
use crate::files::{self, has_extension};
use crate::gfx::pack;

const FILE_MEGABYTES: u64 = 32;
const ZIP_MEGABYTES: u64 = 64;
const MOST_FILES: usize = 5000;
const DEEPEST_FOLDER: usize = 4;

pub enum Source {
    BuiltIn,
    /// A folder, or one map.
    Disk(PathBuf),
    /// Unpacked in memory, so that no entry can reach the disk.
    Zip(PathBuf, BTreeMap<PathBuf, Vec<u8>>),
}

/// Changes when any file that a world was read from does.
#[derive(Clone, Default, PartialEq)]
pub struct Stamp {
    files: Vec<(PathBuf, Option<(SystemTime, u64)>)>,
    packs: u32,
}

impl Stamp {
    pub fn new() -> Self {
        Self { files: Vec::new(), packs: pack::generation() }
    }

    /// Call this before reading the file, so that a change in between is not missed.
    pub fn note(&mut self, path: &Path) {
        if !self.files.iter().any(|(known, _)| known == path) {
            self.files.push((path.to_owned(), files::version_of(path)));
        }
    }

    pub fn is_stale(&self) -> bool {
        self.packs != pack::generation()
            || self.files.iter().any(|(path, version)| files::version_of(path) != *version)
    }
}

/// The worlds that the player has put in the data folder, or in its `worlds`.
pub fn worlds_in(data_dir: &Path) -> Vec<PathBuf> {
    let is_world = |path: &PathBuf| match path.is_dir() {
        true => {
            !path.ends_with("worlds")
                && files::walk(path, DEEPEST_FOLDER, MOST_FILES)
                    .iter()
                    .any(|file| has_extension(file, &["tmx", "tmj"]))
        }
        // Another game's zip may lie in the data folder too.
        false if has_extension(path, &["zip"]) && !files::folder_of(path).ends_with("worlds") => {
            Archive::open(path, ZIP_MEGABYTES)
                .is_ok_and(|zip| zip.names().iter().any(|file| has_extension(file, &["tmx", "tmj"])))
        }
        false => has_extension(path, &["zip", "tmx", "tmj"]),
    };
    let listed = [data_dir.join("worlds"), data_dir.to_owned()]
        .into_iter()
        .flat_map(|folder| files::walk(&folder, 1, MOST_FILES));
    listed.filter(is_world).map(|path| path.canonicalize().unwrap_or(path)).collect()
}

impl Source {
    /// `None` is the built-in world.
    pub fn open(path: Option<&Path>, stamp: &mut Stamp) -> Result<Self, Problem> {
        let Some(path) = path else { return Ok(Self::BuiltIn) };
        stamp.note(path);
        path.metadata().map_err(|cause| Problem::new(path, format!("it cannot be read: {cause}")))?;
        if has_extension(path, &["zip"]) && !path.is_dir() {
            return unzip(path)
                .map(|entries| Self::Zip(path.to_owned(), entries))
                .map_err(|cause| Problem::new(path, cause));
        }
        Ok(Self::Disk(Some(tidy(path)).filter(|tidy| !tidy.as_os_str().is_empty()).unwrap_or(".".into())))
    }

    /// What the names of rooms are relative to.
    pub fn root(&self) -> &Path {
        match self {
            Self::BuiltIn => Path::new("quest"),
            Self::Disk(path) if !path.is_dir() => path.parent().unwrap_or(path),
            Self::Disk(path) | Self::Zip(path, _) => path,
        }
    }

    /// The maps to load, before any that doors lead to.
    pub fn maps(&self, stamp: &mut Stamp) -> Vec<PathBuf> {
        let mut paths: Vec<PathBuf> = match self {
            Self::BuiltIn => pack::built_in("quest").map(|(path, _)| path.to_owned()).collect(),
            Self::Disk(path) if !path.is_dir() => return vec![path.clone()],
            Self::Disk(path) => files::walk(path, DEEPEST_FOLDER, MOST_FILES),
            Self::Zip(_, entries) => entries.keys().cloned().collect(),
        };
        // A folder changes when a map is added to it.
        paths
            .iter()
            .filter(|path| matches!(self, Self::Disk(_)) && path.is_dir())
            .for_each(|folder| stamp.note(folder));
        let is_json_map =
            |path: &Path| self.read(path).is_ok_and(|bytes| bytes.windows(8).any(|key| key == b"\"layers\""));
        paths.retain(|path| {
            has_extension(path, &["tmx", "tmj"]) || has_extension(path, &["json"]) && is_json_map(path)
        });
        // A JSON export beside its map is the same room.
        paths.sort_by_key(|path| (path.with_extension(""), !has_extension(path, &["tmx"])));
        paths.dedup_by_key(|path| path.with_extension(""));
        paths
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>, String> {
        let path = tidy(path);
        let found = match self {
            Self::BuiltIn => pack::file(&path),
            Self::Disk(_) if path.is_file() => {
                return files::read_bytes(&path, FILE_MEGABYTES).map_err(|error| error.to_string());
            }
            Self::Disk(_) => None,
            // A zip that was made on Windows may spell a name in another case.
            Self::Zip(_, entries) => entries
                .get(&path)
                .or(entries
                    .iter()
                    .find(|(name, _)| name.as_os_str().eq_ignore_ascii_case(&path))
                    .map(|(_, bytes)| bytes))
                .cloned(),
        };
        found.ok_or_else(|| "it is missing".to_owned())
    }
}

fn unzip(path: &Path) -> Result<BTreeMap<PathBuf, Vec<u8>>, ArchiveError> {
    let mut archive = Archive::open(path, ZIP_MEGABYTES)?;
    archive.names().iter().map(|name| Ok((tidy(path).join(name), archive.read(name)?))).collect()
}
