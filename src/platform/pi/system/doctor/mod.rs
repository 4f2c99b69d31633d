//! Checking a Pi's set-up. It changes nothing.

mod boot;
mod devices;
mod finding;
#[cfg(target_os = "linux")]
mod trial;

use std::io::ErrorKind;
use std::path::Path;

pub use self::boot::overlays;
pub use self::finding::{Finding, Verdict};
use self::finding::{fault, fine, or_else, warning, word};
use super::{ACCOUNT, Root};
use crate::console::Settings;
use crate::platform::pi::board::{Board, preset_names};

const USUAL_BUFSIZ: usize = 4096;

/// Without `named`, the board is the one that is recorded in the data folder.
pub fn examine(root: &Root, data_dir: &Path, named: Option<&str>) -> Vec<Finding> {
    let name = named
        .map(str::to_owned)
        .or_else(|| recorded_board(root, data_dir));
    let loaded = name.as_deref().map(Board::load);
    let board = loaded.as_ref().and_then(|loaded| loaded.as_ref().ok());
    let setup = setup_command(root, board.and(name.as_deref()).unwrap_or("PRESET"));

    let mut findings = vec![model(root)];
    findings.push(match &loaded {
        Some(Ok(_)) => fine("board", name.unwrap_or_default()),
        Some(Err(error)) => fault("board", error.to_string(), &setup),
        None => fault(
            "board",
            format!("none is recorded. The presets are {}", preset_names()),
            &setup,
        ),
    });
    findings.extend(board.and_then(|board| dark_gamepi20(root, board)));
    findings.extend(devices::examine(root, board, &setup));
    findings.extend(groups(root, data_dir));
    findings.extend(overlays(root, board));
    findings.extend([bufsiz(root), folder(root, data_dir)]);
    findings.extend(root.data_dir().is_dir().then(|| service(root, &setup)));
    findings
}

fn recorded_board(root: &Root, data_dir: &Path) -> Option<String> {
    let name = Settings::peek(data_dir).board?;
    Some(if name.starts_with('/') {
        root.path(&name).display().to_string()
    } else {
        name
    })
}

fn setup_command(root: &Root, board: &str) -> String {
    let command = format!("sudo tiledeck setup --board {}", word(board.as_ref()));
    if root.is_live() {
        command
    } else {
        format!("{command} --root {}", word(&root.0))
    }
}

fn model(root: &Root) -> Finding {
    match root.model() {
        Some(model) => fine("model", model),
        None if !root.is_live() && !root.path("/proc/device-tree").exists() => {
            fine("model", "not known until this system runs")
        }
        None => fault(
            "model",
            "this is not a Raspberry Pi, but the games play in a window",
            "tiledeck --backend window",
        ),
    }
}

/// The board file that version 0.1.0 prints for a GamePi20 says mode 0.
fn dark_gamepi20(root: &Root, board: &Board) -> Option<Finding> {
    let preset = Board::preset("gamepi20")?;
    let text = "these are a GamePi20's buttons, and its screen needs `mode = 3` and `color_order = \"bgr\"`";
    let is_dark = board.buttons == preset.buttons && board.spi.mode != preset.spi.mode;
    is_dark.then(|| warning("board", text, setup_command(root, "gamepi20")))
}

fn service(root: &Root, setup: &str) -> Finding {
    if !root.has_program() {
        fault(
            "service",
            "the program is not installed",
            "sudo apt install ./tiledeck_*.deb",
        )
    } else if root.enabling_link().is_symlink() {
        fine("service", "it starts at boot")
    } else {
        fault("service", "it does not start at boot", setup)
    }
}

fn groups(root: &Root, data_dir: &Path) -> Vec<Finding> {
    let has_service = data_dir == root.data_dir() && root.is_in_group(ACCOUNT, ACCOUNT).is_some();
    // Under the service the owner never touches the pins, and needs only the data folder.
    let owner_needs: &[&str] = if has_service {
        &[ACCOUNT]
    } else {
        &["spi", "gpio"]
    };
    let needs = [
        root.owner().map(|user| (user, owner_needs)),
        has_service.then(|| (ACCOUNT.to_owned(), &["spi", "gpio"][..])),
    ];
    let lacking = needs.into_iter().flatten().filter_map(|(user, groups)| {
        let missing: Vec<_> = groups
            .iter()
            .copied()
            .filter(|group| root.is_in_group(&user, group) == Some(false))
            .collect();
        let remedy = format!(
            "sudo usermod -aG {} {user} && sudo reboot",
            missing.join(",")
        );
        (!missing.is_empty()).then(|| {
            fault(
                "groups",
                format!("{user} is not in {}", missing.join(" or ")),
                remedy,
            )
        })
    });
    or_else(lacking.collect(), fine("groups", "none is missing"))
}

fn bufsiz(root: &Root) -> Finding {
    let cmdline = root
        .config_txt()
        .unwrap_or(root.path("/boot/firmware/config.txt"))
        .with_file_name("cmdline.txt");
    match root
        .read("/sys/module/spidev/parameters/bufsiz")
        .and_then(|text| text.trim().parse::<usize>().ok())
    {
        Some(bytes @ ..USUAL_BUFSIZ) => {
            let remedy = format!(
                "sudo sed -i 's/ *spidev.bufsiz=[0-9]*//; 1s/$/ spidev.bufsiz=65536/' {} && sudo reboot",
                word(&cmdline)
            );
            fault(
                "bufsiz",
                format!("{bytes} bytes makes the screen slow"),
                remedy,
            )
        }
        Some(bytes) => fine("bufsiz", format!("{bytes} bytes")),
        None => fine("bufsiz", "not known until SPI is on"),
    }
}

fn folder(root: &Root, data_dir: &Path) -> Finding {
    let (path, nearest) = (
        word(data_dir),
        data_dir
            .ancestors()
            .find(|folder| folder.exists())
            .unwrap_or(Path::new(".")),
    );
    let mend = if data_dir == root.data_dir() {
        format!(
            "sudo chgrp -R {ACCOUNT} {path} && sudo chmod -R g+rwX {path} && sudo usermod -aG {ACCOUNT} \"$USER\" && sudo reboot"
        )
    } else {
        format!("sudo mkdir -p {path} && sudo chown -R \"$USER\" {path} && chmod -R u+rwX {path}")
    };
    let inside = ["saves", "inbox"]
        .map(|name| data_dir.join(name))
        .into_iter()
        .filter(|folder| folder.exists());
    if data_dir == root.data_dir()
        && data_dir.exists()
        && !inside
            .clone()
            .chain([data_dir.into()])
            .all(|folder| root.is_shared(&folder))
    {
        return fault(
            "data folder",
            format!("the service cannot write in {path}"),
            mend,
        );
    }
    let write =
        |folder: &Path| std::io::Write::write_all(&mut tempfile::tempfile_in(folder)?, b"test");
    match write(nearest)
        .and_then(|()| inside.into_iter().try_for_each(|folder| write(&folder)))
        .map_err(|error| error.kind())
    {
        Ok(()) => fine("data folder", format!("{path} can be written")),
        Err(ErrorKind::StorageFull) => fault(
            "data folder",
            format!("the disk of {path} is full"),
            "sudo apt clean && sudo journalctl --vacuum-size=10M",
        ),
        Err(ErrorKind::ReadOnlyFilesystem) => fault(
            "data folder",
            format!("the disk of {path} is read-only"),
            "sudo mount -o remount,rw /",
        ),
        Err(ErrorKind::NotADirectory) => fault(
            "data folder",
            format!("{} is a file", word(nearest)),
            format!("mv {0} {0}.old", word(nearest)),
        ),
        Err(kind) => fault(
            "data folder",
            format!("{path} cannot be written: {kind}"),
            mend,
        ),
    }
}
