//! Trying the hardware for `doctor`. No pin is made an output, and the screen is sent nothing.

use rppal::spi::Segment;

use super::buttons::Buttons;
use super::chip::Chip;
use super::error::{PiError, Refusal};
use super::wire;
use crate::platform::pi::board::{Board, Spi};

/// No console starts while this lives.
pub struct Trial(Chip);

impl Trial {
    /// `None` while a console runs.
    pub fn begin() -> Result<Option<Self>, PiError> {
        Ok(Chip::for_trial()?.map(Self))
    }

    /// Asks for the buttons as the console does, and lets them go.
    pub fn refused_buttons(&self, board: &Board) -> Vec<Refusal> {
        let (_buttons, refusals) = Buttons::claim(&self.0.gpio, board);
        refusals
    }

    /// Sets the board's mode and clock, and makes a transfer of no bytes.
    pub fn transfer(&self, wanted: Spi) -> Result<(), PiError> {
        let spi = wire::open(wanted)?;
        spi.transfer_segments(&[Segment::with_read(&mut [])])
            .map_err(|_| PiError::Wire)
    }
}
