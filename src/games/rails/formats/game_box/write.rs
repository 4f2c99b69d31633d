//! Writing a box's JSON. A box's fingerprint is taken of this text, so even the order of the keys must stay.

use serde_json::{Value, json};

use super::{pieces_key, type_of};
use crate::games::rails::table::{Count, GameBox, Kind, Lattice, Layout, Supply, Tray};

pub fn write(game_box: &GameBox) -> Value {
    let mut board = write_lattice(&game_box.map);
    let is_flat_up = game_box.map.layout == Layout::FlatUp;
    board["orientation"] = json!(if is_flat_up { "F" } else { "P" });
    let trays: Value = game_box.trays.iter().map(write_tray).collect();
    json!({
        "bname": game_box.name,
        "version": game_box.version,
        "author": game_box.author,
        "board": board,
        "market": write_lattice(&game_box.market),
        "tray": trays,
    })
}

fn write_lattice(lattice: &Lattice) -> Value {
    write_grid(&lattice.picture, lattice.start, lattice.step)
}

fn write_grid(picture: &str, start: (i32, i32), step: (i32, i32)) -> Value {
    json!({
        "imgLoc": picture,
        "xStart": start.0,
        "xStep": step.0,
        "yStart": start.1,
        "yStep": step.1,
    })
}

fn write_tray(tray: &Tray) -> Value {
    let (width, height) = tray.size;
    let pieces = tray
        .pieces
        .iter()
        .map(|supply| write_supply(supply, tray.kind));
    let mut json = write_grid(&tray.picture, tray.start, tray.step);
    json["type"] = type_of(tray.kind).into();
    json["tName"] = tray.name.as_str().into();
    json["xSize"] = width.into();
    json["ySize"] = height.into();
    json[pieces_key(tray.kind)] = pieces.collect();
    json
}

fn write_supply(supply: &Supply, kind: Kind) -> Value {
    let copies = match supply.count {
        Count::Left(copies) => copies,
        Count::Unlimited => 0,
    };
    match kind {
        Kind::Tile if supply.turns_freely => json!({ "dups": copies, "Rots": supply.faces }),
        Kind::Tile => json!({ "dups": copies, "rots": supply.faces }),
        Kind::MapToken => json!({ "dups": copies, "flip": supply.faces > 1 }),
        Kind::MarketToken => json!({ "flip": supply.faces > 1 }),
    }
}
