//! A game's position as pieces of its title's own box.

use super::session;
use crate::games::rails::art::{self, Zoom};
use crate::games::rails::boxes::{own_piece, own_slot};
use crate::games::rails::rules::Game;
use crate::games::rails::table::{GameBox, Kind, Move, Piece, Session, Surface};
use crate::games::rails::title::{CorpId, HexId};
use crate::gfx::Point;

/// The markers in one square are spread over this many pixels.
const PILE_WIDTH: i32 = 24;
/// How far below a square's centre they lie, so that its price shows.
const BELOW_PRICE: i32 = 12;

/// Beginner's tiles beyond the box's supply take its count below 0.
pub fn of(game: &Game, name: &str, game_box: &GameBox) -> Session {
    let mut layout = Layout {
        game,
        game_box,
        session: session::blank(name, game_box),
    };
    for hex in game.title.hex_ids() {
        layout.lay_tile(hex);
        layout.place_stations(hex);
    }
    let share_a_square = |&one: &CorpId, &other: &CorpId| game[one].square == game[other].square;
    for pile in game.market_order().chunk_by(share_a_square) {
        layout.place_markers(pile);
    }
    layout.session
}

struct Layout<'a> {
    game: &'a Game,
    game_box: &'a GameBox,
    session: Session,
}

impl Layout<'_> {
    fn lay_tile(&mut self, hex: HexId) {
        let title = self.game.title;
        if let Some(laid) = self.game.board.tile(hex) {
            let piece = own_piece(title, laid.tile);
            let rotation = laid.rotation % title[laid.tile].face.rotations();
            self.session
                .put_tile(piece, title[hex].place.into(), rotation, self.game_box);
        }
    }

    fn place_stations(&mut self, hex: HexId) {
        let title = self.game.title;
        let cell = title[hex].place.into();
        let stations = self.game.board.stations(hex);
        let mut corps: Vec<_> = title
            .corp_ids()
            .filter(|&corp| stations.has(corp))
            .collect();
        // The first slot is its owner's, if this is a home.
        let owner = title.home_of(hex);
        corps.sort_by_key(|&corp| Some(corp) != owner);
        for corp in corps {
            let kept_slots = usize::from(owner.is_some_and(|owner| owner != corp));
            let slot = own_slot(title, &self.session, self.game_box, cell, kept_slots);
            self.place(
                Surface::Map,
                corp,
                slot.unwrap_or(self.game_box.map.center(cell)),
            );
        }
    }

    fn place_markers(&mut self, pile: &[CorpId]) {
        let gaps = pile.len() as i32 - 1;
        for (depth, &corp) in (0..).zip(pile) {
            let square = self.game[corp].square.unwrap_or_default();
            let center = art::square_area(square, Zoom::FULL).center();
            let aside = match gaps {
                0 => 0,
                _ => PILE_WIDTH * depth / gaps - PILE_WIDTH / 2,
            };
            self.place(
                Surface::Market,
                corp,
                center + Point::new(aside, BELOW_PRICE),
            );
        }
    }

    fn place(&mut self, on: Surface, corp: CorpId, at: Point) {
        let mut sheets = self.game_box.sheets(on);
        let sheet = sheets.position(|(_, tray)| tray.kind == Kind::token_on(on));
        let play = Move::Place {
            on,
            piece: Piece {
                sheet: sheet.unwrap_or(0),
                number: corp.index(),
            },
            at: (at.x.into(), at.y.into()),
            flipped: false,
        };
        // The box has every corporation's tokens.
        let _ = self.session.apply(&play, self.game_box);
    }
}
