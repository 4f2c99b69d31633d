//! The cursor: a gold cell with a black edge, which no other cell looks like.

use super::field::Field;
use super::round::Round;
use super::tiles::{self, Ground};
use crate::games::mines::rules::{Cover, Status};
use crate::gfx::{Color, Frame, Label, Point, Style, TILE, palette};

/// How far the black edge reaches beyond the cell. Any more makes each step slower to send.
const EDGE: i32 = 1;
/// The same for the gold of a wide cursor.
const WIDE_GOLD: i32 = 2;
const WIDE_EDGE: i32 = WIDE_GOLD + 2;
const NUMBER: Point = Point::new(TILE / 2, 0);

pub fn draw(frame: &mut Frame, round: &Round, field: Field) {
    let board = &round.board;
    let ground = field.ground();
    field.each(frame, [round.spot()], |frame, spot, at| {
        spread(frame, ground, at, EDGE, palette::BLACK);
        if board.has_exploded(spot) {
            frame.tile(&ground.explosion, at);
        } else if let Some(number) = board.number(spot) {
            draw_number(frame, ground, number, at);
        } else if round.shows_mines() {
            field.draw_cell(frame, round, spot, at);
        } else {
            frame.silhouette(&ground.covered, at, palette::GOLD);
            if board.cover(spot) == Cover::Flagged || board.status() == Status::Won {
                frame.tile(&tiles::FLAG, at);
            }
        }
        frame.tile(&ground.cursor, at);
    });
}

/// Leaves the whole cell free for a hint's mark.
pub fn draw_wide(frame: &mut Frame, round: &Round, field: Field) {
    field.each(frame, [round.spot()], |frame, spot, at| {
        spread(frame, field.ground(), at, WIDE_EDGE, palette::BLACK);
        spread(frame, field.ground(), at, WIDE_GOLD, palette::GOLD);
        if round.board.cover(spot) != Cover::Covered {
            field.draw_cell(frame, round, spot, at);
        }
    });
}

/// White on black, because gold alone is lost among pale open cells.
fn draw_number(frame: &mut Frame, ground: &Ground, number: u8, at: Point) {
    frame.silhouette(&ground.covered, at, palette::BLACK);
    if number > 0 {
        let style = Style::body(palette::WHITE).centered();
        frame.paint_line(&Label::of(number), at + NUMBER, style);
    }
}

/// Fills a cell's shape, grown by `reach` on every side.
fn spread(frame: &mut Frame, ground: &Ground, at: Point, reach: i32, color: Color) {
    for y in [-reach, reach] {
        for x in [-reach, 0, reach] {
            frame.silhouette(&ground.covered, at + Point::new(x, y), color);
        }
    }
}
