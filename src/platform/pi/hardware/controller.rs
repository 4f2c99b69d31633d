//! A mipidsi model for both the ST7789 and the ILI9341.
//!
//! mipidsi's own models wait longer than the controllers need, and switch the display on while its memory
//! still holds noise. This one leaves it off until `wake`.

use embedded_hal::delay::DelayNs;
use mipidsi::dcs::{self, BitsPerPixel, InterfaceExt, PixelFormat, SetAddressMode};
use mipidsi::interface::Interface;
use mipidsi::models::{Model, ModelInitError};
use mipidsi::options::ModelOptions;

use crate::gfx::Color;

const AFTER_RESET_MS: u32 = 120;
const AFTER_SLEEP_CHANGE_MS: u32 = 5;

pub struct QuietStart;

impl Model for QuietStart {
    type ColorFormat = Color;
    const FRAMEBUFFER_SIZE: (u16, u16) = (240, 320);

    fn init<DELAY: DelayNs, DI: Interface>(
        &mut self,
        wire: &mut DI,
        delay: &mut DELAY,
        options: &ModelOptions,
    ) -> Result<SetAddressMode, ModelInitError<DI::Error>> {
        delay.delay_ms(AFTER_RESET_MS);
        wire.write_command(dcs::ExitSleepMode)?;
        delay.delay_ms(AFTER_SLEEP_CHANGE_MS);

        let address_mode = SetAddressMode::from(options);
        wire.write_command(address_mode)?;
        wire.write_command(dcs::SetInvertMode::new(options.invert_colors))?;
        wire.write_command(dcs::SetPixelFormat::new(PixelFormat::with_all(
            BitsPerPixel::Sixteen,
        )))?;
        wire.write_command(dcs::EnterNormalMode)?;
        Ok(address_mode)
    }

    /// Shows what has been drawn since `init`.
    fn wake<DI: Interface, DELAY: DelayNs>(wire: &mut DI, _: &mut DELAY) -> Result<(), DI::Error> {
        wire.write_command(dcs::SetDisplayOn)
    }

    /// Only a new `init` undoes this.
    fn sleep<DI: Interface, DELAY: DelayNs>(
        wire: &mut DI,
        delay: &mut DELAY,
    ) -> Result<(), DI::Error> {
        wire.write_command(dcs::SetDisplayOff)?;
        wire.write_command(dcs::EnterSleepMode)?;
        delay.delay_ms(AFTER_SLEEP_CHANGE_MS);
        Ok(())
    }
}

/// Plain sleeping. rppal's delay spins for part of the time.
pub struct Sleep;

impl DelayNs for Sleep {
    fn delay_ns(&mut self, nanoseconds: u32) {
        std::thread::sleep(std::time::Duration::from_nanos(nanoseconds.into()));
    }
}
