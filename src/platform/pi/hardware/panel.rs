//! The thread that keeps the panel showing the newest frame.

use std::time::Duration;

use embedded_graphics::prelude::{DrawTarget, RgbColor};
use embedded_hal::delay::DelayNs;
use mipidsi::options::{ColorInversion, ColorOrder, Orientation, Rotation};
use mipidsi::{Builder, NoResetPin};
use rppal::gpio::{Gpio, OutputPin, Pin};
use rppal::spi::Spi;

use super::backlight::Backlight;
use super::controller::{QuietStart, Sleep};
use super::error::PiError;
use super::wire::Wire;
use crate::console::live::{Delivery, Mailbox};
use crate::gfx::{Color, Frame, Rectangle, damage, parts};
use crate::platform::pi::board::Board;

const RETRY_AFTER: Duration = Duration::from_millis(500);
const RESET_PULSE_MICROSECONDS: u32 = 20;
const AFTER_RESET_MILLISECONDS: u32 = 5;

type Display<'a> = mipidsi::Display<&'a mut Wire, QuietStart, NoResetPin>;

pub struct Panel<'a> {
    board: &'a Board,
    wire: Wire,
    reset: Option<OutputPin>,
    backlight: Backlight,
    has_worked: bool,
}

/// A transfer failed, so what the panel holds is unknown.
struct Lost;

impl<'a> Panel<'a> {
    /// Takes the board's output pins, with the backlight off.
    pub fn claim(board: &'a Board, spi: Spi, gpio: &Gpio) -> Result<Self, PiError> {
        let pin = |number| gpio.get(number).map_err(PiError::claiming(number));
        let backlight = Backlight::claim(board.backlight, gpio)?;
        let mut reset = board.reset.map(pin).transpose()?.map(Pin::into_output_high);
        // A pin that is let go at exit would float.
        if let Some(pin) = &mut reset {
            pin.set_reset_on_drop(false);
        }
        Ok(Self {
            board,
            wire: Wire::new(spi, pin(board.dc)?.into_output_low()),
            reset,
            backlight,
            has_worked: false,
        })
    }

    pub fn can_dim(&self) -> bool {
        self.backlight.can_dim()
    }

    /// Shows frames until the mailbox closes. Once the panel has worked, failures are waited out.
    pub fn serve(mut self, mailbox: &Mailbox) -> Result<(), PiError> {
        let mut newest = Frame::new(self.board.size);
        let mut delivery = Delivery::Nothing;
        loop {
            delivery = match delivery {
                Delivery::Closed => return Ok(()),
                Delivery::Sleep => mailbox.collect(&mut newest, None),
                Delivery::Frame | Delivery::Nothing => match self.run(mailbox, &mut newest) {
                    Ok(ending) => ending,
                    Err(Lost) if !self.has_worked => return Err(PiError::Wire),
                    Err(Lost) => {
                        std::thread::sleep(RETRY_AFTER);
                        mailbox.collect(&mut newest, Some(Duration::ZERO))
                    }
                },
            };
        }
    }

    /// Sets the panel up from cold, shows frames until the console sleeps or ends, and blanks it.
    fn run(&mut self, mailbox: &Mailbox, newest: &mut Frame) -> Result<Delivery, Lost> {
        self.pulse_reset();
        let mut display = start(self.board, &mut self.wire)?;
        let mut delivery = mailbox.collect(newest, self.has_worked.then_some(Duration::ZERO));
        let is_on = |delivery| matches!(delivery, Delivery::Frame | Delivery::Nothing);
        if is_on(delivery) {
            send(&mut display, newest, newest.area())?;
            display.wake(&mut Sleep).map_err(|_| Lost)?;
            self.has_worked = true;
        }

        let mut shown = newest.clone();
        while is_on(delivery) {
            self.backlight.set(mailbox.light());
            damage::between(&shown, newest)
                .try_for_each(|area| send(&mut display, newest, area))?;
            // The wait ends only with a newer frame, or with none being needed.
            std::mem::swap(&mut shown, newest);
            delivery = mailbox.collect(newest, None);
        }

        self.backlight.set(0);
        // Some panels show their memory faintly even when off, and some have no backlight to switch.
        // If this fails there is nothing more to try: starting again would light the screen.
        let _ = display
            .clear(Color::BLACK)
            .and_then(|()| display.sleep(&mut Sleep));
        Ok(delivery)
    }

    fn pulse_reset(&mut self) {
        if let Some(reset) = &mut self.reset {
            reset.set_low();
            Sleep.delay_us(RESET_PULSE_MICROSECONDS);
            reset.set_high();
            Sleep.delay_ms(AFTER_RESET_MILLISECONDS);
        }
    }
}

fn start<'a>(board: &Board, wire: &'a mut Wire) -> Result<Display<'a>, Lost> {
    let (width, height) = board.unrotated_size();
    let rotation = Rotation::try_from_degree(board.rotation.into()).unwrap_or(Rotation::Deg0);
    Builder::new(QuietStart, wire)
        .display_size(width, height)
        .display_offset(board.offset.0, board.offset.1)
        .orientation(Orientation {
            rotation,
            mirrored: board.mirrored,
        })
        .invert_colors(if board.inverted {
            ColorInversion::Inverted
        } else {
            ColorInversion::Normal
        })
        .color_order(if board.bgr {
            ColorOrder::Bgr
        } else {
            ColorOrder::Rgb
        })
        .init(&mut Sleep)
        .map_err(|_| Lost)
}

fn send(display: &mut Display, frame: &Frame, area: Rectangle) -> Result<(), Lost> {
    let (x, y, width, height) = parts(area);
    let pixels = (y..y + height)
        .flat_map(|y| &frame.row(y)[x as usize..(x + width) as usize])
        .copied();
    let right = x + width - 1;
    let bottom = y + height - 1;
    let sent = display.set_pixels(x as u16, y as u16, right as u16, bottom as u16, pixels);
    sent.map_err(|_| Lost)
}
