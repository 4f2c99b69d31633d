//! Going through `config.txt` line by line, and into each `include`.

use std::path::{Component, Path, PathBuf};

use super::filters::Filters;
use super::{
    BootConfig, ConfigError, Entry, Kind, LIMIT_MEGABYTES, Place, SkippedInclude, text_of,
};
use crate::files;

pub const MOST_INCLUDES: usize = 100;

#[derive(Default)]
pub struct Reader {
    /// Every include is named from here, however deep it is.
    boot_folder: PathBuf,
    filters: Filters,
    /// The files that are being read, outermost first.
    open: Vec<PathBuf>,
    included_files: usize,
    included_bytes: u64,
    entries: Vec<Entry>,
    skipped: Vec<SkippedInclude>,
}

impl Reader {
    pub fn read(path: PathBuf, bytes: Vec<u8>, text: &str) -> BootConfig {
        let mut reader = Self {
            boot_folder: files::folder_of(&path).to_owned(),
            ..Self::default()
        };
        reader.read_file(&path, &bytes, text, Filters::default());
        BootConfig {
            path,
            bytes,
            entries: reader.entries,
            skipped: reader.skipped,
            last_filters: reader.filters,
        }
    }

    /// `outer` is what the file's own `include` is under.
    fn read_file(&mut self, path: &Path, bytes: &[u8], text: &str, outer: Filters) {
        let has_lone_cr = bytes
            .windows(2)
            .any(|pair| pair[0] == b'\r' && pair[1] != b'\n');
        let mut place = Place {
            file: path.to_owned(),
            line: 0,
            has_lone_cr,
        };
        self.open.push(path.to_owned());
        for line in text.lines() {
            place.line += 1;
            let line = line.split('#').next().unwrap_or_default().trim();
            if line.starts_with('[') {
                self.filters.add(line);
            } else if !self.filters.is_for_none() {
                self.read_setting(&place, line, self.filters.within(outer));
            }
        }
        self.open.pop();
    }

    fn read_setting(&mut self, place: &Place, line: &str, filters: Filters) {
        let Some((key, value)) = line.split_once(['=', ' ', '\t']) else {
            return;
        };
        let value = value.trim_start_matches(['=', ' ', '\t']).to_owned();
        let kind = match key.to_ascii_lowercase().as_str() {
            "dtoverlay" | "device_tree_overlay" => Kind::Overlay,
            "dtparam" | "dtparams" | "device_tree_param" => Kind::Parameters,
            "include" => {
                if let Err(cause) = self.include(&value, filters) {
                    self.skipped.push(SkippedInclude {
                        place: place.clone(),
                        name: value,
                        cause,
                    });
                }
                return;
            }
            _ => return,
        };
        self.entries.push(Entry {
            place: place.clone(),
            kind,
            value,
            filters,
        });
    }

    fn include(&mut self, name: &str, filters: Filters) -> Result<(), ConfigError> {
        let path = self.find(name).ok_or(ConfigError::NoSuchInclude)?;
        if self.open.contains(&path) {
            return Err(ConfigError::Circular);
        }
        self.count(&path)?;
        let bytes = files::read_bytes(&path, LIMIT_MEGABYTES)?;
        let text = text_of(&path, &bytes)?;

        let before = self.filters;
        self.read_file(&path, &bytes, &text, filters);
        // A Pi that passes over the file never sees an `[all]` in it.
        if !before.is_for_all() {
            self.filters = before;
        }
        Ok(())
    }

    /// The firmware sees nothing outside the boot partition.
    fn find(&self, name: &str) -> Option<PathBuf> {
        let name = Path::new(name.trim_start_matches('/'));
        let stays_inside = name
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        Some(self.boot_folder.join(name)).filter(|path| stays_inside && path.is_file())
    }

    fn count(&mut self, path: &Path) -> Result<(), ConfigError> {
        self.included_files += 1;
        self.included_bytes += path.metadata().map_or(0, |file| file.len());
        if self.included_files > MOST_INCLUDES || self.included_bytes > LIMIT_MEGABYTES << 20 {
            return Err(ConfigError::TooManyIncludes);
        }
        Ok(())
    }
}
