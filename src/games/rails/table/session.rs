//! Where the pieces lie.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{GameBox, Kind, Lattice, Piece, Pixel, Surface};
use crate::grid::Cell;

/// An object as a file had it, so that it can be written back the same.
pub type Written = Arc<Map<String, Value>>;

/// It is saved as BOARD18 would write it; see `formats::session`.
#[derive(Clone, Debug)]
pub struct Session {
    pub written: Written,
    pub tiles: Vec<Tile>,
    pub map_tokens: Vec<Token>,
    pub market_tokens: Vec<Token>,
    /// Empty until the first move on the map, and then filled from the box.
    pub counts: Vec<Vec<Count>>,
}

#[derive(Clone, Debug)]
pub struct Tile {
    pub piece: Piece,
    pub hex: Cell,
    pub rotation: u8,
    pub written: Option<Written>,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub piece: Piece,
    pub at: Pixel,
    pub flipped: bool,
    /// On the market, the lowest is on top.
    pub stack: i32,
    pub written: Option<Written>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Count {
    Left(i32),
    Unlimited,
}

impl Count {
    pub fn is_spent(self) -> bool {
        matches!(self, Self::Left(..=0))
    }
}

impl Session {
    pub fn name(&self) -> Option<&str> {
        let name = self.written.get("gname")?.as_str()?.trim();
        (!name.is_empty()).then_some(name)
    }

    pub fn tokens(&self, surface: Surface) -> &[Token] {
        if surface == Surface::Map {
            &self.map_tokens
        } else {
            &self.market_tokens
        }
    }

    /// The entries of the tokens in a hex or cell, the top one first.
    pub fn tokens_in(
        &self,
        surface: Surface,
        lattice: &Lattice,
        cell: Cell,
    ) -> impl Iterator<Item = usize> + Clone {
        let entries = self.tokens(surface).iter().enumerate().rev();
        entries
            .filter(move |(_, token)| lattice.cell_at(token.at) == cell)
            .map(|(entry, _)| entry)
    }

    pub fn tile_on(&self, hex: Cell) -> Option<&Tile> {
        self.tiles.iter().rfind(|tile| tile.hex == hex)
    }

    /// How many of a piece are in its tray. Market tokens are never counted.
    pub fn count(&self, kind: Kind, piece: Piece, game_box: &GameBox) -> Count {
        if kind != Kind::MarketToken
            && let Some(tray) = self.counts.get(piece.sheet)
            && let Some(&count) = tray.get(piece.number)
        {
            return count;
        }
        let supply = game_box.supply(kind, piece);
        supply.map_or(Count::Left(0), |supply| supply.count)
    }
}
