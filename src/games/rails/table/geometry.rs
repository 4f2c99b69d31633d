//! From pixels to hexes and cells, and back. Hexes have doubled coordinates: a real one has an even `x + y`.

use serde::{Deserialize, Serialize};

use crate::gfx::{Point, Size};
use crate::grid::{Cell, Direction};

/// Steps from a tile's corner to its centre: along a line of hexes, and across it.
const HEX_INSET_ALONG: f64 = 1.0;
const HEX_INSET_ACROSS: f64 = 2.0 / 3.0;

/// A position on a full-size picture.
pub type Pixel = (f64, f64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Surface {
    #[default]
    Map,
    Market,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    PointUp,
    FlatUp,
    Squares,
}

/// The grid on the map's or the market's picture.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lattice {
    pub picture: String,
    /// Known once the picture has been found.
    pub size: (u32, u32),
    pub layout: Layout,
    pub start: (i32, i32),
    pub step: (i32, i32),
}

/// Halves go up, as in JavaScript.
fn round(value: f64) -> i32 {
    (value + 0.5).floor() as i32
}

impl Lattice {
    pub fn size(&self) -> Size {
        self.size.into()
    }

    /// The top left corner of a cell, or of a hex's tile.
    pub fn corner(&self, cell: Cell) -> Point {
        Point::new(
            self.start.0 + cell.x * self.step.0,
            self.start.1 + cell.y * self.step.1,
        )
    }

    /// How many steps it is from that corner to the centre.
    fn inset(&self) -> Pixel {
        match self.layout {
            Layout::PointUp => (HEX_INSET_ALONG, HEX_INSET_ACROSS),
            Layout::FlatUp => (HEX_INSET_ACROSS, HEX_INSET_ALONG),
            Layout::Squares => (0.5, 0.5),
        }
    }

    pub fn center(&self, cell: Cell) -> Point {
        let (steps_right, steps_down) = self.inset();
        let right = round(steps_right * f64::from(self.step.0));
        let down = round(steps_down * f64::from(self.step.1));
        self.corner(cell) + Point::new(right, down)
    }

    /// BOARD18's answer, which near the top left corner may be an odd hex.
    pub fn lookup(&self, at: Pixel) -> Cell {
        self.find(at, |sum| sum % 2 == 1)
    }

    /// The cell or real hex that a pixel is in.
    pub fn cell_at(&self, at: Pixel) -> Cell {
        self.find(at, |sum| sum % 2 != 0)
    }

    fn find(&self, at: Pixel, is_between: fn(i32) -> bool) -> Cell {
        let x = (at.0 - f64::from(self.start.0)) / f64::from(self.step.0);
        let y = (at.1 - f64::from(self.start.1)) / f64::from(self.step.1);
        match self.layout {
            Layout::Squares => Cell::new(x.floor() as i32, y.floor() as i32),
            Layout::PointUp => brick_at(x, y, is_between).into(),
            Layout::FlatUp => {
                let (place, line) = brick_at(y, x, is_between);
                Cell::new(line, place)
            }
        }
    }

    pub fn shows(&self, cell: Cell) -> bool {
        let center = self.center(cell);
        (0..self.size.0 as i32).contains(&center.x) && (0..self.size.1 as i32).contains(&center.y)
    }

    /// The next cell on the picture. Across the grain of hexes it zigzags, and the opposite press leads back.
    pub fn step(&self, from: Cell, direction: Direction) -> Cell {
        let (x, y) = direction.delta();
        let sway = |line: i32| if line % 2 == 0 { 1 } else { -1 };
        let is_vertical = x == 0;
        let choices = match (self.layout, is_vertical) {
            (Layout::Squares, _) => [(x, y); 2],
            (Layout::PointUp, true) => [(sway(from.y), y), (-sway(from.y), y)],
            (Layout::FlatUp, false) => [(x, sway(from.x)), (x, -sway(from.x))],
            _ => [(2 * x, 2 * y); 2],
        };
        let cells = choices.map(|(x, y)| Cell::new(from.x + x, from.y + y));
        let shown = cells.into_iter().find(|&cell| self.shows(cell));
        shown.unwrap_or(from)
    }

    /// The outline of a cell or hex, clockwise.
    pub fn outline(&self, cell: Cell) -> heapless::Vec<Point, 6> {
        // From the centre, in sixths of a step.
        let offsets: &[(i32, i32)] = match self.layout {
            Layout::PointUp => &[(0, -4), (6, -2), (6, 2), (0, 4), (-6, 2), (-6, -2)],
            Layout::FlatUp => &[(-4, 0), (-2, -6), (2, -6), (4, 0), (2, 6), (-2, 6)],
            Layout::Squares => &[(-3, -3), (3, -3), (3, 3), (-3, 3)],
        };
        let center = self.center(cell);
        let step = Point::from(self.step);
        let corner = |&sixths: &(i32, i32)| center + step.component_mul(sixths.into()) / 6;
        offsets.iter().map(corner).collect()
    }
}

/// BOARD18 takes hexes for lines of bricks. Given steps along and across the lines, this finds a brick's place and
/// line. `is_between` tells from their sum whether the nearest place is the joint of two bricks.
fn brick_at(along: f64, across: f64, is_between: fn(i32) -> bool) -> (i32, i32) {
    let exact_place = along - HEX_INSET_ALONG;
    let place = round(exact_place);
    let line = round(across - HEX_INSET_ACROSS);
    if !is_between(place + line) {
        (place, line)
    } else if exact_place > f64::from(place) {
        (place + 1, line)
    } else {
        (place - 1, line)
    }
}
