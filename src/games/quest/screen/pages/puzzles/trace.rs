//! A program of presses, and how far it has been run.

use super::{KEY_PITCH, Prompt, draw_key};
use crate::games::quest::rules::Trace;
use crate::gfx::{Frame, Point, Rectangle, Style, palette, parts, rect};

const PROGRAM_HEIGHT: i32 = 115;
/// These two are from the program's corner, to the first line's words and the middle of its first key.
const FIRST_WORDS: Point = Point::new(8, 7);
const FIRST_KEY: Point = Point::new(120, 16);
const LINE_PITCH: i32 = 27;
const PROGRESS_HEIGHT: i32 = 11;
const PROGRESS_GAP: i32 = 2;

pub fn draw(frame: &mut Frame, board: Rectangle, trace: &Trace) -> Prompt {
    let (left, top, width, _) = parts(board);
    frame.fill_rounded(rect(left, top, width, PROGRAM_HEIGHT), palette::BLACK);
    for (row, (times, ways)) in (0..).zip(&trace.lines) {
        let corner = board.top_left + Point::new(0, row * LINE_PITCH);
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
    draw_progress(frame, board, trace);
    Prompt::new("Be the computer: run it with the pad.", "")
}

/// A block for each step of the program.
fn draw_progress(frame: &mut Frame, board: Rectangle, trace: &Trace) {
    let (left, top, width, height) = parts(board);
    let top = top + height - PROGRESS_HEIGHT;
    let count = trace.steps().count().max(1) as i32;
    for step in 0..count {
        let is_done = step < trace.done as i32;
        let color = if is_done {
            palette::LIME
        } else {
            palette::SLATE
        };
        let block = rect(
            left + step * width / count,
            top,
            width / count - PROGRESS_GAP,
            PROGRESS_HEIGHT,
        );
        frame.fill(block, color);
    }
}
