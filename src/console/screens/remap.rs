//! Giving the buttons new jobs, by pressing each in turn.

use super::{Request, Shell, View};
use crate::console::pages::{MenuPress, Page, Press, Reply};
use crate::console::{Button, Input, Settings};
use crate::gfx::{Font, Frame, Point, Style, palette, rect, widgets};

const JOBS: [&str; 7] = ["Up", "Down", "Left", "Right", "A", "B", "Menu"];

const MARGIN: i32 = 10;
const PROMPT_TOP: i32 = 56;
const JOB_TOP: i32 = 90;
const NOTE_TOP: i32 = 170;

#[derive(Default)]
pub struct Remap {
    /// What each button that has been pressed does at present. Nothing changes until all seven are in.
    pressed: heapless::Vec<Button, 7>,
}

impl Remap {
    /// Gives a button the next job.
    fn take(&mut self, button: Button, view: &View) -> Reply<Shell> {
        if self.pressed.contains(&button) || self.pressed.push(button).is_err() {
            return Reply::Close;
        }
        if !self.pressed.is_full() {
            return Reply::Stay;
        }
        let old = &view.services.settings;
        let buttons = old.buttons.reordered(&self.pressed);
        Reply::CloseWith(Request::Settings(Settings {
            buttons,
            ..old.clone()
        }))
    }
}

impl Page<Shell> for Remap {
    fn name(&self, _: &View) -> &'static str {
        "remap"
    }

    fn press(&mut self, press: Press, view: &View) -> Reply<Shell> {
        match press.input {
            Input::Move(_) if press.repeats > 0 => Reply::Stay,
            Input::Move(direction) => self.take(Button::Pad(direction), view),
            Input::A => self.take(Button::A, view),
            Input::B => self.take(Button::B, view),
        }
    }

    fn menu_button(&mut self, _: MenuPress, view: &View) -> Reply<Shell> {
        self.take(Button::Menu, view)
    }

    fn draw(&self, frame: &mut Frame, _: &View) {
        let done = self.pressed.len().min(JOBS.len() - 1);
        let middle = frame.width() / 2;
        widgets::page(
            frame,
            "Remap buttons",
            format_args!("{}/{}", done + 1, JOBS.len()),
        );
        frame.text(
            "Press the button for",
            Point::new(middle, PROMPT_TOP),
            Style::body(palette::WHITE).centered(),
        );
        frame.text(
            JOBS[done],
            Point::new(middle, JOB_TOP),
            Style::new(Font::Huge, palette::GOLD).centered(),
        );
        let note = rect(
            MARGIN,
            NOTE_TOP,
            frame.width() - 2 * MARGIN,
            2 * Font::Body.height(),
        );
        frame.paragraph(
            "To cancel, press the same button twice.",
            note,
            Style::body(palette::MIST).centered(),
        );
    }
}
