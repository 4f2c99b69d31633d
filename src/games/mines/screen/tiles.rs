//! The pictures in `assets/mines`.

use crate::gfx::{Tile, tile};

pub const RISK_GRADES: usize = 4;

/// The tiles that have the outline of a cell.
pub struct Ground {
    pub covered: Tile,
    pub numbers: &'static [Tile],
    pub mine: Tile,
    pub explosion: Tile,
    pub cursor: Tile,
    /// Goes round a number that a hint uses.
    pub ring: Tile,
    /// From the least risk to the most, each darker and with a larger dot.
    pub risks: [Tile; RISK_GRADES],
    pub safest: Tile,
}

/// Declares a [`Ground`] from the prefix of its files and the numbers that its cells can show.
macro_rules! ground {
    ($name:ident, $prefix:literal, $($number:literal)+) => {
        pub static $name: Ground = {
            const COUNT: usize = [$($number),+].len();
            static NUMBERS: [Tile; COUNT] = [$(tile!("mines/", $prefix, $number, "_uncovered")),+];
            Ground {
                covered: tile!("mines/", $prefix, "covered"),
                numbers: &NUMBERS,
                mine: tile!("mines/", $prefix, "mine_uncovered"),
                explosion: tile!("mines/", $prefix, "explosion_uncovered"),
                cursor: tile!("mines/", $prefix, "cursor"),
                ring: tile!("mines/", $prefix, "ring"),
                risks: [
                    tile!("mines/", $prefix, "risk_1"),
                    tile!("mines/", $prefix, "risk_2"),
                    tile!("mines/", $prefix, "risk_3"),
                    tile!("mines/", $prefix, "risk_4"),
                ],
                safest: tile!("mines/", $prefix, "safest"),
            }
        };
    };
}

ground!(SQUARE, "", 0 1 2 3 4 5 6 7 8);
ground!(HEX, "hex_", 0 1 2 3 4 5 6);

pub static FLAG: Tile = tile!("mines/flag");
pub static WRONG_FLAG: Tile = tile!("mines/wrong_flag");
pub static KNOWN_SAFE: Tile = tile!("mines/known_safe");
pub static KNOWN_MINE: Tile = tile!("mines/known_mine");
pub static SHARED: Tile = tile!("mines/shared");
pub static GUESS: Tile = tile!("mines/guess");
pub static INTERIOR: Tile = tile!("mines/interior");
pub static CLOCK: Tile = tile!("mines/clock");
pub static TROPHY: Tile = tile!("mines/trophy");
