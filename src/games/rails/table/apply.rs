//! Carrying out a move, with the same side effects as in BOARD18.

use super::{Count, GameBox, Kind, Move, Piece, Pixel, Refusal, Session, Surface, Tile, Token};
use crate::grid::{Cell, Direction};

type Outcome = Result<(), Refusal>;

impl Session {
    /// How many entries each list may have.
    pub const MOST_PIECES: usize = 5000;

    /// A refused move changes nothing.
    pub fn apply(&mut self, play: &Move, game_box: &GameBox) -> Outcome {
        match *play {
            Move::Lay {
                piece,
                hex,
                rotation,
            } => self.lay(piece, hex, rotation, game_box)?,
            Move::Turn { hex, rotation } => self.turn(hex, rotation, game_box)?,
            Move::DeleteTile { hex } => self.delete_tile(hex, game_box)?,
            Move::Place {
                on,
                piece,
                at,
                flipped,
            } => self.place(on, piece, at, flipped, game_box)?,
            Move::Adjust { on, entry, to } => self.adjust(on, entry, to, game_box)?,
            Move::Flip { on, entry } => self.flip(on, entry, game_box)?,
            Move::Delete { on, entry } => self.delete_token(on, entry, game_box)?,
            Move::Slide { entry, ref path } => self.slide(entry, path, game_box)?,
            Move::Restack { entry, to } => {
                let token = self.lift_token(Surface::Market, entry, game_box)?;
                self.restack(token, to, &game_box.market);
            }
            Move::Restore(ref session) => self.clone_from(session),
        }
        Ok(())
    }

    fn lay(&mut self, piece: Piece, hex: Cell, rotation: u8, game_box: &GameBox) -> Outcome {
        let faces = self.take_from_tray(Kind::Tile, piece, game_box)?;
        self.lift_tile(hex, game_box);
        self.tiles.push(Tile {
            piece,
            hex,
            rotation: rotation % faces,
            written: None,
        });
        Ok(())
    }

    fn turn(&mut self, hex: Cell, rotation: u8, game_box: &GameBox) -> Outcome {
        let tile = self.tiles.iter_mut().rfind(|tile| tile.hex == hex);
        let tile = tile.ok_or(Refusal::NoSuchPiece)?;
        let supply = game_box.supply(Kind::Tile, tile.piece);
        tile.rotation = rotation % supply.ok_or(Refusal::NoSuchPiece)?.faces;
        tile.written = None;
        Ok(())
    }

    fn delete_tile(&mut self, hex: Cell, game_box: &GameBox) -> Outcome {
        if self.tile_on(hex).is_none() {
            return Err(Refusal::NoSuchPiece);
        }
        self.lift_tile(hex, game_box);
        Ok(())
    }

    fn place(
        &mut self,
        on: Surface,
        piece: Piece,
        at: Pixel,
        flipped: bool,
        game_box: &GameBox,
    ) -> Outcome {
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
        Ok(())
    }

    fn adjust(&mut self, on: Surface, entry: usize, to: Pixel, game_box: &GameBox) -> Outcome {
        let mut token = self.lift_token(on, entry, game_box)?;
        token.at = to;
        self.put_back(on, token, game_box);
        Ok(())
    }

    fn flip(&mut self, on: Surface, entry: usize, game_box: &GameBox) -> Outcome {
        let token = self.tokens(on).get(entry).ok_or(Refusal::NoSuchPiece)?;
        let supply = game_box.supply(Kind::token_on(on), token.piece);
        let has_a_back = supply.is_some_and(|supply| supply.faces > 1);
        if !has_a_back {
            return Err(Refusal::OneSided);
        }
        let mut token = self.lift_token(on, entry, game_box)?;
        token.flipped = !token.flipped;
        self.put_back(on, token, game_box);
        Ok(())
    }

    fn delete_token(&mut self, on: Surface, entry: usize, game_box: &GameBox) -> Outcome {
        let token = self.lift_token(on, entry, game_box)?;
        match on {
            Surface::Map => self.recount(token.piece, 1, game_box),
            Surface::Market => self.sort_market(&game_box.market),
        }
        Ok(())
    }

    fn slide(&mut self, entry: usize, path: &[Direction], game_box: &GameBox) -> Outcome {
        let mut token = self.lift_token(Surface::Market, entry, game_box)?;
        for &direction in path {
            token.at = game_box.market.slide(token.at, direction);
        }
        self.put_underneath(token, &game_box.market);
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
        self.count_every_tray(game_box);
        if let Some(tray) = self.counts.get_mut(piece.sheet)
            && let Some(Count::Left(left)) = tray.get_mut(piece.number)
        {
            *left = left.saturating_add(change);
        }
    }

    /// Trays that the session does not count yet are full.
    fn count_every_tray(&mut self, game_box: &GameBox) {
        let counted = self.counts.len();
        if counted < game_box.sheets(Surface::Map).count() {
            let uncounted = game_box.full_counts().into_iter().skip(counted);
            self.counts.extend(uncounted);
        }
    }

    /// Returns any tile on `hex` to its tray.
    fn lift_tile(&mut self, hex: Cell, game_box: &GameBox) {
        for tile in &mut self.tiles {
            tile.written = None;
        }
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
        for token in tokens.iter_mut() {
            token.written = None;
        }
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
            Surface::Map => self.count_every_tray(game_box),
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
