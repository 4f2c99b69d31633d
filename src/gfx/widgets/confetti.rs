//! A shower of paper for a win.

use crate::gfx::{Color, Frame, Rectangle, palette, parts, rect};

use super::bars::content_area;

/// How many ticks the confetti lasts.
pub const CONFETTI_TICKS: u32 = 150;

const PIECES: u8 = 72;
const COLORS: [Color; 6] = [
    palette::GOLD,
    palette::RED,
    palette::LIME,
    palette::WHITE,
    palette::PURPLE,
    palette::ORANGE,
];
/// A piece's size when it is edge on. It grows wider and shorter as it swings out.
const WIDTH: i32 = 3;
const HEIGHT: i32 = 7;
/// A piece swings this many pixels across and back, at one a tick.
const SWING: i32 = 12;
const LONGEST_DELAY: i32 = 50;
/// In quarters of a pixel a tick.
const SLOWEST: i32 = 9;
const SPEEDS: i32 = 8;

/// Draws the confetti as it is `age` ticks after the win. Every second tick is often enough.
pub fn confetti(frame: &mut Frame, age: u32) {
    let sky = content_area(frame);
    let age = age.min(CONFETTI_TICKS) as i32;
    frame.clipped_to(sky, |frame| {
        for (piece, &color) in (0..PIECES).zip(COLORS.iter().cycle()) {
            frame.fill(place_of(piece, age, sky), color);
        }
    });
}

fn place_of(piece: u8, age: i32, sky: Rectangle) -> Rectangle {
    // A hash scatters the pieces, so that an effect never draws from a game's random numbers.
    let hash = crc32fast::hash(&[piece, piece.wrapping_mul(piece)]);
    let [across, delay, speed, phase] = hash.to_le_bytes().map(i32::from);
    let (_, top, width, _) = parts(sky);

    let swing = ((age + phase) % (2 * SWING) - SWING).abs();
    let x = across * width / 256 + swing - SWING / 2;
    let out_of_sight = top - HEIGHT - 1;
    let ticks_falling = age - delay % LONGEST_DELAY;
    let y = out_of_sight + ticks_falling * (SLOWEST + speed % SPEEDS) / 4;
    let tilt = swing / 3;
    rect(x, y, WIDTH + tilt, HEIGHT - tilt)
}
