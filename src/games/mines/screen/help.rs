//! *How to play*, with pictures made of the game's own tiles.

use super::tiles;
use crate::Page;
use crate::gfx::{Frame, Point, Rectangle, TILE, palette, widgets};
use crate::grid::Direction;

pub const PAGES: &[Page] = &[
    Page::new("The aim", "Open every cell that has no mine. A number counts the mines that touch it. Your first cell is always safe.")
        .with_picture(|frame, area| before_and_after(frame, area, ["###", "#2#", "###"], ["*10", "121", "01*"])),
    Page::new("Open and flag", "A opens a cell.\nB flags a mine, so that you cannot open it by mistake. The cursor wraps round the edges.")
        .with_picture(|frame, area| before_and_after(frame, area, ["011", "01#", "011"], ["011", "01F", "011"])),
    Page::new("Clear around", "When a number touches all its flags, press A on it to open the other cells around it.")
        .with_picture(|frame, area| before_and_after(frame, area, ["F##", "#1#", "###"], ["F10", "110", "000"])),
];

fn before_and_after(frame: &mut Frame, area: Rectangle, before: [&str; 3], after: [&str; 3]) {
    let center = area.center();
    widgets::arrow(frame, center, Direction::Right, palette::GOLD);
    for (rows, left) in [(before, -80), (after, 20)] {
        for (y, row) in (0..).zip(rows) {
            for (x, mark) in (0..).zip(row.chars()) {
                let at = center + Point::new(left + x * TILE, y * TILE - 30);
                let number = mark.to_digit(9).map(|number| &tiles::NUMBERS[number as usize]);
                frame.tile(number.unwrap_or(if mark == '*' { &tiles::MINE } else { &tiles::COVERED }), at);
                if mark == 'F' {
                    frame.tile(&tiles::FLAG, at);
                }
            }
        }
    }
}
