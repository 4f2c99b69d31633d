//! What can be done at the table.

use serde::{Deserialize, Serialize};

use super::{Count, GameBox, Kind, Piece, Pixel, Restack, Session, Surface, Tile, Token};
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

impl Session {
    /// How many entries each list may have.
    pub const MOST_PIECES: usize = 5000;

    /// A refused move changes nothing.
    pub fn apply(&mut self, play: &Move, game_box: &GameBox) -> Result<(), Refusal> {
        match *play {
            Move::Lay {
                piece,
                hex,
                rotation,
            } => {
                let faces = self.take_from_tray(Kind::Tile, piece, game_box)?;
                self.lift_tile(hex, game_box);
                self.tiles.push(Tile {
                    piece,
                    hex,
                    rotation: rotation % faces,
                    written: None,
                });
            }
            Move::Turn { hex, rotation } => {
                let tile = self
                    .tiles
                    .iter_mut()
                    .rfind(|tile| tile.hex == hex)
                    .ok_or(Refusal::NoSuchPiece)?;
                tile.rotation = rotation
                    % game_box
                        .supply(Kind::Tile, tile.piece)
                        .ok_or(Refusal::NoSuchPiece)?
                        .faces;
                tile.written = None;
            }
            Move::DeleteTile { hex } => {
                self.tile_on(hex).ok_or(Refusal::NoSuchPiece)?;
                self.lift_tile(hex, game_box);
            }
            Move::Place {
                on,
                piece,
                at,
                flipped,
            } => {
                let sides = self.take_from_tray(Kind::token_on(on), piece, game_box)?;
                let token = Token {
                    piece,
                    at,
                    flipped: flipped && sides > 1,
                    stack: 0,
                    written: None,
                };
                match on {
                    Surface::Map => self.edit_tokens(on).push(token),
                    Surface::Market => self.put_underneath(token, &game_box.market),
                }
            }
            Move::Adjust { on, entry, to } => {
                let token = self.lift_token(on, entry, game_box)?;
                self.put_back(on, Token { at: to, ..token }, game_box);
            }
            Move::Flip { on, entry } => {
                let piece = self
                    .tokens(on)
                    .get(entry)
                    .ok_or(Refusal::NoSuchPiece)?
                    .piece;
                game_box
                    .supply(Kind::token_on(on), piece)
                    .filter(|supply| supply.faces > 1)
                    .ok_or(Refusal::OneSided)?;
                let token = self.lift_token(on, entry, game_box)?;
                self.put_back(
                    on,
                    Token {
                        flipped: !token.flipped,
                        ..token
                    },
                    game_box,
                );
            }
            Move::Delete { on, entry } => {
                let token = self.lift_token(on, entry, game_box)?;
                match on {
                    Surface::Map => self.recount(token.piece, 1, game_box),
                    Surface::Market => self.sort_market(&game_box.market),
                }
            }
            Move::Slide { entry, ref path } => {
                let token = self.lift_token(Surface::Market, entry, game_box)?;
                let at = path.iter().fold(token.at, |at, &direction| {
                    game_box.market.slide(at, direction)
                });
                self.put_underneath(Token { at, ..token }, &game_box.market);
            }
            Move::Restack { entry, to } => {
                let token = self.lift_token(Surface::Market, entry, game_box)?;
                self.restack(token, to, &game_box.market);
            }
            Move::Restore(ref session) => self.clone_from(session),
        }
        Ok(())
    }

    /// Lays a tile on an empty hex, even with none left in its tray.
    pub fn put_tile(&mut self, piece: Piece, hex: Cell, rotation: u8, game_box: &GameBox) {
        self.recount(piece, -1, game_box);
        self.tiles.push(Tile {
            piece,
            hex,
            rotation,
            written: None,
        });
    }

    /// Returns how many faces the piece has.
    fn take_from_tray(
        &mut self,
        kind: Kind,
        piece: Piece,
        game_box: &GameBox,
    ) -> Result<u8, Refusal> {
        let supply = game_box.supply(kind, piece).ok_or(Refusal::NoSuchPiece)?;
        let out = if kind == Kind::Tile {
            self.tiles.len()
        } else {
            self.tokens(kind.surface()).len()
        };
        if out >= Self::MOST_PIECES {
            return Err(Refusal::Full);
        }
        if self.count(kind, piece, game_box).is_spent() {
            return Err(Refusal::NoneLeft);
        }
        if kind != Kind::MarketToken {
            self.recount(piece, -1, game_box);
        }
        Ok(supply.faces)
    }

    fn recount(&mut self, piece: Piece, change: i32, game_box: &GameBox) {
        // Trays that the session does not count yet are full.
        if self.counts.len() < game_box.sheets(Surface::Map).count() {
            let counted = self.counts.len();
            self.counts
                .extend(game_box.full_counts().into_iter().skip(counted));
        }
        if let Some(Count::Left(left)) = self
            .counts
            .get_mut(piece.sheet)
            .and_then(|tray| tray.get_mut(piece.number))
        {
            *left = left.saturating_add(change);
        }
    }

    /// Returns any tile on `hex` to its tray.
    fn lift_tile(&mut self, hex: Cell, game_box: &GameBox) {
        self.tiles.iter_mut().for_each(|tile| tile.written = None);
        if let Some(entry) = self.tiles.iter().rposition(|tile| tile.hex == hex) {
            let old = self.tiles.remove(entry);
            self.recount(old.piece, 1, game_box);
        }
    }

    /// As in BOARD18, the pieces of a list lose their unknown keys when it is edited.
    pub(super) fn edit_tokens(&mut self, on: Surface) -> &mut Vec<Token> {
        let tokens = if on == Surface::Map {
            &mut self.map_tokens
        } else {
            &mut self.market_tokens
        };
        tokens.iter_mut().for_each(|token| token.written = None);
        tokens
    }

    fn lift_token(
        &mut self,
        on: Surface,
        entry: usize,
        game_box: &GameBox,
    ) -> Result<Token, Refusal> {
        let at = self.tokens(on).get(entry).ok_or(Refusal::NoSuchPiece)?.at;
        match on {
            Surface::Map => self.recount(Piece::default(), 0, game_box),
            Surface::Market => self.renumber(at, &game_box.market),
        }
        Ok(self.edit_tokens(on).remove(entry))
    }

    fn put_back(&mut self, on: Surface, token: Token, game_box: &GameBox) {
        self.edit_tokens(on).push(token);
        if on == Surface::Market {
            self.sort_market(&game_box.market);
        }
    }
}
