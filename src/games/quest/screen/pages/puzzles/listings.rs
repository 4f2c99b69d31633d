//! The two puzzles that are lines of code.

use std::fmt::Display;

use super::Prompt;
use crate::games::quest::rules::{Bug, Order};
use crate::gfx::{Color, Frame, Point, Rectangle, Style, palette, parts, rect};

const LINE_PITCH: i32 = 21;
const INDENT: i32 = 8;

pub fn draw_order(frame: &mut Frame, board: Rectangle, order: &Order) -> Prompt {
    let listing = Listing::begin(frame, board, format_args!("Make x end at {}", order.target));
    listing.line(frame, 0, format_args!("x = {}", order.start), palette::LIME);
    for (row, (line, value)) in (1..).zip(order.picked.iter().zip(order.values())) {
        listing.line(frame, row, line, palette::LIME);
        listing.comment(frame, row, value);
    }
    for (index, line) in order.left.iter().enumerate() {
        let row = 1 + order.picked.len() + index;
        listing.option(frame, row, line, index == order.cursor);
    }
    let task = match order.picked.len() {
        0 => "Which line should run first?",
        _ => "Which runs next? Left takes one back.",
    };
    Prompt::new(task, "Pick")
}

pub fn draw_bug(frame: &mut Frame, board: Rectangle, bug: &Bug) -> Prompt {
    let listing = Listing::begin(
        frame,
        board,
        format_args!("{} = {}", bug.purpose(), bug.wanted()),
    );
    for (row, line) in bug.listing().iter().enumerate() {
        listing.option(frame, row, line, row == bug.cursor);
    }
    Prompt::new(
        format!("But t ends at {}. Which line is wrong?", bug.got()),
        "This one",
    )
}

/// The black part of the board, under its goal.
struct Listing(Rectangle);

impl Listing {
    fn begin(frame: &mut Frame, board: Rectangle, goal: impl Display) -> Self {
        let (left, top, width, height) = parts(board);
        frame.text_in(
            goal,
            rect(left, top, width, LINE_PITCH),
            Style::body(palette::WHITE).centered(),
        );
        let area = rect(left, top + LINE_PITCH, width, height - LINE_PITCH);
        frame.fill_rounded(area, palette::BLACK);
        Self(area.offset(-2))
    }

    fn row(&self, row: usize) -> Rectangle {
        let (left, top, width, _) = parts(self.0);
        rect(left, top + row as i32 * LINE_PITCH, width, LINE_PITCH)
    }

    fn line(&self, frame: &mut Frame, row: usize, text: impl Display, ink: Color) {
        let corner = self.row(row).top_left + Point::new(INDENT, 1);
        frame.text(text, corner, Style::body(ink));
    }

    fn comment(&self, frame: &mut Frame, row: usize, value: i32) {
        let (left, top, width, _) = parts(self.row(row));
        let end = Point::new(left + width - INDENT, top + 1);
        frame.text(
            format_args!("# {value}"),
            end,
            Style::body(palette::STEEL).right(),
        );
    }

    fn option(&self, frame: &mut Frame, row: usize, text: impl Display, is_selected: bool) {
        if is_selected {
            frame.fill_rounded(self.row(row), palette::GOLD);
        }
        let ink = if is_selected {
            palette::BLACK
        } else {
            palette::ICE
        };
        self.line(frame, row, text, ink);
    }
}
