//! The JSON of a BOARD18 box.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::de::IgnoredAny;
use serde_json::{Value, json};

use crate::files::json::Field;
use crate::games::rails::table::{Count, GameBox, Kind, Lattice, Layout, Supply, Tray};

const MOST_TRAYS: usize = 64;
const MOST_KINDS_IN_A_TRAY: usize = 500;
const KINDS: [(&str, Kind); 3] = [
    ("tile", Kind::Tile),
    ("btok", Kind::MapToken),
    ("mtok", Kind::MarketToken),
];
const TELLING_KEYS: [&str; 2] = ["board", "tray"];
const STARTS: RangeInclusive<i32> = -10_000..=10_000;

pub fn is_box(json: &Value) -> bool {
    TELLING_KEYS
        .iter()
        .all(|key| Field::root(json).optional(key).is_some())
}

/// The same for a file's text, with nothing but its keys kept in memory.
pub fn is_box_text(text: &str) -> bool {
    let keys: BTreeMap<String, IgnoredAny> = serde_json::from_str(text).unwrap_or_default();
    TELLING_KEYS.iter().all(|wanted| {
        keys.keys()
            .any(|key| key.trim().eq_ignore_ascii_case(wanted))
    })
}

/// `stem` is the name of the JSON file, which is usually the box's id.
pub fn read(json: &Value, stem: &str) -> Result<GameBox, String> {
    let root = Field::root(json);
    let words = |key| root.optional(key).map_or(String::new(), Field::words);
    let lattice = |key: &'static str, layout| {
        let field = root.get(key)?;
        read_lattice(field, layout).map_err(|problem| format!("{key}: {problem}"))
    };
    let orientation = root.get("board")?.optional("orientation").map(Field::words);
    let flat = orientation.is_some_and(|letter| letter.trim().eq_ignore_ascii_case("f"));
    let mut game_box = GameBox {
        id: String::new(),
        name: words("bname"),
        version: words("version"),
        author: words("author"),
        map: lattice(
            "board",
            if flat {
                Layout::FlatUp
            } else {
                Layout::PointUp
            },
        )?,
        market: lattice("market", Layout::Squares)?,
        trays: root.get("tray")?.entries(MOST_TRAYS, read_tray)?,
        fingerprint: None,
    };
    game_box.id = id_of(&game_box, stem);
    Ok(game_box)
}

/// A file that was saved from a server may have any name, and then its pictures' folder tells.
fn id_of(game_box: &GameBox, stem: &str) -> String {
    let folder = Path::new(&game_box.map.picture)
        .parent()
        .and_then(Path::file_name)
        .and_then(|name| name.to_str());
    let named = |part: &str| !part.is_empty() && stem.to_lowercase().contains(&part.to_lowercase());
    let id = match folder.filter(|&folder| folder != "images") {
        Some(folder) if !named(folder) && !named(&game_box.version) => folder,
        _ => stem,
    };
    // It becomes part of file names.
    let plain = |letter: char| {
        if letter.is_ascii_alphanumeric() || letter == '_' {
            letter
        } else {
            '-'
        }
    };
    id.chars().take(60).map(plain).collect()
}

/// A start, step or size, which BOARD18 cuts to a whole number.
fn pair(
    field: Field,
    keys: [&'static str; 2],
    range: RangeInclusive<i32>,
) -> Result<(i32, i32), String> {
    let [x, y] = keys.map(|key| {
        let field = field.get(key)?;
        let length = Some(field.number()? as i32).filter(|length| range.contains(length));
        length.ok_or_else(|| {
            field.expected(&format!(
                "a number from {} to {}",
                range.start(),
                range.end()
            ))
        })
    });
    Ok((x?, y?))
}

fn read_lattice(field: Field, layout: Layout) -> Result<Lattice, String> {
    Ok(Lattice {
        picture: field.get("imgLoc")?.text()?.trim().to_owned(),
        size: (0, 0),
        layout,
        start: pair(field, ["xStart", "yStart"], STARTS)?,
        step: pair(field, ["xStep", "yStep"], 1..=2000)?,
    })
}

fn read_tray(field: Field) -> Result<Tray, String> {
    let kind = field.get("type")?.choice(&KINDS)?;
    let size = pair(field, ["xSize", "ySize"], 1..=1000)?;
    let pieces = field.get(if kind == Kind::Tile { "tile" } else { "token" })?;
    Ok(Tray {
        kind,
        name: field.optional("tName").map_or("Tray".into(), Field::words),
        picture: field.get("imgLoc")?.text()?.trim().to_owned(),
        start: pair(field, ["xStart", "yStart"], STARTS)?,
        step: pair(field, ["xStep", "yStep"], 0..=2000)?,
        size: (size.0 as u32, size.1 as u32),
        pieces: pieces.entries(MOST_KINDS_IN_A_TRAY, |piece| read_supply(piece, kind))?,
    })
}

fn read_supply(field: Field, kind: Kind) -> Result<Supply, String> {
    let count = match if kind == Kind::MarketToken {
        0
    } else {
        field.get("dups")?.whole::<u16>()?
    } {
        0 => Count::Unlimited,
        copies => Count::Left(copies.into()),
    };
    let faces = match (kind, field.optional("rots")) {
        (Kind::Tile, None) => 6,
        (Kind::Tile, Some(rots)) => rots
            .whole()
            .ok()
            .filter(|rots| (1..=12).contains(rots))
            .ok_or_else(|| rots.expected("1, 2, 3 or 6"))?,
        _ => 1 + u8::from(field.optional("flip").map_or(Ok(false), Field::flag)?),
    };
    Ok(Supply {
        count,
        faces,
        turns_freely: kind == Kind::Tile && field.value().get("rots").is_none(),
    })
}

pub fn write(game_box: &GameBox) -> Value {
    let grid = |picture: &str, start: (i32, i32), step: (i32, i32)| json!({ "imgLoc": picture, "xStart": start.0, "xStep": step.0, "yStart": start.1, "yStep": step.1 });
    let tray = |tray: &Tray| {
        let supply = |supply: &Supply| {
            let dups = if let Count::Left(copies) = supply.count {
                copies
            } else {
                0
            };
            match tray.kind {
                Kind::Tile if supply.turns_freely => json!({ "dups": dups, "Rots": supply.faces }),
                Kind::Tile => json!({ "dups": dups, "rots": supply.faces }),
                Kind::MapToken => json!({ "dups": dups, "flip": supply.faces > 1 }),
                Kind::MarketToken => json!({ "flip": supply.faces > 1 }),
            }
        };
        let mut json = grid(&tray.picture, tray.start, tray.step);
        (json["type"], json["tName"]) = (
            KINDS[tray.kind as usize].0.into(),
            tray.name.as_str().into(),
        );
        (json["xSize"], json["ySize"]) = (tray.size.0.into(), tray.size.1.into());
        json[if tray.kind == Kind::Tile {
            "tile"
        } else {
            "token"
        }] = tray.pieces.iter().map(supply).collect();
        json
    };
    let [mut board, market] = [&game_box.map, &game_box.market]
        .map(|lattice| grid(&lattice.picture, lattice.start, lattice.step));
    board["orientation"] = if game_box.map.layout == Layout::FlatUp {
        "F"
    } else {
        "P"
    }
    .into();
    let trays: Vec<Value> = game_box.trays.iter().map(tray).collect();
    json!({ "bname": game_box.name, "version": game_box.version, "author": game_box.author, "board": board, "market": market, "tray": trays })
}
