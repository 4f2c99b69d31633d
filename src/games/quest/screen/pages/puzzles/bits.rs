//! A row of bits, and the number that they must make.

use super::{CURSOR_BORDER, Prompt, centered_line};
use crate::games::quest::rules::Bits;
use crate::gfx::{Font, Frame, Point, Style, palette, rect};

const TARGET_TOP: i32 = 45;
const BIT_PITCH: i32 = 32;
const BIT_TOP: i32 = 92;
const BIT_WIDTH: i32 = 26;
const BIT_HEIGHT: i32 = 34;
const DIGIT_TOP: i32 = 100;
const WORTH_TOP: i32 = 131;
const SUM_TOP: i32 = 154;

pub fn draw(frame: &mut Frame, bits: &Bits) -> Prompt {
    let huge = Style::new(Font::Huge, palette::WHITE);
    centered_line(
        frame,
        format_args!("Make {}", bits.target),
        TARGET_TOP,
        huge,
    );
    let right = (frame.width() + BIT_PITCH * i32::from(bits.width)) / 2;
    for bit in 0..bits.width {
        let middle = right - BIT_PITCH * i32::from(bit) - BIT_PITCH / 2;
        draw_bit(frame, bits, bit, middle);
    }
    centered_line(
        frame,
        format_args!("= {}", bits.value),
        SUM_TOP,
        Style::body(palette::WHITE),
    );
    Prompt::new("Flip bits until they add up to it.", "Flip")
}

fn draw_bit(frame: &mut Frame, bits: &Bits, bit: u8, middle: i32) {
    let area = rect(middle - BIT_WIDTH / 2, BIT_TOP, BIT_WIDTH, BIT_HEIGHT);
    if bit == bits.cursor {
        frame.fill_rounded(area.offset(CURSOR_BORDER), palette::GOLD);
    }
    let is_on = bits.is_on(bit);
    let paper = if is_on { palette::LIME } else { palette::SLATE };
    let ink = if is_on {
        palette::BLACK
    } else {
        palette::WHITE
    };
    frame.fill_rounded(area, paper);
    frame.text(
        u8::from(is_on),
        Point::new(middle, DIGIT_TOP),
        Style::body(ink).centered(),
    );
    frame.text(
        1 << bit,
        Point::new(middle, WORTH_TOP),
        Style::body(palette::ICE).centered(),
    );
}
