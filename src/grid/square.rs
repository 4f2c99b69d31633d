//! Square grids.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Direction, saving};

/// A column and a row, counted from the top left. It is saved as `[x, y]`.
///
/// ```
/// use tiledeck::grid::{Cell, Direction};
///
/// assert_eq!(Cell::new(3, 4).step(Direction::Up), Cell::new(3, 3));
/// assert_eq!(Cell::new(0, 0).neighbours().len(), 8);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The next cell in a direction.
    pub const fn step(self, direction: Direction) -> Self {
        let (x, y) = direction.delta();
        Self::new(self.x + x, self.y + y)
    }

    /// How many steps up, down, left and right lead to another cell.
    pub const fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The eight cells that touch this one, in reading order.
    pub fn neighbours(self) -> [Self; 8] {
        [
            (-1, -1),
            (0, -1),
            (1, -1),
            (-1, 0),
            (1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
        ]
        .map(|(x, y)| Self::new(self.x + x, self.y + y))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        saving::write(&[self.x, self.y], output)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        saving::read(input).map(|[x, y]| Self::new(x, y))
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

/// A rectangle of cells, numbered in reading order so that their contents can live in a list.
///
/// ```
/// use tiledeck::grid::{Cell, Direction, Grid};
///
/// let grid = Grid::new(3, 2);
/// assert_eq!(grid.index(Cell::new(1, 1)), Some(4));
/// assert_eq!(grid.index(Cell::new(3, 0)), None);
/// assert_eq!(grid.cell(4), Cell::new(1, 1));
/// assert_eq!(grid.step_wrapping(Cell::new(0, 0), Direction::Left), Cell::new(2, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    width: i32,
    height: i32,
}

impl Grid {
    /// A grid of `width` columns and `height` rows. It has at least one of each.
    pub fn new(width: u16, height: u16) -> Self {
        Self {
            width: width.max(1).into(),
            height: height.max(1).into(),
        }
    }

    /// The number of columns.
    pub const fn width(self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> i32 {
        self.height
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// A cell's place in reading order, if it is in the grid.
    pub fn index(self, cell: Cell) -> Option<usize> {
        let inside = (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y);
        inside.then(|| cell.y as usize * self.width as usize + cell.x as usize)
    }

    /// The cell at a place in reading order.
    pub const fn cell(self, index: usize) -> Cell {
        Cell::new(
            (index % self.width as usize) as i32,
            (index / self.width as usize) as i32,
        )
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The next cell in a direction, coming in at the far side after an edge.
    pub const fn step_wrapping(self, cell: Cell, direction: Direction) -> Cell {
        let next = cell.step(direction);
        Cell::new(
            next.x.rem_euclid(self.width),
            next.y.rem_euclid(self.height),
        )
    }
}
