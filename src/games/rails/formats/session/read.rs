//! Reading a session, and keeping each object as it was written.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::write::{write_tile, write_token};
use super::{BOX_ID, COUNTS, MAP_TOKENS, MARKET_TOKENS, NAME, TILES, UNLIMITED};
use crate::files::json::{Field, FieldError};
use crate::games::rails::table::{Count, Piece, Session, Surface, Tile, Token};
use crate::grid::Cell;

const LISTS: [&str; 4] = [TILES, MAP_TOKENS, MARKET_TOKENS, COUNTS];
const KEYS: [&str; 6] = [TILES, MAP_TOKENS, MARKET_TOKENS, COUNTS, NAME, BOX_ID];
/// Above what three full lists have. A table keeps several copies of its session.
const MOST_VALUES: usize = 200_000;
const FARTHEST_HEX: i32 = 10_000;
const FARTHEST_PIXEL: f64 = 1e6;

#[derive(Debug, thiserror::Error)]
pub enum SessionError {
    #[error("this is not a BOARD18 session: it has none of `gname`, `brdTls` and `trayCounts`")]
    NotASession,
    #[error("it has more than {MOST_VALUES} values, which is the limit for a session")]
    TooLarge,
    #[error(transparent)]
    Field(#[from] FieldError),
}

/// A session that a user brings.
pub fn read(json: &Value) -> Result<Session, SessionError> {
    if is_session(json) && values_in(json) > MOST_VALUES {
        return Err(SessionError::TooLarge);
    }
    read_any_size(json)
}

pub fn read_any_size(json: &Value) -> Result<Session, SessionError> {
    if !is_session(json) {
        return Err(SessionError::NotASession);
    }
    let root = Field::root(json);
    Ok(Session {
        written: Arc::new(without_lists(json)),
        tiles: read_list(root, TILES, read_tile)?,
        map_tokens: read_list(root, MAP_TOKENS, |token| read_token(token, Surface::Map))?,
        market_tokens: read_list(root, MARKET_TOKENS, |token| {
            read_token(token, Surface::Market)
        })?,
        counts: read_list(root, COUNTS, |tray| {
            tray.entries(Session::MOST_PIECES, read_count)
        })?,
    })
}

fn is_session(json: &Value) -> bool {
    KEYS.iter().any(|key| Field::root(json).has(key))
}

fn values_in(json: &Value) -> usize {
    match json {
        Value::Array(items) => 1 + items.iter().map(values_in).sum::<usize>(),
        Value::Object(fields) => 1 + fields.values().map(values_in).sum::<usize>(),
        _ => 1,
    }
}

/// Of the lists, only their places among the keys are kept.
fn without_lists(json: &Value) -> Map<String, Value> {
    let mut written = respelt(json, &KEYS);
    for key in LISTS {
        if let Some(list) = written.get_mut(key) {
            *list = Value::Null;
        }
    }
    written
}

/// An empty list may be left out, or be written as `{}`.
fn read_list<T>(
    root: Field,
    key: &str,
    read: impl FnMut(Field) -> Result<T, FieldError>,
) -> Result<Vec<T>, FieldError> {
    let is_empty_object = |list: Field| list.value().as_object().is_some_and(Map::is_empty);
    match root.optional(key) {
        Some(list) if !is_empty_object(list) => list.entries(Session::MOST_PIECES, read),
        _ => Ok(Vec::new()),
    }
}

fn read_count(field: Field) -> Result<Count, FieldError> {
    if field.is_word(UNLIMITED) {
        return Ok(Count::Unlimited);
    }
    let count = field.as_whole().map(Count::Left);
    count.ok_or_else(|| field.expected("a whole number or \"U\""))
}

fn read_tile(entry: Field) -> Result<Tile, FieldError> {
    let piece = Piece {
        sheet: entry.get("sheetNumber")?.whole()?,
        number: entry.get("tileNumber")?.whole()?,
    };
    let x = read_hex_coordinate(entry.get("xCoord")?)?;
    let y = read_hex_coordinate(entry.get("yCoord")?)?;
    let mut tile = Tile {
        piece,
        hex: Cell::new(x, y),
        rotation: entry.read_optional("rotate", Field::whole)?.unwrap_or(0),
        written: None,
    };
    tile.written = Some(Arc::new(mended(entry.value(), &write_tile(&tile))));
    Ok(tile)
}

fn read_hex_coordinate(field: Field) -> Result<i32, FieldError> {
    field.whole_in(
        -FARTHEST_HEX..=FARTHEST_HEX,
        "a whole number within 10000 of 0",
    )
}

fn read_token(entry: Field, surface: Surface) -> Result<Token, FieldError> {
    let piece = read_token_piece(entry)?;
    let x = read_pixel_coordinate(entry.get("xCoord")?)?;
    let y = read_pixel_coordinate(entry.get("yCoord")?)?;
    let flipped = entry.read_optional("flip", Field::flag)?.unwrap_or(false);
    let stack = match surface {
        Surface::Map => 0,
        Surface::Market => entry.read_optional("stack", Field::whole)?.unwrap_or(0),
    };
    let mut token = Token {
        piece,
        at: (x, y),
        flipped,
        stack,
        written: None,
    };
    let proper = write_token(&token, surface);
    token.written = Some(Arc::new(mended(entry.value(), &proper)));
    Ok(token)
}

fn read_token_piece(entry: Field) -> Result<Piece, FieldError> {
    // BOARD18's own first sample says `tileNumber`.
    let number = entry
        .get("tokenNumber")
        .or_else(|missing| entry.optional("tileNumber").ok_or(missing))?;
    Ok(Piece {
        sheet: entry.get("sheetNumber")?.whole()?,
        number: number.whole()?,
    })
}

fn read_pixel_coordinate(field: Field) -> Result<f64, FieldError> {
    let coordinate = field.number()?;
    if coordinate.abs() > FARTHEST_PIXEL {
        return Err(field.expected("a number within a million of 0"));
    }
    Ok(coordinate)
}

/// An object with the `known` keys in BOARD18's own letter case.
fn respelt(object: &Value, known: &[&str]) -> Map<String, Value> {
    let mut respelt = Map::new();
    for (key, value) in object.as_object().into_iter().flatten() {
        let is_meant =
            |known: &&str| key.trim().eq_ignore_ascii_case(known) && object.get(known).is_none();
        let spelling = known.iter().copied().find(is_meant).unwrap_or(key);
        respelt.insert(spelling.to_owned(), value.clone());
    }
    respelt
}

/// An entry as it was written, with `proper` values where BOARD18 would find text or nothing.
fn mended(entry: &Value, proper: &Value) -> Map<String, Value> {
    let proper = proper.as_object().into_iter().flatten();
    let keys: Vec<&str> = proper.clone().map(|(key, _)| key.as_str()).collect();
    let mut entry = respelt(entry, &keys);
    for (key, value) in proper {
        let needs_mending = match entry.get(key) {
            Some(old) => old.is_string(),
            None => key != "flip",
        };
        if needs_mending {
            entry.insert(key.clone(), value.clone());
        }
    }
    entry
}
