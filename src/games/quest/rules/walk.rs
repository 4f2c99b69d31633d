//! Walking by the pixel.

use serde::{Deserialize, Serialize};

use super::floor::Floor;
use crate::gfx::Point;
use crate::grid::{Cell, Direction};

/// In pixels.
const PACE: i32 = 2;
/// These three are in percent of a cell. The feet are a box a little over half a cell wide.
const HALF_WIDTH_OF_FEET: i32 = 30;
const HALF_DEPTH_OF_FEET: i32 = 25;
const FARTHEST_GAP: i32 = 70;

/// Someone's feet, in pixels from the room's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walker {
    x: i32,
    y: i32,
    pub facing: Direction,
    /// Paces since it last stood still, for the animation.
    pub stride: u32,
}

impl Walker {
    pub fn new(floor: &Floor, cell: Cell) -> Self {
        Self::standing_at(floor.center_of(cell))
    }

    pub(super) fn standing_at(Point { x, y }: Point) -> Self {
        Self {
            x,
            y,
            facing: Direction::Down,
            stride: 0,
        }
    }

    pub fn at(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn cell(self, floor: &Floor) -> Cell {
        floor.cell_at(self.at())
    }

    pub fn fits(self, floor: &Floor) -> bool {
        self.fits_after(Point::zero(), floor)
    }

    /// Whether any part of the feet is on the cell.
    pub fn touches(self, cell: Cell, floor: &Floor) -> bool {
        self.cells_after(Point::zero(), floor).contains(&cell)
    }

    pub fn stand(&mut self) {
        self.stride = 0;
    }

    /// Takes a pace. If the way is blocked and it `may_slide`, it edges toward a gap nearby.
    pub fn pace(&mut self, floor: &Floor, way: Direction, may_slide: bool) {
        self.facing = way;
        self.stride = self.stride.wrapping_add(1);
        let ahead = Point::from(way.delta());
        // One pixel along one axis at a time can never cross a corner.
        for _ in 0..PACE {
            if self.fits_after(ahead, floor) {
                self.shift(ahead);
            } else if may_slide && let Some(side) = self.side_with_gap(floor, way) {
                self.shift(side);
            }
        }
    }

    /// Takes a pace straight toward a point in the same or the next cell.
    pub fn approach(&mut self, target: Point) {
        let gap = target - self.at();
        self.shift(Point::new(
            gap.x.clamp(-PACE, PACE),
            gap.y.clamp(-PACE, PACE),
        ));
        self.stride = self.stride.wrapping_add(1);
        self.facing = match gap.x {
            ..0 => Direction::Left,
            0 => self.facing,
            1.. => Direction::Right,
        };
    }

    fn shift(&mut self, by: Point) {
        self.x += by.x;
        self.y += by.y;
    }

    /// One pixel toward the nearer gap in what is ahead.
    fn side_with_gap(self, floor: &Floor, way: Direction) -> Option<Point> {
        // Someone who faces a bed or a stove squarely means to use it.
        let faced = floor.flags_at(self.cell(floor).step(way));
        if faced.action && !faced.walk {
            return None;
        }
        let ahead = Point::from(way.delta());
        let one_side = Point::new(ahead.y, ahead.x);
        let gaps = [one_side, -one_side].into_iter().filter_map(|side| {
            let pixels = self.pixels_to_gap(floor, side, ahead)?;
            Some((pixels, side))
        });
        let (_, side) = gaps.min_by_key(|&(pixels, _)| pixels)?;
        Some(side)
    }

    fn pixels_to_gap(self, floor: &Floor, side: Point, ahead: Point) -> Option<i32> {
        let cell_length = if side.x == 0 {
            floor.tile.y
        } else {
            floor.tile.x
        };
        let farthest = cell_length * FARTHEST_GAP / 100;
        let mut open = (1..=farthest).take_while(|&pixels| self.fits_after(side * pixels, floor));
        open.find(|&pixels| self.fits_after(side * pixels + ahead, floor))
    }

    fn fits_after(self, shift: Point, floor: &Floor) -> bool {
        let cells = self.cells_after(shift, floor);
        cells.into_iter().all(|cell| floor.can_walk(cell))
    }

    /// Under the corners of the feet.
    fn cells_after(self, shift: Point, floor: &Floor) -> [Cell; 4] {
        let middle = self.at() + shift;
        let x = floor.tile.x * HALF_WIDTH_OF_FEET / 100;
        let y = floor.tile.y * HALF_DEPTH_OF_FEET / 100;
        let corners = [(-x, -y), (x, -y), (-x, y), (x, y)];
        corners.map(|corner| floor.cell_at(middle + Point::from(corner)))
    }
}
