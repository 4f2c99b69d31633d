//! The console on real pins. Only this module names rppal and mipidsi.

mod buttons;
mod controller;
mod error;
mod panel;
mod wire;

use std::time::Duration;

use rppal::gpio::Gpio;

use self::error::PiError;
use self::panel::Panel;
use super::board::Board;
use crate::console::Setup;
use crate::console::live::Mailbox;

/// Contacts chatter for a few milliseconds, and nobody presses twice within this.
const SETTLE: Duration = Duration::from_millis(20);

pub fn is_pi() -> bool {
    rppal::system::DeviceInfo::new().is_ok()
}

/// Runs the console until it quits, and leaves the screen dark.
pub fn run(board: &Board, setup: Setup) -> Result<(), PiError> {
    if !is_pi() {
        return Err(PiError::NotAPi);
    }
    // SPI comes first, because opening it can take back GPIO 9, which some boards use for DC.
    let spi = wire::open(board.spi)?;
    let gpio = Gpio::new()?;
    let panel = Panel::claim(board, spi, &gpio)?;
    buttons::listen(&gpio, board.keys(), setup.events.sender.clone())?;
    // Every pin was to be had, so this is a board worth remembering.
    setup.settings.save_board(&setup.store);

    let (mailbox, events) = (Mailbox::new(setup.screen), setup.events.sender.clone());
    std::thread::scope(|scope| {
        let screen = scope
            .spawn(|| panel.serve(&mailbox).inspect_err(|_| drop(events.send(crate::console::Event::Quit))));
        mailbox.serve(setup, SETTLE, || ());
        screen.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
