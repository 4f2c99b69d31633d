//! What a log calls players, trains, shares, tiles and cities.

use serde_json::Value;

use crate::files::json::Field;
use crate::games::rails::rules::{Actor, Game, Laid, Setup, Train};
use crate::games::rails::title::{CorpId, HexId, Square, TileId, Title};

/// What the extra tiles of the beginner option begin with.
const EXTRA: &str = "Beg";
/// Of one corporation. They are numbered from 0, which is the president's.
pub const CERTIFICATES: u8 = 9;

/// A number if it can be read as one, and otherwise text.
pub fn player_id(field: Field) -> Value {
    match field.as_whole::<i64>() {
        Some(number) => number.into(),
        None => field.words().into(),
    }
}

pub fn actor_id(actor: Actor, title: &Title, setup: &Setup) -> Value {
    match actor {
        Actor::Player(seat) => setup.players[seat.index()].id.clone(),
        Actor::Corp(corp) => title[corp].id.clone().into(),
        Actor::Private(private) => title[private].id.clone().into(),
    }
}

/// Such as `2-0`.
pub fn train_name(train: Train, title: &Title) -> String {
    format!("{}-{}", title[train.kind].id, train.serial)
}

pub fn train_named(name: &str, title: &Title) -> Option<Train> {
    let (kind, serial) = name.split_once('-')?;
    Some(Train {
        kind: title.train_named(kind)?,
        serial: serial.parse().ok()?,
    })
}

/// Such as `IR_1`.
pub fn share_name(corp: CorpId, certificate: u8, title: &Title) -> String {
    format!("{}_{certificate}", title[corp].id)
}

pub fn share_named(name: &str, title: &Title) -> Option<(CorpId, u8)> {
    let (corp, certificate) = name.split_once('_')?;
    let corp = title.corp_named(corp)?;
    let certificate = certificate.parse().ok()?;
    (certificate < CERTIFICATES).then_some((corp, certificate))
}

/// The price, the row and the column, such as `65,5,3`.
pub fn square_name(square: Square, title: &Title) -> String {
    let price = title.market.price(square);
    format!("{price},{},{}", square.row, square.column)
}

pub fn square_named(name: &str, title: &Title) -> Option<Square> {
    let numbers = name.split(',').map(|number| number.trim().parse().ok());
    let numbers: Vec<i32> = numbers.collect::<Option<_>>()?;
    let [price, row, column] = numbers.try_into().ok()?;
    let square = title.market.at(column, row)?;
    (title.market.price(square) == price).then_some(square)
}

/// The tile and which copy of it, such as `57-1`.
pub fn tile_name(laid: Laid, title: &Title) -> String {
    let tile = &title[laid.tile];
    match laid.copy.checked_sub(tile.count) {
        Some(extra) => format!("{EXTRA}{}-{extra}", tile.id),
        None => format!("{}-{}", tile.id, laid.copy),
    }
}

pub fn tile_named(name: &str, title: &Title) -> Option<(TileId, u8)> {
    let (number, copy) = name.split_once('-')?;
    let tile = title.tile_named(number.trim_start_matches(EXTRA))?;
    let copy: u8 = copy.parse().ok()?;
    let is_extra = number.starts_with(EXTRA);
    let first_copy = if is_extra { title[tile].count } else { 0 };
    Some((tile, first_copy.checked_add(copy)?))
}

/// A city is named after its tile, or after its hex while that has none.
pub fn city_name(hex: HexId, game: &Game) -> String {
    match game.board.tile(hex) {
        Some(laid) => format!("{}-0", tile_name(laid, game.title)),
        None => format!("{}-0-0", game.title[hex].id),
    }
}

pub fn city_named(name: &str, game: &Game) -> Option<HexId> {
    let title = game.title;
    let (tile, _) = name.rsplit_once('-')?;
    let copy_on = |hex| game.board.tile(hex).map(|laid| (laid.tile, laid.copy));
    if let Some(copy) = tile_named(tile, title) {
        return title.hex_ids().find(|&hex| copy_on(hex) == Some(copy));
    }
    let (hex, _) = tile.split_once('-')?;
    title.hex_named(hex).filter(|&hex| copy_on(hex).is_none())
}
