//! Reading the Pi's `config.txt` with the files that it includes, and adding to it.

mod filters;
mod marked;
#[cfg(any(test, feature = "internals"))]
mod of_text;
mod reader;
mod switches;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::{Path, PathBuf};

use self::filters::Filters;
pub use self::marked::marked;
#[cfg(any(test, feature = "internals"))]
pub use self::of_text::{addition, conflicts, enables};
use self::reader::Reader;
use super::Root;
use crate::files::{self, FileError};

const LIMIT_MEGABYTES: u64 = 1;
/// How the note that stands in the file's old place begins.
const NOTE: &str = "DO NOT EDIT";

pub struct BootConfig {
    pub path: PathBuf,
    /// The file as it is on the card.
    pub bytes: Vec<u8>,
    pub entries: Vec<Entry>,
    pub skipped: Vec<SkippedInclude>,
    /// The filters that a line added at the end would be under.
    last_filters: Filters,
}

/// A `dtoverlay` or `dtparam` line that may take effect.
pub struct Entry {
    pub place: Place,
    pub kind: Kind,
    pub value: String,
    filters: Filters,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Overlay,
    Parameters,
}

#[derive(Clone)]
pub struct Place {
    pub file: PathBuf,
    pub line: usize,
    /// Some line of the file ends in a CR alone, so tools such as sed count its lines otherwise.
    pub has_lone_cr: bool,
}

#[derive(Clone, Copy)]
pub struct Parameter<'a> {
    pub name: &'a str,
    pub value: &'a str,
}

/// An `include` that could not be followed.
pub struct SkippedInclude {
    pub place: Place,
    pub name: String,
    pub cause: ConfigError,
}

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("there is no boot/firmware/config.txt or boot/config.txt in {}. Is this a Raspberry Pi?", .0.display())]
    Missing(PathBuf),
    #[error(
        "{} is only the \"DO NOT EDIT\" note. The real config.txt is on the card's boot partition, which must be mounted on {}",
        path.display(), mount_point.display()
    )]
    Note { path: PathBuf, mount_point: PathBuf },
    #[error("{} is {encoding}, which a Pi cannot read. Save it as UTF-8", path.display())]
    Encoding {
        path: PathBuf,
        encoding: &'static str,
    },
    #[error("{}, line {line}: this is UTF-16, or not text, and a Pi cannot read it. Save it as UTF-8", path.display())]
    NotText { path: PathBuf, line: usize },
    #[error(transparent)]
    File(#[from] FileError),
    #[error("there is no such file on the boot partition")]
    NoSuchInclude,
    #[error("it includes itself")]
    Circular,
    #[error(
        "the includes are over the limit of {} files or {LIMIT_MEGABYTES} MB",
        reader::MOST_INCLUDES
    )]
    TooManyIncludes,
}

impl BootConfig {
    pub fn read(root: &Root) -> Result<Self, ConfigError> {
        let path = root
            .config_txt()
            .ok_or_else(|| ConfigError::Missing(root.0.clone()))?;
        let bytes = files::read_bytes(&path, LIMIT_MEGABYTES)?;
        let text = text_of(&path, &bytes)?;
        if text.trim_start().to_ascii_uppercase().starts_with(NOTE) {
            return Err(ConfigError::Note {
                path,
                mount_point: root.path("/boot/firmware"),
            });
        }
        Ok(Reader::read(path, bytes, &text))
    }
}

/// The firmware reads bytes, so text that we could decode from UTF-16 is still of no use to it.
fn text_of(path: &Path, bytes: &[u8]) -> Result<String, ConfigError> {
    match encoding_rs::Encoding::for_bom(bytes) {
        Some((encoding, _)) if !encoding.is_ascii_compatible() => Err(ConfigError::Encoding {
            path: path.to_owned(),
            encoding: encoding.name(),
        }),
        _ => files::decode(bytes).map_err(|line| ConfigError::NotText {
            path: path.to_owned(),
            line,
        }),
    }
}

impl Entry {
    /// The overlay's name. It is empty for a `dtparam`, and for the bare `dtoverlay=` that ends an overlay.
    pub fn overlay(&self) -> &str {
        self.name_and_list().0.trim()
    }

    pub fn parameters(&self) -> impl Iterator<Item = Parameter<'_>> {
        let items = self
            .name_and_list()
            .1
            .split(',')
            .filter(|item| !item.trim().is_empty());
        items.map(|item| {
            let (name, value) = item.split_once('=').unwrap_or((item, "on"));
            Parameter {
                name: name.trim(),
                value: value.trim(),
            }
        })
    }

    fn name_and_list(&self) -> (&str, &str) {
        match self.kind {
            Kind::Overlay => self
                .value
                .split_once([',', ':'])
                .unwrap_or((&self.value, "")),
            Kind::Parameters => ("", &self.value),
        }
    }

    /// It is true unless the model is known and the line is for another.
    pub fn may_apply_to(&self, model: Option<&str>) -> bool {
        model.is_none_or(|model| self.filters.may_pass(model))
    }
}

impl Parameter<'_> {
    pub fn is_on(self) -> bool {
        matches!(self.value, "on" | "1" | "true" | "yes" | "y" | "okay")
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}, line {}", self.file.display(), self.line)
    }
}
