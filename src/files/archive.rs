//! Zips. Entries are only ever read into memory, so none can reach the disk.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Component, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::{is_hidden, quote};

pub const MOST_ENTRIES: usize = 5000;

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] std::io::Error),
    #[error("it is not a readable zip ({0})")]
    Broken(#[from] zip::result::ZipError),
    #[error("it has more than {MOST_ENTRIES} entries")]
    TooMany,
    #[error("it is larger than the limit of {0} MB")]
    TooLarge(u64),
    #[error("it unpacks to more than {0} MB")]
    UnpacksTooLarge(u64),
    #[error("its entry {0} is larger than the zip says")]
    WrongSize(String),
    #[error("its entry {0} reaches outside its folder")]
    Escapes(String),
}

pub struct Archive {
    zip: ZipArchive<BufReader<File>>,
    /// Each file's name, and its index in the zip.
    entries: Vec<(PathBuf, usize)>,
}

impl Archive {
    /// `megabytes` limits both the zip and all that is read from it.
    pub fn open(path: &Path, megabytes: u64) -> Result<Self, ArchiveError> {
        let file = File::open(path)?;
        if file.metadata()?.len() > megabytes << 20 {
            return Err(ArchiveError::TooLarge(megabytes));
        }
        let mut zip = ZipArchive::new(BufReader::new(file))?;
        if zip.len() > MOST_ENTRIES {
            return Err(ArchiveError::TooMany);
        }
        let mut entries = Vec::new();
        let mut declared = 0_u64;
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index)?;
            let name = tidy(Path::new(&*entry.name()?));
            if !stays_inside(&name) {
                return Err(ArchiveError::Escapes(quote(&name.to_string_lossy())));
            }
            declared = declared.saturating_add(entry.size());
            let is_clutter = name
                .iter()
                .any(|part| part == "__MACOSX" || is_hidden(part));
            if !is_clutter && !entry.is_dir() {
                entries.push((name, index));
            }
        }
        if declared > megabytes << 20 {
            return Err(ArchiveError::UnpacksTooLarge(megabytes));
        }
        Ok(Self { zip, entries })
    }

    /// The files in it, without hidden ones.
    pub fn names(&self) -> Vec<PathBuf> {
        self.entries.iter().map(|(name, _)| name.clone()).collect()
    }

    pub fn read(&mut self, name: &Path) -> Result<Vec<u8>, ArchiveError> {
        let size = self.size_of(name)?;
        let entry = self.zip.by_index(self.index_of(name)?)?;
        let mut bytes = Vec::with_capacity(size as usize + 1);
        // The limit was checked on the sizes that the zip gives, and a zip can lie.
        if entry.take(size + 1).read_to_end(&mut bytes)? as u64 > size {
            return Err(ArchiveError::WrongSize(quote(&name.to_string_lossy())));
        }
        Ok(bytes)
    }

    /// How many bytes a file has once it is unpacked.
    pub fn size_of(&mut self, name: &Path) -> Result<u64, ArchiveError> {
        Ok(self.zip.by_index_raw(self.index_of(name)?)?.size())
    }

    fn index_of(&self, name: &Path) -> Result<usize, zip::result::ZipError> {
        let found = self.entries.iter().find(|(known, _)| known == name);
        found
            .map(|&(_, index)| index)
            .ok_or(zip::result::ZipError::FileNotFound)
    }
}

/// Resolves `.` and `..` by the text alone, takes Windows' backslashes, and joins the accents that
/// macOS keeps apart from their letters.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    let text: String = path.to_string_lossy().replace('\\', "/").nfc().collect();
    for part in Path::new(&text).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => _ = tidy.pop(),
            other => tidy.push(other),
        }
    }
    tidy
}

/// Whether a [`tidy`] path names something inside the folder that it is relative to.
pub fn stays_inside(path: &Path) -> bool {
    path.components()
        .all(|part| matches!(part, Component::Normal(_)))
}
