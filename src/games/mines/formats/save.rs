//! A board in a save: its mines and its covers as rows of text.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Puzzle;
use crate::games::mines::rules::{Board, Cover, Layout, Shape};
use crate::grid::Cell;

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("the board does not fit its shape")]
    Misfit,
    #[error("the first click is off the board")]
    FirstOutside,
}

#[derive(Serialize, Deserialize)]
struct SavedBoard {
    shape: Shape,
    mines: usize,
    layout: Option<Vec<String>>,
    seen: Vec<String>,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedBoard {
            shape: self.shape(),
            mines: self.mines(),
            layout: self.layout().map(Layout::rows),
            seen: self.visible_rows(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = SavedBoard::deserialize(deserializer)?;
        let shape = saved.shape;
        let layout = saved.layout.map(|rows| Layout::from_rows(shape, &rows));
        let covers = saved.seen.concat().chars().map(cover_of).collect();
        let board = Board::resume(shape, saved.mines, layout, covers);
        board.ok_or_else(|| D::Error::custom(SaveError::Misfit))
    }
}

fn cover_of(mark: char) -> Cover {
    match mark {
        '#' | ' ' => Cover::Covered,
        'F' => Cover::Flagged,
        _ => Cover::Open,
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedPuzzle {
    shape: Shape,
    layout: Vec<String>,
    first: Option<Cell>,
}

impl From<Puzzle> for SavedPuzzle {
    fn from(Puzzle { layout, first }: Puzzle) -> Self {
        Self {
            shape: layout.shape(),
            layout: layout.rows(),
            first: first.map(|spot| layout.shape().cell(spot)),
        }
    }
}

impl TryFrom<SavedPuzzle> for Puzzle {
    type Error = SaveError;

    fn try_from(saved: SavedPuzzle) -> Result<Self, SaveError> {
        let first = match saved.first {
            Some(cell) => Some(saved.shape.spot(cell).ok_or(SaveError::FirstOutside)?),
            None => None,
        };
        let layout = Layout::from_rows(saved.shape, &saved.layout);
        Ok(Self { layout, first })
    }
}
