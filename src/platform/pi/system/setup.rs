//! Making a Pi start the console at boot. The changes are planned first, so that they can be shown.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::boot_config::{BootConfig, marked};
use super::change::{Change, How};
use super::fittings::Wants;
use super::{ACCOUNT, LOCAL_RULE, PACKAGED_RULE, Root};
use crate::console::Settings;
use crate::platform::pi::board::Board;

const UNIT: &str = include_str!("../../../../scripts/packaging/tiledeck.service");
const USERS: &str = include_str!("../../../../scripts/packaging/tiledeck.sysusers");
const FOLDERS: &str = include_str!("../../../../scripts/packaging/tiledeck.tmpfiles");
const RULE: &str = include_str!("../../../../scripts/packaging/tiledeck.rules");
const POLKIT_RULE: &str = include_str!("../../../../scripts/packaging/tiledeck.polkit");
const SPEAKER_OVERLAY: &[u8] =
    include_bytes!("../../../../scripts/packaging/tiledeck-speaker.dtbo");
const PACKAGED_UNITS: [&str; 2] = [
    "/usr/lib/systemd/system/tiledeck.service",
    "/lib/systemd/system/tiledeck.service",
];
/// The service cannot read home folders, so a board file and an unpackaged program are copied.
const BOARD_FILE: &str = "/etc/tiledeck/board.toml";
pub(super) const PROGRAM: &str = "/usr/local/bin/tiledeck";
const LOCAL_UNIT: &str = "/etc/systemd/system/tiledeck.service";
const LOCAL_USERS: &str = "/etc/sysusers.d/tiledeck.conf";
const LOCAL_POLKIT_RULE: &str = "/etc/polkit-1/rules.d/60-tiledeck.rules";
const MODULES: &str = "/etc/modules-load.d/tiledeck.conf";
const LOCAL_FOLDERS: &str = "/etc/tmpfiles.d/tiledeck.conf";

/// What the owner has said is fitted.
pub struct Hardware<'a> {
    /// With its gauge.
    pub board: &'a Board,
    /// The board's preset or file.
    pub name: &'a str,
    /// The gauge to record, in place of the board file's.
    pub gauge: Option<&'a str>,
}

/// What is not yet as it should be, and anything that cannot be made so.
pub fn plan(root: &Root, hardware: &Hardware) -> io::Result<(Vec<Change>, Option<&'static str>)> {
    let unreadable = |cause| io::Error::other(format!("{cause}. Nothing was changed"));
    let config = BootConfig::read(root).map_err(unreadable)?;
    let is_installed = |unit: &&str| root.path(unit).exists();
    let packaged_unit = PACKAGED_UNITS.into_iter().find(is_installed);
    let owner = root.owner();
    let model = root.model();
    let wants = Wants {
        config: &config,
        board: hardware.board,
        model: model.as_deref(),
    };
    let (tidied, dropped) = config
        .keeping_marked(&wants.lines_with_pins())
        .map_err(unreadable)?;
    let wants = Wants {
        config: &tidied,
        ..wants
    };

    let mut plan = Plan {
        root,
        changes: Vec::new(),
    };
    plan.install_speaker_overlay(&wants);
    plan.amend_config(&config, &dropped, &wants);
    if hardware.board.gauge.is_some() {
        plan.write(
            MODULES,
            "i2c-dev\n",
            "so that the battery's gauge can be read",
        );
    }
    if packaged_unit.is_none() {
        plan.install_service()?;
        plan.write(
            LOCAL_POLKIT_RULE,
            POLKIT_RULE,
            "so that the console can offer a hotspot",
        );
    }
    plan.install_udev_rule();
    if let Some(user) = &owner {
        plan.share_data_folder_with(user);
    }
    let name = plan.keep_board(hardware.name)?;
    if packaged_unit.is_some() {
        plan.remove_local_service();
    }
    plan.make_accounts(owner.as_deref());
    plan.record_hardware(name, hardware.gauge);
    plan.enable_service(packaged_unit.unwrap_or(LOCAL_UNIT));
    Ok((plan.changes, wants.regret()))
}

/// Each step adds its changes only if they are needed.
struct Plan<'a> {
    root: &'a Root,
    changes: Vec<Change>,
}

impl Plan<'_> {
    fn add(&mut self, what: String, how: How) {
        self.changes.push(Change { what, how });
    }

    fn write(&mut self, absolute: &str, contents: impl Into<Vec<u8>>, why: &str) {
        let path = self.root.path(absolute);
        let contents = contents.into();
        if fs::read(&path).is_ok_and(|present| present == contents) {
            return;
        }
        let what = format!("write {}, {why}", path.display());
        if absolute == PROGRAM {
            self.add(what, How::WriteProgram(path, contents));
        } else {
            self.add(what, How::Write(path, contents));
        }
    }

    fn install_speaker_overlay(&mut self, wants: &Wants) {
        if let Some(path) = wants.speaker_overlay_file()
            && !fs::read(&path).is_ok_and(|present| present == SPEAKER_OVERLAY)
        {
            let what = format!(
                "write {}, which puts the sound on GPIO 18 alone",
                path.display()
            );
            self.add(what, How::Write(path, SPEAKER_OVERLAY.to_vec()));
        }
    }

    /// It drops only lines of its own, and adds only to the end, so every other byte stays as it was.
    fn amend_config(&mut self, original: &BootConfig, dropped: &[String], wants: &Wants) {
        let config = wants.config;
        let switches = [
            config.missing_spi_line(wants.board.spi),
            wants.gauge_line(),
            wants.audio_line(),
        ];
        let switches: Vec<String> = switches.into_iter().flatten().collect();
        let mut with_pins = wants.speaker_lines();
        with_pins.extend(wants.backlight_line());
        let added = [&switches[..], &with_pins].concat();
        if added.is_empty() && dropped.is_empty() {
            return;
        }
        let backup = backup_path(original);
        let what = format!("keep a backup as {}", backup.display());
        self.add(what, How::Write(backup, original.bytes.clone()));

        let path = config.path.display();
        let additions = added.iter().map(|line| format!("add {line} to {path}"));
        let removals = dropped
            .iter()
            .map(|line| format!("take {line}, which was for another board, out of {path}"));
        let what: Vec<String> = additions.chain(removals).collect();
        let mut lines = switches;
        lines.extend(with_pins.into_iter().flat_map(marked));
        let contents = [&config.bytes, config.addition(&lines).as_bytes()].concat();
        self.add(
            what.join(",\n  "),
            How::Write(config.path.clone(), contents),
        );
    }

    /// What the package would have brought.
    fn install_service(&mut self) -> io::Result<()> {
        // For a card that is mounted on another computer, this program would be the wrong kind.
        if self.root.is_live() {
            let program = fs::read(std::env::current_exe()?)?;
            self.write(PROGRAM, program, "a copy of this program");
        }
        let unit = UNIT.replace("/usr/bin/tiledeck", PROGRAM);
        self.write(LOCAL_UNIT, unit, "the service");
        self.write(LOCAL_USERS, USERS, "the service's user");
        self.write(LOCAL_FOLDERS, FOLDERS, "the data folder");
        Ok(())
    }

    fn install_udev_rule(&mut self) {
        if !self.root.path(PACKAGED_RULE).exists() {
            self.write(LOCAL_RULE, RULE, "so that a Pi 5 has a /dev/gpiochip0");
        }
    }

    fn share_data_folder_with(&mut self, user: &str) {
        self.write(
            &format!("/etc/sysusers.d/tiledeck-{user}.conf"),
            format!("m {user} {ACCOUNT}\n"),
            &format!("so that {user} shares the data folder"),
        );
    }

    /// Returns the name by which the service will find the board.
    fn keep_board(&mut self, name: &str) -> io::Result<String> {
        if Board::preset(name).is_some() {
            return Ok(name.trim().to_ascii_lowercase());
        }
        self.write(BOARD_FILE, fs::read(name)?, "a copy of the board file");
        Ok(BOARD_FILE.to_owned())
    }

    /// Only the one that an earlier `setup` wrote.
    fn remove_local_service(&mut self) {
        let unit = self.root.read(LOCAL_UNIT);
        if unit.is_some_and(|unit| unit.contains(PROGRAM)) {
            let path = self.root.path(LOCAL_UNIT);
            let what = format!(
                "remove {}, which hides the package's service",
                path.display()
            );
            self.add(what, How::Remove(path));
        }
    }

    fn make_accounts(&mut self, owner: Option<&str>) {
        let data_dir = self.root.data_dir();
        let is_in_group = self.root.is_in_group(owner.unwrap_or(ACCOUNT), ACCOUNT);
        let is_done = is_in_group == Some(true) && data_dir.is_dir();
        if !is_done && self.root.path("/etc/group").exists() {
            let what = format!(
                "make the user and group {ACCOUNT}, and {}",
                data_dir.display()
            );
            self.add(what, How::MakeAccounts);
        }
    }

    fn record_hardware(&mut self, board: String, gauge: Option<&str>) {
        let data_dir = self.root.data_dir();
        let recorded = Settings::peek(&data_dir);
        if recorded.board.as_ref() != Some(&board) || recorded.gauge.as_deref() != gauge {
            let settings = data_dir.join("settings.json");
            let and_gauge = gauge.map_or(String::new(), |gauge| format!(" and the gauge {gauge}"));
            let what = format!(
                "record the board {board}{and_gauge} in {}",
                settings.display()
            );
            let gauge = gauge.map(str::to_owned);
            self.add(what, How::RecordHardware { board, gauge });
        }
    }

    fn enable_service(&mut self, unit: &'static str) {
        let enabled = fs::read_link(self.root.enabling_link());
        if !enabled.is_ok_and(|enabled| enabled == Path::new(unit)) {
            let what = "enable tiledeck.service, to start at boot".to_owned();
            self.add(what, How::EnableUnit(unit));
        }
    }
}

/// The first name that is free, or that holds the same bytes already.
fn backup_path(config: &BootConfig) -> PathBuf {
    let numbered = |number| {
        config
            .path
            .with_extension(format!("txt.tiledeck-{number}.bak"))
    };
    let holds_another = |path: &PathBuf| fs::read(path).is_ok_and(|kept| kept != config.bytes);
    let free = (1..).map(numbered).find(|path| !holds_another(path));
    free.unwrap_or_default()
}
