//! Drawing the island. The land is pale, like a paper map, so that the pieces come first.

mod cursor;
mod land;
mod lens;
mod pieces;

use serde::{Deserialize, Serialize};

pub use self::lens::Lens;
use crate::games::island::rules::{Game, Land, Lane, Move, Site};
use crate::gfx::{Color, Frame, Point, TILE, Tile, palette};
use crate::grid::HexPosition;

pub const SEA: Color = palette::ICE;

/// Somewhere that the cursor can be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    Land(Land),
    Site(Site),
    Lane(Lane),
}

impl Spot {
    pub fn of(play: Move) -> Option<Self> {
        match play {
            Move::Settlement(site) | Move::City(site) => Some(Self::Site(site)),
            Move::Road(lane) => Some(Self::Lane(lane)),
            Move::Robber { to, .. } => Some(Self::Land(to)),
            _ => None,
        }
    }
}

/// Where the island is on the screen, and how large.
#[derive(Clone, Copy)]
pub struct Chart {
    pub center: Point,
    /// Of one land.
    width: i32,
    /// From one row of lands to the next.
    row: i32,
    /// How many times their size the pieces and the numbers are drawn.
    zoom: i32,
}

impl Chart {
    const SQUARE: Self = Self {
        center: Point::new(120, 110),
        width: 36,
        row: 30,
        zoom: 1,
    };
    const WIDE: Self = Self {
        center: Point::new(167, 120),
        width: 40,
        row: 33,
        zoom: 1,
    };
    const CLOSE: Self = Self {
        center: Point::zero(),
        width: 72,
        row: 60,
        zoom: 2,
    };

    /// The whole island, between the badges and the hand.
    pub const fn for_width(screen_width: i32) -> Self {
        if screen_width < 320 {
            Self::SQUARE
        } else {
            Self::WIDE
        }
    }

    pub const fn centered_on(self, center: Point) -> Self {
        Self { center, ..self }
    }

    fn place(self, position: impl HexPosition) -> Point {
        self.center + position.to_pixels(self.width, self.row)
    }

    pub fn point(self, spot: Spot) -> Point {
        match spot {
            Spot::Land(land) => self.place(land.position()),
            Spot::Site(site) => self.place(site.position()),
            Spot::Lane(lane) => self.place(lane.position()),
        }
    }

    /// A lane's two corners, from left to right.
    fn ends_of(self, lane: Lane) -> [Point; 2] {
        let mut ends = [self.center; 2];
        for (end, site) in ends.iter_mut().zip(lane.ends().iter()) {
            *end = self.place(site.position());
        }
        ends.sort_by_key(|end| (end.x, end.y));
        ends
    }

    /// `lit` is a number whose lands are picked out.
    pub fn draw(self, frame: &mut Frame, game: &Game, lit: Option<u8>) {
        self.draw_lands(frame, game, lit);
        for &port in game.island.ports.iter() {
            self.draw_port(frame, port);
        }
        self.draw_pieces(frame, game);
    }

    fn stamp(self, frame: &mut Frame, tile: &Tile, center: Point) {
        let corner = center - Point::new_equal(self.zoom * TILE / 2);
        if self.zoom == 1 {
            frame.tile(tile, corner);
        } else {
            frame.tile_scaled(tile, corner, self.zoom);
        }
    }
}
