//! BOARD18's sessions. What was read is written back the same, but for what BOARD18 could not read.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::files::json::Field;
use crate::games::rails::table::{Count, GameBox, Piece, Session, Tile, Token};
use crate::gfx::font::transliterated;
use crate::grid::Cell;

const LISTS: [&str; 4] = ["brdTls", "brdTks", "mktTks", "trayCounts"];
/// Above what three full lists have. A table keeps several copies of its session.
const MOST_VALUES: usize = 200_000;
const FARTHEST_HEX: i32 = 10_000;
const FARTHEST_PIXEL: f64 = 1e6;

pub fn is_session(json: &Value) -> bool {
    LISTS
        .iter()
        .chain(&["gname", "boxID"])
        .any(|key| Field::root(json).optional(key).is_some())
}

/// A new game. Its counts are filled in at once, so that its box can be told from them.
pub fn blank(name: &str, game_box: &GameBox) -> Session {
    // BOARD18 takes 25 characters, and hardly any punctuation.
    let name: String = transliterated(name)
        .filter(|letter| letter.is_ascii_alphanumeric() || *letter == ' ')
        .take(25)
        .collect();
    let written = Map::from_iter([("gname".into(), name.into()), ("boxID".into(), "1".into())]);
    Session {
        written: Arc::new(written),
        tiles: Vec::new(),
        map_tokens: Vec::new(),
        market_tokens: Vec::new(),
        counts: game_box.full_counts(),
    }
}

/// A session that a user brings.
pub fn read(json: &Value) -> Result<Session, String> {
    if is_session(json) && values_in(json) > MOST_VALUES {
        return Err(format!(
            "it has more than {MOST_VALUES} values, which is the limit for a session"
        ));
    }
    read_whole(json)
}

fn values_in(json: &Value) -> usize {
    match json {
        Value::Array(items) => 1 + items.iter().map(values_in).sum::<usize>(),
        Value::Object(fields) => 1 + fields.values().map(values_in).sum::<usize>(),
        _ => 1,
    }
}

fn read_whole(json: &Value) -> Result<Session, String> {
    if !is_session(json) {
        return Err(
            "this is not a BOARD18 session: it has none of `gname`, `brdTls` and `trayCounts`"
                .into(),
        );
    }
    fn list<T>(
        json: &Value,
        key: &str,
        read: impl FnMut(Field) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        let filled = Field::root(json)
            .optional(key)
            .filter(|list| *list.value() != json!({}));
        filled.map_or(Ok(Vec::new()), |list| {
            list.entries(Session::MOST_PIECES, read)
        })
    }
    let mut written = respelt(json, &[&LISTS[..], &["gname", "boxID"]].concat());
    // Only their places among the keys are kept.
    written
        .iter_mut()
        .filter(|(key, _)| LISTS.contains(&key.as_str()))
        .for_each(|(_, list)| *list = Value::Null);
    Ok(Session {
        written: Arc::new(written),
        tiles: list(json, "brdTls", read_tile)?,
        map_tokens: list(json, "brdTks", |entry| read_token(entry, false))?,
        market_tokens: list(json, "mktTks", |entry| read_token(entry, true))?,
        counts: list(json, "trayCounts", |tray| {
            tray.entries(Session::MOST_PIECES, read_count)
        })?,
    })
}

fn read_count(field: Field) -> Result<Count, String> {
    let count = field
        .choice(&[("U", Count::Unlimited)])
        .or_else(|_| field.whole().map(Count::Left));
    count.map_err(|_| field.expected("a whole number or \"U\""))
}

fn read_tile(field: Field) -> Result<Tile, String> {
    let index = |key| {
        let field = field.get(key)?;
        let index = field
            .whole()
            .ok()
            .filter(|index| (-FARTHEST_HEX..=FARTHEST_HEX).contains(index));
        index.ok_or_else(|| field.expected(&format!("a whole number within {FARTHEST_HEX} of 0")))
    };
    let mut tile = Tile {
        piece: Piece {
            sheet: field.get("sheetNumber")?.whole()?,
            number: field.get("tileNumber")?.whole()?,
        },
        hex: Cell::new(index("xCoord")?, index("yCoord")?),
        rotation: field.optional("rotate").map_or(Ok(0), Field::whole)?,
        written: None,
    };
    tile.written = Some(Arc::new(mended(field.value(), write_tile(&tile))));
    Ok(tile)
}

fn read_token(field: Field, on_market: bool) -> Result<Token, String> {
    let pixel = |key| {
        let field = field.get(key)?;
        Some(field.number()?)
            .filter(|at| at.abs() <= FARTHEST_PIXEL)
            .ok_or_else(|| field.expected("a number within a million of 0"))
    };
    // BOARD18's own first sample says `tileNumber`.
    let number = field
        .get("tokenNumber")
        .or_else(|missing| field.optional("tileNumber").ok_or(missing))?;
    let mut token = Token {
        piece: Piece {
            sheet: field.get("sheetNumber")?.whole()?,
            number: number.whole()?,
        },
        at: (pixel("xCoord")?, pixel("yCoord")?),
        flipped: field.optional("flip").map_or(Ok(false), Field::flag)?,
        stack: field
            .optional("stack")
            .filter(|_| on_market)
            .map_or(Ok(0), Field::whole)?,
        written: None,
    };
    token.written = Some(Arc::new(mended(
        field.value(),
        write_token(&token, on_market),
    )));
    Ok(token)
}

/// An object with the `known` keys in BOARD18's own letter case.
fn respelt(object: &Value, known: &[&str]) -> Map<String, Value> {
    let spelling = |key: &String| {
        let meant = known
            .iter()
            .find(|known| key.trim().eq_ignore_ascii_case(known) && object.get(known).is_none());
        meant.map_or(key.clone(), |&known| known.to_owned())
    };
    object
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, value)| (spelling(key), value.clone()))
        .collect()
}

/// An entry as it was written, with `proper` values where BOARD18 would find text or nothing.
fn mended(entry: &Value, proper: Value) -> Map<String, Value> {
    let proper = proper.as_object().into_iter().flatten();
    let mut entry = respelt(
        entry,
        &proper
            .clone()
            .map(|(key, _)| key.as_str())
            .collect::<Vec<_>>(),
    );
    for (key, value) in proper {
        let is_needed = |old: Option<&Value>| old.map_or(key != "flip", Value::is_string);
        if is_needed(entry.get(key)) {
            entry.insert(key.clone(), value.clone());
        }
    }
    entry
}

fn write_tile(
    Tile {
        piece,
        hex,
        rotation,
        written,
    }: &Tile,
) -> Value {
    match written {
        Some(written) => json!(**written),
        None => {
            json!({ "sheetNumber": piece.sheet, "tileNumber": piece.number, "xCoord": hex.x, "yCoord": hex.y, "rotate": rotation })
        }
    }
}

fn write_token(
    Token {
        piece,
        at,
        flipped,
        stack,
        written,
    }: &Token,
    on_market: bool,
) -> Value {
    if let Some(written) = written {
        return json!(**written);
    }
    let [x, y] = [at.0, at.1].map(|at| {
        if at.fract() == 0.0 {
            json!(at as i64)
        } else {
            json!(at)
        }
    });
    let mut json = json!({ "sheetNumber": piece.sheet, "tokenNumber": piece.number, "xCoord": x, "yCoord": y, "flip": flipped });
    if on_market {
        json["stack"] = json!(stack);
    }
    json
}

pub fn write(session: &Session) -> Value {
    let count = |count: &Count| {
        if let Count::Left(left) = count {
            json!(left)
        } else {
            json!("U")
        }
    };
    let lists: [Value; 4] = [
        session.tiles.iter().map(write_tile).collect(),
        session
            .map_tokens
            .iter()
            .map(|token| write_token(token, false))
            .collect(),
        session
            .market_tokens
            .iter()
            .map(|token| write_token(token, true))
            .collect(),
        session
            .counts
            .iter()
            .map(|tray| tray.iter().map(count).collect::<Value>())
            .collect(),
    ];
    let mut json = Map::clone(&session.written);
    json.extend(LISTS.map(String::from).into_iter().zip(lists));
    json.into()
}

impl Serialize for Session {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        write(self).serialize(output)
    }
}

impl<'de> Deserialize<'de> for Session {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        read_whole(&Value::deserialize(input)?).map_err(serde::de::Error::custom)
    }
}
