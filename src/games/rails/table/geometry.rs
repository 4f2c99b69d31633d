//! From pixels to hexes and cells, and back. Hexes have doubled coordinates: a real one has an even `x + y`.

use serde::{Deserialize, Serialize};

use crate::gfx::{Point, Size};
use crate::grid::{Cell, Direction};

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
            Layout::PointUp => (1.0, 2.0 / 3.0),
            Layout::FlatUp => (2.0 / 3.0, 1.0),
            Layout::Squares => (0.5, 0.5),
        }
    }

    pub fn center(&self, cell: Cell) -> Point {
        let (x, y) = self.inset();
        self.corner(cell)
            + Point::new(
                round(x * f64::from(self.step.0)),
                round(y * f64::from(self.step.1)),
            )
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
        let steps = |at: f64, start: i32, step: i32| (at - f64::from(start)) / f64::from(step);
        let (x, y) = (
            steps(at.0, self.start.0, self.step.0),
            steps(at.1, self.start.1, self.step.1),
        );
        let brick = |along: f64, across: f64| {
            let (place, line) = (round(along - 1.0), round(across - 2.0 / 3.0));
            let aside = if along - 1.0 > f64::from(place) {
                1
            } else {
                -1
            };
            (
                place + if is_between(place + line) { aside } else { 0 },
                line,
            )
        };
        match self.layout {
            Layout::Squares => Cell::new(x.floor() as i32, y.floor() as i32),
            Layout::PointUp => brick(x, y).into(),
            Layout::FlatUp => {
                let (place, line) = brick(y, x);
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
        let choices = match (self.layout, x == 0) {
            (Layout::Squares, _) => [(x, y); 2],
            (Layout::PointUp, true) => [(sway(from.y), y), (-sway(from.y), y)],
            (Layout::FlatUp, false) => [(x, sway(from.x)), (x, -sway(from.x))],
            _ => [(2 * x, 2 * y); 2],
        };
        choices
            .map(|(x, y)| Cell::new(from.x + x, from.y + y))
            .into_iter()
            .find(|&cell| self.shows(cell))
            .unwrap_or(from)
    }

    /// The outline of a cell or hex, clockwise.
    pub fn outline(&self, cell: Cell) -> heapless::Vec<Point, 6> {
        let (x, y) = self.step;
        let offsets: &[(i32, i32)] = match self.layout {
            Layout::PointUp => &[(0, -4), (6, -2), (6, 2), (0, 4), (-6, 2), (-6, -2)],
            Layout::FlatUp => &[(-4, 0), (-2, -6), (2, -6), (4, 0), (2, 6), (-2, 6)],
            Layout::Squares => &[(-3, -3), (3, -3), (3, 3), (-3, 3)],
        };
        offsets
            .iter()
            .map(|(east, south)| self.center(cell) + Point::new(east * x / 6, south * y / 6))
            .collect()
    }
}
