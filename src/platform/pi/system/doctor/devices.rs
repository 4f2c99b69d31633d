//! Checking SPI and the pins, as far as files can tell.

use std::fs::File;
use std::io::ErrorKind;

use super::finding::{Finding, fault, fine, unchecked, warning};
use crate::platform::pi::board::{Board, Spi};
use crate::platform::pi::system::boot_config::{BootConfig, ConfigError};
use crate::platform::pi::system::{LOCAL_RULE, PACKAGED_RULE, Root};

pub const JOIN_GROUPS: &str = "sudo usermod -aG spi,gpio \"$USER\" && sudo reboot";

/// `setup` is the command that sets this system up.
pub fn examine(root: &Root, board: Option<&Board>, setup: &str) -> Vec<Finding> {
    let spi = spi_device(root, board.map_or(Spi::USUAL, |board| board.spi), setup);
    #[cfg(target_os = "linux")]
    if root.is_live() && crate::platform::pi::is_pi() {
        return super::trial::examine(board, spi, setup);
    }
    vec![spi, first_chip(root, setup)]
}

/// Opening the device changes nothing for a program that is using it.
fn spi_device(root: &Root, spi: Spi, setup: &str) -> Finding {
    let device = spi.device();
    let path = root.path(&device);
    let opened = File::options().read(true).write(true).open(path);
    match opened.map_err(|error| error.kind()) {
        Ok(_) => fine("SPI", format!("{device} opens")),
        Err(ErrorKind::NotFound) => absent_spi_device(root, spi, setup),
        Err(kind) => fault(
            "SPI",
            format!("{device} cannot be opened: {kind}"),
            JOIN_GROUPS,
        ),
    }
}

fn absent_spi_device(root: &Root, spi: Spi, setup: &str) -> Finding {
    let device = spi.device();
    match BootConfig::read(root).map(|config| config.enables(spi)) {
        Ok(true) if root.is_live() => fault(
            "SPI",
            format!("config.txt enables it, but there is no {device} yet"),
            "sudo reboot",
        ),
        Ok(true) => fine("SPI", "config.txt enables it"),
        Ok(false) | Err(ConfigError::Missing(_)) => fault(
            "SPI",
            format!("it is not enabled: there is no {device}"),
            format!("{setup} && sudo reboot"),
        ),
        Err(_) => unchecked(
            "SPI",
            format!("there is no {device}. It is unchecked until config.txt can be read"),
        ),
    }
}

fn first_chip(root: &Root, setup: &str) -> Finding {
    let has_chip = |number: u8| {
        root.path(&format!("/dev/gpiochip{number}"))
            .symlink_metadata()
            .is_ok()
    };
    let has_rule = [PACKAGED_RULE, LOCAL_RULE]
        .iter()
        .any(|rule| root.path(rule).exists());
    if has_rule || has_chip(0) {
        unchecked("pins", "unchecked until this system runs on a Pi")
    } else if (1..=u8::MAX).any(has_chip) {
        no_first_chip(setup)
    } else {
        warning(
            "pins",
            "there is no udev rule for /dev/gpiochip0, which a Pi 5 may need",
            setup,
        )
    }
}

pub fn no_first_chip(setup: &str) -> Finding {
    let text = "there is no /dev/gpiochip0, as on a Pi 5 with a new kernel. udev must link it to the header's chip";
    fault("pins", text, format!("{setup} && sudo reboot"))
}
