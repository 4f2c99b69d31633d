//! Whether a session can be of a box.

use super::{Count, GameBox, Kind, Piece, Session, Surface};

/// An `entry` is a piece's place in its list, which is named as in BOARD18's file.
#[derive(Debug, thiserror::Error)]
pub enum Misfit {
    #[error("brdTls[{entry}]: the box {box_id} has no tile {} on sheet {}", .piece.number, .piece.sheet)]
    Tile {
        box_id: String,
        entry: usize,
        piece: Piece,
    },
    #[error("brdTls[{entry}]: the box {box_id} has no rotation {rotation} of tile {} on sheet {}", .piece.number, .piece.sheet)]
    Rotation {
        box_id: String,
        entry: usize,
        piece: Piece,
        rotation: u8,
    },
    #[error("{list}[{entry}]: the box {box_id} has no token {} on sheet {}", .piece.number, .piece.sheet)]
    Token {
        box_id: String,
        list: &'static str,
        entry: usize,
        piece: Piece,
    },
    #[error(
        "trayCounts: its trays hold {in_session:?} kinds of piece, and those of the box {box_id} hold {in_box:?}"
    )]
    Trays {
        box_id: String,
        in_session: Vec<usize>,
        in_box: Vec<usize>,
    },
}

impl Session {
    /// Whether its pieces are in the box, and its trays have the same shape.
    pub fn check(&self, game_box: &GameBox) -> Result<(), Misfit> {
        self.check_pieces(game_box)?;
        self.check_trays(game_box)
    }

    /// Names the first entry whose piece is not in the box.
    pub fn check_pieces(&self, game_box: &GameBox) -> Result<(), Misfit> {
        self.check_tiles(game_box)?;
        self.check_tokens(Surface::Map, "brdTks", game_box)?;
        self.check_tokens(Surface::Market, "mktTks", game_box)
    }

    /// A session with no counts yet fits any trays.
    pub fn check_trays(&self, game_box: &GameBox) -> Result<(), Misfit> {
        let in_session = shape_of(&self.counts);
        let in_box = shape_of(&game_box.full_counts());
        if in_session.is_empty() || in_session == in_box {
            return Ok(());
        }
        Err(Misfit::Trays {
            box_id: game_box.id.clone(),
            in_session,
            in_box,
        })
    }

    fn check_tiles(&self, game_box: &GameBox) -> Result<(), Misfit> {
        for (entry, tile) in self.tiles.iter().enumerate() {
            let Some(supply) = game_box.supply(Kind::Tile, tile.piece) else {
                return Err(Misfit::Tile {
                    box_id: game_box.id.clone(),
                    entry,
                    piece: tile.piece,
                });
            };
            if tile.rotation >= supply.faces && !supply.turns_freely {
                return Err(Misfit::Rotation {
                    box_id: game_box.id.clone(),
                    entry,
                    piece: tile.piece,
                    rotation: tile.rotation,
                });
            }
        }
        Ok(())
    }

    fn check_tokens(
        &self,
        on: Surface,
        list: &'static str,
        game_box: &GameBox,
    ) -> Result<(), Misfit> {
        for (entry, token) in self.tokens(on).iter().enumerate() {
            if game_box.supply(Kind::token_on(on), token.piece).is_none() {
                return Err(Misfit::Token {
                    box_id: game_box.id.clone(),
                    list,
                    entry,
                    piece: token.piece,
                });
            }
        }
        Ok(())
    }
}

/// How many kinds of piece each tray holds.
fn shape_of(counts: &[Vec<Count>]) -> Vec<usize> {
    counts.iter().map(Vec::len).collect()
}
