//! The data folder. Every file in it survives a power cut at any moment; `docs/saves.md` says how.

mod envelope;
mod inbox;
mod lock;
mod report;
pub mod restoring;
mod room;
mod store;
#[cfg(test)]
mod tests;
mod writer;

use std::path::{Path, PathBuf};

#[cfg(feature = "workshop")]
pub use inbox::post_opening;
#[cfg(feature = "link")]
pub use inbox::put;
pub use inbox::{Current, all_waiting, current, peek, post};
#[cfg(any(test, feature = "internals"))]
pub use lock::Locked;
pub use room::has_room_for;
pub use store::Store;
pub use writer::WriteError;

use super::Game;
use crate::files;

/// The folder for tile packs.
pub const TILES: &str = "tiles";

/// One file that the console keeps.
#[derive(Clone, Copy, Debug)]
pub struct SaveFile {
    folder: &'static str,
    name: &'static str,
    /// What a message calls it.
    what: &'static str,
    /// The newest version that this program reads, and the one that it writes.
    version: u32,
}

impl SaveFile {
    pub const fn console(name: &'static str, what: &'static str) -> Self {
        Self {
            folder: "",
            name,
            what,
            version: 1,
        }
    }

    pub const fn game<G: Game>() -> Self {
        Self {
            folder: "saves",
            name: G::NAME,
            what: G::TITLE,
            version: G::SAVE_VERSION,
        }
    }

    #[cfg(feature = "lua")]
    pub const fn renamed(self, name: &'static str, what: &'static str) -> Self {
        Self { name, what, ..self }
    }

    fn path(self, data_dir: &Path) -> PathBuf {
        data_dir
            .join(self.folder)
            .join(format!("{}.json", self.name))
    }
}

/// The files that the console and its commands may read from a data folder.
pub fn kept_files(data_dir: &Path) -> Vec<PathBuf> {
    const MOST_FILES: usize = 5000;
    let mut kept = Vec::new();
    for name in ["settings.json", "place.json", "guest.json"] {
        let path = data_dir.join(name);
        kept.extend([sibling(&path, BACKUP), path]);
    }
    for folder in ["saves", "inbox", "boxes", "cache", "games", TILES] {
        kept.extend(files::walk(&data_dir.join(folder), 2, MOST_FILES));
    }
    kept
}

/// Deletes the half-written files that killed commands left in a data folder.
fn clear_leftovers(data_dir: &Path) {
    for folder in ["inbox", "boxes", "cache"].map(|name| data_dir.join(name)) {
        files::clear_drafts(&folder);
        // Version 0.1.0 gave its drafts this name.
        files::clear_abandoned(&folder, |name| name.as_encoded_bytes().starts_with(b".tmp"));
    }
}

/// The last good copy of a file.
const BACKUP: &str = "bak";
/// A file's next contents, while they are being written.
const TEMPORARY: &str = "tmp";

/// `mines.json` and `bak` give `mines.json.bak`.
fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}
