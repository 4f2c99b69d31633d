//! Checking a Pi's set-up. It changes nothing.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use super::{ACCOUNT, Root, boot_config};
use crate::console::Settings;
use crate::platform::pi::board::{Board, Spi, preset_names};

const USUAL_BUFSIZ: usize = 4096;

pub struct Finding {
    pub topic: &'static str,
    pub text: String,
    /// The command that cures it, if it is a fault.
    pub remedy: Option<String>,
}

fn fine(topic: &'static str, text: impl Into<String>) -> Finding {
    Finding { topic, text: text.into(), remedy: None }
}

fn fault(topic: &'static str, text: impl Into<String>, remedy: impl Into<String>) -> Finding {
    Finding { topic, text: text.into(), remedy: Some(remedy.into()) }
}

/// A path as a word of a shell command.
fn word(path: &Path) -> String {
    let text = path.display().to_string();
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/._-".contains(&byte)) {
        text
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// Without `named`, the board is the one that is recorded in the data folder.
pub fn examine(root: &Root, data_dir: &Path, named: Option<&str>) -> Vec<Finding> {
    let recorded = Settings::peek(data_dir)
        .board
        .map(|name| if name.starts_with('/') { root.path(&name).display().to_string() } else { name });
    let name = named.map(str::to_owned).or(recorded);
    let board = name.as_deref().map(Board::load);
    let good = board.as_ref().and_then(|board| board.as_ref().ok());
    let at_root = if root.is_live() { String::new() } else { format!(" --root {}", word(&root.0)) };
    let setup = format!(
        "sudo tiledeck setup --board {}{at_root}",
        name.as_deref().filter(|_| good.is_some()).map_or("PRESET".into(), |name| word(name.as_ref()))
    );

    let mut findings = vec![model(root)];
    findings.push(match &board {
        Some(Ok(_)) => fine("board", name.clone().unwrap_or_default()),
        Some(Err(error)) => fault("board", error.to_string(), &setup),
        None => fault("board", format!("none is recorded. The presets are {}", preset_names()), &setup),
    });
    findings.push(spi(
        root,
        good.map_or(Spi { bus: 0, chip_select: 0, mode: 0, clock_hz: 0 }, |board| board.spi),
        &setup,
    ));
    findings.extend(groups(root, data_dir));
    findings.extend(overlays(root, good));
    findings.extend([bufsiz(root), folder(root, data_dir)]);
    if root.data_dir().is_dir() {
        let is_enabled = root.enabling_link().is_symlink();
        findings.push(if !root.has_program() {
            fault("service", "the program is not installed", "sudo apt install ./tiledeck_*.deb")
        } else if is_enabled {
            fine("service", "it starts at boot")
        } else {
            fault("service", "it does not start at boot", setup)
        });
    }
    findings
}

fn model(root: &Root) -> Finding {
    match root.read("/proc/device-tree/model").filter(|model| model.contains("Raspberry Pi")) {
        Some(model) => fine("model", model.trim_end_matches(['\0', '\n'])),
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

fn spi(root: &Root, spi: Spi, setup: &str) -> Finding {
    let device = format!("/dev/spidev{}.{}", spi.bus, spi.chip_select);
    let config = root.config_txt().and_then(|path| std::fs::read(path).ok());
    let is_configured = config.is_some_and(|text| boot_config::enables(&String::from_utf8_lossy(&text), spi));
    match File::options().read(true).write(true).open(root.path(&device)).map_err(|error| error.kind()) {
        Ok(_) => fine("SPI", format!("{device} opens")),
        Err(ErrorKind::NotFound) if is_configured && !root.is_live() => fine("SPI", "config.txt enables it"),
        Err(ErrorKind::NotFound) if is_configured => {
            fault("SPI", format!("config.txt enables it, but there is no {device} yet"), "sudo reboot")
        }
        Err(ErrorKind::NotFound) => fault(
            "SPI",
            format!("it is not enabled: there is no {device}"),
            format!("{setup} && sudo reboot"),
        ),
        Err(kind) => fault(
            "SPI",
            format!("{device} cannot be opened: {kind}"),
            "sudo usermod -aG spi,gpio \"$USER\" && sudo reboot",
        ),
    }
}

fn groups(root: &Root, data_dir: &Path) -> Vec<Finding> {
    let has_service = data_dir == root.data_dir() && root.is_in_group(ACCOUNT, ACCOUNT).is_some();
    // Under the service the owner never touches the pins, and needs only the data folder.
    let owner_needs: &[&str] = if has_service { &[ACCOUNT] } else { &["spi", "gpio"] };
    let needs = [
        root.owner().map(|user| (user, owner_needs)),
        has_service.then(|| (ACCOUNT.to_owned(), &["spi", "gpio"][..])),
    ];
    let lacking = needs.into_iter().flatten().filter_map(|(user, groups)| {
        let missing: Vec<_> =
            groups.iter().copied().filter(|group| root.is_in_group(&user, group) == Some(false)).collect();
        let remedy = format!("sudo usermod -aG {} {user} && sudo reboot", missing.join(","));
        (!missing.is_empty())
            .then(|| fault("groups", format!("{user} is not in {}", missing.join(" or ")), remedy))
    });
    or_else(lacking.collect(), fine("groups", "none is missing"))
}

pub fn overlays(root: &Root, board: Option<&Board>) -> Vec<Finding> {
    let path = root.config_txt().unwrap_or_default();
    let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap_or_default()).into_owned();
    let clash = |(line, overlay): (usize, &str)| {
        let text = format!(
            "{}, line {line}: {} takes pins that the console needs",
            path.display(),
            crate::files::quote(overlay)
        );
        fault("overlays", text, format!("sudo sed -i '{line}s/^/#/' {} && sudo reboot", word(&path)))
    };
    or_else(
        boot_config::conflicts(&text, board).into_iter().map(clash).collect(),
        fine("overlays", "none is in the way"),
    )
}

fn or_else(faults: Vec<Finding>, otherwise: Finding) -> Vec<Finding> {
    if faults.is_empty() { vec![otherwise] } else { faults }
}

fn bufsiz(root: &Root) -> Finding {
    let cmdline =
        root.config_txt().unwrap_or(root.path("/boot/firmware/config.txt")).with_file_name("cmdline.txt");
    match root.read("/sys/module/spidev/parameters/bufsiz").and_then(|text| text.trim().parse::<usize>().ok())
    {
        Some(bytes @ ..USUAL_BUFSIZ) => {
            let remedy = format!(
                "sudo sed -i 's/ *spidev.bufsiz=[0-9]*//; 1s/$/ spidev.bufsiz=65536/' {} && sudo reboot",
                word(&cmdline)
            );
            fault("bufsiz", format!("{bytes} bytes makes the screen slow"), remedy)
        }
        Some(bytes) => fine("bufsiz", format!("{bytes} bytes")),
        None => fine("bufsiz", "not known until SPI is on"),
    }
}

fn folder(root: &Root, data_dir: &Path) -> Finding {
    let (path, nearest) =
        (word(data_dir), data_dir.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new(".")));
    let mend = if data_dir == root.data_dir() {
        format!(
            "sudo chgrp -R {ACCOUNT} {path} && sudo chmod -R g+rwX {path} && sudo usermod -aG {ACCOUNT} \"$USER\" && sudo reboot"
        )
    } else {
        format!("sudo mkdir -p {path} && sudo chown -R \"$USER\" {path} && chmod -R u+rwX {path}")
    };
    let inside =
        ["saves", "inbox"].map(|name| data_dir.join(name)).into_iter().filter(|folder| folder.exists());
    if data_dir == root.data_dir()
        && data_dir.exists()
        && !inside.clone().chain([data_dir.into()]).all(|folder| root.is_shared(&folder))
    {
        return fault("data folder", format!("the service cannot write in {path}"), mend);
    }
    let write = |folder: &Path| std::io::Write::write_all(&mut tempfile::tempfile_in(folder)?, b"test");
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
        Err(ErrorKind::ReadOnlyFilesystem) => {
            fault("data folder", format!("the disk of {path} is read-only"), "sudo mount -o remount,rw /")
        }
        Err(ErrorKind::NotADirectory) => fault(
            "data folder",
            format!("{} is a file", word(nearest)),
            format!("mv {0} {0}.old", word(nearest)),
        ),
        Err(kind) => fault("data folder", format!("{path} cannot be written: {kind}"), mend),
    }
}
