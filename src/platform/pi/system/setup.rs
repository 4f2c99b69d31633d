//! Making a Pi start the console at boot. The changes are planned first, so that they can be shown.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::boot_config::{self, BootConfig};
use super::{ACCOUNT, LOCAL_RULE, PACKAGED_RULE, Root};
use crate::console::saves::Store;
use crate::console::{Events, Settings};
use crate::files;
use crate::platform::pi::board::Board;

const UNIT: &str = include_str!("../../../../packaging/tiledeck.service");
const USERS: &str = include_str!("../../../../packaging/tiledeck.sysusers");
const FOLDERS: &str = include_str!("../../../../packaging/tiledeck.tmpfiles");
const RULE: &str = include_str!("../../../../packaging/tiledeck.rules");
const PACKAGED_UNITS: [&str; 2] = [
    "/usr/lib/systemd/system/tiledeck.service",
    "/lib/systemd/system/tiledeck.service",
];
/// The service cannot read home folders, so a board file and an unpackaged program are copied.
const BOARD_FILE: &str = "/etc/tiledeck/board.toml";
pub(super) const PROGRAM: &str = "/usr/local/bin/tiledeck";
const LOCAL_UNIT: &str = "/etc/systemd/system/tiledeck.service";

pub struct Change {
    /// It begins with a verb.
    pub what: String,
    how: How,
}

enum How {
    Write(PathBuf, Vec<u8>),
    Program(PathBuf, Vec<u8>),
    Remove(PathBuf),
    Accounts,
    Record(String),
    Enable(&'static str),
}

/// What is not yet as it should be. `name` is the board's preset or file.
pub fn plan(root: &Root, board: &Board, name: &str) -> io::Result<Vec<Change>> {
    let config = BootConfig::read(root)
        .map_err(|cause| io::Error::other(format!("{cause}. Nothing was changed")))?;
    let mut changes = enable_spi(&config, board);
    let mut write = |why: &str, absolute: &str, contents: &[u8]| {
        let path = root.path(absolute);
        let how = if absolute == PROGRAM {
            How::Program
        } else {
            How::Write
        };
        if fs::read(&path).ok().as_deref() != Some(contents) {
            changes.push(Change {
                what: format!("write {}, {why}", path.display()),
                how: how(path, contents.to_vec()),
            });
        }
    };
    let packaged = PACKAGED_UNITS
        .into_iter()
        .find(|unit| root.path(unit).exists());
    let unit = packaged.unwrap_or(LOCAL_UNIT);
    if packaged.is_none() {
        // For a card that is mounted on another computer, this program would be the wrong kind.
        if root.is_live() {
            write(
                "a copy of this program",
                PROGRAM,
                &fs::read(std::env::current_exe()?)?,
            );
        }
        write(
            "the service",
            unit,
            UNIT.replace("/usr/bin/tiledeck", PROGRAM).as_bytes(),
        );
        write(
            "the service's user",
            "/etc/sysusers.d/tiledeck.conf",
            USERS.as_bytes(),
        );
        write(
            "the data folder",
            "/etc/tmpfiles.d/tiledeck.conf",
            FOLDERS.as_bytes(),
        );
    }
    if !root.path(PACKAGED_RULE).exists() {
        write(
            "so that a Pi 5 has a /dev/gpiochip0",
            LOCAL_RULE,
            RULE.as_bytes(),
        );
    }
    let owner = root.owner();
    if let Some(user) = &owner {
        write(
            &format!("so that {user} shares the data folder"),
            &format!("/etc/sysusers.d/tiledeck-{user}.conf"),
            format!("m {user} {ACCOUNT}\n").as_bytes(),
        );
    }
    let name = if Board::preset(name).is_some() {
        name.trim().to_ascii_lowercase()
    } else {
        write("a copy of the board file", BOARD_FILE, &fs::read(name)?);
        BOARD_FILE.into()
    };

    if packaged.is_some()
        && root
            .read(LOCAL_UNIT)
            .is_some_and(|unit| unit.contains(PROGRAM))
    {
        let path = root.path(LOCAL_UNIT);
        changes.push(Change {
            what: format!(
                "remove {}, which hides the package's service",
                path.display()
            ),
            how: How::Remove(path),
        });
    }
    let has_accounts = root.is_in_group(owner.as_deref().unwrap_or(ACCOUNT), ACCOUNT) == Some(true)
        && root.data_dir().is_dir();
    if !has_accounts && root.path("/etc/group").exists() {
        changes.push(Change {
            what: format!(
                "make the user and group {ACCOUNT}, and {}",
                root.data_dir().display()
            ),
            how: How::Accounts,
        });
    }
    if Settings::peek(&root.data_dir()).board.as_ref() != Some(&name) {
        changes.push(Change {
            what: format!(
                "record the board {name} in {}",
                root.data_dir().join("settings.json").display()
            ),
            how: How::Record(name),
        });
    }
    if fs::read_link(root.enabling_link()).ok().as_deref() != Some(Path::new(unit)) {
        changes.push(Change {
            what: "enable tiledeck.service, to start at boot".into(),
            how: How::Enable(unit),
        });
    }
    Ok(changes)
}

/// Only adds to the end, so every other byte stays as it was.
fn enable_spi(config: &BootConfig, board: &Board) -> Vec<Change> {
    let addition = config.addition(board.spi);
    if addition.is_empty() {
        return Vec::new();
    }
    let BootConfig {
        path, bytes: old, ..
    } = config;
    let mut backups = (1..).map(|number| path.with_extension(format!("txt.tiledeck-{number}.bak")));
    let backup = backups
        .find(|path| fs::read(path).map_or(true, |kept| kept == *old))
        .unwrap_or_default();
    let new = [old, addition.as_bytes()].concat();
    vec![
        Change {
            what: format!("keep a backup as {}", backup.display()),
            how: How::Write(backup, old.clone()),
        },
        Change {
            what: format!(
                "add {} to {}",
                boot_config::spi_line(board.spi),
                path.display()
            ),
            how: How::Write(path.clone(), new),
        },
    ]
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

impl Change {
    pub fn make(&self, root: &Root) -> io::Result<()> {
        match &self.how {
            How::Write(path, contents) => replace(path, contents),
            How::Program(path, contents) => replace(path, contents)
                .and_then(|()| run("chmod", &["755", &path.to_string_lossy()])),
            How::Remove(path) => fs::remove_file(path),
            How::Accounts => {
                let option = format!("--root={}", std::path::absolute(&root.0)?.display());
                run("systemd-sysusers", &[&option])?;
                run("systemd-tmpfiles", &[&option, "--create", "tiledeck.conf"])
            }
            How::Record(name) => {
                // A running console holds the settings. The reboot starts it again.
                if root.is_live() && root.path("/run/tiledeck").exists() {
                    run("systemctl", &["stop", "tiledeck.service"])?;
                }
                super::share_with_group(&root.data_dir());
                fs::create_dir_all(root.data_dir())?;
                let mut store = Store::open(&root.data_dir(), Events::default().sender)
                    .map_err(io::Error::other)?;
                Settings {
                    board: Some(name.clone()),
                    ..Settings::load(&mut store)
                }
                .save_board(&store);
                let is_recorded = Settings::peek(&root.data_dir()).board.as_ref() == Some(name);
                if is_recorded {
                    Ok(())
                } else {
                    Err(io::ErrorKind::PermissionDenied.into())
                }
            }
            How::Enable(unit) => {
                let link = root.enabling_link();
                fs::create_dir_all(files::folder_of(&link))?;
                run("ln", &["-sfn", unit, &link.to_string_lossy()])
            }
        }
    }
}
