//! Boards as text.

mod save;

use super::rules::{Board, Cover, Layout, Shape, Spot};

/// One string for each row, with one character for each cell.
fn rows(shape: Shape, mark: impl Fn(Spot) -> char) -> Vec<String> {
    let marks: Vec<char> = shape.spots().map(mark).collect();
    marks.chunks(shape.grid().width() as usize).map(String::from_iter).collect()
}

impl Layout {
    /// `*` is a mine and `.` is safe.
    pub fn rows(&self) -> Vec<String> {
        rows(self.shape(), |spot| if self.is_mine(spot) { '*' } else { '.' })
    }
}

impl Board {
    /// What the player sees: `#` is covered, `F` a flag, a digit an open cell and `*` an exploded mine.
    pub fn visible_rows(&self) -> Vec<String> {
        rows(self.shape(), |spot| match self.cover(spot) {
            Cover::Covered => '#',
            Cover::Flagged => 'F',
            Cover::Open => self.number(spot).map_or('*', |number| char::from(b'0' + number)),
        })
    }
}
