//! The bars at the top and bottom of a screen.

use std::fmt::Display;

use crate::gfx::font::shortened;
use crate::gfx::{Color, Font, Frame, Label, Point, Rectangle, Style, palette, rect};
use crate::grid::Direction;

/// The height of the title bar and of the hint bar.
pub const BAR: i32 = 20;

const TITLE_MARGIN: i32 = 6;
/// The least space between a title and its detail.
const TITLE_GAP: i32 = 4;

const HINT_MARGIN: i32 = 4;
/// The least space between A's label and B's badge.
const HINT_GAP: i32 = 6;
/// The square that has a button's letter, and the room that it takes before its label.
const BADGE: i32 = 16;
const BADGE_ROOM: i32 = 20;
const LETTER_IN_BADGE: Point = Point::new(4, 2);

const DOTS: u32 = 3;
const DOT_SIZE: i32 = 7;
const DOT_PITCH: i32 = 9;
const FIRST_DOT: Point = Point::new(6, 9);
const DOT_LIFT: i32 = 3;
const TICKS_PER_DOT: u32 = 8;
const BUSY_TEXT_LEFT: i32 = 38;
const BUSY_TEXT_MARGIN: i32 = 2;

/// From an arrow's tip to its base.
const ARROW_LENGTH: i32 = 5;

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
    let detail = Label::of(detail);
    let detail_style = Style::body(palette::MIST).right();
    let right = frame.width() - TITLE_MARGIN;
    let title_room = right - detail_style.width_of(&detail) - TITLE_GAP - TITLE_MARGIN;
    let title_area = rect(TITLE_MARGIN, 0, title_room, BAR);
    frame.text_in(title, title_area, Style::body(palette::GOLD));
    frame.text(detail, Point::new(right, 0), detail_style);
}

/// The bottom bar, which says what A and B do. An empty label leaves that button out.
pub fn hint_bar(frame: &mut Frame, a: &str, b: &str) {
    clear_bottom_bar(frame);
    let right = frame.width() - HINT_MARGIN;
    let a_end = |font| HINT_MARGIN + hint_width(a, font) + HINT_GAP;
    let fits = a_end(Font::Body) + hint_width(b, Font::Body) <= right;
    let font = if fits { Font::Body } else { Font::Small };
    // B keeps its place in the middle unless a long label needs the room.
    let middle = frame.width() / 2 + HINT_MARGIN;
    let b_left = middle.max(a_end(font)).min(right - hint_width(b, font));
    draw_hint(frame, "A", palette::GREEN, a, HINT_MARGIN, font);
    draw_hint(frame, "B", palette::RED, b, b_left, font);
}

/// Says whom the game is waiting for, in the place of an A that does nothing.
pub(crate) fn waiting_note(frame: &mut Frame, name: &str, is_away: bool) {
    let room = frame.width() / 2 - HINT_MARGIN;
    let (before, after, ink) = if is_away {
        ("", " away", palette::ORANGE)
    } else {
        ("Up to ", "", palette::MIST)
    };
    let letters = (room / Font::Small.width()) as usize;
    let name = shortened(name, letters - before.len() - after.len());
    frame.text_in(
        format_args!("{before}{name}{after}"),
        rect(HINT_MARGIN, frame.height() - BAR, room, BAR),
        Style::body(ink),
    );
}

fn hint_width(label: &str, font: Font) -> i32 {
    BADGE_ROOM + label.chars().count() as i32 * font.width()
}

fn draw_hint(frame: &mut Frame, button: &str, color: Color, label: &str, left: i32, font: Font) {
    if label.is_empty() {
        return;
    }
    let top = frame.height() - BAR;
    let badge = rect(left, top + (BAR - BADGE) / 2, BADGE, BADGE);
    frame.fill_rounded(badge, color);
    let letter_at = badge.top_left + LETTER_IN_BADGE;
    frame.paint_line(button, letter_at, Style::small(palette::WHITE));
    let label_at = Point::new(left + BADGE_ROOM, top + (BAR - font.height() + 1) / 2);
    frame.paint_line(label, label_at, Style::new(font, palette::WHITE));

    let whole = Label::of(format_args!("{button} {label}"));
    frame.transcribe(&whole, rect(left, top, hint_width(label, font), BAR), false);
}

/// Takes the hint bar's place while a job runs. `age` counts ticks, and the dots move on every eighth.
pub fn busy_bar(frame: &mut Frame, message: &str, age: u32) {
    clear_bottom_bar(frame);
    let top = frame.height() - BAR;
    let raised = age / TICKS_PER_DOT % DOTS;
    for dot in 0..DOTS {
        let x = FIRST_DOT.x + DOT_PITCH * dot as i32;
        let y = top + FIRST_DOT.y;
        if dot == raised {
            frame.fill_rounded(rect(x, y - DOT_LIFT, DOT_SIZE, DOT_SIZE), palette::GOLD);
        } else {
            frame.fill_rounded(rect(x, y, DOT_SIZE, DOT_SIZE), palette::STEEL);
        }
    }
    let room = frame.width() - BUSY_TEXT_LEFT - BUSY_TEXT_MARGIN;
    let area = rect(BUSY_TEXT_LEFT, top, room, BAR);
    frame.text_in(message, area, Style::body(palette::WHITE));
}

fn clear_bottom_bar(frame: &mut Frame) {
    let bar = rect(0, frame.height() - BAR, frame.width(), BAR);
    frame.fill(bar, palette::NAVY);
}

/// A small solid triangle that points in `direction`, centred on `center`.
pub fn arrow(frame: &mut Frame, center: Point, direction: Direction, color: Color) {
    let Point { x, y } = center;
    for reach in 0..ARROW_LENGTH {
        let ahead = ARROW_LENGTH / 2 - reach;
        let span = 2 * reach + 1;
        let line = match direction {
            Direction::Up => rect(x - reach, y - ahead, span, 1),
            Direction::Down => rect(x - reach, y + ahead, span, 1),
            Direction::Left => rect(x - ahead, y - reach, 1, span),
            Direction::Right => rect(x + ahead, y - reach, 1, span),
        };
        frame.fill(line, color);
    }
}
