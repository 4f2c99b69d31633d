//! Checking a Pi's set-up. It changes nothing.

mod boot;
mod data_folder;
mod devices;
mod finding;
mod fittings;
#[cfg(target_os = "linux")]
mod trial;

use std::path::Path;

pub use self::boot::overlays;
pub use self::finding::{Finding, Verdict};
use self::finding::{fault, fine, or_else, warning, word};
use super::{ACCOUNT, Root};
use crate::console::Settings;
use crate::platform::pi::board::{Board, preset_names};

const USUAL_BUFSIZ: usize = 4096;
const HARDWARE_GROUPS: [&str; 2] = ["spi", "gpio"];
/// For sound, gamepads and a battery's gauge. The service's unit gives it these.
const OPTIONAL_GROUPS: [&str; 3] = ["audio", "input", "i2c"];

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
    if let Some(board) = board {
        findings.extend(sound_light_and_battery(root, board, data_dir, &setup));
    }
    findings.extend([bufsiz(root), data_folder::examine(root, data_dir)]);
    findings.extend(root.data_dir().is_dir().then(|| service(root, &setup)));
    findings
}

fn sound_light_and_battery(
    root: &Root,
    board: &Board,
    data_dir: &Path,
    setup: &str,
) -> Vec<Finding> {
    let gauge = Settings::peek(data_dir).gauge;
    match board.clone().with_gauge(gauge.as_deref()) {
        Ok(board) => fittings::examine(root, &board, setup),
        Err(error) => vec![warning(
            "battery",
            error.to_string(),
            format!("{setup} --battery none"),
        )],
    }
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
        &HARDWARE_GROUPS
    };
    let mut findings = Vec::new();
    if let Some(owner) = root.owner() {
        findings.extend(missing_groups(root, &owner, owner_needs));
        let optional = missing_groups(root, &owner, &OPTIONAL_GROUPS).filter(|_| !has_service);
        findings.extend(optional.map(Finding::softened));
    }
    if has_service {
        findings.extend(missing_groups(root, ACCOUNT, &HARDWARE_GROUPS));
    }
    or_else(findings, fine("groups", "none is missing"))
}

fn missing_groups(root: &Root, user: &str, needed: &[&str]) -> Option<Finding> {
    let mut missing = needed.to_vec();
    missing.retain(|group| root.is_in_group(user, group) == Some(false));
    if missing.is_empty() {
        return None;
    }
    let text = format!("{user} is not in {}", missing.join(" or "));
    let list = missing.join(",");
    let remedy = format!("sudo usermod -aG {list} {user} && sudo reboot");
    Some(fault("groups", text, remedy))
}

fn bufsiz(root: &Root) -> Finding {
    let text = root.read("/sys/module/spidev/parameters/bufsiz");
    match text.and_then(|text| text.trim().parse::<usize>().ok()) {
        Some(bytes @ ..USUAL_BUFSIZ) => {
            let text = format!("{bytes} bytes makes the screen slow");
            fault("bufsiz", text, raise_bufsiz_command(root))
        }
        Some(bytes) => fine("bufsiz", format!("{bytes} bytes")),
        None => fine("bufsiz", "not known until SPI is on"),
    }
}

fn raise_bufsiz_command(root: &Root) -> String {
    let usual_config = root.path("/boot/firmware/config.txt");
    let config = root.config_txt().unwrap_or(usual_config);
    let cmdline = word(&config.with_file_name("cmdline.txt"));
    format!(
        "sudo sed -i 's/ *spidev.bufsiz=[0-9]*//; 1s/$/ spidev.bufsiz=65536/' {cmdline} && sudo reboot"
    )
}
