//! A game's position as pieces of the built-in box.

use super::session;
use crate::games::rails::art::{self, Zoom};
use crate::games::rails::boxes::{own_piece, own_slot};
use crate::games::rails::rules::Game;
use crate::games::rails::table::{GameBox, Kind, Move, Piece, Session, Surface};
use crate::gfx::Point;

/// Beginner's tiles beyond the box's supply take its count below 0.
pub fn of(game: &Game, name: &str, game_box: &GameBox) -> Session {
    let (title, mut session) = (game.title, session::blank(name, game_box));
    let stations = game_box
        .trays
        .iter()
        .position(|tray| tray.kind == Kind::MapToken)
        .unwrap_or(0);
    let place = |session: &mut Session, on, piece, at: Point| {
        // The box has every corporation's tokens.
        let _ = session.apply(
            &Move::Place {
                on,
                piece,
                at: (at.x.into(), at.y.into()),
                flipped: false,
            },
            game_box,
        );
    };
    for hex in title.hex_ids() {
        let cell = title[hex].place.into();
        if let Some(laid) = game.board.tile(hex) {
            session.put_tile(
                own_piece(laid.tile),
                cell,
                laid.rotation % title[laid.tile].face.rotations(),
                game_box,
            );
        }
        // The first slot is its owner's, if this is a home.
        let (home, here) = (title.home_of(hex), game.board.stations(hex));
        let mut corps: Vec<_> = title.corp_ids().filter(|&corp| here.has(corp)).collect();
        corps.sort_by_key(|&corp| Some(corp) != home);
        for corp in corps {
            let at = own_slot(
                &session,
                game_box,
                cell,
                usize::from(home.is_some_and(|home| home != corp)),
            )
            .unwrap_or(game_box.map.center(cell));
            place(
                &mut session,
                Surface::Map,
                Piece {
                    sheet: stations,
                    number: corp.index(),
                },
                at,
            );
        }
    }
    for pile in game
        .market_order()
        .chunk_by(|&a, &b| game[a].square == game[b].square)
    {
        for (depth, &corp) in (0..).zip(pile) {
            let center =
                art::square_area(game[corp].square.unwrap_or_default(), Zoom::FULL).center();
            let aside = if pile.len() > 1 {
                24 * depth / (pile.len() as i32 - 1) - 12
            } else {
                0
            };
            place(
                &mut session,
                Surface::Market,
                Piece {
                    sheet: 0,
                    number: corp.index(),
                },
                center + Point::new(aside, 12),
            );
        }
    }
    session
}
