//! The pictures in `assets/island`, and each seat's look.

use crate::games::island::rules::{Resource, Seat};
use crate::gfx::{Color, Frame, Point, TILE, Tile, palette, tile};

static RESOURCES: [Tile; 5] = [
    tile!("island/brick"),
    tile!("island/lumber"),
    tile!("island/wool"),
    tile!("island/grain"),
    tile!("island/ore"),
];
/// The same pictures in quiet colours, so that the pieces stand out from the land.
static TERRAIN: [Tile; 5] = [
    tile!("island/terrain_brick"),
    tile!("island/terrain_lumber"),
    tile!("island/terrain_wool"),
    tile!("island/terrain_grain"),
    tile!("island/terrain_ore"),
];
pub static DESERT: Tile = tile!("island/desert");
pub static ROBBER: Tile = tile!("island/robber");
pub static CARD: Tile = tile!("island/card");
pub static DEVELOPMENT: Tile = tile!("island/development");
pub static ARMY: Tile = tile!("island/army");
pub static LONGEST_ROAD: Tile = tile!("island/longest_road");

pub fn resource(resource: Resource) -> &'static Tile {
    &RESOURCES[resource as usize]
}

pub fn terrain(resource: Option<Resource>) -> (Color, &'static Tile) {
    let colors = [
        palette::CLAY,
        palette::FOREST,
        palette::LIME,
        palette::GOLD,
        palette::GREY,
    ];
    resource.map_or((palette::TAN, &DESERT), |resource| {
        (colors[resource as usize], &TERRAIN[resource as usize])
    })
}

/// Seats differ in the shape of their buildings and the pattern of their roads, and not only in colour.
pub struct Livery {
    pub name: &'static str,
    pub color: Color,
    pub edge: Color,
    /// The colour of a road's markings, and which of its 16 steps have them.
    pub markings: (Color, u16),
    pub settlement: Tile,
    pub city: Tile,
}

macro_rules! livery {
    ($name:literal, $file:literal, $color:ident, $edge:ident, $marking:ident, $steps:literal) => {
        Livery {
            name: $name,
            color: palette::$color,
            edge: palette::$edge,
            markings: (palette::$marking, $steps),
            settlement: tile!("island/settlement_", $file),
            city: tile!("island/city_", $file),
        }
    };
}

static LIVERIES: [Livery; 4] = [
    livery!("Red", "red", RED, BLACK, RED, 0),
    livery!("Black", "black", BLACK, WHITE, BLACK, 0),
    livery!("Blue", "blue", SKY, BLACK, WHITE, 0b0000_0100_0010_0000),
    livery!("Pink", "pink", PINK, BLACK, MAROON, 0b0000_0111_1110_0000),
];

pub fn livery(seat: Seat) -> &'static Livery {
    &LIVERIES[seat.index()]
}

/// Draws a tile round a point.
pub fn stamp(frame: &mut Frame, tile: &Tile, center: Point) {
    frame.tile(tile, center - Point::new(TILE / 2, TILE / 2));
}
