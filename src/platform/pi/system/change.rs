//! One change to a system, and making it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Root, share_with_group};
use crate::console::saves::Store;
use crate::console::{Events, Settings};
use crate::files;

pub struct Change {
    /// It begins with a verb.
    pub what: String,
    pub(super) how: How,
}

pub(super) enum How {
    Write(PathBuf, Vec<u8>),
    WriteProgram(PathBuf, Vec<u8>),
    Remove(PathBuf),
    MakeAccounts,
    RecordHardware {
        board: String,
        gauge: Option<String>,
    },
    EnableUnit(&'static str),
}

impl Change {
    pub fn make(&self, root: &Root) -> io::Result<()> {
        match &self.how {
            How::Write(path, contents) => replace(path, contents),
            How::WriteProgram(path, contents) => {
                replace(path, contents)?;
                run("chmod", &["755", &path.to_string_lossy()])
            }
            How::Remove(path) => fs::remove_file(path),
            How::MakeAccounts => make_accounts(root),
            How::RecordHardware { board, gauge } => record_hardware(root, board, gauge.as_deref()),
            How::EnableUnit(unit) => enable(root, unit),
        }
    }
}

fn make_accounts(root: &Root) -> io::Result<()> {
    let option = format!("--root={}", std::path::absolute(&root.0)?.display());
    run("systemd-sysusers", &[&option])?;
    run("systemd-tmpfiles", &[&option, "--create", "tiledeck.conf"])
}

fn record_hardware(root: &Root, board: &str, gauge: Option<&str>) -> io::Result<()> {
    // A running console holds the settings. The reboot starts it again.
    if root.is_live() && root.path("/run/tiledeck").exists() {
        run("systemctl", &["stop", "tiledeck.service"])?;
    }
    let data_dir = root.data_dir();
    share_with_group(&data_dir);
    fs::create_dir_all(&data_dir)?;
    let mut store = Store::open(&data_dir, Events::default().sender).map_err(io::Error::other)?;
    let mut settings = Settings::load(&mut store);
    settings.board = Some(board.to_owned());
    settings.gauge = gauge.map(str::to_owned);
    settings.save_hardware(&store);
    if !Settings::peek(&data_dir).has_hardware_of(&settings) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    Ok(())
}

fn enable(root: &Root, unit: &str) -> io::Result<()> {
    let link = root.enabling_link();
    fs::create_dir_all(files::folder_of(&link))?;
    run("ln", &["-sfn", unit, &link.to_string_lossy()])
}

fn run(program: &str, arguments: &[&str]) -> io::Result<()> {
    let status = Command::new(program)
        .args(arguments)
        .status()
        .map_err(|cause| io::Error::other(format!("{program} cannot be run: {cause}")))?;
    if status.success() {
        Ok(())
    } else {
        Err(io::Error::other(format!("{program} failed")))
    }
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut draft = files::draft_of(path)?;
    draft.write_all(contents)?;
    files::put_in_place(draft, path)
}
