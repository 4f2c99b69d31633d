//! The thread that writes saves, so that a slow card never holds up the screen.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use super::lock::Lock;
use super::{BACKUP, TEMPORARY, envelope, sibling};
use crate::console::Event;
use crate::files::{folder_of, sync_folder};

/// How long a save that failed waits before it is tried again.
const RETRY_AFTER: Duration = Duration::from_secs(2);
/// A flood of orders must not keep every one of them from the disk.
const LARGEST_BATCH: usize = 1000;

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
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                "the disk is full"
            }
            ErrorKind::InvalidData => "the game holds too much",
            ErrorKind::ResourceBusy => "the folder is in use",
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
        contents: String,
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
    /// Only renew the lock, as every batch of orders does.
    HoldFolder,
    /// Drop this when all earlier orders are done.
    Flush(Sender<()>),
    Stop,
}

pub struct Writer {
    orders: Sender<Order>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(lock: Lock, events: Sender<Event>) -> Self {
        let (orders, queue) = channel();
        let thread = std::thread::spawn(move || Disk::new(lock, events).serve(&queue));
        Self {
            orders,
            thread: Some(thread),
        }
    }

    pub fn send(&self, order: Order) {
        // The thread runs until this writer is dropped.
        let _ = self.orders.send(order);
    }

    pub fn flush(&self) {
        let (done, wait) = channel();
        self.send(Order::Flush(done));
        let _ = wait.recv();
    }
}

impl Drop for Writer {
    /// Waits for the thread, which holds the folder's lock.
    fn drop(&mut self) {
        self.send(Order::Stop);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// What the thread knows of each file.
struct Disk {
    lock: Lock,
    events: Sender<Event>,
    known: HashMap<PathBuf, String>,
    /// Files and their next contents, oldest first. One that fails stays here, to be tried again.
    unwritten: Vec<(PathBuf, String)>,
    protected: HashSet<PathBuf>,
    failing: HashSet<PathBuf>,
    to_discard: Vec<PathBuf>,
}

impl Disk {
    fn new(lock: Lock, events: Sender<Event>) -> Self {
        Self {
            lock,
            events,
            known: HashMap::new(),
            unwritten: Vec::new(),
            protected: HashSet::new(),
            failing: HashSet::new(),
            to_discard: Vec::new(),
        }
    }

    fn serve(&mut self, queue: &Receiver<Order>) {
        let mut is_stopping = false;
        while !is_stopping {
            let first = self.wait_for_order(queue);
            let mut flushes = Vec::new();
            for order in first
                .into_iter()
                .chain(queue.try_iter().take(LARGEST_BATCH))
            {
                match order {
                    Order::Seal {
                        path,
                        version,
                        data,
                    } => self.seal(path, version, data),
                    Order::Write { path, contents } => self.enqueue(path, contents),
                    Order::Known { path, contents } => drop(self.known.insert(path, contents)),
                    Order::Protect { path } => drop(self.protected.insert(path)),
                    Order::Discard { path } => self.to_discard.push(path),
                    Order::HoldFolder => {}
                    Order::Flush(done) => flushes.push(done),
                    Order::Stop => is_stopping = true,
                }
            }
            self.write_all();
            if self.failing.is_empty() {
                self.to_discard
                    .retain(|path| fs::remove_file(path).is_err());
            }
        }
    }

    /// `None` when it is time to try a failed save again.
    fn wait_for_order(&self, queue: &Receiver<Order>) -> Option<Order> {
        if self.unwritten.is_empty() {
            Some(queue.recv().unwrap_or(Order::Stop))
        } else {
            queue.recv_timeout(RETRY_AFTER).ok()
        }
    }

    /// Refuses what could not be read back, so that the last good save stands.
    fn seal(&mut self, path: PathBuf, version: u32, data: serde_json::Result<String>) {
        let cause = match data.map(|data| envelope::seal(version, &data)) {
            Ok(contents) if contents.len() <= envelope::LARGEST_FILE => {
                return self.enqueue(path, contents);
            }
            Ok(_) => io::Error::new(ErrorKind::InvalidData, "it would be too large to read back"),
            Err(error) => io::Error::other(error),
        };
        // An older save that lands must not pass for the end of this fault.
        self.write_all();
        self.unwritten.retain(|(other, _)| *other != path);
        self.report_failure(path, cause);
    }

    /// When orders pile up, only the two newest contents of each file matter: it, and its backup.
    fn enqueue(&mut self, path: PathBuf, contents: String) {
        let same_file: Vec<usize> = (0..self.unwritten.len())
            .filter(|&index| self.unwritten[index].0 == path)
            .collect();
        match same_file[..] {
            [.., last] if self.unwritten[last].1 == contents => return,
            [older, _] => drop(self.unwritten.remove(older)),
            _ => {}
        }
        self.unwritten.push((path, contents));
    }

    fn write_all(&mut self) {
        let hold = self.lock.renew().map_err(|locked| locked.to_string());
        for (path, contents) in std::mem::take(&mut self.unwritten) {
            // Whatever failed a moment ago for this file is out of date now.
            self.unwritten.retain(|(other, _)| *other != path);
            let outcome = match &hold {
                Ok(()) => self.write(&path, &contents),
                Err(locked) => Err(io::Error::new(ErrorKind::ResourceBusy, locked.as_str())),
            };
            match outcome {
                Ok(()) => {
                    self.report_success(&path);
                    self.known.insert(path, contents);
                }
                Err(cause) => {
                    self.report_failure(path.clone(), cause);
                    self.unwritten.push((path, contents));
                }
            }
        }
    }

    fn write(&mut self, path: &Path, contents: &str) -> io::Result<()> {
        if self.protected.contains(path) {
            let obstacle = "a bad copy that cannot be moved is in the way";
            return Err(io::Error::new(ErrorKind::PermissionDenied, obstacle));
        }
        if self.known.get(path).is_some_and(|known| known == contents) && path.exists() {
            return Ok(());
        }
        self.known.remove(path);
        replace(path, contents)?;
        // Settings may be written only once, and need a good copy to fall back on too.
        if !sibling(path, BACKUP).exists() {
            replace(path, contents)?;
        }
        Ok(())
    }

    fn report_success(&mut self, path: &Path) {
        if self.failing.remove(path) && self.failing.is_empty() {
            let _ = self.events.send(Event::SaveRecovered);
        }
    }

    /// Each retry does not wake the loop again.
    fn report_failure(&mut self, path: PathBuf, cause: io::Error) {
        if self.failing.insert(path.clone()) {
            let _ = self
                .events
                .send(Event::SaveFailed(WriteError { path, cause }));
        }
    }
}

/// Replaces a file and keeps the old one as its backup. A cut at any point leaves a whole copy on disk.
fn replace(path: &Path, contents: &str) -> io::Result<()> {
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
