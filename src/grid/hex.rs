//! Upright hexes, with a corner at the top.
//!
//! Every hex, corner and side has an integer position `(s, t, u)` with `s + t + u = 0`. Hexes are 6 apart,
//! which leaves whole numbers for the corners and sides between them.

use super::Cell;

/// The step to each neighbour, clockwise from the east.
const NEIGHBOURS: [(i32, i32); 6] = [(6, -6), (0, -6), (-6, 0), (-6, 6), (0, 6), (6, 0)];

/// One hex. Its three coordinates are multiples of 6.
///
/// ```
/// use tiledeck::grid::{Cell, Hex};
///
/// let hex = Hex::from_cell(Cell::new(2, 1));
/// assert_eq!(hex.neighbours()[1].to_cell(), Cell::new(3, 2));
/// assert_eq!(hex.steps_to(Hex::from_cell(Cell::new(0, 0))), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex {
    s: i32,
    t: i32,
}

impl Hex {
    /// The hex in a column and row, where odd rows sit half a hex to the right.
    pub const fn from_cell(cell: Cell) -> Self {
        let s = cell.x - cell.y.div_euclid(2);
        Self { s: 6 * s, t: -6 * (s + cell.y) }
    }

    /// The column and row: the opposite of [`Hex::from_cell`].
    pub const fn to_cell(self) -> Cell {
        let row = (-self.s - self.t) / 6;
        Cell::new(self.s / 6 + row.div_euclid(2), row)
    }

    /// The six hexes that touch this one, clockwise from the east.
    pub fn neighbours(self) -> [Self; 6] {
        NEIGHBOURS.map(|(s, t)| Self { s: self.s + s, t: self.t + t })
    }

    /// How many hexes away another one is.
    pub const fn steps_to(self, other: Self) -> i32 {
        let (s, t) = (self.s - other.s, self.t - other.t);
        (s.abs() + t.abs() + (s + t).abs()) / 12
    }
}
