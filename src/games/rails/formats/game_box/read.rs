//! Reading a box's JSON.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::de::IgnoredAny;
use serde_json::Value;

use super::{pieces_key, type_of};
use crate::files::json::{Field, FieldError};
use crate::games::rails::table::{Count, GameBox, Kind, Lattice, Layout, Supply, Tray};

const MOST_TRAYS: usize = 64;
const MOST_KINDS_IN_A_TRAY: usize = 500;
const LONGEST_ID: usize = 60;
const TELLING_KEYS: [&str; 2] = ["board", "tray"];
const STARTS: RangeInclusive<i32> = -10_000..=10_000;
const LATTICE_STEPS: RangeInclusive<i32> = 1..=2000;
const TRAY_STEPS: RangeInclusive<i32> = 0..=2000;
const PIECE_SIZES: RangeInclusive<i32> = 1..=1000;
const ROTATIONS: RangeInclusive<u8> = 1..=12;
const USUAL_ROTATIONS: u8 = 6;

#[derive(Debug, thiserror::Error)]
pub enum BoxJsonError {
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error("{key}: {cause}")]
    Lattice {
        key: &'static str,
        cause: FieldError,
    },
}

pub fn is_box(json: &Value) -> bool {
    TELLING_KEYS.iter().all(|key| Field::root(json).has(key))
}

/// The same for a file's text, with nothing but its keys kept in memory.
pub fn is_box_text(text: &str) -> bool {
    let object: BTreeMap<String, IgnoredAny> = serde_json::from_str(text).unwrap_or_default();
    let has = |wanted: &str| {
        object
            .keys()
            .any(|key| key.trim().eq_ignore_ascii_case(wanted))
    };
    TELLING_KEYS.into_iter().all(has)
}

/// `stem` is the name of the JSON file, which is usually the box's id.
pub fn read(json: &Value, stem: &str) -> Result<GameBox, BoxJsonError> {
    let root = Field::root(json);
    let words = |key| root.optional(key).map(Field::words).unwrap_or_default();
    let lattice = |key: &'static str, layout| {
        read_lattice(root.get(key)?, layout).map_err(|cause| BoxJsonError::Lattice { key, cause })
    };
    let version = words("version");
    let map = lattice("board", layout_of(root.get("board")?))?;
    Ok(GameBox {
        id: id_of(stem, &map.picture, &version),
        name: words("bname"),
        version,
        author: words("author"),
        map,
        market: lattice("market", Layout::Squares)?,
        trays: root.get("tray")?.entries(MOST_TRAYS, read_tray)?,
        fingerprint: None,
    })
}

fn layout_of(board: Field) -> Layout {
    match board.optional("orientation") {
        Some(letter) if letter.is_word("f") => Layout::FlatUp,
        _ => Layout::PointUp,
    }
}

/// A file that was saved from a server may have any name, and then its pictures' folder tells.
fn id_of(stem: &str, map_picture: &str, version: &str) -> String {
    let is_in_stem =
        |part: &str| !part.is_empty() && stem.to_lowercase().contains(&part.to_lowercase());
    let id = match own_folder_of(map_picture) {
        Some(folder) if !is_in_stem(folder) && !is_in_stem(version) => folder,
        _ => stem,
    };
    id.chars()
        .take(LONGEST_ID)
        .map(fit_for_file_names)
        .collect()
}

fn own_folder_of(picture: &str) -> Option<&str> {
    let folder = Path::new(picture).parent()?.file_name()?;
    folder.to_str().filter(|&name| name != "images")
}

fn fit_for_file_names(letter: char) -> char {
    let is_plain = letter.is_ascii_alphanumeric() || letter == '_';
    if is_plain { letter } else { '-' }
}

fn read_lattice(object: Field, layout: Layout) -> Result<Lattice, FieldError> {
    Ok(Lattice {
        picture: read_picture(object)?,
        size: (0, 0),
        layout,
        start: read_pair(object, ["xStart", "yStart"], STARTS)?,
        step: read_pair(object, ["xStep", "yStep"], LATTICE_STEPS)?,
    })
}

fn read_tray(tray: Field) -> Result<Tray, FieldError> {
    let kinds = [Kind::Tile, Kind::MapToken, Kind::MarketToken];
    let kind = tray
        .get("type")?
        .choice(&kinds.map(|kind| (type_of(kind), kind)))?;
    let (width, height) = read_pair(tray, ["xSize", "ySize"], PIECE_SIZES)?;
    let pieces = tray.get(pieces_key(kind))?;
    Ok(Tray {
        kind,
        name: tray.optional("tName").map_or("Tray".into(), Field::words),
        picture: read_picture(tray)?,
        start: read_pair(tray, ["xStart", "yStart"], STARTS)?,
        step: read_pair(tray, ["xStep", "yStep"], TRAY_STEPS)?,
        size: (width as u32, height as u32),
        pieces: pieces.entries(MOST_KINDS_IN_A_TRAY, |piece| read_supply(piece, kind))?,
    })
}

fn read_picture(object: Field) -> Result<String, FieldError> {
    Ok(object.get("imgLoc")?.text()?.trim().to_owned())
}

fn read_pair(
    object: Field,
    [x_key, y_key]: [&str; 2],
    range: RangeInclusive<i32>,
) -> Result<(i32, i32), FieldError> {
    let x = read_length(object.get(x_key)?, &range)?;
    let y = read_length(object.get(y_key)?, &range)?;
    Ok((x, y))
}

/// A start, step or size, which BOARD18 cuts to a whole number.
fn read_length(field: Field, range: &RangeInclusive<i32>) -> Result<i32, FieldError> {
    let length = field.number()? as i32;
    if !range.contains(&length) {
        let wanted = format!("a number from {} to {}", range.start(), range.end());
        return Err(field.expected(&wanted));
    }
    Ok(length)
}

fn read_supply(piece: Field, kind: Kind) -> Result<Supply, FieldError> {
    let count = match kind {
        Kind::Tile | Kind::MapToken => read_copies(piece)?,
        Kind::MarketToken => Count::Unlimited,
    };
    let faces = match kind {
        Kind::Tile => read_rotations(piece)?,
        Kind::MapToken | Kind::MarketToken => read_sides(piece)?,
    };
    // BOARD18 knows the key only in this letter case.
    let turns_freely = kind == Kind::Tile && piece.value().get("rots").is_none();
    Ok(Supply {
        count,
        faces,
        turns_freely,
    })
}

fn read_copies(piece: Field) -> Result<Count, FieldError> {
    Ok(match piece.get("dups")?.whole::<u16>()? {
        0 => Count::Unlimited,
        copies => Count::Left(copies.into()),
    })
}

fn read_rotations(tile: Field) -> Result<u8, FieldError> {
    match tile.optional("rots") {
        Some(rotations) => rotations.whole_in(ROTATIONS, "1, 2, 3 or 6"),
        None => Ok(USUAL_ROTATIONS),
    }
}

fn read_sides(token: Field) -> Result<u8, FieldError> {
    let flips = token.read_optional("flip", Field::flag)?.unwrap_or(false);
    Ok(if flips { 2 } else { 1 })
}
