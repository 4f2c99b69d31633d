//! Writing a session. A piece that has not been touched is written as it was read.

use serde_json::{Map, Value, json};

use super::{COUNTS, MAP_TOKENS, MARKET_TOKENS, TILES, UNLIMITED};
use crate::games::rails::table::{Count, Session, Surface, Tile, Token};

pub fn write(session: &Session) -> Value {
    let tiles = session.tiles.iter().map(write_tile);
    let counts = session.counts.iter().map(|tray| write_counts(tray));
    let mut json = Map::clone(&session.written);
    json.insert(TILES.into(), tiles.collect());
    json.insert(MAP_TOKENS.into(), write_tokens(session, Surface::Map));
    json.insert(MARKET_TOKENS.into(), write_tokens(session, Surface::Market));
    json.insert(COUNTS.into(), counts.collect());
    json.into()
}

pub fn write_tile(tile: &Tile) -> Value {
    if let Some(written) = &tile.written {
        return Map::clone(written).into();
    }
    json!({
        "sheetNumber": tile.piece.sheet,
        "tileNumber": tile.piece.number,
        "xCoord": tile.hex.x,
        "yCoord": tile.hex.y,
        "rotate": tile.rotation,
    })
}

fn write_tokens(session: &Session, surface: Surface) -> Value {
    let tokens = session.tokens(surface).iter();
    tokens.map(|token| write_token(token, surface)).collect()
}

pub fn write_token(token: &Token, surface: Surface) -> Value {
    if let Some(written) = &token.written {
        return Map::clone(written).into();
    }
    let (x, y) = token.at;
    let mut json = json!({
        "sheetNumber": token.piece.sheet,
        "tokenNumber": token.piece.number,
        "xCoord": write_coordinate(x),
        "yCoord": write_coordinate(y),
        "flip": token.flipped,
    });
    if surface == Surface::Market {
        json["stack"] = token.stack.into();
    }
    json
}

/// A whole number has no decimal point, as in JavaScript.
fn write_coordinate(coordinate: f64) -> Value {
    if coordinate.fract() == 0.0 {
        json!(coordinate as i64)
    } else {
        json!(coordinate)
    }
}

fn write_counts(tray: &[Count]) -> Value {
    let write_count = |count: &Count| match count {
        Count::Left(left) => json!(left),
        Count::Unlimited => json!(UNLIMITED),
    };
    tray.iter().map(write_count).collect()
}
