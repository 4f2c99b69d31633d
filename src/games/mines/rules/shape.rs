//! Which cells a board has, and which touch.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Rng;
use crate::grid::{Cell, Direction, Grid, Hex};

/// A cell's place in reading order within the shape's rectangle. It indexes every list of a board.
pub type Spot = usize;

/// On hexes, odd rows sit half a cell to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Square {
        width: u8,
        height: u8,
    },
    Hex {
        width: u8,
        height: u8,
    },
    /// Every hex within `radius` steps of a middle one. The corners of its rectangle are outside it.
    Hexagon {
        radius: u8,
    },
}

impl Shape {
    pub const LARGEST_RADIUS: u8 = 127;

    pub const fn square(width: u8, height: u8) -> Self {
        Self::Square { width, height }
    }

    pub fn is_hex(self) -> bool {
        !matches!(self, Self::Square { .. })
    }

    /// The rectangle that holds it.
    pub fn grid(self) -> Grid {
        match self {
            Self::Square { width, height } | Self::Hex { width, height } => {
                Grid::new(width.into(), height.into())
            }
            Self::Hexagon { radius } => {
                let side = 2 * u16::from(radius.min(Self::LARGEST_RADIUS)) + 1;
                Grid::new(side, side)
            }
        }
    }

    /// A cell's spot, if it is on the board.
    pub fn spot(self, cell: Cell) -> Option<Spot> {
        self.grid().index(cell).filter(|_| self.reaches(cell))
    }

    fn reaches(self, cell: Cell) -> bool {
        match self {
            Self::Hexagon { radius } => {
                Hex::from_cell(cell).steps_to(Hex::from_cell(self.center())) <= radius.into()
            }
            _ => true,
        }
    }

    pub fn cell(self, spot: Spot) -> Cell {
        self.grid().cell(spot)
    }

    fn has(self, spot: Spot) -> bool {
        !matches!(self, Self::Hexagon { .. }) || self.reaches(self.cell(spot))
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.grid().area()).filter(move |&spot| self.has(spot))
    }

    /// The places in the rectangle that are not on the board.
    pub fn outside(self) -> impl Iterator<Item = Spot> {
        (0..self.grid().area()).filter(move |&spot| !self.has(spot))
    }

    pub fn center(self) -> Cell {
        Cell::new(
            (self.grid().width() - 1) / 2,
            (self.grid().height() - 1) / 2,
        )
    }

    pub fn neighbours(self, spot: Spot) -> impl Iterator<Item = Spot> + Clone {
        let cell = self.cell(spot);
        let mut touching = cell.neighbours();
        let mut count = touching.len();
        if self.is_hex() {
            count = if self.has(spot) { 6 } else { 0 };
            touching[..6].copy_from_slice(&Hex::from_cell(cell).neighbours().map(Hex::to_cell));
        }
        touching
            .into_iter()
            .take(count)
            .filter_map(move |cell| self.spot(cell))
    }

    /// Moves a cursor, wrapping at the edges. Going up or down it keeps its column even where the row is too
    /// short, so that its path is straight and can be retraced. [`Shape::under`] finds the cell that it means.
    pub fn step(self, cursor: Cell, direction: Direction) -> Cell {
        let next = |&cell: &Cell| Some(self.grid().step_wrapping(cell, direction));
        match direction {
            Direction::Up | Direction::Down => next(&cursor),
            _ => std::iter::successors(Some(self.cell(self.under(cursor))), next)
                .skip(1)
                .find(|&cell| self.reaches(cell)),
        }
        .unwrap_or(cursor)
    }

    /// The cell in a cursor's row that is nearest to it.
    pub fn under(self, cursor: Cell) -> Spot {
        let row = (0..self.grid().width())
            .filter_map(|x| Some((x.abs_diff(cursor.x), self.spot(Cell::new(x, cursor.y))?)));
        row.min()
            .map(|(_, spot)| spot)
            .or(self.spot(self.center()))
            .unwrap_or_default()
    }

    /// The most mines that leave room for the first click to open an area, wherever it is.
    pub fn most_mines(self) -> usize {
        let most_neighbours = self
            .spots()
            .map(|spot| self.neighbours(spot).count())
            .max()
            .unwrap_or(0);
        self.spots().count() - 1 - most_neighbours
    }

    /// Places for mines, none at or beside `first`, with every choice as likely as any other.
    pub fn random_mines(
        self,
        mines: usize,
        first: Spot,
        rng: &mut Rng,
    ) -> impl Iterator<Item = Spot> + use<> {
        let kept_clear: Vec<Spot> = self.neighbours(first).chain([first]).collect();
        let mut spots: Vec<Spot> = self
            .spots()
            .filter(|spot| !kept_clear.contains(spot))
            .collect();
        rng.shuffle(&mut spots);
        spots.into_iter().take(mines)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Square { width, height } => write!(out, "{width}×{height}"),
            Self::Hex { width, height } => write!(out, "{width}×{height} hex"),
            Self::Hexagon { radius } => write!(out, "hexagon {radius}"),
        }
    }
}
