//! The data folder. Every file in it survives a power cut at any moment; `docs/saves.md` says how.

mod envelope;
mod inbox;
mod report;
mod store;
#[cfg(test)]
mod tests;
mod watch;
mod writer;

use std::path::{Path, PathBuf};

pub use inbox::{Current, current, peek, post};
pub use store::Store;
pub use watch::{TILES, watch};
pub use writer::WriteError;

use super::Game;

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
        Self { folder: "", name, what, version: 1 }
    }

    pub const fn game<G: Game>() -> Self {
        Self { folder: "saves", name: G::NAME, what: G::TITLE, version: G::SAVE_VERSION }
    }

    fn path(self, data_dir: &Path) -> PathBuf {
        data_dir.join(self.folder).join(format!("{}.json", self.name))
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
