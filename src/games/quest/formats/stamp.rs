//! A record of what a world was read from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::files;
use crate::gfx::pack;

#[derive(Default)]
pub struct Stamp {
    /// Each file that was looked for, with the version that it had then.
    files: BTreeMap<PathBuf, Option<(SystemTime, u64)>>,
    tile_generation: u32,
}

impl Stamp {
    pub(super) fn begin() -> Self {
        Self {
            files: BTreeMap::new(),
            tile_generation: pack::generation(),
        }
    }

    /// Call this before reading the file, so that a change in between is not missed.
    pub(super) fn note(&mut self, path: &Path) {
        let entry = self.files.entry(path.to_owned());
        entry.or_insert_with(|| files::version_of(path));
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.keys().cloned().collect()
    }

    pub fn has_old_files(&self) -> bool {
        self.files
            .iter()
            .any(|(path, version)| files::version_of(path) != *version)
    }

    /// Whether the console has taken up repainted tiles since. This reads no file.
    pub fn has_old_tiles(&self) -> bool {
        self.tile_generation != pack::generation()
    }
}
