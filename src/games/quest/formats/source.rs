//! Where a world's files are: built in, on disk, or in a zip.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Problem;
use super::fault::Fault;
use crate::files::archive::{Archive, ArchiveError, tidy};
use crate::files::{self, has_extension};
use crate::gfx::pack;

pub const FILE_MEGABYTES: u64 = 32;
const ZIP_MEGABYTES: u64 = 64;
const MOST_FILES: usize = 5000;
const DEEPEST_FOLDER: usize = 4;

/// A world's files, and a record of those that have been looked at.
pub struct Source {
    place: Place,
    pub stamp: Stamp,
}

enum Place {
    BuiltIn,
    /// A folder, or one map.
    Disk(PathBuf),
    Zip(Zip),
}

/// Its entries are read only into memory, so that none can reach the disk.
struct Zip {
    path: PathBuf,
    archive: Archive,
    /// Each entry's name, by the path that it would have if the zip were a folder.
    entries: BTreeMap<PathBuf, PathBuf>,
}

/// Changes when any file that a world was read from does.
#[derive(Clone, Default, PartialEq)]
pub struct Stamp {
    files: BTreeMap<PathBuf, Option<(SystemTime, u64)>>,
    packs: u32,
}

impl Stamp {
    /// Call this before reading the file, so that a change in between is not missed.
    fn note(&mut self, path: &Path) {
        self.files
            .entry(path.to_owned())
            .or_insert_with(|| files::version_of(path));
    }

    pub fn is_stale(&self) -> bool {
        self.packs != pack::generation()
            || self
                .files
                .iter()
                .any(|(path, version)| files::version_of(path) != *version)
    }

    pub fn into_paths(self) -> impl Iterator<Item = PathBuf> {
        self.files.into_keys()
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
            Archive::open(path, ZIP_MEGABYTES).is_ok_and(|zip| {
                zip.names()
                    .iter()
                    .any(|file| has_extension(file, &["tmx", "tmj"]))
            })
        }
        false => has_extension(path, &["zip", "tmx", "tmj"]),
    };
    let listed = [data_dir.join("worlds"), data_dir.to_owned()]
        .into_iter()
        .flat_map(|folder| files::walk(&folder, 1, MOST_FILES));
    listed
        .filter(is_world)
        .map(|path| path.canonicalize().unwrap_or(path))
        .collect()
}

impl Source {
    /// `None` is the built-in world. A failure comes with the stamp that tells when to try again.
    pub fn open(path: Option<&Path>) -> Result<Self, (Problem, Stamp)> {
        let mut stamp = Stamp {
            files: BTreeMap::new(),
            packs: pack::generation(),
        };
        let Some(path) = path else {
            return Ok(Self {
                place: Place::BuiltIn,
                stamp,
            });
        };
        stamp.note(path);
        match Place::at(path) {
            Ok(place) => Ok(Self { place, stamp }),
            Err(cause) => Err((Problem::new(path, cause), stamp)),
        }
    }

    /// What the names of rooms are relative to.
    pub fn root(&self) -> &Path {
        match &self.place {
            Place::BuiltIn => Path::new("quest"),
            Place::Disk(path) if !path.is_dir() => path.parent().unwrap_or(path),
            Place::Disk(path) => path,
            Place::Zip(zip) => &zip.path,
        }
    }

    /// Every file that is in it, before any that those name.
    pub fn listing(&mut self) -> Vec<PathBuf> {
        match &self.place {
            Place::BuiltIn => pack::built_in("quest")
                .map(|(path, _)| path.to_owned())
                .collect(),
            Place::Disk(path) if !path.is_dir() => vec![path.clone()],
            Place::Disk(path) => {
                let paths = files::walk(path, DEEPEST_FOLDER, MOST_FILES);
                // A folder changes when a map is added to it.
                paths
                    .iter()
                    .filter(|path| path.is_dir())
                    .for_each(|folder| self.stamp.note(folder));
                paths
            }
            Place::Zip(zip) => zip.entries.keys().cloned().collect(),
        }
    }

    /// The maps to load, before any that doors lead to.
    pub fn maps(&mut self) -> Vec<PathBuf> {
        let mut paths = self.listing();
        if matches!(&self.place, Place::Disk(path) if !path.is_dir()) {
            return paths;
        }
        paths.retain(|path| {
            has_extension(path, &["tmx", "tmj"])
                || has_extension(path, &["json"]) && self.mentions(path, "\"layers\"")
        });
        // A JSON export beside its map is the same room.
        paths.sort_by_key(|path| (path.with_extension(""), !has_extension(path, &["tmx"])));
        paths.dedup_by_key(|path| path.with_extension(""));
        paths
    }

    /// Looks into a file without watching it, as it may be something that often changes, such as a save.
    pub fn mentions(&mut self, path: &Path, word: &str) -> bool {
        let text = self
            .find(path)
            .and_then(|found| files::decode(&self.fetch(&found).ok()?).ok());
        text.is_some_and(|text| text.contains(word))
    }

    pub fn has(&mut self, path: &Path) -> bool {
        self.find_and_watch(path).is_some()
    }

    pub fn read(&mut self, path: &Path) -> Result<Vec<u8>, Fault> {
        let found = self.find_and_watch(path).ok_or(Fault::Missing)?;
        self.fetch(&found)
    }

    fn find_and_watch(&mut self, path: &Path) -> Option<PathBuf> {
        let found = self.find(path);
        if let Place::Disk(_) = self.place {
            self.stamp.note(found.as_deref().unwrap_or(path));
        }
        found
    }

    /// The file that `path` means, as its place spells it.
    fn find(&self, path: &Path) -> Option<PathBuf> {
        let wanted = tidy(path);
        match &self.place {
            Place::BuiltIn => pack::file(&wanted).map(|_| wanted),
            Place::Disk(_) => Some(spelt_as_on_disk(&wanted)).filter(|found| found.is_file()),
            Place::Zip(zip) => {
                let in_another_case = || {
                    zip.entries
                        .iter()
                        .find(|(name, _)| is_same_name(name, &wanted))
                };
                zip.entries
                    .get_key_value(&wanted)
                    .or_else(in_another_case)
                    .map(|(_, entry)| entry.clone())
            }
        }
    }

    fn fetch(&mut self, found: &Path) -> Result<Vec<u8>, Fault> {
        let mut bytes = match &mut self.place {
            Place::BuiltIn => pack::file(found).ok_or(Fault::Missing)?,
            Place::Disk(_) => files::read_bytes(found, FILE_MEGABYTES)?,
            Place::Zip(zip) => zip.read(found)?,
        };
        bytes.shrink_to_fit();
        Ok(bytes)
    }
}

impl Place {
    fn at(path: &Path) -> Result<Self, ArchiveError> {
        path.metadata()?;
        if has_extension(path, &["zip"]) && !path.is_dir() {
            return Zip::open(path).map(Self::Zip);
        }
        let path = spelt_as_on_disk(&tidy(path));
        Ok(Self::Disk(if path.as_os_str().is_empty() {
            ".".into()
        } else {
            path
        }))
    }
}

impl Zip {
    fn open(path: &Path) -> Result<Self, ArchiveError> {
        let archive = Archive::open(path, ZIP_MEGABYTES)?;
        let entries = archive
            .names()
            .into_iter()
            .map(|name| (tidy(path).join(&name), name))
            .collect();
        Ok(Self {
            path: path.to_owned(),
            archive,
            entries,
        })
    }

    fn read(&mut self, entry: &Path) -> Result<Vec<u8>, Fault> {
        if self.archive.size_of(entry)? > FILE_MEGABYTES << 20 {
            return Err(Fault::FileTooLarge);
        }
        Ok(self.archive.read(entry)?)
    }
}

/// A world that was made on a Mac or on Windows may spell a name with other accents or in another case.
fn is_same_name(one: &Path, other: &Path) -> bool {
    let folded = |name: &Path| tidy(name).to_string_lossy().to_lowercase();
    folded(one) == folded(other)
}

fn spelt_as_on_disk(path: &Path) -> PathBuf {
    let Some((folder, name)) = path
        .parent()
        .zip(path.file_name())
        .filter(|_| !path.exists())
    else {
        return path.to_owned();
    };
    let folder = spelt_as_on_disk(folder);
    let as_given = folder.join(name);
    if as_given.exists() {
        return as_given;
    }
    let neighbours = files::walk(&folder, 1, MOST_FILES);
    let mut names = neighbours
        .iter()
        .filter_map(|neighbour| neighbour.file_name());
    let found = names.find(|found| is_same_name(found.as_ref(), name.as_ref()));
    found.map_or(as_given, |found| folder.join(found))
}
