//! *How to play*, with pictures made of the game's own tiles.

use super::tiles::{self, SQUARE};
use crate::console::HelpPage;
use crate::gfx::{Frame, Point, Rectangle, TILE, palette, widgets};
use crate::grid::Direction;

pub const PAGES: &[HelpPage] = &[
    HelpPage::new(
        "The aim",
        "Open every cell that has no mine. A number counts the mines that touch it. \
         Your first cell is always safe.",
    )
    .with_picture(aim),
    HelpPage::new(
        "Open and flag",
        "A opens a cell.\n\
         B flags a mine. On an open cell, B jumps to the next number that is not finished.",
    )
    .with_picture(flagging),
    HelpPage::new(
        "Clear around",
        "When a number touches all its flags, press A on it to open the other cells around it.",
    )
    .with_picture(clearing),
    HelpPage::new(
        "Stuck?",
        "You never have to guess, unless you choose a classic board. \
         A hint shows the next step and why.",
    )
    .with_picture(hinting),
];

/// Rows of cells: a digit is open, `#` covered, `F` a flag and `*` a mine. `!` and `+` are a hint's marks.
type Patch = [&'static str; 3];

// Each patch's top left corner, from the middle of the picture.
const BEFORE: Point = Point::new(-80, -30);
const AFTER: Point = Point::new(20, -30);

fn aim(frame: &mut Frame, area: Rectangle) {
    before_and_after(frame, area, ["###", "#2#", "###"], ["*10", "121", "01*"]);
}

fn flagging(frame: &mut Frame, area: Rectangle) {
    before_and_after(frame, area, ["011", "01#", "011"], ["011", "01F", "011"]);
}

fn clearing(frame: &mut Frame, area: Rectangle) {
    before_and_after(frame, area, ["F##", "#1#", "###"], ["F10", "110", "000"]);
}

fn hinting(frame: &mut Frame, area: Rectangle) {
    before_and_after(frame, area, ["###", "121", "000"], ["!+!", "121", "000"]);
}

fn before_and_after(frame: &mut Frame, area: Rectangle, before: Patch, after: Patch) {
    let center = area.center();
    widgets::arrow(frame, center, Direction::Right, palette::GOLD);
    draw_patch(frame, before, center + BEFORE);
    draw_patch(frame, after, center + AFTER);
}

fn draw_patch(frame: &mut Frame, patch: Patch, corner: Point) {
    for (y, row) in (0..).zip(patch) {
        for (x, mark) in (0..).zip(row.chars()) {
            draw_cell(frame, mark, corner + Point::new(x, y) * TILE);
        }
    }
}

fn draw_cell(frame: &mut Frame, mark: char, at: Point) {
    if let Some(number) = mark.to_digit(10) {
        return frame.tile(&SQUARE.numbers[number as usize], at);
    }
    frame.tile(&SQUARE.covered, at);
    match mark {
        '*' => frame.tile(&SQUARE.mine, at),
        'F' => frame.tile(&tiles::FLAG, at),
        '!' => frame.tile(&tiles::KNOWN_MINE, at),
        '+' => frame.tile(&tiles::KNOWN_SAFE, at),
        _ => {}
    }
}
