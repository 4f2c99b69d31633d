//! A shower of paper for a win.

use crate::gfx::{Frame, palette, parts, rect};

use super::bars::content_area;

/// How many ticks the confetti lasts.
pub const CONFETTI_TICKS: u32 = 150;

/// Draws the confetti as it is `age` ticks after the win. Every second tick is often enough.
pub fn confetti(frame: &mut Frame, age: u32) {
    let colours = [
        palette::GOLD,
        palette::RED,
        palette::LIME,
        palette::WHITE,
        palette::PURPLE,
        palette::ORANGE,
    ];
    let area = content_area(frame);
    let ((_, top, width, _), age) = (parts(area), age.min(CONFETTI_TICKS) as i32);
    frame.clipped_to(area, |frame| {
        for (piece, &color) in (0..72u8).zip(colours.iter().cycle()) {
            // A hash scatters the pieces, so that an effect never draws from a game's random numbers.
            let [across, delay, speed, phase] =
                crc32fast::hash(&[piece, piece.wrapping_mul(piece)])
                    .to_le_bytes()
                    .map(i32::from);
            let flutter = ((age + phase) % 24 - 12).abs();
            let y = top - 8 + (age - delay % 50) * (9 + speed % 8) / 4;
            frame.fill(
                rect(
                    across * width / 256 + flutter - 6,
                    y,
                    3 + flutter / 3,
                    7 - flutter / 3,
                ),
                color,
            );
        }
    });
}
