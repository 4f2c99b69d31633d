//! Reads a title's file, and works out what it leaves unsaid.

use super::{
    Border, EDGES, Face, HexId, MOST_HEXES, MOST_SIDES, MOST_TILES, TileId, Title, Zone, opposite,
};

/// The step in columns and half rows across each edge.
const ACROSS: [(i32, i32); EDGES as usize] = [(0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1), (1, 1)];

#[derive(Debug, thiserror::Error)]
pub enum TitleError {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("the title has nothing called {0}")]
    UnknownName(String),
    #[error("the hex {0} is not named by a letter and a number")]
    HexName(String),
    #[error(
        "a title may have {MOST_HEXES} hexes, {MOST_SIDES} hex sides and {MOST_TILES} kinds of tile"
    )]
    TooLarge,
}

pub fn read(json: &str) -> Result<Title, TitleError> {
    let mut title: Title = serde_json::from_str(json)?;
    if title.hexes.len() > MOST_HEXES || title.tiles.len() > MOST_TILES {
        return Err(TitleError::TooLarge);
    }
    look_up_names(&mut title)?;
    look_up_upgrades(&mut title)?;
    list_pars(&mut title);
    for hex in &mut title.hexes {
        hex.place = place_of(&hex.id).ok_or_else(|| TitleError::HexName(hex.id.clone()))?;
    }
    join_hexes(&mut title)?;
    Ok(title)
}

fn find<Id>(
    title: &Title,
    named: fn(&Title, &str) -> Option<Id>,
    name: &str,
) -> Result<Id, TitleError> {
    named(title, name).ok_or_else(|| TitleError::UnknownName(name.to_owned()))
}

fn look_up_names(title: &mut Title) -> Result<(), TitleError> {
    for corp in title.corp_ids() {
        let home = find(title, Title::hex_named, &title[corp].home_name)?;
        title.corporations[corp.index()].home = home;
    }
    for private in title.private_ids() {
        if let Some(name) = &title[private].blocks_name {
            let blocked = find(title, Title::hex_named, name)?;
            title.privates[private.index()].blocks = Some(blocked);
        }
    }
    for kind in title.train_kinds() {
        if let Some(name) = &title[kind].rusts_name {
            let rusted = find(title, Title::train_named, name)?;
            title.trains[kind.index()].rusts = Some(rusted);
        }
    }
    Ok(())
}

fn look_up_upgrades(title: &mut Title) -> Result<(), TitleError> {
    for hex in title.hex_ids() {
        title.hexes[hex.index()].face.upgrades = upgrades_of(title, &title[hex].face)?;
    }
    for tile in title.tile_ids() {
        title.tiles[tile.index()].face.upgrades = upgrades_of(title, &title[tile].face)?;
    }
    Ok(())
}

fn upgrades_of(title: &Title, face: &Face) -> Result<Vec<TileId>, TitleError> {
    let names = face.upgrade_names.split_whitespace();
    names
        .map(|name| find(title, Title::tile_named, name))
        .collect()
}

fn list_pars(title: &mut Title) {
    let market = &title.market;
    let is_par = |&square: &_| market.zone(square) == Zone::Par;
    title.pars = market.squares().filter(is_par).collect();
    title.pars.sort_by_key(|&square| market.price(square));
}

/// `B7` is column 1 and half row 7.
fn place_of(name: &str) -> Option<(i32, i32)> {
    let column = name.bytes().next()?.checked_sub(b'A')?;
    let half_row = name.get(1..)?.parse().ok()?;
    Some((column.into(), half_row))
}

/// Numbers each hex side that track may cross.
fn join_hexes(title: &mut Title) -> Result<(), TitleError> {
    let mut side = 0;
    for hex in title.hex_ids() {
        // The other three edges are joined from the neighbour's side.
        for edge in 0..EDGES / 2 {
            let Some(neighbour) = open_neighbour(title, hex, edge) else {
                continue;
            };
            if usize::from(side) >= MOST_SIDES {
                return Err(TitleError::TooLarge);
            }
            title.hexes[hex.index()].open(edge, Border { neighbour, side });
            title.hexes[neighbour.index()].open(
                opposite(edge),
                Border {
                    neighbour: hex,
                    side,
                },
            );
            side += 1;
        }
    }
    Ok(())
}

fn open_neighbour(title: &Title, hex: HexId, edge: u8) -> Option<HexId> {
    let (column, half_row) = title[hex].place;
    let (east, south) = ACROSS[usize::from(edge)];
    let neighbour = title.hex_at((column + east, half_row + south))?;
    let is_open = title[hex].takes_track(edge) && title[neighbour].takes_track(opposite(edge));
    is_open.then_some(neighbour)
}
