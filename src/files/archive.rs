//! Zips. Entries are only ever read into memory, so none can reach the disk.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Component, Path, PathBuf};

use zip::ZipArchive;

use super::quote;

const MOST_ENTRIES: usize = 5000;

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
    #[error("its entry {0} reaches outside its folder")]
    Escapes(String),
}

pub struct Archive {
    zip: ZipArchive<BufReader<File>>,
    /// Each file's name, and its index in the zip.
    entries: Vec<(PathBuf, usize)>,
    megabytes: u64,
    /// How many more bytes may be unpacked. A zip can lie about its sizes, so they are counted.
    room: u64,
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
        let (mut entries, mut declared) = (Vec::new(), 0_u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index)?;
            let name = tidy(Path::new(&*String::from_utf8_lossy(entry.name_raw())));
            if !stays_inside(&name) {
                return Err(ArchiveError::Escapes(quote(&name.to_string_lossy())));
            }
            declared = declared.saturating_add(entry.size());
            let hidden =
                name.iter().any(|part| part == "__MACOSX" || part.as_encoded_bytes().starts_with(b"."));
            entries.extend((!hidden && !entry.is_dir()).then_some((name, index)));
        }
        if declared > megabytes << 20 {
            return Err(ArchiveError::UnpacksTooLarge(megabytes));
        }
        Ok(Self { zip, entries, megabytes, room: megabytes << 20 })
    }

    /// The files in it, without hidden ones.
    pub fn names(&self) -> Vec<PathBuf> {
        self.entries.iter().map(|(name, _)| name.clone()).collect()
    }

    pub fn read(&mut self, name: &Path) -> Result<Vec<u8>, ArchiveError> {
        let found = self.entries.iter().find(|(known, _)| known == name);
        let &(_, index) = found.ok_or(zip::result::ZipError::FileNotFound)?;
        let mut bytes = Vec::new();
        let length = self.zip.by_index(index)?.take(self.room + 1).read_to_end(&mut bytes)?;
        self.room =
            self.room.checked_sub(length as u64).ok_or(ArchiveError::UnpacksTooLarge(self.megabytes))?;
        Ok(bytes)
    }
}

/// Resolves `.` and `..` by the text alone, and takes Windows' backslashes.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in Path::new(&path.to_string_lossy().replace('\\', "/")).components() {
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
    path.components().all(|part| matches!(part, Component::Normal(_)))
}
