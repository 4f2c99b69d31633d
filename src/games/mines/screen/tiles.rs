//! The pictures in `assets/mines`.

use crate::gfx::Tile;

macro_rules! tile {
    ($name:literal) => {
        Tile::new(include_bytes!(concat!("../../../../assets/mines/", $name, ".png")))
    };
}

pub static COVERED: Tile = tile!("covered");
pub static NUMBERS: [Tile; 9] = [
    tile!("0_uncovered"),
    tile!("1_uncovered"),
    tile!("2_uncovered"),
    tile!("3_uncovered"),
    tile!("4_uncovered"),
    tile!("5_uncovered"),
    tile!("6_uncovered"),
    tile!("7_uncovered"),
    tile!("8_uncovered"),
];
pub static MINE: Tile = tile!("mine_uncovered");
pub static EXPLOSION: Tile = tile!("explosion_uncovered");
pub static CURSOR: Tile = tile!("cursor");
pub static FLAG: Tile = tile!("flag");
pub static WRONG_FLAG: Tile = tile!("wrong_flag");
pub static CLOCK: Tile = tile!("clock");
pub static TROPHY: Tile = tile!("trophy");
