//! The owner's own games: a folder for each in `games`, with `main.lua` and its pictures.
//!
//! Links are never followed, so nothing that is read or written here can lie anywhere else.

mod names;
mod packing;
pub mod templates;
pub mod trash;
mod versions;

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

pub use self::names::{FileName, Name};
pub use self::packing::{pack, unpack};
use super::archive::ArchiveError;
use super::{FileError, read_bytes, replace, sync_folder, walk};

pub const FOLDER: &str = "games";
pub const MAIN: &str = "main.lua";
pub const FILE_MEGABYTES: u64 = 2;
pub const GAME_MEGABYTES: u64 = 16;
const MOST_FILES: usize = 500;
const MOST_GAMES: usize = 200;

/// A whole game.
pub type Contents = BTreeMap<FileName, Vec<u8>>;

#[derive(Debug, thiserror::Error)]
pub enum LibraryError {
    #[error("{0} cannot be a game's name. Use up to {most} letters, digits, `-` and `_`", most = names::LONGEST_NAME)]
    BadName(String),
    #[error(
        "{0} cannot be one of a game's files, which have plain names and end in .lua, .png, .txt or .md"
    )]
    BadFileName(String),
    #[error("there is a game named `{0}` already")]
    Taken(Name),
    #[error("`{0}` is the name of a built-in game. Choose another")]
    BuiltIn(Name),
    #[error("there is no game `{name}` in {}", folder.display())]
    NoSuchGame { name: Name, folder: PathBuf },
    #[error("there is no {MAIN} in it")]
    NoMain,
    #[error("it holds more than one game")]
    SeveralGames,
    #[error(
        "a game may have {MOST_FILES} files of {FILE_MEGABYTES} MB each, and {GAME_MEGABYTES} MB in all"
    )]
    TooLarge,
    #[error("there may be {MOST_GAMES} games. Delete one first")]
    TooManyGames,
    #[error("{} is a link, and links are not followed", .0.display())]
    Link(PathBuf),
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Archive(#[from] ArchiveError),
}

pub fn unwritable(path: &Path) -> impl Fn(io::Error) -> LibraryError {
    move |cause| LibraryError::Unwritable {
        path: path.to_owned(),
        cause,
    }
}

/// Refuses a path if it, or any folder on the way to it from `root`, is a link.
pub fn without_links(root: &Path, path: &Path) -> Result<PathBuf, LibraryError> {
    let whole = root.join(path);
    let mut on_the_way = whole.ancestors().take(path.components().count());
    match on_the_way.find(|part| part.is_symlink()) {
        Some(link) => Err(LibraryError::Link(link.to_owned())),
        None => Ok(whole),
    }
}

/// Replaces a file in one step.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), LibraryError> {
    replace(path, bytes).map_err(unwritable(path))
}

fn last_part<T: std::str::FromStr>(path: &Path) -> Option<T> {
    path.file_name()?.to_str()?.parse().ok()
}

/// The files in a game's folder that belong to it.
fn files_in(folder: &Path) -> Vec<FileName> {
    let paths = walk(folder, 1, MOST_FILES + 1).into_iter();
    paths
        .filter(|path| path.is_file() && !path.is_symlink())
        .filter_map(|path| last_part(&path))
        .collect()
}

/// A game, wherever its folder is.
pub fn read_folder(folder: &Path) -> Result<Contents, LibraryError> {
    let mut contents = Contents::new();
    for file in files_in(folder) {
        let bytes = read_bytes(&folder.join(file.as_str()), FILE_MEGABYTES)?;
        contents.insert(file, bytes);
        check_size(contents.values().map(|bytes| bytes.len() as u64))?;
    }
    Ok(contents)
}

fn check_size(sizes: impl IntoIterator<Item = u64>) -> Result<(), LibraryError> {
    let sizes: Vec<u64> = sizes.into_iter().collect();
    let fits = sizes.len() <= MOST_FILES
        && sizes.iter().all(|&size| size <= FILE_MEGABYTES << 20)
        && sizes.iter().sum::<u64>() <= GAME_MEGABYTES << 20;
    fits.then_some(()).ok_or(LibraryError::TooLarge)
}

#[derive(Clone)]
pub struct Library {
    data_dir: PathBuf,
    /// The names of the games that are part of the program.
    built_in: Vec<&'static str>,
}

impl Library {
    pub fn new(data_dir: &Path, built_in: Vec<&'static str>) -> Self {
        Self {
            data_dir: data_dir.to_owned(),
            built_in,
        }
    }

    pub fn data_dir(&self) -> &Path {
        &self.data_dir
    }

    fn path_of(&self, name: &Name) -> PathBuf {
        self.data_dir.join(FOLDER).join(name.as_str())
    }

    fn is_built_in(&self, name: &Name) -> bool {
        self.built_in
            .iter()
            .any(|other| other.eq_ignore_ascii_case(name.as_str()))
    }

    /// The folders that may be games, whether or not they have a `main.lua` yet.
    pub fn folders(&self) -> Vec<Name> {
        let paths = walk(&self.data_dir.join(FOLDER), 1, MOST_GAMES).into_iter();
        let folders = paths.filter(|path| path.is_dir() && !path.is_symlink());
        let names = folders.filter_map(|path| last_part(&path));
        names.filter(|name| !self.is_built_in(name)).collect()
    }

    /// Why each folder that has a game's code in it is not taken for a game.
    pub fn misnamed(&self) -> Vec<LibraryError> {
        let mut folders = walk(&self.data_dir.join(FOLDER), 1, MOST_GAMES);
        folders.retain(|folder| folder.join(MAIN).exists());
        let fault = |folder: PathBuf| match folder.file_name()?.to_string_lossy().parse() {
            Err(bad_name) => Some(bad_name),
            Ok(name) if self.is_built_in(&name) => Some(LibraryError::BuiltIn(name)),
            Ok(_) => folder.is_symlink().then_some(LibraryError::Link(folder)),
        };
        folders.into_iter().filter_map(fault).collect()
    }

    pub fn games(&self) -> Vec<Name> {
        let mut names = self.folders();
        names.retain(|name| self.main_of(name).is_some());
        names
    }

    /// The game with this name in any letter case.
    pub fn find(&self, name: &str) -> Result<Name, LibraryError> {
        let name: Name = name.parse()?;
        let mut folders = self.folders().into_iter();
        let found = folders.find(|other| other.as_str().eq_ignore_ascii_case(name.as_str()));
        found.ok_or_else(|| LibraryError::NoSuchGame {
            name,
            folder: self.data_dir.join(FOLDER),
        })
    }

    pub fn files(&self, name: &Name) -> Vec<FileName> {
        files_in(&self.path_of(name))
    }

    pub fn main_of(&self, name: &Name) -> Option<FileName> {
        self.files(name).into_iter().find(FileName::is_main)
    }

    pub fn file_path(&self, name: &Name, file: &FileName) -> PathBuf {
        self.path_of(name).join(file.as_str())
    }

    fn real_path(&self, name: &Name, file: &FileName) -> Result<PathBuf, LibraryError> {
        without_links(
            &self.data_dir.join(FOLDER),
            &Path::new(name.as_str()).join(file.as_str()),
        )
    }

    pub fn read(&self, name: &Name, file: &FileName) -> Result<Vec<u8>, LibraryError> {
        Ok(read_bytes(&self.real_path(name, file)?, FILE_MEGABYTES)?)
    }

    pub fn read_all(&self, name: &Name) -> Result<Contents, LibraryError> {
        let contents = read_folder(&self.path_of(name))?;
        contents
            .keys()
            .any(FileName::is_main)
            .then_some(contents)
            .ok_or(LibraryError::NoMain)
    }

    pub fn tagline(&self, name: &Name) -> String {
        let code = self
            .main_of(name)
            .and_then(|main| self.read(name, &main).ok());
        tagline_in(&code.unwrap_or_default())
    }

    pub fn write(&self, name: &Name, file: &FileName, bytes: &[u8]) -> Result<(), LibraryError> {
        let others = self.files(name).into_iter().filter(|other| other != file);
        let sizes = others.filter_map(|other| self.file_path(name, &other).metadata().ok());
        check_size(sizes.map(|about| about.len()).chain([bytes.len() as u64]))?;
        write_whole(&self.real_path(name, file)?, bytes)
    }

    pub fn remove(&self, name: &Name, file: &FileName) -> Result<(), LibraryError> {
        let path = self.real_path(name, file)?;
        fs::remove_file(&path).map_err(unwritable(&path))
    }

    fn check_free(&self, name: &Name) -> Result<(), LibraryError> {
        if self.is_built_in(name) {
            Err(LibraryError::BuiltIn(name.clone()))
        } else if self.find(name.as_str()).is_ok() || self.path_of(name).symlink_metadata().is_ok()
        {
            Err(LibraryError::Taken(name.clone()))
        } else {
            Ok(())
        }
    }

    /// The game appears whole, or not at all. Returns its folder.
    pub fn create(&self, name: &Name, contents: &Contents) -> Result<PathBuf, LibraryError> {
        self.check_free(name)?;
        if self.folders().len() >= MOST_GAMES {
            return Err(LibraryError::TooManyGames);
        }
        // A save of an earlier game with this name would only confuse this one.
        trash::put(&self.data_dir, &saves_of(name))?;
        self.lay_out(name, contents)
    }

    /// For a newer edition. The old one goes to the trash, and the save stays.
    pub fn replace(&self, name: &Name, contents: &Contents) -> Result<PathBuf, LibraryError> {
        let Ok(old) = self.find(name.as_str()) else {
            return self.create(name, contents);
        };
        trash::put(&self.data_dir, &[Path::new(FOLDER).join(old.as_str())])?;
        self.lay_out(&old, contents)
    }

    fn lay_out(&self, name: &Name, contents: &Contents) -> Result<PathBuf, LibraryError> {
        let path = self.path_of(name);
        let files = contents
            .iter()
            .map(|(file, bytes)| (PathBuf::from(file.as_str()), bytes.as_slice()));
        write_folder(&path, files)?;
        Ok(path)
    }

    /// Its save goes with it.
    pub fn rename(&self, name: &Name, new_name: &Name) -> Result<(), LibraryError> {
        self.check_free(new_name)?;
        trash::put(&self.data_dir, &saves_of(new_name))?;
        let path = self.path_of(new_name);
        fs::rename(self.path_of(name), &path).map_err(unwritable(&path))?;
        for (old, new) in saves_of(name).into_iter().zip(saves_of(new_name)) {
            let old = self.data_dir.join(old);
            let new = self.data_dir.join(new);
            if old.exists() {
                fs::rename(old, &new).map_err(unwritable(&new))?;
            }
        }
        Ok(())
    }

    /// Moves a game and its save to the trash. Returns what it is called there.
    pub fn discard(&self, name: &Name) -> Result<Option<u64>, LibraryError> {
        let [save, backup] = saves_of(name);
        trash::put(
            &self.data_dir,
            &[Path::new(FOLDER).join(name.as_str()), save, backup],
        )
    }
}

/// The words of the comment that a game's code begins with.
fn tagline_in(code: &[u8]) -> String {
    const ENOUGH_BYTES: usize = 200;
    let start = super::decode(&code[..code.len().min(ENOUGH_BYTES)]).unwrap_or_default();
    let comment = start
        .lines()
        .next()
        .and_then(|line| line.strip_prefix("--"));
    comment.unwrap_or_default().trim().to_owned()
}

/// From the data folder.
fn saves_of(name: &Name) -> [PathBuf; 2] {
    ["json", "json.bak"].map(|ending| Path::new("saves").join(format!("{name}.{ending}")))
}

/// Makes a folder that is not there yet, in one step.
pub fn write_folder<'a>(
    path: &Path,
    files: impl IntoIterator<Item = (PathBuf, &'a [u8])>,
) -> Result<(), LibraryError> {
    let parent = super::folder_of(path);
    fs::create_dir_all(parent).map_err(unwritable(parent))?;
    let scratch = tempfile::TempDir::with_prefix_in(".new-", parent).map_err(unwritable(parent))?;
    // One level down, it gets the usual permissions and not a temporary folder's.
    let draft = scratch.path().join("draft");
    for (file, bytes) in files {
        write_whole(&draft.join(file), bytes)?;
    }
    fs::rename(draft, path)
        .and_then(|()| sync_folder(parent))
        .map_err(unwritable(path))
}

fn milliseconds_now() -> u64 {
    let since = std::time::SystemTime::UNIX_EPOCH.elapsed();
    since.unwrap_or_default().as_millis() as u64
}
