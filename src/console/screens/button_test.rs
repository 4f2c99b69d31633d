//! Lights each button while it is down and counts its presses, to show dead, swapped or bouncing ones.

use super::{Request, Screen, View};
use crate::console::input::Signal;
use crate::console::shelf::{Services, Slot};
use crate::console::{Button, Input};
use crate::gfx::{Frame, Point, Style, palette, rect, widgets};
use crate::grid::Direction;

const KEY: i32 = 46;

/// A button's signal, its label, and its place measured from the middle of the screen.
type Cap = (Signal, Option<Button>, &'static str, (i32, i32));

const LAYOUT: [Cap; 8] = [
    pad(Direction::Up, (-67, -92)),
    pad(Direction::Left, (-115, -44)),
    pad(Direction::Right, (-19, -44)),
    pad(Direction::Down, (-67, 4)),
    (Signal::Press(Input::A), Some(Button::A), "A", (68, -78)),
    (Signal::Press(Input::B), Some(Button::B), "B", (44, -24)),
    (Signal::Pause, Some(Button::Menu), "Menu", (16, 46)),
    (Signal::Hint, None, "Hint", (68, 46)),
];

const fn pad(direction: Direction, place: (i32, i32)) -> Cap {
    (
        Signal::Press(Input::Move(direction)),
        Some(Button::Pad(direction)),
        "",
        place,
    )
}

#[derive(Default)]
pub struct ButtonTest {
    counts: [u32; LAYOUT.len()],
    last: Option<Signal>,
}

impl Screen for ButtonTest {
    fn name(&self) -> &'static str {
        "button-test"
    }

    fn signal(&mut self, signal: Signal, services: &Services, _: &[Slot]) -> Request {
        // B must be testable too, so it takes two in a row to leave.
        if self.last.replace(signal) == Some(signal) && signal == Signal::Press(Input::B) {
            return Request::Close;
        }
        let is_repeat =
            matches!(signal, Signal::Press(Input::Move(_))) && services.buttons.repeats() > 0;
        for (count, _) in self
            .counts
            .iter_mut()
            .zip(LAYOUT)
            .filter(|(_, key)| key.0 == signal && !is_repeat)
        {
            *count = (*count + 1) % 1000;
        }
        Request::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        widgets::page(frame, "Button test", "");
        for (count, (_, button, label, (x, y))) in self.counts.into_iter().zip(LAYOUT) {
            let spread = (frame.width() - 240) / 3 * if x > 0 { 1 } else { -1 };
            let corner = Point::new(frame.width() / 2 + x + spread, frame.height() / 2 + y);
            let (paper, ink) = match (
                button.is_some_and(|button| view.buttons.is_held(button)),
                count,
            ) {
                (true, _) => (palette::GOLD, palette::NIGHT),
                (false, 0) => (palette::SLATE, palette::WHITE),
                (false, _) => (palette::FOREST, palette::WHITE),
            };
            frame.fill_rounded(rect(corner.x, corner.y, KEY, KEY), paper);
            if let Some(Button::Pad(direction)) = button {
                widgets::arrow(frame, corner + Point::new(KEY / 2, 13), direction, ink);
            }
            frame.text(
                label,
                corner + Point::new(KEY / 2, 3),
                Style::body(ink).centered(),
            );
            frame.text(
                count,
                corner + Point::new(KEY / 2, 24),
                Style::body(ink).centered(),
            );
        }
        widgets::hint_bar(frame, "Test", "Twice: back");
    }
}
