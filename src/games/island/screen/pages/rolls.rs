//! How often each number has come up, against how often it should have.

use crate::games::island::rules::{Action, Luck};
use crate::games::island::screen::story::Story;
use crate::gfx::{Frame, Point, Style, palette, rect};

const NUMBERS: std::ops::RangeInclusive<i32> = 2..=12;
const THROWS: i32 = 36;
const FLOOR: i32 = 176;
const TALLEST: i32 = 132;
const MARK_HEIGHT: i32 = 3;
const LEGEND_TOP: i32 = 198;
const MARGIN: i32 = 8;

/// How many of the 36 throws of two dice give a number.
fn ways_to_roll(number: i32) -> i32 {
    6 - (number - 7).abs()
}

/// By number.
fn count_rolls(story: &Story) -> [i32; 13] {
    let mut counts = [0; 13];
    for event in &story.events {
        if let Some(Action {
            luck: Luck::Dice(one, other),
            ..
        }) = event.action
        {
            counts[usize::from(one + other)] += 1;
        }
    }
    counts
}

pub fn draw(frame: &mut Frame, story: &Story) {
    let counts = count_rolls(story);
    let rolls: i32 = counts.iter().sum();
    // These are in 36ths of a roll, so that what is expected is a whole number too.
    let actual = |number: i32| THROWS * counts[number as usize];
    let expected = |number: i32| rolls * ways_to_roll(number);
    let most = NUMBERS
        .map(|number| actual(number).max(expected(number)))
        .fold(1, i32::max);

    let bars = NUMBERS.count() as i32;
    let pitch = (frame.width() - MARGIN) / bars;
    let first_left = (frame.width() - bars * pitch) / 2;
    for (place, number) in (0..).zip(NUMBERS) {
        let left = first_left + pitch * place;
        let middle = left + pitch / 2;
        let bar = actual(number) * TALLEST / most;
        let mark = expected(number) * TALLEST / most;
        frame.fill(rect(left + 3, FLOOR - bar, pitch - 6, bar), palette::SKY);
        frame.fill(
            rect(left + 1, FLOOR - mark - 1, pitch - 2, MARK_HEIGHT),
            palette::GOLD,
        );

        let above_both = Point::new(middle, FLOOR - bar.max(mark) - 16);
        frame.text(
            counts[number as usize].min(99),
            above_both,
            Style::small(palette::WHITE).centered(),
        );
        frame.text(
            number,
            Point::new(middle, FLOOR + 4),
            Style::small(palette::MIST).centered(),
        );
    }
    draw_legend(frame, rolls);
}

fn draw_legend(frame: &mut Frame, rolls: i32) {
    const SAMPLE_WIDTH: i32 = 18;
    frame.text(
        format_args!("Rolls: {rolls}"),
        Point::new(MARGIN, LEGEND_TOP),
        Style::body(palette::WHITE),
    );
    let right = Point::new(frame.width() - MARGIN, LEGEND_TOP);
    let word = frame.text("expected", right, Style::body(palette::GOLD).right());
    frame.fill(
        rect(
            word.top_left.x - SAMPLE_WIDTH - 4,
            LEGEND_TOP + 9,
            SAMPLE_WIDTH,
            MARK_HEIGHT,
        ),
        palette::GOLD,
    );
}
