//! The marks that point at places on the island.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle};

use super::{Chart, Spot};
use crate::games::island::rules::{Game, Move};
use crate::games::island::screen::tiles::{self, livery};
use crate::gfx::{Color, Frame, Rectangle, palette};

const PIECE_RING: i32 = 27;
/// Twice that would make a step cost more than a tenth of a frame.
const CLOSE_RING: i32 = 33;
// These are in pixels at a zoom of 1.
const DOT_SIDE: i32 = 7;
const DOT_BESIDE_NUMBER: Point = Point::new(12, -7);

impl Chart {
    /// A place that could be chosen.
    pub fn draw_dot(self, frame: &mut Frame, spot: Spot) {
        let center = match spot {
            Spot::Land(_) => self.point(spot) + DOT_BESIDE_NUMBER * self.zoom,
            _ => self.point(spot),
        };
        let size = Size::new_equal((DOT_SIDE * self.zoom) as u32);
        let dot = Rectangle::with_center(center, size);
        frame.fill_rounded(dot, palette::BROWN);
        frame.fill_rounded(dot.offset(-self.zoom), palette::GOLD);
    }

    pub fn draw_ring(self, frame: &mut Frame, spot: Spot, color: Color) {
        let (center, diameter) = match spot {
            Spot::Land(_) if self.zoom == 1 => (self.point(spot), self.width + 1),
            _ if self.zoom == 1 => (self.point(spot), PIECE_RING),
            Spot::Land(land) => (self.above_number(land), CLOSE_RING),
            _ => (self.point(spot), CLOSE_RING),
        };
        let circle = Circle::with_center(center, diameter as u32);
        for (color, width) in [(palette::BLACK, 5), (color, 3)] {
            let Ok(()) = circle
                .into_styled(PrimitiveStyle::with_stroke(color, width))
                .draw(frame);
        }
    }

    /// What a move would place, under the cursor.
    pub fn draw_preview(self, frame: &mut Frame, play: Move, game: &Game) {
        let seat = game.turn;
        let Some(spot) = Spot::of(play) else { return };
        match play {
            Move::Road(lane) => {
                self.draw_road(frame, lane, seat);
                self.draw_buildings(frame, game);
            }
            Move::City(_) => self.stamp(frame, &livery(seat).city, self.point(spot)),
            Move::Robber { to, .. } => self.stamp(frame, &tiles::ROBBER, self.above_number(to)),
            _ => {}
        }
        self.draw_ring(frame, spot, palette::GOLD);
        // It goes over the ring, which would make every seat's shape round.
        if let Move::Settlement(_) = play {
            self.stamp(frame, &livery(seat).settlement, self.point(spot));
        }
    }
}
