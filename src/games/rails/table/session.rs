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
        self.written
            .get("gname")?
            .as_str()
            .map(str::trim)
            .filter(|name| !name.is_empty())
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
        let counted = self
            .counts
            .get(piece.sheet)
            .and_then(|tray| tray.get(piece.number));
        let full = game_box
            .supply(kind, piece)
            .map_or(Count::Left(0), |supply| supply.count);
        counted
            .filter(|_| kind != Kind::MarketToken)
            .copied()
            .unwrap_or(full)
    }

    /// Names the first entry whose piece is not in the box.
    pub fn check_pieces(&self, game_box: &GameBox) -> Result<(), String> {
        let check = |list: &str, kind, entry: usize, piece: Piece, rotation: u8| {
            let (Piece { sheet, number }, id) = (piece, &game_box.id);
            let what = if kind == Kind::Tile { "tile" } else { "token" };
            match game_box.supply(kind, piece) {
                None => Err(format!(
                    "{list}[{entry}]: the box {id} has no {what} {number} on sheet {sheet}"
                )),
                Some(supply) if rotation >= supply.faces && !supply.turns_freely => Err(format!(
                    "{list}[{entry}]: the box {id} has no rotation {rotation} of tile {number} on sheet {sheet}"
                )),
                Some(_) => Ok(()),
            }
        };
        for (entry, tile) in self.tiles.iter().enumerate() {
            check("brdTls", Kind::Tile, entry, tile.piece, tile.rotation)?;
        }
        for (list, surface) in [("brdTks", Surface::Map), ("mktTks", Surface::Market)] {
            for (entry, token) in self.tokens(surface).iter().enumerate() {
                check(list, Kind::token_on(surface), entry, token.piece, 0)?;
            }
        }
        Ok(())
    }

    /// Whether this can be a session of that box: its pieces are there, and its trays have the same shape.
    pub fn check(&self, game_box: &GameBox) -> Result<(), String> {
        self.check_pieces(game_box)?;
        let shape = |counts: &[Vec<Count>]| counts.iter().map(Vec::len).collect::<Vec<_>>();
        let (ours, boxed) = (shape(&self.counts), shape(&game_box.full_counts()));
        if ours.is_empty() || ours == boxed {
            return Ok(());
        }
        Err(format!(
            "trayCounts: its trays hold {ours:?} kinds of piece, and those of the box {} hold {boxed:?}",
            game_box.id
        ))
    }
}
