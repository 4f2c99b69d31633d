//! Files that are dropped on the page. Each goes to the command that a terminal would use, so the page shows the very
//! same words, and a file that needs too much memory cannot take the console down with it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use http_body_util::BodyExt;
use hyper::body::Body;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::backup;
use super::refusal::{Outcome, Refusal, json};
use super::site::Query;
use crate::files::has_extension;
use crate::platform::link::server::Request;

pub const MEGABYTES: u64 = 200;
const PICTURES: [&str; 5] = ["png", "jpg", "jpeg", "gif", "webp"];
const LONGEST_FILE_NAME: usize = 100;
/// A `main.lua` by itself is named after its folder.
const FOLDER: &str = "my-game";

/// A file in a hidden folder of the data folder, until this is dropped. A Pi's `/tmp` may be memory.
pub struct Upload {
    pub path: PathBuf,
    name: String,
    _scratch: TempDir,
}

pub async fn receive(request: Request, name: &str, data_dir: &Path) -> Outcome<Upload> {
    let mut body = request.into_body();
    if body.size_hint().lower() > MEGABYTES << 20 {
        return Err(Refusal::too_large(MEGABYTES));
    }
    let scratch = TempDir::with_prefix_in(".upload-", data_dir)?;
    let name = plain_name(name);
    let path = scratch.path().join(FOLDER).join(&name);
    std::fs::create_dir(scratch.path().join(FOLDER))?;
    let mut file = std::fs::File::create_new(&path)?;
    let mut size = 0;
    while let Some(frame) = body.frame().await {
        let frame = frame.map_err(|_| Refusal::because("The upload was cut short."))?;
        let bytes = frame.into_data().unwrap_or_default();
        size += bytes.len() as u64;
        if size > MEGABYTES << 20 {
            return Err(Refusal::too_large(MEGABYTES));
        }
        file.write_all(&bytes)?;
    }
    Ok(Upload {
        path,
        name,
        _scratch: scratch,
    })
}

/// One that can be neither a path nor an option.
fn plain_name(name: &str) -> String {
    let plain = |letter: char| {
        if letter.is_alphanumeric() || "-_. ()".contains(letter) {
            letter
        } else {
            '_'
        }
    };
    let letters: Vec<char> = name.chars().map(plain).collect();
    let end: String = letters[letters.len().saturating_sub(LONGEST_FILE_NAME)..]
        .iter()
        .collect();
    let name = end.trim_start_matches(['.', '-', ' ']);
    if name.is_empty() {
        "upload".into()
    } else {
        name.into()
    }
}

pub fn import(upload: &Upload, data_dir: &Path, query: &Query) -> Outcome {
    if backup::is_one(&upload.path) {
        return Err(Refusal::because("This is a backup. Use Restore for it."));
    }
    if has_extension(&upload.path, &PICTURES) {
        return Err(Refusal::because(
            "This is a picture. Open a game, and upload it under Pictures.",
        ));
    }
    let mut options = Vec::new();
    let (kind, command): (_, &[&str]) =
        if has_extension(&upload.path, &["zip", "lua", "tmx", "tmj"]) {
            options.extend(query.replace.then(|| "--replace".to_owned()));
            options.extend(query.call_it.iter().map(|name| format!("--name={name}")));
            (None, &["add"])
        } else if has_extension(&upload.path, &["json", "gz"]) {
            (Some("rails"), &["rails", "import"])
        } else {
            (Some("mines"), &["mines", "import"])
        };
    let output = Command::new(std::env::current_exe()?)
        .args(command)
        .args(options)
        .arg(&upload.name)
        .arg("--data-dir")
        .arg(std::path::absolute(data_dir)?)
        .current_dir(crate::files::folder_of(&upload.path))
        .stdin(Stdio::null())
        .output()?;
    let printed: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| json!({ "kind": kind }));
    json(json!({
        "is_done": output.status.success(),
        "added": printed,
        "messages": String::from_utf8_lossy(&output.stderr).trim(),
    }))
}

#[test]
fn an_uploads_name_stays_a_name() {
    let plain = [
        "../../x.zip",
        "--help",
        "..",
        "",
        "a\\b:c.json",
        "Café (2).zip",
    ]
    .map(plain_name);
    assert_eq!(
        plain,
        [
            "_.._x.zip",
            "help",
            "upload",
            "upload",
            "a_b_c.json",
            "Café (2).zip"
        ]
    );
}
