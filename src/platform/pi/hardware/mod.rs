//! The console on real pins. Only this module names rppal and mipidsi.

mod backlight;
pub mod battery;
mod buttons;
mod chip;
mod controller;
mod error;
mod gamepads;
mod panel;
mod trial;
mod wire;

use std::io::Write;
use std::time::Duration;

use rppal::gpio::Gpio;

use self::buttons::Buttons;
use self::chip::Chip;
pub use self::error::{PiError, Refusal};
use self::panel::Panel;
pub use self::trial::Trial;
use super::board::{Board, Gauge};
use crate::console::live::Mailbox;
use crate::console::{Event, Fittings, Setup};
use crate::platform::aplay;

/// Contacts chatter for a few milliseconds, and nobody presses twice within this.
const SETTLE: Duration = Duration::from_millis(20);

pub fn is_pi() -> bool {
    rppal::system::DeviceInfo::new().is_ok()
}

/// Runs the console until it quits, and leaves the screen dark. If the hardware fails, the game is saved first.
pub fn run(board: &Board, mut setup: Setup) -> Result<(), PiError> {
    if !is_pi() {
        return Err(PiError::NotAPi);
    }
    let chip = Chip::for_console()?;
    // SPI comes before any pin, because opening it can take back GPIO 9, which some boards use for DC.
    let spi = wire::open(board.spi)?;
    let buttons = claim_buttons(&chip.gpio, board)?;
    let panel = Panel::claim(board, spi, &chip.gpio)?;
    // Every pin that it needs was to be had, so this is a board worth remembering.
    setup.settings.save_hardware(&setup.store);

    let button_failure = buttons.listen(setup.events.sender.clone());
    gamepads::listen(setup.events.sender.clone(), board.needs_gamepad);
    battery::watch(gauge_of(board, &setup), setup.events.sender.clone());
    setup.fittings = Fittings {
        speaker: board.card().map(|card| aplay::start(Some(card.to_owned()))),
        can_dim: panel.can_dim(),
    };
    play(panel, setup)?;
    button_failure.try_recv().map_or(Ok(()), Err)
}

/// One that was named to `setup` for another board may not suit this one.
fn gauge_of(board: &Board, setup: &Setup) -> Option<Gauge> {
    let fitted = board.clone().with_gauge(setup.settings.gauge.as_deref());
    let warn = |cause: &_| {
        drop(writeln!(
            std::io::stderr(),
            "warning: the battery is not read: {cause}"
        ))
    };
    fitted.inspect_err(warn).ok()?.gauge
}

/// The console does without a spare, but not without one of the seven.
fn claim_buttons(gpio: &Gpio, board: &Board) -> Result<Buttons, PiError> {
    let (buttons, refusals) = Buttons::claim(gpio, board);
    for refusal in refusals {
        if !refusal.is_spare {
            return Err(PiError::Button(refusal));
        }
        let _ = writeln!(
            std::io::stderr(),
            "warning: {refusal}. {}",
            refusal.advice()
        );
    }
    Ok(buttons)
}

fn play(panel: Panel, setup: Setup) -> Result<(), PiError> {
    let mailbox = Mailbox::new(setup.screen);
    let events = setup.events.sender.clone();
    std::thread::scope(|scope| {
        let screen = scope.spawn(|| {
            panel
                .serve(&mailbox)
                .inspect_err(|_| drop(events.send(Event::Quit)))
        });
        mailbox.serve(setup, SETTLE, || ());
        screen
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
