//! Which cells a board has, and which touch.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Rng;
use crate::grid::{Cell, Direction, Grid, Hex};

/// A cell's place in reading order within the shape's rectangle. It indexes every list of a board.
pub type Spot = usize;

const HEX_NEIGHBOURS: usize = 6;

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

    /// Whether a cell of the rectangle is on the board.
    fn reaches(self, cell: Cell) -> bool {
        let Self::Hexagon { radius } = self else {
            return true;
        };
        let center = Hex::from_cell(self.center());
        Hex::from_cell(cell).steps_to(center) <= radius.into()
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
        let grid = self.grid();
        Cell::new((grid.width() - 1) / 2, (grid.height() - 1) / 2)
    }

    /// A place outside the board has none.
    pub fn neighbours(self, spot: Spot) -> impl Iterator<Item = Spot> + Clone {
        let cell = self.cell(spot);
        let mut touching = cell.neighbours();
        let mut count = touching.len();
        if self.is_hex() {
            let hexes = Hex::from_cell(cell).neighbours().map(Hex::to_cell);
            touching[..HEX_NEIGHBOURS].copy_from_slice(&hexes);
            count = if self.has(spot) { HEX_NEIGHBOURS } else { 0 };
        }
        let touching = touching.into_iter().take(count);
        touching.filter_map(move |cell| self.spot(cell))
    }

    /// Moves a cursor, wrapping at the edges. Going up or down it keeps its column even where the row is too
    /// short, so that its path is straight and can be retraced. [`Shape::under`] finds the cell that it means.
    pub fn step(self, cursor: Cell, direction: Direction) -> Cell {
        let grid = self.grid();
        if matches!(direction, Direction::Up | Direction::Down) {
            return grid.step_wrapping(cursor, direction);
        }
        let start = self.cell(self.under(cursor));
        let mut next = grid.step_wrapping(start, direction);
        while !self.reaches(next) {
            next = grid.step_wrapping(next, direction);
        }
        next
    }

    /// The cell in a cursor's row that is nearest to it.
    pub fn under(self, cursor: Cell) -> Spot {
        let row = (0..self.grid().width()).map(|x| Cell::new(x, cursor.y));
        let on_board = row.filter(|&cell| self.spot(cell).is_some());
        let nearest = on_board.min_by_key(|cell| cell.x.abs_diff(cursor.x));
        let cell = nearest.unwrap_or(self.center());
        self.spot(cell).unwrap_or_default()
    }

    /// The most mines that leave room for the first click to open an area, wherever it is.
    pub fn most_mines(self) -> usize {
        let openings = self.spots().map(|spot| self.opening_size(spot));
        self.spots().count() - openings.max().unwrap_or(1)
    }

    /// How many cells a first click keeps clear: itself and its neighbours.
    pub fn opening_size(self, first: Spot) -> usize {
        1 + self.neighbours(first).count()
    }

    /// Places for mines, none at or beside `first`, with every choice as likely as any other.
    pub fn random_mines(self, mines: usize, first: Spot, rng: &mut Rng) -> Vec<Spot> {
        let kept_clear: Vec<Spot> = self.neighbours(first).chain([first]).collect();
        let allowed = self.spots().filter(|spot| !kept_clear.contains(spot));
        let mut spots: Vec<Spot> = allowed.collect();
        rng.shuffle(&mut spots);
        spots.truncate(mines);
        spots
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
