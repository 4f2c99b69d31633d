//! *How to play*, with pictures made of the game's own tiles.

use super::tiles::{self, SQUARE};
use crate::console::HelpPage;
use crate::gfx::{Frame, Point, Rectangle, Style, TILE, palette, widgets};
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
    HelpPage::new(
        "Odds",
        "Show odds colours the cells. The star is the safest. The top bar has the cursor's risk.",
    )
    .with_picture(odds_key),
    HelpPage::new(
        "Boom!",
        "Hit a mine? A undoes the move. B shows all the mines, and then there is no undo.",
    )
    .with_picture(undoing),
];

/// Rows of cells: a digit is open, `#` covered, `F` a flag and `*` a mine and `X` a blast.
/// `!` and `+` are a hint's marks.
type Patch = [&'static str; 3];

// Each patch's top left corner, from the middle of the picture.
const BEFORE: Point = Point::new(-80, -30);
const AFTER: Point = Point::new(20, -30);

// The key to the odds, from the middle of the picture.
const KEY: Point = Point::new(-94, -22);
const KEY_STEP: Point = Point::new(28, 0);
const KEY_SAFE: Point = Point::new(-94, 2);
const KEY_MINE: Point = Point::new(94, 2);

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

fn undoing(frame: &mut Frame, area: Rectangle) {
    before_and_after(frame, area, ["#X#", "121", "000"], ["###", "121", "000"]);
}

fn odds_key(frame: &mut Frame, area: Rectangle) {
    let center = area.center();
    let best = [&tiles::KNOWN_SAFE, &SQUARE.safest].into_iter();
    let marks = best.chain(&SQUARE.risks).chain([&tiles::KNOWN_MINE]);
    for (place, mark) in (0..).zip(marks) {
        let at = center + KEY + KEY_STEP * place;
        frame.tile(&SQUARE.covered, at);
        frame.tile(mark, at);
    }
    let style = Style::body(palette::MIST);
    frame.text("Safe", center + KEY_SAFE, style);
    frame.text("Mine", center + KEY_MINE, style.right());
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
        'X' => frame.tile(&SQUARE.explosion, at),
        'F' => frame.tile(&tiles::FLAG, at),
        '!' => frame.tile(&tiles::KNOWN_MINE, at),
        '+' => frame.tile(&tiles::KNOWN_SAFE, at),
        _ => {}
    }
}
