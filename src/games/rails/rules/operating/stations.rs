//! Placing a station.

use crate::games::rails::rules::illegal::{Verdict, require};
use crate::games::rails::rules::{Game, Owner};
use crate::games::rails::title::{CorpId, HexId, Stop};

fn can_afford(game: &Game, corp: CorpId) -> bool {
    game.stations_left(corp) > 0 && game[corp].cash >= game.title.station_price
}

fn has_room(game: &Game, corp: CorpId, hex: HexId) -> bool {
    let face = game.board.face(hex);
    let stations = game.board.stations(hex);
    if face.stop != Some(Stop::City) || stations.has(corp) {
        return false;
    }
    let is_reserved = game
        .title
        .home_of(hex)
        .is_some_and(|owner| !stations.has(owner));
    stations.len() + usize::from(is_reserved) < face.slots
}

pub fn check(game: &Game, corp: CorpId, hex: HexId) -> Verdict {
    require(
        has_room(game, corp, hex),
        "a station needs a free slot that is not reserved, in a city new to the corporation",
    )?;
    let board = &game.board;
    let is_reached = board.reaches(corp, |arrival| {
        arrival.hex == hex && board.arrives(hex, arrival.edge)
    });
    require(is_reached, "the corporation must reach the city")
}

pub fn can_place(game: &Game, corp: CorpId) -> bool {
    let board = &game.board;
    can_afford(game, corp)
        && board.reaches(corp, |arrival| {
            board.arrives(arrival.hex, arrival.edge) && has_room(game, corp, arrival.hex)
        })
}

pub fn legal(game: &Game, corp: CorpId) -> Vec<HexId> {
    if !can_afford(game, corp) {
        return Vec::new();
    }
    let hexes = game.title.hex_ids();
    hexes
        .filter(|&hex| check(game, corp, hex).is_ok())
        .collect()
}

pub fn place(game: &mut Game, corp: CorpId, hex: HexId) {
    game.pay(Owner::Corp(corp), Owner::Bank, game.title.station_price);
    game.board.place(hex, corp);
}
