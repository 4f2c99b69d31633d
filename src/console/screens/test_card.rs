//! A picture in which a wrong rotation, mirroring, offset, colour order or inversion is plain to see.

use super::{Request, Screen, View};
use crate::console::Input;
use crate::console::input::Signal;
use crate::console::shelf::{Services, Slot};
use crate::gfx::palette::{self, BLACK, WHITE, rgb};
use crate::gfx::{Frame, Point, Style, rect, widgets};
use crate::grid::Direction;

pub struct TestCard;

impl Screen for TestCard {
    fn name(&self) -> &'static str {
        "test-card"
    }

    fn signal(&mut self, signal: Signal, _: &Services, _: &[Slot]) -> Request {
        if matches!(signal, Signal::Press(Input::A | Input::B) | Signal::Pause) {
            Request::Close
        } else {
            Request::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, _: &View) {
        let (width, middle) = (frame.width(), frame.width() / 2);
        frame.fill(frame.area(), BLACK);
        frame.text(
            "This side up",
            Point::new(middle, 8),
            Style::body(WHITE).centered(),
        );
        for x in [middle - 74, middle + 74] {
            widgets::arrow(frame, Point::new(x, 17), Direction::Up, WHITE);
        }

        let colours = [
            ("Red", rgb(0xff0000), WHITE),
            ("Green", rgb(0x00ff00), BLACK),
            ("Blue", rgb(0x0000ff), WHITE),
        ];
        let greys = [
            ("Black", BLACK, WHITE),
            ("Grey", rgb(0x808080), BLACK),
            ("White", WHITE, BLACK),
        ];
        let swatch_width = (width - 18) / 3;
        for (y, swatches) in [(34, colours), (78, greys)] {
            for (column, (name, paper, ink)) in (0..).zip(swatches) {
                let area = rect(9 + column * swatch_width, y, swatch_width, 44);
                frame.fill(area, paper);
                frame.text_in(name, area, Style::body(ink).centered());
            }
        }
        frame.outline(rect(8, 33, 3 * swatch_width + 2, 90), 1, WHITE);

        frame.text(
            "If wrong, change:",
            Point::new(10, 128),
            Style::body(palette::GOLD),
        );
        let remedies = [
            ("Turned", "rotation"),
            ("Backwards", "mirrored"),
            ("Red is blue", "color_order"),
            ("Black is white", "inverted"),
            ("Border cut off", "offset"),
        ];
        for (y, (symptom, key)) in (150..).step_by(13).zip(remedies) {
            frame.text(symptom, Point::new(10, y), Style::small(WHITE));
            frame.text(
                key,
                Point::new(width - 10, y),
                Style::small(palette::LIME).right(),
            );
        }
        widgets::hint_bar(frame, "Done", "Back");
        frame.outline(frame.area(), 2, palette::GOLD);
    }
}
