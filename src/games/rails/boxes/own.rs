//! The built-in title as a box.

use crate::games::rails::art::{self, Zoom};
use crate::games::rails::table::{
    Count, GameBox, Kind, Lattice, Layout, Piece, Session, Sprite, Supply, Surface, Tray,
};
use crate::games::rails::title::{Colour, CorpId, TileId, Title};
use crate::gfx::image::Image;
use crate::gfx::{Point, Size};
use crate::grid::Cell;

pub const OWN_ID: &str = "1889-tiledeck";
const TILE_TRAYS: [(Colour, &str); 3] = [
    (Colour::Yellow, "Yellow"),
    (Colour::Green, "Green"),
    (Colour::Brown, "Brown"),
];

fn tiles_of(title: &Title, colour: Colour) -> impl Iterator<Item = TileId> {
    title
        .tile_ids()
        .filter(move |&tile| title[tile].face.colour == colour)
}

pub fn own_box() -> GameBox {
    let title = Title::built_in();
    let picture = |name: &str| format!("images/{OWN_ID}/{name}.png");
    let lattice = |name, size: Size, layout, start: Point, step: Point| Lattice {
        picture: picture(name),
        size: size.into(),
        layout,
        start: start.into(),
        step: step.into(),
    };
    let tray = |kind, name: &str, sheet, size: Size, pieces| Tray {
        kind,
        name: name.into(),
        picture: picture(sheet),
        start: (2, 2),
        step: (Point::new(4, 4) + size).into(),
        size: size.into(),
        pieces,
    };
    let supply = |count, faces| Supply {
        count,
        faces,
        turns_freely: false,
    };
    let tiles = TILE_TRAYS.map(|(colour, name)| {
        let pieces = tiles_of(title, colour).map(|tile| {
            supply(
                Count::Left(title[tile].count.into()),
                title[tile].face.rotations(),
            )
        });
        tray(
            Kind::Tile,
            &format!("{name} tiles"),
            name,
            art::TILE,
            pieces.collect(),
        )
    });
    let stations = title
        .corporations
        .iter()
        .map(|corp| supply(Count::Left(corp.stations as i32), 2));
    let tokens = [
        tray(
            Kind::MapToken,
            "Stations",
            "Tokens",
            art::TOKEN,
            stations.collect(),
        ),
        tray(
            Kind::MarketToken,
            "Markers",
            "Tokens",
            art::TOKEN,
            vec![supply(Count::Unlimited, 2); title.corporations.len()],
        ),
    ];
    GameBox {
        fingerprint: None,
        id: OWN_ID.into(),
        name: title.id.clone(),
        version: "tiledeck".into(),
        author: "tiledeck".into(),
        map: lattice(
            "Map",
            art::map_size(title),
            Layout::FlatUp,
            art::MAP_START,
            art::HEX_STEP,
        ),
        market: lattice(
            "Market",
            art::market_size(title),
            Layout::Squares,
            art::MARKET_START,
            art::SQUARE,
        ),
        trays: tiles.into_iter().chain(tokens).collect(),
    }
}

pub fn own_sprite(Sprite { tray, number, face }: Sprite) -> art::Sprite {
    match TILE_TRAYS.get(tray) {
        Some(&(colour, _)) => art::Sprite::Tile(
            tiles_of(Title::built_in(), colour)
                .nth(number)
                .unwrap_or_default(),
            face % 6,
        ),
        None => art::Sprite::Token(CorpId(number as u8), face > 0),
    }
}

pub fn own_piece(tile: TileId) -> Piece {
    let title = Title::built_in();
    let colour = title[tile].face.colour;
    let sheet = TILE_TRAYS
        .iter()
        .position(|&(tray, _)| tray == colour)
        .unwrap_or(0);
    Piece {
        sheet,
        number: tiles_of(title, colour)
            .take_while(|&other| other != tile)
            .count(),
    }
}

/// Where the next token on a hex belongs, if a city there has room after its first `kept` slots.
pub fn own_slot(session: &Session, game_box: &GameBox, hex: Cell, kept: usize) -> Option<Point> {
    let title = Title::built_in();
    let laid = session
        .tile_on(hex)
        .and_then(|tile| game_box.sprite(Kind::Tile, tile.piece, 0))
        .map(own_sprite);
    let slots = match laid {
        Some(art::Sprite::Tile(tile, _)) => title[tile].face.slots,
        _ => title[title.hex_at(hex.into())?].face.slots,
    };
    let is_free = |at: &Point| {
        let mut tokens = session.tokens(Surface::Map).iter();
        tokens.all(|token| {
            (token.at.0 - f64::from(at.x))
                .abs()
                .max((token.at.1 - f64::from(at.y)).abs())
                > 10.0
        })
    };
    (kept..slots)
        .map(|slot| game_box.map.center(hex) + art::slot_offset(slots, slot).rounded())
        .find(is_free)
}

/// One of the pictures that [`own_box`] names.
pub fn own_picture(game_box: &GameBox, name: &str) -> Image {
    let title = Title::built_in();
    let Some((index, tray)) = game_box
        .trays
        .iter()
        .enumerate()
        .find(|(_, tray)| tray.picture == name)
    else {
        return if name == game_box.map.picture {
            art::map(title)
        } else {
            art::market(title)
        };
    };
    let last = tray.area(
        tray.pieces.len() - 1,
        if tray.kind == Kind::Tile { 5 } else { 1 },
    );
    let mut sheet =
        Image::clear(Size::new(last.top_left.x as u32 + 2, last.top_left.y as u32 + 2) + last.size);
    for (number, supply) in tray.pieces.iter().enumerate() {
        for face in 0..supply.faces {
            let sprite = own_sprite(Sprite {
                tray: index,
                number,
                face,
            });
            sheet.overlay(
                &sprite.image(title, Zoom::FULL),
                tray.area(number, face).top_left,
            );
        }
    }
    sheet
}
