//! Giving the buttons new jobs, by pressing each in turn.

use super::{Request, Screen, View};
use crate::console::input::Signal;
use crate::console::shelf::{Services, Slot};
use crate::console::{Button, Input, Settings};
use crate::gfx::{Font, Frame, Point, Style, palette, rect, widgets};

const JOBS: [&str; 7] = ["Up", "Down", "Left", "Right", "A", "B", "Menu"];

#[derive(Default)]
pub struct Remap {
    /// What each button that has been pressed does at present. Nothing changes until all seven are in.
    pressed: heapless::Vec<Button, 7>,
}

impl Screen for Remap {
    fn name(&self) -> &'static str {
        "remap"
    }

    fn signal(&mut self, signal: Signal, services: &Services, _: &[Slot]) -> Request {
        let button = match signal {
            Signal::Press(Input::Move(_)) if services.buttons.repeats() > 0 => {
                return Request::Stay;
            }
            Signal::Press(Input::Move(direction)) => Button::Pad(direction),
            Signal::Press(Input::A) => Button::A,
            Signal::Press(Input::B) => Button::B,
            Signal::Pause | Signal::Hint => Button::Menu,
        };
        if self.pressed.contains(&button) || self.pressed.push(button).is_err() {
            return Request::Close;
        }
        if !self.pressed.is_full() {
            return Request::Stay;
        }
        let settings = &services.settings;
        Request::CloseWith(Settings {
            buttons: settings.buttons.reordered(&self.pressed),
            ..settings.clone()
        })
    }

    fn draw(&self, frame: &mut Frame, _: &View) {
        let (done, middle) = (self.pressed.len().min(6), frame.width() / 2);
        widgets::page(frame, "Remap buttons", format_args!("{}/7", done + 1));
        frame.text(
            "Press the button for",
            Point::new(middle, 56),
            Style::body(palette::WHITE).centered(),
        );
        frame.text(
            JOBS[done],
            Point::new(middle, 90),
            Style::new(Font::Huge, palette::GOLD).centered(),
        );
        frame.paragraph(
            "To cancel, press the same button twice.",
            rect(10, 170, 2 * middle - 20, 40),
            Style::body(palette::MIST).centered(),
        );
    }
}
