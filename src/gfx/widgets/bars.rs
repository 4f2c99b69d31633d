//! The bars at the top and bottom of a screen.

use std::fmt::Display;

use crate::gfx::{Color, Font, Frame, Label, Point, Rectangle, Style, palette, rect};
use crate::grid::Direction;

/// The height of the title bar and of the hint bar.
pub const BAR: i32 = 20;

/// The area between the title bar and the hint bar.
pub fn content_area(frame: &Frame) -> Rectangle {
    rect(0, BAR, frame.width(), frame.height() - 2 * BAR)
}

/// Starts a screen: clears it, draws a title bar, and returns the [`content_area`].
pub fn page(frame: &mut Frame, title: impl Display, detail: impl Display) -> Rectangle {
    frame.fill(frame.area(), palette::NIGHT);
    title_bar(frame, title, detail);
    content_area(frame)
}

/// The top bar, with a title on the left and a detail, such as a score, on the right.
pub fn title_bar(frame: &mut Frame, title: impl Display, detail: impl Display) {
    frame.fill(rect(0, 0, frame.width(), BAR), palette::NAVY);
    let (title, detail) = (Label::of(title), Label::of(detail));
    let detail_width = detail.chars().count() as i32 * Font::Body.width();
    frame.text_in(
        title,
        rect(6, 0, frame.width() - 16 - detail_width, BAR),
        Style::body(palette::GOLD),
    );
    frame.text(
        detail,
        Point::new(frame.width() - 6, 0),
        Style::body(palette::MIST).right(),
    );
}

/// The bottom bar, which says what A and B do. An empty label leaves that button out.
pub fn hint_bar(frame: &mut Frame, a: &str, b: &str) {
    const BADGE: i32 = 20;
    let (top, width) = (frame.height() - BAR, frame.width());
    frame.fill(rect(0, top, width, BAR), palette::NAVY);

    let letters = |label: &str| label.chars().count() as i32;
    let fits = (letters(a) + letters(b)) * Font::Body.width() + 2 * BADGE + 14 <= width;
    let font = if fits { Font::Body } else { Font::Small };
    let room = |label| BADGE + letters(label) * font.width();
    // B keeps its place in the middle unless a long label needs the room.
    let b_left = (width / 2 + 4).max(room(a) + 10).min(width - 4 - room(b));

    for (name, label, left, color) in [("A", a, 4, palette::GREEN), ("B", b, b_left, palette::RED)]
    {
        if !label.is_empty() {
            frame.fill_rounded(rect(left, top + 2, 16, 16), color);
            frame.paint_line(
                name,
                Point::new(left + 4, top + 4),
                Style::small(palette::WHITE),
            );
            let at = Point::new(left + BADGE, top + (BAR - font.height() + 1) / 2);
            frame.paint_line(label, at, Style::new(font, palette::WHITE));
            frame.transcribe(
                &Label::of(format_args!("{name} {label}")),
                rect(left, top, room(label), BAR),
                false,
            );
        }
    }
}

/// Takes the hint bar's place while a job runs. `age` counts ticks, and the dots move on every eighth.
pub fn busy_bar(frame: &mut Frame, message: &str, age: u32) {
    let (top, width) = (frame.height() - BAR, frame.width());
    frame.fill(rect(0, top, width, BAR), palette::NAVY);
    for dot in 0..3 {
        let (lift, color) = if age / 8 % 3 == dot {
            (3, palette::GOLD)
        } else {
            (0, palette::STEEL)
        };
        frame.fill_rounded(rect(6 + 9 * dot as i32, top + 9 - lift, 7, 7), color);
    }
    frame.text_in(
        message,
        rect(38, top, width - 40, BAR),
        Style::body(palette::WHITE),
    );
}

/// A small solid triangle that points in `direction`, centred on `center`.
pub fn arrow(frame: &mut Frame, center: Point, direction: Direction, color: Color) {
    let (x, y) = (center.x, center.y);
    for reach in 0..5 {
        let (back, span) = (2 - reach, 2 * reach + 1);
        let line = match direction {
            Direction::Up => rect(x - reach, y - back, span, 1),
            Direction::Down => rect(x - reach, y + back, span, 1),
            Direction::Left => rect(x - back, y - reach, 1, span),
            Direction::Right => rect(x + back, y - reach, 1, span),
        };
        frame.fill(line, color);
    }
}
