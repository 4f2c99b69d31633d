//! Giving the buttons or a gamepad's controls new jobs, by pressing each in turn.

use super::{Request, Shell, View};
use crate::console::input::gamepads::{Control, Gamepad};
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
    /// Or else, if the first press was on a gamepad, that pad and its controls.
    on_gamepad: Option<(Gamepad, Vec<Control>)>,
}

impl Remap {
    /// Gives a button the next job.
    fn take(&mut self, button: Button, view: &View) -> Reply<Shell> {
        let is_cancel = self.on_gamepad.is_some() || self.pressed.contains(&button);
        if is_cancel || self.pressed.push(button).is_err() {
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

    fn control(&mut self, pad: &Gamepad, control: Control, view: &View) -> Option<Reply<Shell>> {
        let (first_pad, controls) = self
            .on_gamepad
            .get_or_insert_with(|| (pad.clone(), Vec::new()));
        if !self.pressed.is_empty() || first_pad != pad || controls.contains(&control) {
            return Some(Reply::Close);
        }
        controls.push(control);
        let Ok(all_seven) = controls[..].try_into() else {
            return Some(Reply::Stay);
        };
        let mut settings = view.services.settings.clone();
        settings.gamepads.insert(pad.name.to_string(), all_seven);
        Some(Reply::CloseWith(Request::Settings(settings)))
    }

    fn draw(&self, frame: &mut Frame, _: &View) {
        let on_gamepad = self
            .on_gamepad
            .as_ref()
            .map_or(0, |(_, controls)| controls.len());
        let done = (self.pressed.len() + on_gamepad).min(JOBS.len() - 1);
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
