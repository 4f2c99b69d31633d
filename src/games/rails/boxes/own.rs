//! A title as a box.

use crate::games::rails::art::{self, Zoom};
use crate::games::rails::table::{
    Count, GameBox, Kind, Lattice, Layout, Piece, Session, Sprite, Supply, Token, Tray,
};
use crate::games::rails::title::{Colour, CorpId, TileId, Title};
use crate::gfx::image::Image;
use crate::gfx::{Point, Size};
use crate::grid::Cell;

pub const OWN_ID: &str = "1889-tiledeck";
/// The token trays come after these.
const TILE_TRAYS: [(Colour, &str); 3] = [
    (Colour::Yellow, "Yellow"),
    (Colour::Green, "Green"),
    (Colour::Brown, "Brown"),
];
const TOKEN_SHEET: &str = "Tokens";
const TILE_ROTATIONS: u8 = 6;
const TOKEN_SIDES: u8 = 2;
/// Round each piece on a sheet, in pixels.
const MARGIN: i32 = 2;
/// A token that is no more pixels than this from a slot's centre is in the slot.
const SLOT_REACH: f64 = 10.0;

pub fn own_box(title: &Title) -> GameBox {
    let mut trays = TILE_TRAYS
        .map(|(colour, name)| tile_tray(title, colour, name))
        .to_vec();
    trays.push(station_tray(title));
    trays.push(marker_tray(title));
    GameBox {
        id: OWN_ID.into(),
        name: title.id.clone(),
        version: "tiledeck".into(),
        author: "tiledeck".into(),
        map: map_lattice(title),
        market: market_lattice(title),
        trays,
        fingerprint: None,
    }
}

fn picture_path(name: &str) -> String {
    format!("images/{OWN_ID}/{name}.png")
}

fn map_lattice(title: &Title) -> Lattice {
    Lattice {
        picture: picture_path("Map"),
        size: art::map_size(title).into(),
        layout: Layout::FlatUp,
        start: art::MAP_START.into(),
        step: art::HEX_STEP.into(),
    }
}

fn market_lattice(title: &Title) -> Lattice {
    Lattice {
        picture: picture_path("Market"),
        size: art::market_size(title).into(),
        layout: Layout::Squares,
        start: art::MARKET_START.into(),
        step: art::SQUARE.into(),
    }
}

fn tile_tray(title: &Title, colour: Colour, sheet: &str) -> Tray {
    let pieces = tiles_of(title, colour).map(|tile| {
        let tile = &title[tile];
        supply(Count::Left(tile.count.into()), tile.face.rotations())
    });
    tray(
        Kind::Tile,
        &format!("{sheet} tiles"),
        sheet,
        pieces.collect(),
    )
}

fn station_tray(title: &Title) -> Tray {
    let corporations = title.corporations.iter();
    let pieces = corporations.map(|corp| supply(Count::Left(corp.stations as i32), TOKEN_SIDES));
    tray(Kind::MapToken, "Stations", TOKEN_SHEET, pieces.collect())
}

fn marker_tray(title: &Title) -> Tray {
    let pieces = vec![supply(Count::Unlimited, TOKEN_SIDES); title.corporations.len()];
    tray(Kind::MarketToken, "Markers", TOKEN_SHEET, pieces)
}

fn tray(kind: Kind, name: &str, sheet: &str, pieces: Vec<Supply>) -> Tray {
    let size = if kind == Kind::Tile {
        art::TILE
    } else {
        art::TOKEN
    };
    Tray {
        kind,
        name: name.into(),
        picture: picture_path(sheet),
        start: (MARGIN, MARGIN),
        step: (Point::new_equal(2 * MARGIN) + size).into(),
        size: size.into(),
        pieces,
    }
}

fn supply(count: Count, faces: u8) -> Supply {
    Supply {
        count,
        faces,
        turns_freely: false,
    }
}

fn tiles_of(title: &Title, colour: Colour) -> impl Iterator<Item = TileId> {
    title
        .tile_ids()
        .filter(move |&tile| title[tile].face.colour == colour)
}

pub fn own_sprite(title: &Title, sprite: Sprite) -> art::Sprite {
    let Some(&(colour, _)) = TILE_TRAYS.get(sprite.tray) else {
        let is_flipped = sprite.face > 0;
        return art::Sprite::Token(CorpId(sprite.number as u8), is_flipped);
    };
    let tile = tiles_of(title, colour).nth(sprite.number);
    art::Sprite::Tile(tile.unwrap_or_default(), sprite.face % TILE_ROTATIONS)
}

pub fn own_piece(title: &Title, tile: TileId) -> Piece {
    let colour = title[tile].face.colour;
    let sheet = TILE_TRAYS.iter().position(|&(tray, _)| tray == colour);
    let earlier = tiles_of(title, colour).take_while(|&other| other != tile);
    Piece {
        sheet: sheet.unwrap_or(0),
        number: earlier.count(),
    }
}

/// Where the next token on a hex belongs, if a city there has room after its first `kept` slots.
pub fn own_slot(
    title: &Title,
    session: &Session,
    game_box: &GameBox,
    hex: Cell,
    kept: usize,
) -> Option<Point> {
    let slots = match laid_tile(title, session, game_box, hex) {
        Some(tile) => title[tile].face.slots,
        None => title[title.hex_at(hex.into())?].face.slots,
    };
    let center_of = |slot| game_box.map.center(hex) + art::slot_offset(slots, slot).rounded();
    let is_free = |&slot: &Point| {
        !session
            .map_tokens
            .iter()
            .any(|token| is_in_slot(token, slot))
    };
    (kept..slots).map(center_of).find(is_free)
}

fn laid_tile(title: &Title, session: &Session, game_box: &GameBox, hex: Cell) -> Option<TileId> {
    let piece = session.tile_on(hex)?.piece;
    match own_sprite(title, game_box.sprite(Kind::Tile, piece, 0)?) {
        art::Sprite::Tile(tile, _) => Some(tile),
        _ => None,
    }
}

fn is_in_slot(token: &Token, slot: Point) -> bool {
    let (x, y) = token.at;
    let across = (x - f64::from(slot.x)).abs();
    let down = (y - f64::from(slot.y)).abs();
    across.max(down) <= SLOT_REACH
}

/// One of the pictures that [`own_box`] names.
pub fn own_picture(title: &Title, game_box: &GameBox, name: &str) -> Image {
    match game_box.trays.iter().position(|tray| tray.picture == name) {
        Some(index) => sheet_of(title, &game_box.trays[index], index),
        None if name == game_box.map.picture => art::map(title),
        None => art::market(title),
    }
}

/// `index` is the tray's place in the box.
fn sheet_of(title: &Title, tray: &Tray, index: usize) -> Image {
    let most_faces = if tray.kind == Kind::Tile {
        TILE_ROTATIONS
    } else {
        TOKEN_SIDES
    };
    let last = tray.area(tray.pieces.len() - 1, most_faces - 1);
    let far = last.top_left + last.size + Point::new_equal(MARGIN);
    let mut sheet = Image::clear(Size::new(far.x as u32, far.y as u32));
    for (number, face) in tray.faces() {
        let sprite = own_sprite(
            title,
            Sprite {
                tray: index,
                number,
                face,
            },
        );
        let corner = tray.area(number, face).top_left;
        sheet.overlay(&sprite.image(title, Zoom::FULL), corner);
    }
    sheet
}
