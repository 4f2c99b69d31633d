//! The statistics, a level at a time.

use crate::games::mines::records::{Level, Records};
use crate::gfx::{Frame, Label, Point, Style, palette, widgets};
use crate::grid::Direction;

pub fn draw(frame: &mut Frame, records: &Records, level: Level) {
    widgets::page(frame, "Statistics", "");
    let (width, statistics) = (frame.width(), records.at(level));
    frame.text(
        level.name(),
        Point::new(width / 2, 27),
        Style::body(palette::GOLD).centered(),
    );
    widgets::arrow(
        frame,
        Point::new(width / 2 - 60, 36),
        Direction::Left,
        palette::GOLD,
    );
    widgets::arrow(
        frame,
        Point::new(width / 2 + 60, 36),
        Direction::Right,
        palette::GOLD,
    );
    let kind = if level.classic { ", classic" } else { "" };
    let mines = format_args!("{}/{}{kind}", level.shape, level.mines);
    frame.text(
        mines,
        Point::new(width / 2, 48),
        Style::small(palette::MIST).centered(),
    );

    let or_dash = |value: Option<Label>| value.unwrap_or(Label::of("-"));
    let share = (100 * statistics.won)
        .checked_div(statistics.played)
        .unwrap_or(0);
    let lines = [
        ("Played", Label::of(statistics.played)),
        (
            "Won",
            Label::of(format_args!("{} ({share}%)", statistics.won)),
        ),
        ("Streak", Label::of(statistics.streak)),
        ("Best streak", Label::of(statistics.best_streak)),
        (
            "Best time",
            or_dash(
                statistics
                    .best_time
                    .map(|time| Label::of(format_args!("{time:#}"))),
            ),
        ),
        ("Best 3BV/s", or_dash(statistics.best_pace.map(Label::of))),
    ];
    widgets::figures(frame, 70, 24, lines);
    widgets::hint_bar(frame, "Play", "Back");
}
