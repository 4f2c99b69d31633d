//! The thread that writes saves, so that a slow card never holds up the screen.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};

use super::{BACKUP, TEMPORARY, envelope, sibling};
use crate::console::Event;
use crate::files::{folder_of, sync_folder};

#[derive(Debug, thiserror::Error)]
#[error("cannot save {}: {cause}", path.display())]
pub struct WriteError {
    pub(super) path: PathBuf,
    pub(super) cause: io::Error,
}

impl WriteError {
    /// The error for the screen.
    pub fn brief(&self) -> String {
        let cause = match self.cause.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => "the disk is full",
            ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
            ErrorKind::PermissionDenied => "the folder is read-only",
            _ => "the file cannot be written",
        };
        format!("Cannot save: {cause}")
    }
}

pub enum Order {
    /// Write this in its envelope.
    Seal {
        path: PathBuf,
        version: u32,
        data: serde_json::Result<String>,
    },
    Write {
        path: PathBuf,
        contents: io::Result<String>,
    },
    /// The file holds this, so there is no need to write the same again.
    Known {
        path: PathBuf,
        contents: String,
    },
    /// The file or its backup holds something that could not be moved aside, and must not be replaced.
    Protect {
        path: PathBuf,
    },
    /// Delete this file as soon as every write has worked.
    Discard {
        path: PathBuf,
    },
    /// Drop this when all earlier orders are done.
    Flush(Sender<()>),
}

impl Order {
    fn sealed(self) -> Self {
        let Self::Seal { path, version, data } = self else { return self };
        Self::Write {
            path,
            contents: data.map(|data| envelope::seal(version, &data)).map_err(io::Error::other),
        }
    }
}

pub struct Writer(Sender<Order>);

impl Writer {
    pub fn start(events: Sender<Event>) -> Self {
        let (orders, queue) = channel();
        std::thread::spawn(move || Disk::default().serve(&queue, &events));
        Self(orders)
    }

    pub fn send(&self, order: Order) {
        // The thread runs until this sender is dropped.
        let _ = self.0.send(order);
    }

    pub fn flush(&self) {
        let (done, wait) = channel();
        self.send(Order::Flush(done));
        let _ = wait.recv();
    }
}

/// What the thread knows of each file.
#[derive(Default)]
struct Disk {
    known: HashMap<PathBuf, String>,
    protected: HashSet<PathBuf>,
    failing: HashSet<PathBuf>,
    to_discard: Vec<PathBuf>,
}

impl Disk {
    fn serve(&mut self, queue: &Receiver<Order>, events: &Sender<Event>) {
        while let Ok(first) = queue.recv() {
            // When orders pile up, only the two newest contents of each file matter: it, and its backup.
            let (mut writes, mut flushes) = (Vec::<(PathBuf, io::Result<String>)>::new(), Vec::new());
            for order in std::iter::once(first).chain(queue.try_iter().take(1000)) {
                match order.sealed() {
                    Order::Seal { .. } => {}
                    Order::Write { path, contents } => {
                        let same_file: Vec<usize> =
                            (0..writes.len()).filter(|&index| writes[index].0 == path).collect();
                        match same_file[..] {
                            [.., last] if writes[last].1.as_ref().ok() == contents.as_ref().ok() => continue,
                            [older, _] => drop(writes.remove(older)),
                            _ => {}
                        }
                        writes.push((path, contents));
                    }
                    Order::Known { path, contents } => drop(self.known.insert(path, contents)),
                    Order::Protect { path } => drop(self.protected.insert(path)),
                    Order::Discard { path } => self.to_discard.push(path),
                    Order::Flush(done) => flushes.push(done),
                }
            }
            for (path, contents) in writes {
                let event = match contents.and_then(|contents| self.write(&path, contents)) {
                    Ok(()) if self.failing.remove(&path) && self.failing.is_empty() => Event::SaveRecovered,
                    Ok(()) => continue,
                    Err(cause) => {
                        self.failing.insert(path.clone());
                        Event::SaveFailed(WriteError { path, cause })
                    }
                };
                let _ = events.send(event);
            }
            if self.failing.is_empty() {
                self.to_discard.retain(|path| fs::remove_file(path).is_err());
            }
        }
    }

    fn write(&mut self, path: &Path, contents: String) -> io::Result<()> {
        if self.protected.contains(path) {
            return Err(io::Error::new(
                ErrorKind::PermissionDenied,
                "a bad copy that cannot be moved is in the way",
            ));
        }
        if self.known.get(path) != Some(&contents) {
            self.known.remove(path);
            replace(path, &contents)?;
            // Settings may be written only once, and need a good copy to fall back on too.
            if !sibling(path, BACKUP).exists() {
                replace(path, &contents)?;
            }
            self.known.insert(path.to_owned(), contents);
        }
        Ok(())
    }
}

/// Replaces a file and keeps the old one as its backup. A cut at any point leaves a whole copy on disk.
pub fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let folder = folder_of(path);
    if !folder.exists() {
        fs::create_dir_all(folder)?;
        sync_folder(folder_of(folder))?;
    }
    let temporary = sibling(path, TEMPORARY);
    let mut file = File::create(&temporary)?;
    file.write_all(contents.as_bytes())?;
    file.sync_all()?;
    drop(file);
    match fs::rename(path, sibling(path, BACKUP)) {
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => fs::rename(&temporary, path)?,
    }
    sync_folder(folder)
}
