//! The wrapper round every saved file: `{"version": 1, "crc32": "…", "data": …}`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde::Deserialize;
use serde_json::value::RawValue;

/// Far above any real save, and small enough for a Pi Zero to read.
pub const LARGEST_FILE: usize = 32 << 20;

/// Why a file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("is missing")]
    Missing,
    #[error("cannot be read ({0})")]
    Unreadable(io::Error),
    #[error("is damaged ({0})")]
    Damaged(String),
    #[error("is from a newer tiledeck (version {0})")]
    Newer(u64),
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// A file's data, with the file as it would be written.
pub type Reading<T> = Result<(T, String), Fault>;

pub fn seal(version: u32, data: &str) -> String {
    format!(
        "{{\"version\":{version},\"crc32\":\"{}\",\"data\":{data}}}\n",
        checksum(version, data)
    )
}

/// Checks the file at `path`, and has `parse` read its data.
pub fn read<T>(
    path: &Path,
    newest: u32,
    parse: impl Fn(u32, &str) -> serde_json::Result<T>,
) -> Reading<T> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    #[derive(Deserialize)]
    struct Body<'a> {
        crc32: &'a str,
        #[serde(borrow)]
        data: &'a RawValue,
    }

    let bytes = read_bytes(path)?;
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);

    // The version is read alone first, because a newer one may have changed everything else.
    let Header { version } = serde_json::from_slice(bytes)?;
    let version = u32::try_from(version)
        .ok()
        .filter(|&version| version <= newest)
        .ok_or(Fault::Newer(version))?;
    let Body { crc32, data } = serde_json::from_slice(bytes)?;
    if crc32 != checksum(version, data.get()) {
        return Err(Fault::Damaged("its checksum is wrong".into()));
    }
    Ok((parse(version, data.get())?, seal(version, data.get())))
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    let fault = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Fault::Missing,
        _ => Fault::Unreadable(error),
    };
    let mut file = File::open(path)
        .map_err(fault)?
        .take(LARGEST_FILE as u64 + 1);
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map_err(fault)?;
    if bytes.len() > LARGEST_FILE {
        let megabytes = LARGEST_FILE >> 20;
        let damage = format!("it is larger than the limit of {megabytes} MB");
        return Err(Fault::Damaged(damage));
    }
    Ok(bytes)
}

/// It covers the version too: damage there would have good data read in the wrong way.
fn checksum(version: u32, data: &str) -> String {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{version}:").as_bytes());
    hasher.update(data.as_bytes());
    format!("{:08x}", hasher.finalize())
}
