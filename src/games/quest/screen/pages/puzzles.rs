//! Drawing the puzzles.

use std::fmt::Display;

use crate::games::quest::rules::{Bits, Homework, MINUTES_FOR_A_MISTAKE, Puzzle, Trace};
use crate::gfx::{Font, Frame, Point, Rectangle, Size, Style, palette, rect, widgets};
use crate::grid::Direction;

const TITLE_TOP: i32 = 24;
const LONGEST_TITLE: usize = 22;
const REMARK_TOP: i32 = 198;

const PROGRAM_TOP: i32 = 48;
const PROGRAM_WIDTH: i32 = 220;
const PROGRAM_HEIGHT: i32 = 116;
/// These two are from the program's corner, to the first line's words and the middle of its first key.
const FIRST_WORDS: Point = Point::new(8, 7);
const FIRST_KEY: Point = Point::new(120, 16);
const LINE_PITCH: i32 = 27;
const KEY_PITCH: i32 = 26;
const KEY_SIZE: Size = Size::new(21, 21);
/// From the middle of a key.
const ARROW_HEAD: i32 = 4;
const ARROW_TAIL: i32 = 5;
const PROGRESS_TOP: i32 = 174;
const PROGRESS_HEIGHT: i32 = 14;
const PROGRESS_GAP: i32 = 2;

const TARGET_TOP: i32 = 52;
const BIT_PITCH: i32 = 32;
const BIT_TOP: i32 = 104;
const BIT_WIDTH: i32 = 26;
const BIT_HEIGHT: i32 = 34;
const CURSOR_BORDER: i32 = 3;
const DIGIT_TOP: i32 = 112;
const WORTH_TOP: i32 = 144;
const SUM_TOP: i32 = 172;

pub fn draw(frame: &mut Frame, homework: &Homework) {
    let title = &homework.assignment;
    centered_line(
        frame,
        format_args!("{title:.LONGEST_TITLE$}"),
        TITLE_TOP,
        Style::body(palette::GOLD),
    );
    match &homework.puzzle {
        Puzzle::Trace(trace) => {
            draw_program(frame, trace);
            draw_progress(frame, trace);
            widgets::hint_bar(frame, "", "Give up");
            draw_remark(frame, homework, "Run it with the pad");
        }
        Puzzle::Bits(bits) => {
            draw_bits(frame, bits);
            widgets::hint_bar(frame, "Flip", "Give up");
            draw_remark(frame, homework, "Flip bits to add up");
        }
    }
}

fn centered_line(frame: &mut Frame, text: impl Display, top: i32, style: Style) {
    frame.text(text, Point::new(frame.width() / 2, top), style.centered());
}

fn draw_remark(frame: &mut Frame, homework: &Homework, task: &str) {
    if homework.was_wrong {
        let style = Style::body(palette::PINK);
        centered_line(
            frame,
            format_args!("A bug! {MINUTES_FOR_A_MISTAKE} minutes lost"),
            REMARK_TOP,
            style,
        );
    } else {
        centered_line(frame, task, REMARK_TOP, Style::body(palette::MIST));
    }
}

fn program_left(frame: &Frame) -> i32 {
    (frame.width() - PROGRAM_WIDTH) / 2
}

fn draw_program(frame: &mut Frame, trace: &Trace) {
    let area = rect(
        program_left(frame),
        PROGRAM_TOP,
        PROGRAM_WIDTH,
        PROGRAM_HEIGHT,
    );
    frame.fill_rounded(area, palette::BLACK);
    for (row, (times, ways)) in (0..).zip(&trace.lines) {
        let corner = area.top_left + Point::new(0, row * LINE_PITCH);
        let words = corner + FIRST_WORDS;
        match times {
            1 => frame.text("press", words, Style::body(palette::ICE)),
            _ => frame.text(
                format_args!("repeat {times}:"),
                words,
                Style::body(palette::LIME),
            ),
        };
        for (column, &way) in (0..).zip(ways) {
            draw_key(
                frame,
                corner + FIRST_KEY + Point::new(column * KEY_PITCH, 0),
                way,
            );
        }
    }
}

fn draw_key(frame: &mut Frame, middle: Point, way: Direction) {
    let along = Point::from(way.delta());
    let shaft = Rectangle::with_corners(middle - along * ARROW_TAIL, middle + along);
    frame.fill_rounded(Rectangle::with_center(middle, KEY_SIZE), palette::CREAM);
    widgets::arrow(frame, middle + along * ARROW_HEAD, way, palette::BLACK);
    frame.fill(shaft.offset(1), palette::BLACK);
}

/// A block for each step of the program.
fn draw_progress(frame: &mut Frame, trace: &Trace) {
    let count = trace.steps().count().max(1) as i32;
    let width = PROGRAM_WIDTH / count - PROGRESS_GAP;
    for step in 0..count {
        let left = program_left(frame) + step * PROGRAM_WIDTH / count;
        let is_done = step < trace.done as i32;
        let color = if is_done {
            palette::LIME
        } else {
            palette::SLATE
        };
        frame.fill(rect(left, PROGRESS_TOP, width, PROGRESS_HEIGHT), color);
    }
}

fn draw_bits(frame: &mut Frame, bits: &Bits) {
    let huge = Style::new(Font::Huge, palette::WHITE);
    centered_line(
        frame,
        format_args!("Make {}", bits.target),
        TARGET_TOP,
        huge,
    );
    let right = (frame.width() + BIT_PITCH * i32::from(bits.width)) / 2;
    for bit in 0..bits.width {
        let middle = right - BIT_PITCH * i32::from(bit) - BIT_PITCH / 2;
        draw_bit(frame, bits, bit, middle);
    }
    centered_line(
        frame,
        format_args!("= {}", bits.value),
        SUM_TOP,
        Style::body(palette::WHITE),
    );
}

fn draw_bit(frame: &mut Frame, bits: &Bits, bit: u8, middle: i32) {
    let area = rect(middle - BIT_WIDTH / 2, BIT_TOP, BIT_WIDTH, BIT_HEIGHT);
    if bit == bits.cursor {
        frame.fill_rounded(area.offset(CURSOR_BORDER), palette::GOLD);
    }
    let is_on = bits.is_on(bit);
    let paper = if is_on { palette::LIME } else { palette::SLATE };
    let ink = if is_on {
        palette::BLACK
    } else {
        palette::WHITE
    };
    frame.fill_rounded(area, paper);
    frame.text(
        u8::from(is_on),
        Point::new(middle, DIGIT_TOP),
        Style::body(ink).centered(),
    );
    frame.text(
        1 << bit,
        Point::new(middle, WORTH_TOP),
        Style::body(palette::ICE).centered(),
    );
}
