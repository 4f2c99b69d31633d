//! Earlier versions of a game's code. They lie in a hidden folder, so they follow the game but are never packed.

use std::path::{Path, PathBuf};

use super::{
    FILE_MEGABYTES, FOLDER, Library, LibraryError, Name, milliseconds_now, without_links,
    write_whole,
};
use crate::files::{read_bytes, walk};

const VERSIONS: &str = ".versions";
const MOST_VERSIONS: usize = 100;
/// While someone types, one is kept this often.
const MILLISECONDS_APART: u64 = 60_000;
/// A save that loses this many bytes always keeps what was there.
const LARGE_CUT: usize = 200;

impl Library {
    fn versions_folder(&self, name: &Name) -> Result<PathBuf, LibraryError> {
        without_links(
            &self.data_dir.join(FOLDER),
            &Path::new(name.as_str()).join(VERSIONS),
        )
    }

    fn version_path(&self, name: &Name, time: u64) -> Result<PathBuf, LibraryError> {
        without_links(
            &self.versions_folder(name)?,
            Path::new(&format!("{time}.lua")),
        )
    }

    /// Each is named by when it was kept, in milliseconds since 1970. The newest is first.
    pub fn versions(&self, name: &Name) -> Result<Vec<u64>, LibraryError> {
        let paths = walk(&self.versions_folder(name)?, 1, 2 * MOST_VERSIONS);
        let mut times: Vec<u64> = paths
            .iter()
            .filter_map(|path| path.file_stem()?.to_str()?.parse().ok())
            .collect();
        times.sort_unstable_by(|one, other| other.cmp(one));
        Ok(times)
    }

    pub fn version(&self, name: &Name, time: u64) -> Result<Vec<u8>, LibraryError> {
        Ok(read_bytes(&self.version_path(name, time)?, FILE_MEGABYTES)?)
    }

    pub fn keep_version(&self, name: &Name, code: &[u8]) -> Result<(), LibraryError> {
        let times = self.versions(name)?;
        if times
            .first()
            .is_some_and(|&newest| self.version(name, newest).is_ok_and(|kept| kept == code))
        {
            return Ok(());
        }
        let time =
            milliseconds_now().max(times.first().map_or(0, |newest| newest.saturating_add(1)));
        write_whole(&self.version_path(name, time)?, code)?;
        for &old in times.iter().skip(MOST_VERSIONS - 1) {
            // One that will not go only takes room.
            let _ = std::fs::remove_file(self.version_path(name, old)?);
        }
        Ok(())
    }

    /// Keeps `old`, which `new` is about to replace, unless it is only one small step among many.
    pub fn keep_version_if_due(
        &self,
        name: &Name,
        old: &[u8],
        new: &[u8],
    ) -> Result<(), LibraryError> {
        let is_recent = |&time: &u64| time.abs_diff(milliseconds_now()) < MILLISECONDS_APART;
        let is_small_step = old.len().abs_diff(new.len()) < LARGE_CUT;
        if is_small_step && self.versions(name)?.first().is_some_and(is_recent) {
            return Ok(());
        }
        self.keep_version(name, old)
    }
}
