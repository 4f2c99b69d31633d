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
/// Small marks for the same, so that the pieces stand out from the land.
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

/// Pale, and unlike any seat's colour.
const TERRAIN_COLORS: [Color; 5] = [
    palette::rgb(0xf4bc98),
    palette::rgb(0x8cc890),
    palette::rgb(0xdcf4b0),
    palette::rgb(0xfae478),
    palette::rgb(0xc8c8d0),
];

/// With no resource, it is the desert.
pub fn terrain(resource: Option<Resource>) -> (Color, &'static Tile) {
    match resource.map(|resource| resource as usize) {
        Some(index) => (TERRAIN_COLORS[index], &TERRAIN[index]),
        None => (palette::CREAM, &DESERT),
    }
}

/// Seats differ in the shape of their buildings and the pattern of their roads, and not only in colour.
pub struct Livery {
    pub name: &'static str,
    pub color: Color,
    /// Where each white dash on a road starts and ends, in twentieths of its length.
    pub markings: &'static [(i32, i32)],
    pub settlement: Tile,
    pub city: Tile,
}

macro_rules! livery {
    ($name:literal, $file:literal, $color:ident, $markings:expr) => {
        Livery {
            name: $name,
            color: palette::$color,
            markings: &$markings,
            settlement: tile!("island/settlement_", $file),
            city: tile!("island/city_", $file),
        }
    };
}

static LIVERIES: [Livery; 4] = [
    livery!("Red", "red", RED, []),
    livery!("Black", "black", BLACK, [(10, 11)]),
    livery!("Blue", "blue", BLUE, [(8, 12)]),
    livery!("Pink", "pink", MAGENTA, [(8, 9), (11, 12)]),
];

pub fn livery(seat: Seat) -> &'static Livery {
    &LIVERIES[seat.index()]
}

/// Draws a tile round a point.
pub fn stamp(frame: &mut Frame, tile: &Tile, center: Point) {
    frame.tile(tile, center - Point::new(TILE / 2, TILE / 2));
}
