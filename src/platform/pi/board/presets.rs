//! The boards that can be bought ready-made.

use super::{Board, Controller, Spi};
use crate::gfx::Size;

#[derive(Clone, Copy)]
pub struct Preset {
    pub name: &'static str,
    pub product: &'static str,
    pub board: fn() -> Board,
}

pub const PRESETS: [Preset; 5] = [
    Preset {
        name: "waveshare-1.3",
        product: "Waveshare 1.3inch LCD HAT",
        board: || Board {
            rotation: 90,
            stick: Some(13),
            ..with([&[6], &[19], &[5], &[26], &[21], &[20], &[16], &[]])
        },
    },
    Preset {
        name: "gamepi13",
        product: "Waveshare GamePi13",
        board: || Board {
            backlight: None,
            ..with(GAMEPI)
        },
    },
    Preset {
        name: "gamepi15",
        product: "Waveshare GamePi15",
        board: || Board {
            rotation: 180,
            ..with(GAMEPI)
        },
    },
    Preset {
        name: "gamepi20",
        product: "Waveshare GamePi20",
        board: || Board {
            size: Size::new(320, 240),
            rotation: 270,
            bgr: true,
            spi: Spi {
                mode: 3,
                ..Spi::USUAL
            },
            ..with(GAMEPI20)
        },
    },
    Preset {
        name: "adafruit-bonnet",
        product: "Adafruit 1.3\" Color TFT Bonnet",
        board: || Board {
            reset: None,
            backlight: Some(26),
            stick: Some(4),
            ..with([&[17], &[22], &[27], &[23], &[5], &[6], &[4], &[]])
        },
    },
];

// Up, down, left, right; A and R; B, Y and L; Start and Select; X.
const GAMEPI: [&[u8]; 8] = [
    &[5],
    &[6],
    &[16],
    &[13],
    &[21, 14],
    &[20, 12, 23],
    &[26, 19],
    &[15],
];
const GAMEPI20: [&[u8]; 8] = [
    &[12],
    &[20],
    &[21],
    &[13],
    &[23, 6],
    &[4, 17, 5],
    &[26, 16],
    &[22],
];

/// What most of these boards have in common.
pub(super) fn with(buttons: [&[u8]; 8]) -> Board {
    Board {
        controller: Controller::St7789,
        size: Size::new(240, 240),
        offset: (0, 0),
        rotation: 0,
        mirrored: false,
        inverted: true,
        bgr: false,
        spi: Spi::USUAL,
        dc: 25,
        reset: Some(27),
        backlight: Some(24),
        buttons: buttons.map(<[u8]>::to_vec),
        stick: None,
    }
}
