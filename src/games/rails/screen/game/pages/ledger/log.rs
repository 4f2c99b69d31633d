//! The latest lines of the log.

use super::MARGIN;
use crate::games::rails::screen::game::story::{Line, LineKind};
use crate::gfx::{Font, Frame, Rectangle, Style, palette, parts, rect, wrap};

/// From the bottom up, for as many as fit. Neighbours differ in shade.
pub fn draw(frame: &mut Frame, area: Rectangle, lines: &[Line]) {
    let (_, top, full_width, height) = parts(area);
    // The right margin is double, for the arrows.
    let width = full_width - 3 * MARGIN;
    let shades = [palette::WHITE, palette::MIST].into_iter().cycle();
    let mut bottom = top + height;
    for (line, shade) in lines.iter().rev().zip(shades) {
        let line_height =
            Font::Body.height() * wrap(&line.text, width / Font::Body.width()).count() as i32;
        bottom -= line_height;
        if bottom < top {
            break;
        }
        let ink = if line.kind == LineKind::NewRound {
            palette::GOLD
        } else {
            shade
        };
        frame.paragraph(
            &line.text,
            rect(MARGIN, bottom, width, line_height),
            Style::body(ink),
        );
    }
}
