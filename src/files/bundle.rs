//! Files that arrive together, alike whether they are in a zip or in a folder.

use std::io;
use std::path::{Path, PathBuf};

use super::archive::{Archive, ArchiveError};
use super::{FileError, read_bytes};

#[derive(Debug, thiserror::Error)]
pub enum EntryError {
    #[error("it is a link that leads outside its folder, or is no plain file")]
    NotPlain,
    #[error("it is larger than the limit of {megabytes} MB")]
    TooLarge { megabytes: u64 },
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Zip(#[from] ArchiveError),
}

pub struct Bundle {
    zip: Option<Archive>,
    /// The zip or the folder that `names` are in.
    root: PathBuf,
    names: Vec<PathBuf>,
}

impl Bundle {
    /// `megabytes` limits both the zip and all that it unpacks to.
    pub fn of_zip(path: &Path, megabytes: u64) -> Result<Self, ArchiveError> {
        let zip = Archive::open(path, megabytes)?;
        Ok(Self {
            names: zip.names(),
            zip: Some(zip),
            root: path.into(),
        })
    }

    /// `paths` begin with `root`. The folders among them are left out.
    pub fn of_folder(root: &Path, paths: &[PathBuf]) -> Self {
        let files = paths.iter().filter(|path| !path.is_dir());
        let names = files.filter_map(|path| path.strip_prefix(root).ok());
        Self {
            zip: None,
            root: root.into(),
            names: names.map(Path::to_owned).collect(),
        }
    }

    pub fn is_zipped(&self) -> bool {
        self.zip.is_some()
    }

    /// From its top.
    pub fn names(&self) -> &[PathBuf] {
        &self.names
    }

    pub fn path_of(&self, name: &Path) -> PathBuf {
        self.root.join(name)
    }

    /// In bytes, once unpacked.
    pub fn size_of(&mut self, name: &Path) -> Result<u64, EntryError> {
        match &mut self.zip {
            Some(zip) => Ok(zip.size_of(name)?),
            None => Ok(self.path_of(name).metadata()?.len()),
        }
    }

    pub fn read(&mut self, name: &Path, megabytes: u64) -> Result<Vec<u8>, EntryError> {
        if self.size_of(name)? > megabytes << 20 {
            return Err(EntryError::TooLarge { megabytes });
        }
        match &mut self.zip {
            Some(zip) => Ok(zip.read(name)?),
            None => self.read_loose(name, megabytes),
        }
    }

    fn read_loose(&self, name: &Path, megabytes: u64) -> Result<Vec<u8>, EntryError> {
        let path = self.path_of(name).canonicalize()?;
        if !path.starts_with(self.root.canonicalize()?) || !path.is_file() {
            return Err(EntryError::NotPlain);
        }
        Ok(read_bytes(&path, megabytes)?)
    }
}
