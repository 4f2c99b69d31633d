//! The count on a piece.

use crate::gfx::{Font, Frame, Label, Point, Style, palette, rect};

const BADGE_HEIGHT: i32 = 15;

/// How many are left, in the corner of a slot.
pub fn draw_badge(frame: &mut Frame, corner: Point, left: i32) {
    let text = Label::of(left.clamp(-9, 999));
    let width = Font::Small.width() * text.len() as i32 + 4;
    let badge = rect(
        corner.x - width - 1,
        corner.y - BADGE_HEIGHT - 1,
        width,
        BADGE_HEIGHT,
    );
    frame.fill_rounded(
        badge,
        if left > 0 {
            palette::SLATE
        } else {
            palette::MAROON
        },
    );
    frame.paint_line(
        &text,
        badge.top_left + Point::new(2, 1),
        Style::small(palette::WHITE),
    );
}
