//! The boards that can be bought ready-made.

use super::{Board, Controller, Speaker, Spi};
use crate::gfx::Size;

#[derive(Clone, Copy)]
pub struct Preset {
    pub name: &'static str,
    pub product: &'static str,
    pub board: fn() -> Board,
}

pub const PRESETS: [Preset; 8] = [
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
            speaker: Some(Speaker::Gpio18),
            ..with(GAMEPI)
        },
    },
    Preset {
        name: "gamepi15",
        product: "Waveshare GamePi15",
        board: || Board {
            rotation: 180,
            speaker: Some(Speaker::Gpio18),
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
            speaker: Some(Speaker::Gpio18),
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
    Preset {
        name: "display-hat-mini",
        product: "Pimoroni Display HAT Mini, with a gamepad",
        board: || Board {
            size: Size::new(320, 240),
            rotation: 270,
            ..pimoroni()
        },
    },
    Preset {
        name: "pirate-audio",
        product: "Pimoroni Pirate Audio, with a gamepad",
        board: || Board {
            speaker: Some(Speaker::PirateAudio),
            ..pimoroni()
        },
    },
    Preset {
        name: "pitft-2.8",
        product: "Adafruit PiTFT Plus 2.8\", with a gamepad",
        board: || Board {
            size: Size::new(320, 240),
            rotation: 270,
            mirrored: true,
            bgr: true,
            backlight: Some(18),
            needs_gamepad: true,
            ..ili9341([&[], &[27], &[], &[], &[17], &[22], &[23], &[]])
        },
    },
];

const ILI9341_CLOCK_HZ: u32 = 32_000_000;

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

/// Menus go round, so with down for its fourth button it can be switched off without a gamepad.
fn pimoroni() -> Board {
    Board {
        spi: Spi {
            chip_select: 1,
            ..Spi::USUAL
        },
        dc: 9,
        reset: None,
        backlight: Some(13),
        needs_gamepad: true,
        ..with([&[], &[24], &[], &[], &[5], &[6], &[16], &[]])
    }
}

pub(super) fn ili9341(buttons: [&[u8]; 8]) -> Board {
    Board {
        controller: Controller::Ili9341,
        inverted: false,
        spi: Spi {
            clock_hz: ILI9341_CLOCK_HZ,
            ..Spi::USUAL
        },
        reset: None,
        ..with(buttons)
    }
}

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
        needs_gamepad: false,
        speaker: None,
        card: None,
        gauge: None,
    }
}
