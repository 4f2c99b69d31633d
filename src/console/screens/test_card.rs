//! A picture in which a wrong rotation, mirroring, offset, colour order or inversion is plain to see.

use super::{Shell, View};
use crate::console::Input;
use crate::console::pages::{Page, Press, Reply};
use crate::gfx::palette::{self, BLACK, WHITE, rgb};
use crate::gfx::{Font, Frame, Point, Style, rect, widgets};
use crate::grid::Direction;

const MARGIN: i32 = 10;
const SWATCHES_TOP: i32 = 34;
const SWATCH_HEIGHT: i32 = 44;
const REMEDIES_TOP: i32 = 128;

pub struct TestCard;

impl Page<Shell> for TestCard {
    fn name(&self, _: &View) -> &'static str {
        "test-card"
    }

    fn press(&mut self, press: Press, _: &View) -> Reply<Shell> {
        match press.input {
            Input::A | Input::B => Reply::Close,
            Input::Move(_) => Reply::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, _: &View) {
        frame.fill(frame.area(), BLACK);
        draw_this_side_up(frame);
        draw_swatches(frame);
        draw_remedies(frame);
        widgets::hint_bar(frame, "Done", "Back");
        frame.outline(frame.area(), 2, palette::GOLD);
    }
}

fn draw_this_side_up(frame: &mut Frame) {
    const ARROWS_APART: i32 = 148;
    let middle = frame.width() / 2;
    frame.text(
        "This side up",
        Point::new(middle, 8),
        Style::body(WHITE).centered(),
    );
    for x in [middle - ARROWS_APART / 2, middle + ARROWS_APART / 2] {
        widgets::arrow(frame, Point::new(x, 17), Direction::Up, WHITE);
    }
}

fn draw_swatches(frame: &mut Frame) {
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
    let left = MARGIN - 1;
    let width = (frame.width() - 2 * left) / 3;
    for (row, swatches) in (0..).zip([colours, greys]) {
        for (column, (name, paper, ink)) in (0..).zip(swatches) {
            let area = rect(
                left + column * width,
                SWATCHES_TOP + row * SWATCH_HEIGHT,
                width,
                SWATCH_HEIGHT,
            );
            frame.fill(area, paper);
            frame.text_in(name, area, Style::body(ink).centered());
        }
    }
    let all = rect(left, SWATCHES_TOP, 3 * width, 2 * SWATCH_HEIGHT);
    frame.outline(all.offset(1), 1, WHITE);
}

/// Each symptom, with the key of a board file that cures it.
fn draw_remedies(frame: &mut Frame) {
    let remedies = [
        ("Turned", "rotation"),
        ("Backwards", "mirrored"),
        ("Red is blue", "color_order"),
        ("Black is white", "inverted"),
        ("Border cut off", "offset"),
    ];
    frame.text(
        "If wrong, change:",
        Point::new(MARGIN, REMEDIES_TOP),
        Style::body(palette::GOLD),
    );
    let right = frame.width() - MARGIN;
    let mut y = REMEDIES_TOP + Font::Body.height() + 2;
    for (symptom, key) in remedies {
        frame.text(symptom, Point::new(MARGIN, y), Style::small(WHITE));
        frame.text(
            key,
            Point::new(right, y),
            Style::small(palette::LIME).right(),
        );
        y += Font::Small.height();
    }
}
