//! The GPIO chip, and the lock on it by which `doctor` keeps out of a running console's way.

use std::fs::{File, TryLockError};
use std::io::ErrorKind;

use rppal::gpio::Gpio;

use super::error::PiError;

/// rppal looks for the header's chip from here, and gives up at the first number that is missing.
const FIRST_CHIP: &str = "/dev/gpiochip0";

pub struct Chip {
    pub gpio: Gpio,
    /// The system lets go of it when the process ends, however it ends.
    _lock: File,
}

impl Chip {
    /// Waits for a trial to end, which takes milliseconds.
    pub fn for_console() -> Result<Self, PiError> {
        let lock = open_first_chip()?;
        // The lock is a courtesy to `doctor`, and no reason not to play.
        let _ = lock.lock_shared();
        Ok(Self {
            gpio: Gpio::new()?,
            _lock: lock,
        })
    }

    /// `None` while a console runs.
    pub fn for_trial() -> Result<Option<Self>, PiError> {
        let lock = open_first_chip()?;
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Ok(None);
        }
        Ok(Some(Self {
            gpio: Gpio::new()?,
            _lock: lock,
        }))
    }
}

fn open_first_chip() -> Result<File, PiError> {
    File::open(FIRST_CHIP).map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => PiError::NoFirstChip,
        _ => rppal::gpio::Error::Io(cause).into(),
    })
}
