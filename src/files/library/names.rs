//! Names that are known to stay inside their folder.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use serde::Serialize;

use super::LibraryError;
use crate::files::{has_extension, quote};

pub const LONGEST_NAME: usize = 32;
const LONGEST_FILE_NAME: usize = 60;
const KINDS_OF_FILE: [&str; 4] = ["lua", "png", "txt", "md"];
/// Windows takes these for devices.
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];

/// A game's name, which is its folder's too.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Name(String);

/// A file of a kind that a game can have.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct FileName(String);

impl FromStr for Name {
    type Err = LibraryError;

    fn from_str(name: &str) -> Result<Self, LibraryError> {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        let is_good = name.len() <= LONGEST_NAME
            && name.starts_with(|letter: char| letter.is_ascii_alphanumeric())
            && name.chars().all(is_plain)
            && !DEVICES.contains(&name.to_lowercase().as_str());
        is_good
            .then(|| Self(name.into()))
            .ok_or_else(|| LibraryError::BadName(quote(name)))
    }
}

impl Name {
    /// The nearest name to some text, such as a zip's "My game (2)".
    pub fn like(text: &str) -> Result<Self, LibraryError> {
        text.parse().or_else(|_| {
            let plain = deunicode::deunicode(text).to_lowercase();
            let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
            let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
            format!("{:.LONGEST_NAME$}", words.join("-")).parse()
        })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for FileName {
    type Err = LibraryError;

    fn from_str(name: &str) -> Result<Self, LibraryError> {
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_.() ".contains(letter);
        let is_good = name.chars().count() <= LONGEST_FILE_NAME
            && !name.starts_with(['.', ' '])
            && name.chars().all(is_plain)
            && has_extension(Path::new(name), &KINDS_OF_FILE);
        is_good
            .then(|| Self(name.into()))
            .ok_or_else(|| LibraryError::BadFileName(quote(name)))
    }
}

impl FileName {
    pub fn is_main(&self) -> bool {
        self.0.eq_ignore_ascii_case(super::MAIN)
    }

    /// For a PNG file: what `tile` calls it, in lower case.
    pub fn picture_name(&self) -> Option<String> {
        self.0
            .to_lowercase()
            .strip_suffix(".png")
            .map(str::to_owned)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[test]
fn no_name_can_leave_its_folder() {
    for bad in [
        "", "..", ".hidden", "a/b", "a\\b", "/etc", "c:", "a b", "-x", "NUL", "a\0",
    ] {
        assert!(bad.parse::<Name>().is_err(), "{bad}");
    }
    for bad in [
        "../main.lua",
        "a/b.png",
        "a\\b.png",
        ".png",
        "c:a.png",
        "run.sh",
        "main",
    ] {
        assert!(bad.parse::<FileName>().is_err(), "{bad}");
    }
    assert_eq!(
        Name::like("Café racer (2)").unwrap().as_str(),
        "cafe-racer-2"
    );
    assert_eq!(
        "Hero 2.PNG"
            .parse::<FileName>()
            .unwrap()
            .picture_name()
            .unwrap(),
        "hero 2"
    );
}
