//! Boards as text and in other programs' files.

mod bitmap;
pub mod file;
pub mod lines;
pub mod mbf;
mod save;
pub mod tatham;

use serde::{Deserialize, Serialize};

use super::rules::{Board, Cover, Layout, Shape, Spot};

/// A layout with its first click, if it has one: what other programs share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "save::SavedPuzzle", into = "save::SavedPuzzle")]
pub struct Puzzle {
    pub layout: Layout,
    pub first: Option<Spot>,
}

/// One string for each row, with one character for each cell and a space for each place outside the board.
fn rows(shape: Shape, mark: impl Fn(Spot) -> char) -> Vec<String> {
    let mut marks = vec![' '; shape.grid().area()];
    for spot in shape.spots() {
        marks[spot] = mark(spot);
    }
    let width = shape.grid().width() as usize;
    marks.chunks(width).map(String::from_iter).collect()
}

impl Layout {
    /// The opposite of [`Layout::rows`].
    fn from_rows(shape: Shape, rows: &[String]) -> Self {
        let marks = rows.concat().into_bytes();
        Self::from_fn(shape, |spot| marks.get(spot) == Some(&b'*'))
    }

    /// `*` is a mine and `.` is safe.
    pub fn rows(&self) -> Vec<String> {
        let mark = |spot| if self.is_mine(spot) { '*' } else { '.' };
        rows(self.shape(), mark)
    }
}

impl Board {
    /// What the player sees: `#` is covered, `F` a flag, a digit an open cell and `*` an exploded mine.
    pub fn visible_rows(&self) -> Vec<String> {
        rows(self.shape(), |spot| self.visible_mark(spot))
    }

    fn visible_mark(&self, spot: Spot) -> char {
        match (self.cover(spot), self.number(spot)) {
            (Cover::Covered, _) => '#',
            (Cover::Flagged, _) => 'F',
            (Cover::Open, Some(number)) => char::from(b'0' + number),
            (Cover::Open, None) => '*',
        }
    }
}
