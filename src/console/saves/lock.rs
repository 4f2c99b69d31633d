//! One console at a time in a data folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

#[derive(Debug, thiserror::Error)]
#[error("another tiledeck is using {}. Quit that one (the service: `sudo systemctl stop tiledeck`), or give this one its own folder with --data-dir", .0.display())]
pub struct Locked(PathBuf);

/// The system lets go of it when the process ends, however it ends.
pub struct Lock {
    data_dir: PathBuf,
    /// `None` for a folder that cannot be made or opened. That is no error here: each save reports it.
    held: Option<Handle>,
}

impl Lock {
    pub fn take(data_dir: &Path) -> Result<Self, Locked> {
        let file = fs::create_dir_all(data_dir)
            .and_then(|()| open_to_lock(data_dir))
            .ok();
        if let Some(Err(TryLockError::WouldBlock)) = file.as_ref().map(File::try_lock) {
            return Err(Locked(data_dir.to_owned()));
        }
        let held = file.and_then(|file| Handle::from_file(file).ok());
        Ok(Self {
            data_dir: data_dir.to_owned(),
            held,
        })
    }

    /// A lock goes with its folder. If that has been deleted or swapped, this takes the one in its place.
    pub fn renew(&mut self) -> Result<(), Locked> {
        let present = open_to_lock(&self.data_dir)
            .and_then(Handle::from_file)
            .ok();
        if present.is_none() || present != self.held {
            *self = Self::take(&self.data_dir)?;
        }
        Ok(())
    }
}

/// Locking the folder itself works on a full or read-only disk too, but Windows cannot do it.
fn open_to_lock(data_dir: &Path) -> io::Result<File> {
    if cfg!(unix) {
        File::open(data_dir)
    } else {
        File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(data_dir.join("lock"))
    }
}
