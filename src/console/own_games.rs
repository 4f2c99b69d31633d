//! What the console needs to run games that are not part of the program, but lie in the data folder.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use serde::Serialize;

use super::Cartridge;

/// Finds them. They may come, change and go while the console runs.
pub trait Finder: Send + Sync {
    /// The files that say which games there are, and how they look in the launcher.
    fn files(&self) -> Vec<PathBuf>;

    fn cartridges(&self) -> Vec<Cartridge>;
}

/// Makes a console the workshop's preview. It plays the owner's files, and saves nothing.
#[derive(Clone)]
pub struct Preview {
    /// The real data folder.
    pub data_dir: PathBuf,
    pub journal: Journal,
}

/// Hears what a game has to say to its maker.
pub type Journal = Arc<dyn Fn(Remark) + Send + Sync>;

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Remark {
    /// The code has been read afresh.
    Loaded,
    Print {
        text: String,
    },
    Fault {
        line: Option<usize>,
        message: String,
    },
}

/// A copy that lasts, as a [`Cartridge`]'s parts must. Each distinct one is kept only once.
pub fn lasting_bytes(bytes: &[u8]) -> &'static [u8] {
    static KEPT: Mutex<BTreeSet<&[u8]>> = Mutex::new(BTreeSet::new());
    let mut kept = super::lock(&KEPT);
    let copy = kept
        .get(bytes)
        .copied()
        .unwrap_or_else(|| bytes.to_vec().leak());
    kept.insert(copy);
    copy
}

pub fn lasting(text: &str) -> &'static str {
    str::from_utf8(lasting_bytes(text.as_bytes())).unwrap_or_default()
}
