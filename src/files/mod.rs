//! Reading the files that users bring, as their editors really save them, and writing without loss.

pub mod archive;
pub mod bundle;
mod draft;
pub mod json;
#[cfg(feature = "lua")]
#[cfg_attr(
    not(feature = "workshop"),
    allow(dead_code, reason = "only the workshop edits games")
)]
pub mod library;
pub mod output;

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub use self::draft::{
    clear_abandoned, clear_drafts, draft_of, folder_of, put_in_place, replace, sync_folder,
};

/// In place of a file's name, this means standard input or output.
pub const STANDARD_STREAM: &str = "-";
const GZIP_SIGNATURE: [u8; 2] = [0x1f, 0x8b];
/// In characters.
const LONGEST_QUOTE: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot read {name}: {cause}")]
    Unreadable { name: String, cause: io::Error },
    #[error("{name} is larger than the limit of {megabytes} MB")]
    TooLarge { name: String, megabytes: u64 },
    #[error("{name}, line {line}: this is not text. Save the file as UTF-8")]
    NotText { name: String, line: usize },
    #[error("{name}: {cause}")]
    BadJson {
        name: String,
        cause: json::JsonError,
    },
}

impl FileError {
    /// Without the file's name.
    pub fn problem(&self) -> String {
        match self {
            Self::Unreadable { cause, .. } => format!("it cannot be read: {cause}"),
            Self::TooLarge { megabytes, .. } => {
                format!("it is larger than the limit of {megabytes} MB")
            }
            Self::NotText { line, .. } => format!("line {line} is not text"),
            Self::BadJson { cause, .. } => cause.to_string(),
        }
    }
}

/// What messages call a file. `-` is standard input.
pub fn name_of(path: &Path) -> String {
    if path == Path::new(STANDARD_STREAM) {
        "standard input".into()
    } else {
        path.display().to_string()
    }
}

pub fn read_bytes(path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    if path == Path::new(STANDARD_STREAM) {
        return read_limited(io::stdin(), path, megabytes);
    }
    let file = File::open(path).map_err(|cause| FileError::Unreadable {
        name: name_of(path),
        cause,
    })?;
    read_limited(file, path, megabytes)
}

fn read_limited(source: impl Read, path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    let limit = megabytes << 20;
    let mut bytes = Vec::new();
    match source.take(limit + 1).read_to_end(&mut bytes) {
        Err(cause) => Err(FileError::Unreadable {
            name: name_of(path),
            cause,
        }),
        Ok(length) if length as u64 > limit => Err(FileError::TooLarge {
            name: name_of(path),
            megabytes,
        }),
        Ok(_) => Ok(bytes),
    }
}

/// A text file, gzipped or not, with no byte-order mark and with `\n` line ends.
pub fn read_text(path: &Path, megabytes: u64) -> Result<String, FileError> {
    let mut bytes = read_bytes(path, megabytes)?;
    if bytes.starts_with(&GZIP_SIGNATURE) {
        bytes = read_limited(
            flate2::read::MultiGzDecoder::new(bytes.as_slice()),
            path,
            megabytes,
        )?;
    }
    decode(&bytes).map_err(|line| FileError::NotText {
        name: name_of(path),
        line,
    })
}

/// Text in any encoding, with `\n` line ends. The error is the first line that holds a NUL.
pub fn decode(bytes: &[u8]) -> Result<String, usize> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find('\0') {
        Some(at) => Err(line_at(&text, at)),
        None => Ok(text),
    }
}

/// What is in a folder and its folders, `depth` levels down, in order and without hidden files. It stops at `most`.
pub fn walk(folder: &Path, depth: usize, most: usize) -> Vec<PathBuf> {
    let mut paths = visible_in(folder, most);
    if depth > 1 {
        let folders: Vec<PathBuf> = paths.iter().filter(|path| path.is_dir()).cloned().collect();
        for inner in folders {
            let room = most.saturating_sub(paths.len());
            paths.extend(walk(&inner, depth - 1, room));
        }
    }
    paths
}

fn visible_in(folder: &Path, most: usize) -> Vec<PathBuf> {
    let is_unnamed = folder.as_os_str().is_empty();
    let folder = if is_unnamed { Path::new(".") } else { folder };
    let Ok(entries) = std::fs::read_dir(folder) else {
        return Vec::new();
    };
    let visible = entries
        .flatten()
        .filter(|entry| !is_hidden(&entry.file_name()));
    let mut paths: Vec<PathBuf> = visible.take(most).map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| {
        extensions
            .iter()
            .any(|wanted| found.eq_ignore_ascii_case(wanted))
    })
}

/// Changes when the file does.
pub fn version_of(path: &Path) -> Option<(SystemTime, u64)> {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

/// The number of the line that a byte offset is in, counting from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count()
}

/// A piece of a user's file, made safe and short enough to put in a message.
pub fn quote(text: &str) -> String {
    let printable = |letter: char| if letter.is_control() { '?' } else { letter };
    let shown: String = text.chars().take(LONGEST_QUOTE).map(printable).collect();
    let is_cut = text.chars().nth(LONGEST_QUOTE).is_some();
    let dots = if is_cut { "…" } else { "" };
    format!("`{shown}{dots}`")
}

#[test]
fn every_usual_encoding_reads_the_same() {
    let saved_as: [&[u8]; 5] = [
        b"caf\xc3\xa9\nb",
        b"\xef\xbb\xbfcaf\xc3\xa9\r\nb",
        b"caf\xe9\rb",
        b"\xff\xfec\0a\0f\0\xe9\0\r\0\n\0b\0",
        b"\xfe\xff\0c\0a\0f\0\xe9\0\n\0b",
    ];
    for bytes in saved_as {
        assert_eq!(decode(bytes).as_deref(), Ok("café\nb"));
    }
    assert_eq!(decode(b"a\nb\0"), Err(2));
}

#[test]
fn the_code_pages_of_windows_read_right() {
    let samples = [
        (encoding_rs::WINDOWS_1252, "It’s Šimon’s café – “yes”"),
        (encoding_rs::SHIFT_JIS, "{\"name\": \"山田太郎\"}"),
        (encoding_rs::WINDOWS_1251, "Железная дорога"),
    ];
    for (encoding, text) in samples {
        assert_eq!(decode(&encoding.encode(text).0).as_deref(), Ok(text));
    }
}
