//! Drawing the puzzles.

use super::hud::DOG_BARK;
use super::playing::Homework;
use crate::games::quest::rules::Puzzle;
use crate::gfx::{Font, Frame, Point, Style, palette, rect, widgets};
use crate::grid::Direction;

pub fn draw(frame: &mut Frame, homework: &Homework) {
    let (width, middle) = (frame.width(), frame.width() / 2);
    frame.text(
        format_args!("{:.22}", homework.assignment),
        Point::new(middle, 24),
        Style::body(palette::GOLD).centered(),
    );
    let task = match &homework.puzzle {
        Puzzle::Trace { lines, done } => {
            trace(frame, lines, *done);
            widgets::hint_bar(frame, "", "Give up");
            "Run it with the pad"
        }
        &Puzzle::Bits {
            width: count,
            target,
            value,
            cursor,
        } => {
            bits(frame, count, target, value, cursor);
            widgets::hint_bar(frame, "Flip", "Give up");
            "Flip bits to add up"
        }
    };
    let (remark, ink) = if homework.was_wrong {
        ("A bug! 10 minutes lost", palette::PINK)
    } else {
        (task, palette::MIST)
    };
    frame.text(remark, Point::new(middle, 198), Style::body(ink).centered());
    if homework.is_barking {
        widgets::panel(frame, rect(0, 44, width, 176), palette::ORANGE);
        frame.tile_scaled(&DOG_BARK, Point::new(middle - 40, 36), 4);
        frame.text(
            "WOOF!",
            Point::new(middle, 122),
            Style::new(Font::Huge, palette::ORANGE).centered(),
        );
        frame.paragraph(
            "You lose your place, and 25 minutes.",
            rect(8, 168, width - 16, 44),
            Style::body(palette::WHITE).centered(),
        );
        widgets::hint_bar(frame, "Start again", "Give up");
    }
}

fn key(frame: &mut Frame, center: Point, way: Direction) {
    frame.fill_rounded(rect(center.x - 10, center.y - 10, 21, 21), palette::CREAM);
    let along = Point::from(way.delta());
    widgets::arrow(frame, center + along * 4, way, palette::BLACK);
    frame.fill(
        crate::gfx::Rectangle::with_corners(center - along * 5, center + along).offset(1),
        palette::BLACK,
    );
}

fn trace(frame: &mut Frame, lines: &[(u8, Vec<Direction>)], done: usize) {
    let left = frame.width() / 2 - 110;
    frame.fill_rounded(rect(left, 48, 220, 116), palette::BLACK);
    for (y, (times, ways)) in (54..).step_by(27).zip(lines) {
        match times {
            1 => frame.text(
                "press",
                Point::new(left + 8, y + 1),
                Style::body(palette::ICE),
            ),
            _ => frame.text(
                format_args!("repeat {times}:"),
                Point::new(left + 8, y + 1),
                Style::body(palette::LIME),
            ),
        };
        (left + 120..)
            .step_by(26)
            .zip(ways)
            .for_each(|(x, &way)| key(frame, Point::new(x, y + 10), way));
    }
    let count = Puzzle::steps(lines).count().max(1) as i32;
    for step in 0..count {
        let color = if step < done as i32 {
            palette::LIME
        } else {
            palette::SLATE
        };
        frame.fill(
            rect(left + step * 220 / count, 174, 220 / count - 2, 14),
            color,
        );
    }
}

fn bits(frame: &mut Frame, count: u8, target: u16, value: u16, cursor: u8) {
    let middle = frame.width() / 2;
    frame.text(
        format_args!("Make {target}"),
        Point::new(middle, 52),
        Style::new(Font::Huge, palette::WHITE).centered(),
    );
    for bit in 0..count {
        let (x, is_on) = (
            middle + 16 * i32::from(count) - 32 * i32::from(bit) - 16,
            value >> bit & 1 == 1,
        );
        if bit == cursor {
            frame.fill_rounded(rect(x - 16, 101, 32, 40), palette::GOLD);
        }
        frame.fill_rounded(
            rect(x - 13, 104, 26, 34),
            if is_on { palette::LIME } else { palette::SLATE },
        );
        frame.text(
            u8::from(is_on),
            Point::new(x, 112),
            Style::body(if is_on {
                palette::BLACK
            } else {
                palette::WHITE
            })
            .centered(),
        );
        frame.text(
            1 << bit,
            Point::new(x, 144),
            Style::body(palette::ICE).centered(),
        );
    }
    frame.text(
        format_args!("= {value}"),
        Point::new(middle, 172),
        Style::body(palette::WHITE).centered(),
    );
}
