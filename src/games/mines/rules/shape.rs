//! Which cells a board has, and which touch.

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Direction, Grid};

/// A cell's place in reading order, which indexes every list of a board.
pub type Spot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub width: u8,
    pub height: u8,
}

impl Shape {
    pub const fn square(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    pub fn grid(self) -> Grid {
        Grid::new(self.width.into(), self.height.into())
    }

    pub fn spot(self, cell: Cell) -> Option<Spot> {
        self.grid().index(cell)
    }

    pub fn cell(self, spot: Spot) -> Cell {
        self.grid().cell(spot)
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        0..self.grid().area()
    }

    pub fn center(self) -> Cell {
        Cell::new((self.grid().width() - 1) / 2, (self.grid().height() - 1) / 2)
    }

    pub fn neighbours(self, spot: Spot) -> impl Iterator<Item = Spot> + Clone {
        self.cell(spot).neighbours().into_iter().filter_map(move |cell| self.spot(cell))
    }

    /// Where the cursor goes, wrapping at the edges.
    pub fn step(self, cell: Cell, direction: Direction) -> Cell {
        self.grid().step_wrapping(cell, direction)
    }

    /// The most mines that leave room for the first click to open an area, wherever it is.
    pub fn most_mines(self) -> usize {
        self.grid().area() - usize::from(self.width.min(3) * self.height.min(3))
    }
}
