//! What can go wrong on a Pi, each with what to do about it.

use std::io::{self, ErrorKind};

use rppal::{gpio, spi};

use crate::platform::pi::board::{Board, Spi};

/// The serial port's transmit and receive pins.
const UART_PINS: [u8; 2] = [14, 15];

/// A button's pin that the kernel would not let us have.
#[derive(Debug, thiserror::Error)]
#[error("GPIO {pin}, {} `{button}`, cannot be used: {cause}", if *is_spare { "a spare button for" } else { "the button" })]
pub struct Refusal {
    pin: u8,
    button: &'static str,
    pub is_spare: bool,
    cause: gpio::Error,
}

impl Refusal {
    pub fn new(board: &Board, pin: u8, cause: gpio::Error) -> Self {
        Self {
            pin,
            button: board.use_of(pin).unwrap_or_default(),
            is_spare: board.is_spare(pin),
            cause,
        }
    }

    pub fn is_the_uarts(&self) -> bool {
        UART_PINS.contains(&self.pin)
    }

    pub fn advice(&self) -> &'static str {
        if self.is_the_uarts() {
            "The serial port has this pin while it is on. To free it, set `enable_uart=0` in config.txt, remove any \
             `dtparam=uart0`, and reboot"
        } else {
            "Stop the program that holds it, or remove its overlay from config.txt and reboot. `tiledeck doctor` \
             looks for the overlay"
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum PiError {
    #[error("this is not a Raspberry Pi. Leave out `--backend pi` to play in a window")]
    NotAPi,
    #[error("SPI is not enabled: there is no {device}. {remedy}, then reboot")]
    SpiOff { device: String, remedy: String },
    #[error(
        "no permission to use {0}. Run `sudo usermod -aG spi,gpio $USER`, then log out and in again"
    )]
    Denied(String),
    #[error("{device} cannot be set up: {cause}. Check [spi] in the board file")]
    Spi { device: String, cause: spi::Error },
    #[error(
        "GPIO {pin} cannot be used: {cause}. Stop any program or overlay, such as gpio-keys or fbtft, that holds it"
    )]
    Pin { pin: u8, cause: gpio::Error },
    #[error("{0}. {advice}", advice = .0.advice())]
    Button(Refusal),
    #[error("the buttons can no longer be read: {0}. The console saved and stopped")]
    ButtonsLost(gpio::Error),
    #[error(
        "there is no /dev/gpiochip0, as on a Pi 5 with a new kernel. Run `sudo tiledeck setup --board PRESET`, which \
         has udev link it to the header's chip, then reboot"
    )]
    NoFirstChip,
    #[error("the GPIO pins cannot be used: {0}")]
    Gpio(gpio::Error),
    #[error(
        "nothing can be sent to the screen. Stop any program or overlay, such as fbtft, that holds the SPI bus"
    )]
    Wire,
}

impl PiError {
    pub fn opening(wanted: Spi, cause: spi::Error) -> Self {
        let device = wanted.device();
        match &cause {
            spi::Error::Io(error) if error.kind() == ErrorKind::NotFound => {
                let remedy = match (wanted.bus, wanted.chip_select) {
                    (0, 0 | 1) => {
                        "Run `sudo raspi-config nonint do_spi 0`, or add `dtparam=spi=on`"
                            .to_owned()
                    }
                    (bus, select) => format!("Add `dtoverlay=spi{bus}-{}cs`", select + 1),
                };
                Self::SpiOff {
                    device,
                    remedy: format!("{remedy} to /boot/firmware/config.txt"),
                }
            }
            spi::Error::Io(error) if is_denied(error) => Self::Denied(device),
            _ => Self::Spi { device, cause },
        }
    }

    pub fn claiming(pin: u8) -> impl Fn(gpio::Error) -> Self {
        move |cause| Self::Pin { pin, cause }
    }
}

impl From<gpio::Error> for PiError {
    fn from(cause: gpio::Error) -> Self {
        match cause {
            gpio::Error::PermissionDenied(device) => Self::Denied(device),
            gpio::Error::Io(error) if is_denied(&error) => Self::Denied("the GPIO pins".into()),
            other => Self::Gpio(other),
        }
    }
}

fn is_denied(error: &io::Error) -> bool {
    error.kind() == ErrorKind::PermissionDenied
}
