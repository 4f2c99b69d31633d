//! Opening the data folder, and loading from it whatever state it was left in.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::envelope::{self, Fault, Reading};
use super::lock::{Lock, Locked};
use super::report::{InUse, Report};
use super::writer::{Order, Writer};
use super::{BACKUP, SaveFile, TEMPORARY, clear_leftovers, inbox, sibling};
use crate::console::Event;

pub struct Store {
    data_dir: PathBuf,
    writer: Writer,
    reports: Vec<Report>,
    /// The files in the inbox that have been read. They stay until what they brought is saved.
    taken: HashSet<PathBuf>,
}

impl Store {
    /// A folder that cannot be made or written is no error here: each save reports it, and play goes on.
    pub fn open(data_dir: &Path, events: Sender<Event>) -> Result<Self, Locked> {
        let lock = Lock::take(data_dir)?;
        clear_leftovers(data_dir);
        Ok(Self {
            data_dir: data_dir.to_owned(),
            writer: Writer::start(lock, events),
            reports: Vec::new(),
            taken: HashSet::new(),
        })
    }

    /// Makes sure that the folder is there and still ours, as a save is on its way.
    pub fn hold_folder(&self) {
        self.writer.send(Order::HoldFolder);
    }

    /// The newest good copy of a file. Bad copies are moved aside and reported, never overwritten.
    pub fn load<T>(
        &mut self,
        file: SaveFile,
        parse: impl Fn(u32, &str) -> serde_json::Result<T>,
    ) -> Option<T> {
        let path = file.path(&self.data_dir);
        let read = |path: &Path| envelope::read(path, file.version, &parse);
        let fault = match read(&path) {
            Ok((value, contents)) => {
                self.set_aside_bad_backup(file, read);
                self.writer.send(Order::Known { path, contents });
                return Some(value);
            }
            Err(fault) => fault,
        };
        if matches!(fault, Fault::Missing)
            && let Some(value) = self.finish_cut_save(path, read)
        {
            return Some(value);
        }
        self.fall_back_on_backup(file, fault, read)
    }

    /// The next save would replace the backup, so a bad one must be moved first.
    fn set_aside_bad_backup<T>(&mut self, file: SaveFile, read: impl Fn(&Path) -> Reading<T>) {
        let backup = sibling(&file.path(&self.data_dir), BACKUP);
        match read(&backup) {
            Ok(_) | Err(Fault::Missing) => {}
            Err(fault) => self.set_aside(file, &backup, fault, InUse::Newest),
        }
    }

    /// A cut between a save's two renames leaves no file, but a whole temporary one. Nothing is lost then.
    fn finish_cut_save<T>(&self, path: PathBuf, read: impl Fn(&Path) -> Reading<T>) -> Option<T> {
        let temporary = sibling(&path, TEMPORARY);
        let (value, contents) = read(&temporary).ok()?;
        if fs::rename(&temporary, &path).is_ok() {
            self.writer.send(Order::Known { path, contents });
        }
        Some(value)
    }

    /// `fault` is what is wrong with the file itself.
    fn fall_back_on_backup<T>(
        &mut self,
        file: SaveFile,
        fault: Fault,
        read: impl Fn(&Path) -> Reading<T>,
    ) -> Option<T> {
        let path = file.path(&self.data_dir);
        let backup = sibling(&path, BACKUP);
        match read(&backup) {
            Ok((value, contents)) => {
                self.set_aside(file, &path, fault, InUse::Backup);
                self.writer.send(Order::Write { path, contents });
                Some(value)
            }
            Err(backup_fault) => {
                for (path, fault) in [(path, fault), (backup, backup_fault)] {
                    if !matches!(fault, Fault::Missing) {
                        self.set_aside(file, &path, fault, InUse::Nothing);
                    }
                }
                None
            }
        }
    }

    /// [`Store::load`] for a file that has only ever had one shape.
    pub fn load_plain<T: DeserializeOwned>(&mut self, file: SaveFile) -> Option<T> {
        self.load(file, |_, data| serde_json::from_str(data))
    }

    /// Has the file written beside the loop, unless it holds this already.
    pub fn save(&self, file: SaveFile, data: serde_json::Result<String>) {
        self.writer.send(Order::Seal {
            path: file.path(&self.data_dir),
            version: file.version,
            data,
        });
    }

    pub fn save_plain(&self, file: SaveFile, value: &impl Serialize) {
        self.save(file, serde_json::to_string(value));
    }

    /// Has the file written twice, so that its backup does not keep what it held before.
    pub fn save_both_copies(&self, file: SaveFile, value: &impl Serialize) {
        for _ in 0..2 {
            self.writer.send(Order::Known {
                path: file.path(&self.data_dir),
                contents: String::new(),
            });
            self.save_plain(file, value);
            self.flush();
        }
    }

    /// Blocks until everything saved so far is on disk, or has failed.
    pub fn flush(&self) {
        self.writer.flush();
    }

    pub fn has(&self, file: SaveFile) -> bool {
        file.path(&self.data_dir).exists()
    }

    pub fn data_dir(&self) -> &Path {
        &self.data_dir
    }

    /// The files in the inbox for a game that have not been listed before, oldest first.
    pub fn new_parcels(&mut self, file: SaveFile) -> Vec<PathBuf> {
        let mut parcels = inbox::waiting(&self.data_dir, file.name);
        parcels.retain(|path| self.taken.insert(path.clone()));
        parcels
    }

    pub fn read_parcel<T>(
        &mut self,
        file: SaveFile,
        path: &Path,
        parse: fn(u32, &str) -> serde_json::Result<T>,
    ) -> Option<T> {
        match envelope::read(path, file.version, parse) {
            Ok((parcel, _)) => Some(parcel),
            Err(fault) => {
                let import = SaveFile {
                    what: "an import",
                    ..file
                };
                self.set_aside(import, path, fault, InUse::Nothing);
                None
            }
        }
    }

    pub fn discard_once_saved(&self, path: &Path) {
        self.writer.send(Order::Discard {
            path: path.to_owned(),
        });
    }

    /// Moves aside a save that crashes its game, and the backup too if that is the same. Returns whether it could.
    pub fn set_aside_crashing(&mut self, file: SaveFile) -> bool {
        self.flush();
        let path = file.path(&self.data_dir);
        let backup = sibling(&path, BACKUP);
        let contents = fs::read(&path).ok();
        if contents.is_none() || fs::read(&backup).ok() == contents {
            move_aside(&backup, "crashed");
        }
        self.writer.send(Order::Known {
            path: path.clone(),
            contents: String::new(),
        });
        move_aside(&path, "crashed").is_some()
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    fn set_aside(&mut self, file: SaveFile, path: &Path, fault: Fault, in_use: InUse) {
        let mut kept_as = None;
        if !matches!(fault, Fault::Missing) {
            let kind = if matches!(fault, Fault::Newer(_)) {
                "newer"
            } else {
                "damaged"
            };
            kept_as = move_aside(path, kind);
            if kept_as.is_none() {
                self.writer.send(Order::Protect {
                    path: file.path(&self.data_dir),
                });
            }
        }
        let report = Report {
            what: file.what,
            path: path.to_owned(),
            fault,
            kept_as,
            in_use,
        };
        eprintln!("warning: {report}");
        self.reports.push(report);
    }
}

fn move_aside(path: &Path, kind: &str) -> Option<PathBuf> {
    let mut names = (1..10_000).map(|number| sibling(path, &format!("{kind}-{number}")));
    let free = names.find(|name| !name.exists())?;
    fs::rename(path, &free).ok()?;
    Some(free)
}
