//! The console on real pins. Only this module names rppal and mipidsi.

mod buttons;
mod chip;
mod controller;
mod error;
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
use super::board::Board;
use crate::console::live::Mailbox;
use crate::console::{Event, Setup};

/// Contacts chatter for a few milliseconds, and nobody presses twice within this.
const SETTLE: Duration = Duration::from_millis(20);

pub fn is_pi() -> bool {
    rppal::system::DeviceInfo::new().is_ok()
}

/// Runs the console until it quits, and leaves the screen dark. If the hardware fails, the game is saved first.
pub fn run(board: &Board, setup: Setup) -> Result<(), PiError> {
    if !is_pi() {
        return Err(PiError::NotAPi);
    }
    let chip = Chip::for_console()?;
    // SPI comes before any pin, because opening it can take back GPIO 9, which some boards use for DC.
    let spi = wire::open(board.spi)?;
    let buttons = claim_buttons(&chip.gpio, board)?;
    let panel = Panel::claim(board, spi, &chip.gpio)?;
    // Every pin that it needs was to be had, so this is a board worth remembering.
    setup.settings.save_board(&setup.store);

    let button_failure = buttons.listen(setup.events.sender.clone());
    play(panel, setup)?;
    button_failure.try_recv().map_or(Ok(()), Err)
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
