//! Drawing the puzzles.

mod bits;
mod gates;
mod listings;
mod robot;
mod trace;

use std::fmt::Display;

use crate::games::quest::formats::fit;
use crate::games::quest::rules::{Homework, MINUTES_FOR_A_MISTAKE, Puzzle};
use crate::gfx::{Frame, Point, Rectangle, Size, Style, palette, rect, widgets};
use crate::grid::Direction;

const TITLE_TOP: i32 = 23;
/// Every puzzle is drawn in this much of the screen.
const BOARD_TOP: i32 = 45;
const BOARD_SIZE: Size = Size::new(224, 130);
const REMARK_TOP: i32 = 178;
const REMARK_HEIGHT: i32 = 41;
const MARGIN: i32 = 4;

const KEY_SIZE: Size = Size::new(21, 21);
const KEY_PITCH: i32 = 26;
/// From the middle of a key.
const ARROW_HEAD: i32 = 4;
const ARROW_TAIL: i32 = 5;
const CURSOR_BORDER: i32 = 3;

/// What a puzzle says to do, and what it calls A.
struct Prompt {
    task: String,
    a_label: &'static str,
}

impl Prompt {
    fn new(task: impl Into<String>, a_label: &'static str) -> Self {
        Self {
            task: task.into(),
            a_label,
        }
    }
}

pub fn draw(frame: &mut Frame, homework: &Homework) {
    let left = (frame.width() - BOARD_SIZE.width as i32) / 2;
    let board = Rectangle::new(Point::new(left, BOARD_TOP), BOARD_SIZE);
    let prompt = match &homework.puzzle {
        Puzzle::Trace(trace) => trace::draw(frame, board, trace),
        Puzzle::Order(order) => listings::draw_order(frame, board, order),
        Puzzle::Bug(bug) => listings::draw_bug(frame, board, bug),
        Puzzle::Gates(gates) => gates::draw(frame, board, gates),
        Puzzle::Robot(robot) => robot::draw(frame, board, robot),
        Puzzle::Bits(bits) => bits::draw(frame, bits),
    };
    let width = frame.width() - 2 * MARGIN;
    let heading = rect(MARGIN, TITLE_TOP, width, BOARD_TOP - TITLE_TOP - 1);
    let below = rect(MARGIN, REMARK_TOP, width, REMARK_HEIGHT);
    if homework.was_wrong {
        let loss = format_args!("No! {MINUTES_FOR_A_MISTAKE} minutes lost");
        frame.text_in(loss, heading, Style::body(palette::PINK).centered());
        widgets::fitted_paragraph(frame, &homework.explanation, below, palette::PINK);
    } else {
        let title = format_args!("{:.1$}", homework.assignment, fit::TITLE);
        frame.text_in(title, heading, Style::body(palette::GOLD).centered());
        widgets::fitted_paragraph(frame, &prompt.task, below, palette::MIST);
    }
    widgets::hint_bar(frame, prompt.a_label, "Give up");
}

fn centered_line(frame: &mut Frame, text: impl Display, top: i32, style: Style) {
    frame.text(text, Point::new(frame.width() / 2, top), style.centered());
}

fn draw_key(frame: &mut Frame, middle: Point, way: Direction) {
    let along = Point::from(way.delta());
    let shaft = Rectangle::with_corners(middle - along * ARROW_TAIL, middle + along);
    frame.fill_rounded(Rectangle::with_center(middle, KEY_SIZE), palette::CREAM);
    widgets::arrow(frame, middle + along * ARROW_HEAD, way, palette::BLACK);
    frame.fill(shaft.offset(1), palette::BLACK);
}
