//! A large board, whole, with a cursor that travels quickly.

use super::field::{board_size, full_view, tile_area};
use super::round::Round;
use crate::games::mines::rules::{Cover, Spot, Status};
use crate::gfx::{Frame, Point, Rectangle, Size, TILE, palette, widgets};
use crate::grid::{Cell, Direction};

pub struct Overview {
    cursor: Cell,
}

impl Overview {
    pub fn new(round: &Round) -> Self {
        Self {
            cursor: round.board.shape().cell(round.spot()),
        }
    }

    pub fn spot(&self, round: &Round) -> Spot {
        round.board.shape().under(self.cursor)
    }

    pub fn step(&mut self, round: &Round, direction: Direction, repeats: u32) {
        for _ in 0..if repeats == 0 { 1 } else { 3 } {
            self.cursor = round.board.shape().step(self.cursor, direction);
        }
    }

    pub fn draw(&self, frame: &mut Frame, round: &Round) {
        let (board, shape, view) = (
            &round.board,
            round.board.shape(),
            full_view(frame.area().size),
        );
        let full = board_size(shape) / 2;
        // The side of a cell, which is even on hexes so that half steps are whole pixels.
        let side = (view.size.width * 10 / full.width).min(view.size.height * 10 / full.height);
        let side = if shape.is_hex() { side & !1 } else { side } as i32;
        let origin = view.center() + Point::new(1, 1)
            - Point::new(full.width as i32, full.height as i32) * side / TILE;
        let gap = u32::from(side >= 6);
        let height = if shape.is_hex() {
            (side as u32 * 4).div_ceil(5)
        } else {
            side as u32
        };
        let area = |spot| {
            Rectangle::new(
                origin + tile_area(shape, spot).top_left * side / TILE,
                Size::new(side as u32 - gap, height - gap),
            )
        };

        round.draw_header(frame, "Overview");
        for spot in shape.spots() {
            let color = match board.cover(spot) {
                Cover::Flagged => palette::RED,
                _ if board.status() == Status::Lost && board.is_mine(spot) => palette::BLACK,
                Cover::Covered => palette::SKY,
                Cover::Open if board.number(spot) == Some(0) => palette::CREAM,
                Cover::Open => palette::SAND,
            };
            frame.fill(area(spot), color);
        }
        frame.clipped_to(view, |frame| {
            frame.outline(area(self.spot(round)).offset(5), 5, palette::BLACK);
            frame.outline(area(self.spot(round)).offset(4), 3, palette::GOLD);
        });
        widgets::hint_bar(frame, "Go here", "Back");
    }
}
