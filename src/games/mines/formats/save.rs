//! A board in a save: its mines and its covers as rows of text.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::games::mines::rules::{Board, Cover, Layout, Shape};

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
        SavedBoard { shape: self.shape(), mines: self.mines(), layout, seen: self.visible_rows() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedBoard { shape, mines, layout, seen } = SavedBoard::deserialize(deserializer)?;
        let layout = layout.map(|rows| {
            let marks = rows.concat().into_bytes();
            Layout::new(shape, shape.spots().filter(|&spot| marks.get(spot) == Some(&b'*')))
        });
        let cover = |mark| match mark {
            '#' => Cover::Covered,
            'F' => Cover::Flagged,
            _ => Cover::Open,
        };
        let covers = seen.concat().chars().map(cover).collect();
        Board::resume(shape, mines, layout, covers)
            .ok_or_else(|| D::Error::custom("the board does not fit its shape"))
    }
}
