//! Where a world's files are: built in, on disk, or in a zip.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Problem;
use super::fault::Fault;
use super::stamp::Stamp;
use crate::files::archive::{Archive, ArchiveError, tidy};
use crate::files::{self, has_extension};
use crate::gfx::pack;

pub const MAP_EXTENSIONS: [&str; 2] = ["tmx", "tmj"];
const FILE_MEGABYTES: u64 = 32;
pub const ZIP_MEGABYTES: u64 = 64;
pub const MOST_FILES: usize = 5000;
pub const DEEPEST_FOLDER: usize = 4;

/// A world's files, and a record of those that have been looked at.
pub struct Source {
    place: Place,
    pub stamp: Stamp,
}

/// The worlds that are in the program.
#[derive(Clone, Copy, PartialEq)]
pub enum BuiltIn {
    Week,
    Adventure,
    Starter,
}

impl BuiltIn {
    /// Among the built-in files.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Week => "quest",
            Self::Adventure => "quest/lighthouse",
            Self::Starter => "quest/starter",
        }
    }
}

enum Place {
    BuiltIn(BuiltIn),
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

/// A world that could not even be opened.
pub struct Unopened {
    pub problem: Problem,
    /// It tells when to try again.
    pub stamp: Stamp,
}

impl Source {
    pub fn built_in(world: BuiltIn) -> Self {
        Self {
            place: Place::BuiltIn(world),
            stamp: Stamp::begin(),
        }
    }

    pub fn open(path: &Path) -> Result<Self, Unopened> {
        let mut stamp = Stamp::begin();
        stamp.note(path);
        match Place::at(path) {
            Ok(place) => Ok(Self { place, stamp }),
            Err(cause) => Err(Unopened {
                problem: Problem::new(path, cause),
                stamp,
            }),
        }
    }

    /// What the names of rooms are relative to.
    pub fn root(&self) -> &Path {
        match &self.place {
            Place::BuiltIn(world) => Path::new(world.folder()),
            Place::Disk(path) if !path.is_dir() => path.parent().unwrap_or(path),
            Place::Disk(path) => path,
            Place::Zip(zip) => &zip.path,
        }
    }

    /// Every file that is in it, before any that those name.
    pub fn listing(&mut self) -> Vec<PathBuf> {
        match &self.place {
            Place::BuiltIn(world) => pack::built_in(world.folder())
                .map(|(path, _)| path.to_owned())
                .collect(),
            Place::Disk(path) if !path.is_dir() => vec![path.clone()],
            Place::Disk(path) => {
                let paths = files::walk(path, DEEPEST_FOLDER, MOST_FILES);
                // A folder changes when a map is added to it.
                for folder in paths.iter().filter(|path| path.is_dir()) {
                    self.stamp.note(folder);
                }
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
        paths.retain(|path| self.is_map(path));
        // A JSON export beside its map is the same room.
        paths.sort_by_key(|path| (path.with_extension(""), !has_extension(path, &["tmx"])));
        paths.dedup_by_key(|path| path.with_extension(""));
        paths
    }

    fn is_map(&mut self, path: &Path) -> bool {
        if has_extension(path, &["json"]) {
            self.mentions(path, "\"layers\"")
        } else {
            has_extension(path, &MAP_EXTENSIONS)
        }
    }

    fn mentions(&mut self, path: &Path, word: &str) -> bool {
        let bytes = self.peek(path).unwrap_or_default();
        files::decode(&bytes).is_ok_and(|text| text.contains(word))
    }

    /// Reads a file without noting it, as it may be something that often changes, such as a save.
    pub fn peek(&mut self, path: &Path) -> Option<Vec<u8>> {
        let found = self.find(path)?;
        self.fetch(&found).ok()
    }

    pub fn has(&mut self, path: &Path) -> bool {
        self.find_and_note(path).is_some()
    }

    pub fn read(&mut self, path: &Path) -> Result<Vec<u8>, Fault> {
        let found = self.find_and_note(path).ok_or(Fault::Missing)?;
        self.fetch(&found)
    }

    fn find_and_note(&mut self, path: &Path) -> Option<PathBuf> {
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
            Place::BuiltIn(_) => pack::file(&wanted).map(|_| wanted),
            Place::Disk(_) => Some(spelt_as_on_disk(&wanted)).filter(|found| found.is_file()),
            Place::Zip(zip) => zip.entry_for(&wanted).cloned(),
        }
    }

    fn fetch(&mut self, found: &Path) -> Result<Vec<u8>, Fault> {
        let mut bytes = match &mut self.place {
            Place::BuiltIn(_) => pack::file(found).ok_or(Fault::Missing)?,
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
        if path.as_os_str().is_empty() {
            return Ok(Self::Disk(".".into()));
        }
        Ok(Self::Disk(path))
    }
}

impl Zip {
    fn open(path: &Path) -> Result<Self, ArchiveError> {
        let archive = Archive::open(path, ZIP_MEGABYTES)?;
        let as_folder = tidy(path);
        let with_path = |name: PathBuf| (as_folder.join(&name), name);
        let entries = archive.names().into_iter().map(with_path).collect();
        Ok(Self {
            path: path.to_owned(),
            archive,
            entries,
        })
    }

    fn entry_for(&self, wanted: &Path) -> Option<&PathBuf> {
        if let Some(entry) = self.entries.get(wanted) {
            return Some(entry);
        }
        let (_, entry) = self
            .entries
            .iter()
            .find(|(path, _)| is_same_name(path, wanted))?;
        Some(entry)
    }

    fn read(&mut self, entry: &Path) -> Result<Vec<u8>, Fault> {
        if self.archive.size_of(entry)? > FILE_MEGABYTES << 20 {
            return Err(Fault::FileTooLarge(FILE_MEGABYTES));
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
    if path.exists() {
        return path.to_owned();
    }
    let Some((folder, name)) = path.parent().zip(path.file_name()) else {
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
