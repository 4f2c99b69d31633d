//! What can be done at the table.

use serde::{Deserialize, Serialize};

use super::{Piece, Pixel, Restack, Session, Surface};
use crate::grid::{Cell, Direction};

/// An `entry` is a token's place in its surface's list.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// On an occupied hex this is an upgrade.
    Lay {
        piece: Piece,
        hex: Cell,
        rotation: u8,
    },
    Turn {
        hex: Cell,
        rotation: u8,
    },
    DeleteTile {
        hex: Cell,
    },
    Place {
        on: Surface,
        piece: Piece,
        at: Pixel,
        flipped: bool,
    },
    /// Puts a token at another pixel: on the map any, and on the market one in the same cell.
    Adjust {
        on: Surface,
        entry: usize,
        to: Pixel,
    },
    Flip {
        on: Surface,
        entry: usize,
    },
    Delete {
        on: Surface,
        entry: usize,
    },
    /// Moves a market token by whole cells.
    Slide {
        entry: usize,
        path: Vec<Direction>,
    },
    Restack {
        entry: usize,
        to: Restack,
    },
    Restore(Box<Session>),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("There are none of those left")]
    NoneLeft,
    #[error("That token has only one side")]
    OneSided,
    #[error("That piece is not there")]
    NoSuchPiece,
    #[error("The table is full")]
    Full,
    #[error("The save is full. Delete a snapshot or a table")]
    NoRoom,
}
