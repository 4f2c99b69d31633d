//! The console's own screens.

mod button_test;
mod launcher;
mod leaving;
mod pause;
mod reader;
mod remap;
mod settings;
mod test_card;

pub use launcher::Launcher;
pub use pause::Pause;
pub use reader::Reader;

use super::Settings;
use super::cartridge::Call;
use super::input::{Buttons, Signal};
use super::shelf::{Services, Slot};
use crate::gfx::Frame;

pub trait Screen {
    /// Its name in a script's `state`.
    fn name(&self) -> &'static str;
    fn signal(&mut self, signal: Signal, services: &Services, slots: &[Slot]) -> Request;
    fn draw(&self, frame: &mut Frame, view: &View);
}

/// What a screen can show of the console.
pub struct View<'a> {
    pub slots: &'a [Slot],
    pub settings: &'a Settings,
    pub buttons: &'a Buttons,
    pub quit_label: &'static str,
    pub save_fault: Option<&'a str>,
}

/// What a screen wants the console to do.
pub enum Request {
    Stay,
    Open(Box<dyn Screen>),
    Close,
    /// Remember that the launcher is on this game.
    Select(usize),
    Play(usize),
    /// Go back to the game, and tell it this.
    Resume(Call<'static>),
    Launcher,
    Settings(Settings),
    /// Close, with new settings.
    CloseWith(Settings),
    Quit,
}
