//! The backlight: dimmed by the kernel's `pwm-gpio` where that has its pin, and otherwise on or off.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rppal::gpio::{Gpio, OutputPin};

use super::error::PiError;
use crate::platform::pi::system::Root;

/// 500 Hz does not flicker, and each edge costs the kernel an interrupt.
const PERIOD_NANOSECONDS: u32 = 2_000_000;
/// udev hands the files to our group a moment after they appear.
const TRIES: u32 = 20;
const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(50);

pub enum Backlight {
    /// It is wired to be always on.
    Fixed,
    Switched(OutputPin),
    Dimmed {
        channel: PathBuf,
        percent: u8,
    },
}

impl Backlight {
    /// It starts off.
    pub fn claim(pin: Option<u8>, gpio: &Gpio) -> Result<Self, PiError> {
        let Some(number) = pin else {
            return Ok(Self::Fixed);
        };
        match Root::live()
            .pwm_chip(number)
            .map(|chip| open_channel(&chip))
        {
            Some(Ok(channel)) => {
                return Ok(Self::Dimmed {
                    channel,
                    percent: 0,
                });
            }
            Some(Err(cause)) => {
                let _ = writeln!(
                    io::stderr(),
                    "warning: the backlight cannot be dimmed, as its pwm0 cannot be set up: {cause}"
                );
            }
            None => {}
        }
        let pin = gpio.get(number).map_err(PiError::claiming(number))?;
        let mut pin = pin.into_output_low();
        // A pin that is let go at exit would float, and that can light the backlight again.
        pin.set_reset_on_drop(false);
        Ok(Self::Switched(pin))
    }

    pub fn can_dim(&self) -> bool {
        matches!(self, Self::Dimmed { .. })
    }

    /// If the kernel refuses, the next frame tries again.
    pub fn set(&mut self, wanted: u8) {
        match self {
            Self::Switched(pin) if pin.is_set_high() != (wanted > 0) => {
                pin.write((wanted > 0).into())
            }
            Self::Dimmed { channel, percent } if *percent != wanted => {
                let nanoseconds = PERIOD_NANOSECONDS / 100 * u32::from(wanted);
                if write(channel, "duty_cycle", nanoseconds).is_ok() {
                    *percent = wanted;
                }
            }
            _ => {}
        }
    }
}

impl Drop for Backlight {
    fn drop(&mut self) {
        self.set(0);
    }
}

fn open_channel(chip: &Path) -> io::Result<PathBuf> {
    let channel = chip.join("pwm0");
    let try_once = || {
        // Both are refused at times that do not matter: once exported, and before there is a period.
        let _ = write(chip, "export", 0);
        let _ = write(&channel, "duty_cycle", 0);
        write(&channel, "period", PERIOD_NANOSECONDS)?;
        write(&channel, "duty_cycle", 0)?;
        write(&channel, "enable", 1)
    };
    for _ in 1..TRIES {
        if try_once().is_ok() {
            return Ok(channel);
        }
        std::thread::sleep(PAUSE_BETWEEN_TRIES);
    }
    try_once().map(|()| channel)
}

fn write(folder: &Path, name: &str, value: u32) -> io::Result<()> {
    let mut file = fs::File::options()
        .write(true)
        .truncate(true)
        .open(folder.join(name))?;
    file.write_all(value.to_string().as_bytes())
}
