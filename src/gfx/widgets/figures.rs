//! Named figures, one to a line.

use std::fmt::Display;

use crate::gfx::{Frame, Point, Style, palette};

const MARGIN: i32 = 8;

/// Names on the left and values on the right, from `top` down and `pitch` apart.
pub fn figures<'a, V: Display>(
    frame: &mut Frame,
    top: i32,
    pitch: usize,
    lines: impl IntoIterator<Item = (&'a str, V)>,
) {
    for (y, (name, value)) in (top..).step_by(pitch).zip(lines) {
        frame.text(name, Point::new(MARGIN, y), Style::body(palette::MIST));
        frame.text(
            value,
            Point::new(frame.width() - MARGIN, y),
            Style::body(palette::WHITE).right(),
        );
    }
}
