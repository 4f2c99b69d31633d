//! A board in a save: its mines and its covers as rows of text.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Puzzle;
use crate::games::mines::rules::{Board, Cover, Layout, Shape};
use crate::grid::Cell;

#[derive(Serialize, Deserialize)]
struct SavedBoard {
    shape: Shape,
    mines: usize,
    layout: Option<Vec<String>>,
    seen: Vec<String>,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let layout = self.layout().map(Layout::rows);
        SavedBoard {
            shape: self.shape(),
            mines: self.mines(),
            layout,
            seen: self.visible_rows(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedBoard {
            shape,
            mines,
            layout,
            seen,
        } = SavedBoard::deserialize(deserializer)?;
        let layout = layout.map(|rows| Layout::from_rows(shape, &rows));
        let cover = |mark| match mark {
            '#' | ' ' => Cover::Covered,
            'F' => Cover::Flagged,
            _ => Cover::Open,
        };
        let covers = seen.concat().chars().map(cover).collect();
        Board::resume(shape, mines, layout, covers)
            .ok_or_else(|| D::Error::custom("the board does not fit its shape"))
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
    type Error = &'static str;

    fn try_from(
        SavedPuzzle {
            shape,
            layout,
            first,
        }: SavedPuzzle,
    ) -> Result<Self, Self::Error> {
        let first = first
            .map(|cell| shape.spot(cell).ok_or("the first click is off the board"))
            .transpose()?;
        Ok(Self {
            layout: Layout::from_rows(shape, &layout),
            first,
        })
    }
}
