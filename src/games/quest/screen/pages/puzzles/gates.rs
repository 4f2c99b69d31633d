//! Switches on the left, and a staircase of gates that leads down to a lamp.

use super::{CURSOR_BORDER, Prompt};
use crate::games::quest::rules::Gates;
use crate::gfx::{Color, Frame, Point, Rectangle, Size, Style, palette};

const ROW_PITCH: i32 = 31;
const COLUMN_PITCH: i32 = 51;
const SWITCH_SIZE: Size = Size::new(27, 23);
const GATE_SIZE: Size = Size::new(43, 23);
const LAMP_SIZE: Size = Size::new(17, 17);
/// From the middle of the last gate.
const LAMP_REACH: i32 = 40;

pub fn draw(frame: &mut Frame, board: Rectangle, puzzle: &Gates) -> Prompt {
    let count = puzzle.gates.len() as i32;
    let span = Point::new(count * COLUMN_PITCH + LAMP_REACH - 5, count * ROW_PITCH);
    let first = board.center() - span / 2;
    let switch = |row: i32| first + Point::new(0, row * ROW_PITCH);
    // What feeds the next gate from above: the first switch, and then each gate.
    let stage = |row: i32| switch(row) + Point::new(row * COLUMN_PITCH, 0);
    let signals = puzzle.signals();
    let known = |row: i32| (row == 0 || puzzle.is_live).then(|| signals[row as usize]);

    frame.fill_rounded(board, palette::BLACK);
    for row in 1..=count {
        let bend = Point::new(stage(row).x, stage(row - 1).y);
        draw_wire(frame, stage(row - 1), bend, known(row - 1));
        draw_wire(frame, bend, stage(row), known(row - 1));
        draw_wire(
            frame,
            switch(row),
            stage(row),
            Some(puzzle.switches[row as usize]),
        );
    }
    let lamp = stage(count) + Point::new(LAMP_REACH, 0);
    draw_wire(frame, stage(count), lamp, known(count));
    draw_lamp(frame, lamp);
    for (row, gate) in (1..).zip(&puzzle.gates) {
        draw_box(
            frame,
            Rectangle::with_center(stage(row), GATE_SIZE),
            gate.name(),
            palette::ICE,
        );
    }
    for (row, &is_on) in puzzle.switches.iter().enumerate() {
        let area = Rectangle::with_center(switch(row as i32), SWITCH_SIZE);
        if row == puzzle.cursor {
            frame.fill_rounded(area.offset(CURSOR_BORDER), palette::GOLD);
        }
        let (digit, paper) = if is_on {
            ("1", palette::LIME)
        } else {
            ("0", palette::STEEL)
        };
        draw_box(frame, area, digit, paper);
    }
    Prompt::new(task(puzzle), "Test")
}

/// With the rule of the gate that the selected switch feeds.
fn task(puzzle: &Gates) -> String {
    let gate = puzzle.gates[puzzle.cursor.saturating_sub(1)];
    format!(
        "Light the lamp. Left or right flips a switch.\n{} needs {}.",
        gate.name(),
        gate.rule()
    )
}

fn draw_wire(frame: &mut Frame, from: Point, to: Point, signal: Option<bool>) {
    let colour = match signal {
        Some(true) => palette::LIME,
        Some(false) => palette::SLATE,
        None => palette::GREY,
    };
    frame.fill(Rectangle::with_corners(from, to).offset(1), colour);
}

fn draw_box(frame: &mut Frame, area: Rectangle, text: &str, paper: Color) {
    frame.fill_rounded(area, paper);
    frame.text_in(text, area, Style::body(palette::BLACK).centered());
}

fn draw_lamp(frame: &mut Frame, middle: Point) {
    let bulb = Rectangle::with_center(middle, LAMP_SIZE);
    frame.fill_rounded(bulb, palette::GOLD);
    frame.fill_rounded(bulb.offset(-2), palette::BROWN);
}
