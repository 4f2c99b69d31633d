//! Lights each button while it is down and counts its presses, to show dead, swapped or bouncing ones.

use super::{Shell, View};
use crate::console::input::Signal;
use crate::console::pages::{MenuPress, Page, Press, Reply};
use crate::console::{Button, Input};
use crate::gfx::{Frame, Point, Style, palette, rect, widgets};
use crate::grid::Direction;

const CAP_SIDE: i32 = 46;
const NARROW_SCREEN: i32 = 240;
/// A cap has room for three digits.
const COUNT_WRAPS_AT: u32 = 1000;

/// The picture of one button.
struct Cap {
    signal: Signal,
    /// What lights it while it is down.
    button: Option<Button>,
    label: &'static str,
    /// Its corner, from the middle of the screen.
    place: Point,
}

const CAPS: [Cap; 8] = [
    Cap::of_pad(Direction::Up, Point::new(-67, -92)),
    Cap::of_pad(Direction::Left, Point::new(-115, -44)),
    Cap::of_pad(Direction::Right, Point::new(-19, -44)),
    Cap::of_pad(Direction::Down, Point::new(-67, 4)),
    Cap::new(
        Signal::Press(Input::A),
        Some(Button::A),
        "A",
        Point::new(68, -78),
    ),
    Cap::new(
        Signal::Press(Input::B),
        Some(Button::B),
        "B",
        Point::new(44, -24),
    ),
    Cap::new(
        Signal::Pause,
        Some(Button::Menu),
        "Menu",
        Point::new(16, 46),
    ),
    Cap::new(Signal::Hint, None, "Hint", Point::new(68, 46)),
];

impl Cap {
    const fn new(
        signal: Signal,
        button: Option<Button>,
        label: &'static str,
        place: Point,
    ) -> Self {
        Self {
            signal,
            button,
            label,
            place,
        }
    }

    const fn of_pad(direction: Direction, place: Point) -> Self {
        Self::new(
            Signal::Press(Input::Move(direction)),
            Some(Button::Pad(direction)),
            "",
            place,
        )
    }

    fn draw(&self, frame: &mut Frame, count: u32, is_held: bool) {
        // A wider screen moves the pad and the buttons apart.
        let spread = (frame.width() - NARROW_SCREEN) / 3 * self.place.x.signum();
        let corner = Point::new(frame.width() / 2 + spread, frame.height() / 2) + self.place;
        let paper = match count {
            _ if is_held => palette::GOLD,
            0 => palette::SLATE,
            _ => palette::FOREST,
        };
        let ink = if is_held {
            palette::NIGHT
        } else {
            palette::WHITE
        };
        let below_top = |depth| corner + Point::new(CAP_SIDE / 2, depth);

        frame.fill_rounded(rect(corner.x, corner.y, CAP_SIDE, CAP_SIDE), paper);
        if let Some(Button::Pad(direction)) = self.button {
            widgets::arrow(frame, below_top(13), direction, ink);
        }
        frame.text(self.label, below_top(3), Style::body(ink).centered());
        frame.text(count, below_top(24), Style::body(ink).centered());
    }
}

#[derive(Default)]
pub struct ButtonTest {
    counts: [u32; CAPS.len()],
    last: Option<Signal>,
}

impl ButtonTest {
    fn count(&mut self, signal: Signal) {
        self.last = Some(signal);
        if let Some(index) = CAPS.iter().position(|cap| cap.signal == signal) {
            self.counts[index] = (self.counts[index] + 1) % COUNT_WRAPS_AT;
        }
    }
}

impl Page<Shell> for ButtonTest {
    fn name(&self, _: &View) -> &'static str {
        "button-test"
    }

    fn press(&mut self, press: Press, _: &View) -> Reply<Shell> {
        let signal = Signal::Press(press.input);
        // B must be testable too, so it takes two in a row to leave.
        if press.input == Input::B && self.last == Some(signal) {
            return Reply::Close;
        }
        if press.repeats == 0 {
            self.count(signal);
        }
        Reply::Stay
    }

    fn menu_button(&mut self, press: MenuPress, _: &View) -> Reply<Shell> {
        self.count(match press {
            MenuPress::Tap => Signal::Pause,
            MenuPress::Hold => Signal::Hint,
        });
        Reply::Stay
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        widgets::page(frame, "Button test", "");
        for (cap, count) in CAPS.iter().zip(self.counts) {
            let is_held = cap
                .button
                .is_some_and(|button| view.services.buttons.is_held(button));
            cap.draw(frame, count, is_held);
        }
        widgets::hint_bar(frame, "Test", "Twice: back");
    }
}
