//! The stock market's grid of prices.

use std::num::ParseIntError;

use serde::{Deserialize, Serialize};

use crate::grid::Direction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zone {
    Plain,
    /// A corporation may start here.
    Par,
    /// Certificates do not count towards the limit.
    Yellow,
    /// The same, and a player may hold more than 60%.
    Orange,
}

struct Cell {
    price: i32,
    zone: Zone,
}

impl Cell {
    /// `P`, `Y` or `O` after the price gives the zone.
    fn read(word: &str) -> Result<Self, ParseIntError> {
        let zone = match word.chars().last() {
            Some('P') => Zone::Par,
            Some('Y') => Zone::Yellow,
            Some('O') => Zone::Orange,
            _ => Zone::Plain,
        };
        let price = word.trim_end_matches(['P', 'Y', 'O']).parse()?;
        Ok(Self { price, zone })
    }
}

/// Read from one string a row.
#[derive(Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Market {
    rows: Vec<Vec<Cell>>,
}

impl TryFrom<Vec<String>> for Market {
    type Error = ParseIntError;

    fn try_from(lines: Vec<String>) -> Result<Self, ParseIntError> {
        let read_row = |line: &String| line.split(' ').map(Cell::read).collect();
        let rows = lines.iter().map(read_row).collect::<Result<_, _>>()?;
        Ok(Self { rows })
    }
}

impl Market {
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        (0..).zip(&self.rows).flat_map(|(row, cells)| {
            (0..cells.len() as u8).map(move |column| Square { row, column })
        })
    }

    /// Columns and rows.
    pub fn size(&self) -> (i32, i32) {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        (columns as i32, self.rows.len() as i32)
    }

    fn cell(&self, square: Square) -> &Cell {
        &self.rows[usize::from(square.row)][usize::from(square.column)]
    }

    pub fn price(&self, square: Square) -> i32 {
        self.cell(square).price
    }

    pub fn zone(&self, square: Square) -> Zone {
        self.cell(square).zone
    }

    pub fn at(&self, column: i32, row: i32) -> Option<Square> {
        let row = u8::try_from(row).ok()?;
        let column = u8::try_from(column).ok()?;
        let cells = self.rows.get(usize::from(row))?;
        (usize::from(column) < cells.len()).then_some(Square { row, column })
    }

    /// Where a marker goes. At the end of a row, right becomes up and left becomes down.
    pub fn moved(&self, from: Square, direction: Direction) -> Square {
        let step = |direction: Direction| {
            let (x, y) = direction.delta();
            self.at(i32::from(from.column) + x, i32::from(from.row) + y)
        };
        let instead = match direction {
            Direction::Right => Direction::Up,
            Direction::Left => Direction::Down,
            vertical => vertical,
        };
        step(direction).or_else(|| step(instead)).unwrap_or(from)
    }
}
