//! The pictures in `assets/mines`.

use crate::gfx::Tile;

macro_rules! tile {
    ($($part:literal),+) => {
        Tile::new(include_bytes!(concat!("../../../../assets/mines/", $($part),+, ".png")))
    };
}

/// The tiles that have the outline of a cell.
pub struct Ground {
    pub covered: Tile,
    pub numbers: &'static [Tile],
    pub mine: Tile,
    pub explosion: Tile,
    pub cursor: Tile,
    /// Goes round a number that a hint uses.
    pub ring: Tile,
}

macro_rules! ground {
    ($name:ident, $prefix:literal, $($number:literal)+) => {
        pub static $name: Ground = {
            static NUMBERS: [Tile; [$($number),+].len()] = [$(tile!($prefix, $number, "_uncovered")),+];
            Ground {
                covered: tile!($prefix, "covered"),
                numbers: &NUMBERS,
                mine: tile!($prefix, "mine_uncovered"),
                explosion: tile!($prefix, "explosion_uncovered"),
                cursor: tile!($prefix, "cursor"),
                ring: tile!($prefix, "ring"),
            }
        };
    };
}

ground!(SQUARE, "", 0 1 2 3 4 5 6 7 8);
ground!(HEX, "hex_", 0 1 2 3 4 5 6);

pub static FLAG: Tile = tile!("flag");
pub static WRONG_FLAG: Tile = tile!("wrong_flag");
pub static KNOWN_SAFE: Tile = tile!("known_safe");
pub static KNOWN_MINE: Tile = tile!("known_mine");
pub static SHARED: Tile = tile!("shared");
pub static GUESS: Tile = tile!("guess");
pub static CLOCK: Tile = tile!("clock");
pub static TROPHY: Tile = tile!("trophy");
