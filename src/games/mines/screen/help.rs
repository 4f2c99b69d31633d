//! *How to play*, with pictures made of the game's own tiles.

use super::tiles::{self, SQUARE};
use crate::Page;
use crate::gfx::{Frame, Point, Rectangle, TILE, palette, widgets};
use crate::grid::Direction;

pub const PAGES: &[Page] = &[
    Page::new("The aim", "Open every cell that has no mine. A number counts the mines that touch it. Your first cell is always safe.")
        .with_picture(|frame, area| before_and_after(frame, area, ["###", "#2#", "###"], ["*10", "121", "01*"])),
    Page::new("Open and flag", "A opens a cell.\nB flags a mine. On an open cell, B jumps to the next number that is not finished.")
        .with_picture(|frame, area| before_and_after(frame, area, ["011", "01#", "011"], ["011", "01F", "011"])),
    Page::new("Clear around", "When a number touches all its flags, press A on it to open the other cells around it.")
        .with_picture(|frame, area| before_and_after(frame, area, ["F##", "#1#", "###"], ["F10", "110", "000"])),
    Page::new("Stuck?", "You never have to guess, unless you choose a classic board. A hint shows the next step and why.")
        .with_picture(|frame, area| before_and_after(frame, area, ["###", "121", "000"], ["!+!", "121", "000"])),
];

fn before_and_after(frame: &mut Frame, area: Rectangle, before: [&str; 3], after: [&str; 3]) {
    let center = area.center();
    widgets::arrow(frame, center, Direction::Right, palette::GOLD);
    for (rows, left) in [(before, -80), (after, 20)] {
        for (y, row) in (0..).zip(rows) {
            for (x, mark) in (0..).zip(row.chars()) {
                let at = center + Point::new(left + x * TILE, y * TILE - 30);
                frame.tile(
                    mark.to_digit(9)
                        .map_or(&SQUARE.covered, |number| &SQUARE.numbers[number as usize]),
                    at,
                );
                match mark {
                    '*' => frame.tile(&SQUARE.mine, at),
                    'F' => frame.tile(&tiles::FLAG, at),
                    '!' => frame.tile(&tiles::KNOWN_MINE, at),
                    '+' => frame.tile(&tiles::KNOWN_SAFE, at),
                    _ => {}
                }
            }
        }
    }
}
