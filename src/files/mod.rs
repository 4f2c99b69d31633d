//! Reading the files that users bring, as their editors really save them.

pub mod archive;
pub mod json;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::NamedTempFile;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot read {name}: {cause}")]
    Unreadable { name: String, cause: io::Error },
    #[error("{name} is larger than the limit of {megabytes} MB")]
    TooLarge { name: String, megabytes: u64 },
    #[error("{name}, line {line}: this is not text. Save the file as UTF-8")]
    NotText { name: String, line: usize },
    #[error("{name}: {problem}")]
    Wrong { name: String, problem: String },
}

/// What messages call a file. `-` is standard input.
pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

pub fn read_bytes(path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    if path == Path::new("-") {
        return read_limited(io::stdin(), path, megabytes);
    }
    let file = File::open(path).map_err(|cause| FileError::Unreadable { name: name_of(path), cause })?;
    read_limited(file, path, megabytes)
}

fn read_limited(source: impl Read, path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    let (limit, mut bytes) = (megabytes << 20, Vec::new());
    match source.take(limit + 1).read_to_end(&mut bytes) {
        Err(cause) => Err(FileError::Unreadable { name: name_of(path), cause }),
        Ok(length) if length as u64 > limit => Err(FileError::TooLarge { name: name_of(path), megabytes }),
        Ok(_) => Ok(bytes),
    }
}

/// A text file, gzipped or not, with no byte-order mark and with `\n` line ends.
pub fn read_text(path: &Path, megabytes: u64) -> Result<String, FileError> {
    let mut bytes = read_bytes(path, megabytes)?;
    if bytes.starts_with(&[0x1f, 0x8b]) {
        bytes = read_limited(flate2::read::MultiGzDecoder::new(bytes.as_slice()), path, megabytes)?;
    }
    decode(&bytes).map_err(|line| FileError::NotText { name: name_of(path), line })
}

/// Takes UTF-8, UTF-16 with its mark, or failing those Latin-1. The error is the first line that holds a NUL.
pub fn decode(bytes: &[u8]) -> Result<String, usize> {
    let utf_16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>(),
        )
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match std::str::from_utf8(rest) {
            Ok(text) => text.to_owned(),
            Err(_) => rest.iter().copied().map(char::from).collect(),
        },
    };
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find('\0') {
        Some(at) => Err(line_at(&text, at)),
        None => Ok(text),
    }
}

/// What is in a folder and its folders, `depth` levels down, in order and without hidden files. It stops at `most`.
pub fn walk(folder: &Path, depth: usize, most: usize) -> Vec<PathBuf> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let entries = std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = entries.take(most).map(|entry| entry.path()).collect();
    paths.sort();
    for inner in paths.clone().iter().filter(|path| depth > 1 && path.is_dir()) {
        paths.extend(walk(inner, depth - 1, most.saturating_sub(paths.len())));
    }
    paths
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// A hidden file beside `path`, to be written and then [`put_in_place`]. If it is dropped, it is deleted.
pub fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    let folder = folder_of(path);
    std::fs::create_dir_all(folder)?;
    // A temporary file's own permissions would keep out the other users of the data folder.
    tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
}

/// Replaces `path` in one step that a power cut cannot split.
pub fn put_in_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    sync_folder(folder_of(path))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A rename is not safe from a power cut until its folder is synced. Windows has no such call.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

/// Changes when the file does.
pub fn version_of(path: &Path) -> Option<(SystemTime, u64)> {
    path.metadata().and_then(|file| Ok((file.modified()?, file.len()))).ok()
}

/// The number of the line that a byte offset is in, counting from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// A piece of a user's file, made safe and short enough to put in a message.
pub fn quote(text: &str) -> String {
    let shown: String = text.chars().take(40).map(|c| if c.is_control() { '?' } else { c }).collect();
    format!("`{shown}{}`", if text.chars().nth(40).is_some() { "…" } else { "" })
}

#[test]
fn every_usual_encoding_reads_the_same() {
    let saved_as: [&[u8]; 5] = [
        b"\xc3\xa9\nb",
        b"\xef\xbb\xbf\xc3\xa9\r\nb",
        b"\xe9\rb",
        b"\xff\xfe\xe9\0\r\0\n\0b\0",
        b"\xfe\xff\0\xe9\0\n\0b",
    ];
    for bytes in saved_as {
        assert_eq!(decode(bytes).as_deref(), Ok("é\nb"));
    }
    assert_eq!(decode(b"a\nb\0"), Err(2));
}
