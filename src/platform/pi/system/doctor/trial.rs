//! Checking SPI and the pins of the Pi that we run on, by trying them.

use super::devices::{JOIN_GROUPS, no_first_chip};
use super::finding::{Finding, Verdict, fault, fine, or_else, unchecked, warning};
use crate::platform::pi::board::{Board, Spi};
use crate::platform::pi::hardware::{PiError, Refusal, Trial};

const FREE_THE_UART: &str = "sudo raspi-config nonint do_serial_hw 1 && sudo reboot";

/// `opened` is what came of opening the SPI device.
pub fn examine(board: Option<&Board>, opened: Finding, setup: &str) -> Vec<Finding> {
    let trial = match Trial::begin() {
        Ok(Some(trial)) => trial,
        Ok(None) => {
            let why = "a console is using them, so they are left unchecked";
            return vec![opened, unchecked("pins", why)];
        }
        Err(error) => return vec![opened, unusable_chip(&error, setup)],
    };
    let Some(board) = board else {
        let why = "the chip opens, but the buttons are unchecked, as there is no board";
        return vec![opened, unchecked("pins", why)];
    };
    try_board(&trial, board, opened)
}

fn try_board(trial: &Trial, board: &Board, opened: Finding) -> Vec<Finding> {
    let refusals = trial.refused_buttons(board);
    // A program that holds the buttons is likely to be drawing too, and setting the mode would upset it.
    let is_in_use = refusals.iter().any(|refusal| !refusal.is_spare);
    let can_transfer = matches!(opened.verdict, Verdict::Fine) && !is_in_use;
    let mut findings = vec![if can_transfer {
        transfer(trial, board.spi)
    } else {
        opened
    }];
    findings.extend(or_else(
        refusals.iter().map(refused).collect(),
        fine("pins", "every button can be read"),
    ));
    findings
}

fn unusable_chip(error: &PiError, setup: &str) -> Finding {
    match error {
        PiError::NoFirstChip => no_first_chip(setup),
        PiError::Denied(device) => fault(
            "pins",
            format!("no permission to use {device}"),
            JOIN_GROUPS,
        ),
        _ => fault("pins", error.to_string(), format!("{setup} && sudo reboot")),
    }
}

fn transfer(trial: &Trial, spi: Spi) -> Finding {
    match trial.transfer(spi) {
        Ok(()) => fine(
            "SPI",
            format!(
                "{} opens, and takes a transfer in mode {}",
                spi.device(),
                spi.mode
            ),
        ),
        Err(error) => fault("SPI", error.to_string(), "sudo dmesg | grep -i spi"),
    }
}

fn refused(refusal: &Refusal) -> Finding {
    let (advice, remedy) = if refusal.is_the_uarts() {
        (
            "The serial port (UART) has this pin while it is on",
            FREE_THE_UART,
        )
    } else {
        (
            "Stop the program or remove the overlay that holds it, which this command names",
            "gpioinfo",
        )
    };
    let text = format!("{refusal}. {advice}");
    if refusal.is_spare {
        warning("pins", text, remedy)
    } else {
        fault("pins", text, remedy)
    }
}
