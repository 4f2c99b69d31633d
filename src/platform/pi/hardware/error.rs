//! What can go wrong on a Pi, each with what to do about it.

use std::io::{self, ErrorKind};

use rppal::{gpio, spi};

use crate::platform::pi::board::Spi;

#[derive(Debug, thiserror::Error)]
pub enum PiError {
    #[error("this is not a Raspberry Pi. Leave out `--backend pi` to play in a window")]
    NotAPi,
    #[error("SPI is not enabled: there is no {device}. {remedy}, then reboot")]
    SpiOff { device: String, remedy: String },
    #[error("no permission to use {0}. Run `sudo usermod -aG spi,gpio $USER`, then log out and in again")]
    Denied(String),
    #[error("{device} cannot be set up: {cause}. Check [spi] in the board file")]
    Spi { device: String, cause: spi::Error },
    #[error(
        "GPIO {pin} cannot be used: {cause}. Stop any program or overlay, such as gpio-keys or fbtft, that holds it"
    )]
    Pin { pin: u8, cause: gpio::Error },
    #[error("the GPIO pins cannot be used: {0}")]
    Gpio(gpio::Error),
    #[error(
        "nothing can be sent to the screen. Stop any program or overlay, such as fbtft, that holds the SPI bus"
    )]
    Wire,
}

impl PiError {
    pub fn opening(wanted: Spi, cause: spi::Error) -> Self {
        let device = format!("/dev/spidev{}.{}", wanted.bus, wanted.chip_select);
        match &cause {
            spi::Error::Io(error) if error.kind() == ErrorKind::NotFound => {
                let remedy = match (wanted.bus, wanted.chip_select) {
                    (0, 0 | 1) => {
                        "Run `sudo raspi-config nonint do_spi 0`, or add `dtparam=spi=on`".to_owned()
                    }
                    (bus, select) => format!("Add `dtoverlay=spi{bus}-{}cs`", select + 1),
                };
                Self::SpiOff { device, remedy: format!("{remedy} to /boot/firmware/config.txt") }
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
