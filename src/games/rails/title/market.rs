//! The stock market's grid of prices.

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

/// Read from one string a row, in which `P`, `Y` or `O` after a price gives its zone.
#[derive(Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Market(Vec<Vec<(i32, Zone)>>);

impl TryFrom<Vec<String>> for Market {
    type Error = std::num::ParseIntError;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        let square = |word: &str| {
            let zones = [('P', Zone::Par), ('Y', Zone::Yellow), ('O', Zone::Orange)];
            let marked = zones
                .iter()
                .find_map(|&(mark, zone)| Some((word.strip_suffix(mark)?, zone)));
            let (price, zone) = marked.unwrap_or((word, Zone::Plain));
            Ok((price.parse()?, zone))
        };
        rows.iter()
            .map(|row| row.split(' ').map(square).collect())
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl Market {
    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone {
        (0..).zip(&self.0).flat_map(|(row, prices)| {
            (0..prices.len() as u8).map(move |column| Square { row, column })
        })
    }

    /// Columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (
            self.0.iter().map(Vec::len).max().unwrap_or(0) as i32,
            self.0.len() as i32,
        )
    }

    pub fn price(&self, square: Square) -> i32 {
        self.0[usize::from(square.row)][usize::from(square.column)].0
    }

    pub fn zone(&self, square: Square) -> Zone {
        self.0[usize::from(square.row)][usize::from(square.column)].1
    }

    pub fn at(&self, column: i32, row: i32) -> Option<Square> {
        let square = Square {
            row: row.try_into().ok()?,
            column: column.try_into().ok()?,
        };
        self.0
            .get(usize::from(square.row))?
            .get(usize::from(square.column))
            .map(|_| square)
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
