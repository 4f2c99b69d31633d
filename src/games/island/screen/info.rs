//! Pages to look things up in: the players, the log and the rolls. And the final score.

use super::phrase;
use super::story::Narrator;
use super::tiles::{livery, stamp};
use crate::games::island::rules::*;
use crate::gfx::widgets::{self, arrow};
use crate::gfx::{Frame, Label, Point, Style, palette, rect};
use crate::grid::Direction;

const LOG_ROW: i32 = 16;
const LOG_ROWS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Players,
    Log,
    Rolls,
}

pub struct Info {
    tab: Tab,
    narrator: Narrator,
    /// Each line, and whether it begins a turn.
    log: Vec<(String, bool)>,
    /// How many of the latest actions are in `log`.
    told: usize,
    /// How many of the latest lines are below the screen.
    scroll: usize,
}

impl Info {
    pub fn new(tab: Tab, table: &Table, narrator: Narrator) -> Self {
        let mut info = Self {
            tab,
            narrator,
            log: Vec::new(),
            told: 0,
            scroll: 0,
        };
        info.tell_enough(table);
        info
    }

    /// Puts only as much of the game into words as scrolling needs. All of a long game would hold up a tick.
    fn tell_enough(&mut self, table: &Table) {
        let actions = table.history().len();
        while self.tab == Tab::Log
            && self.log.len() < self.scroll + 3 * LOG_ROWS
            && self.told < actions
        {
            let (narrator, end) = (self.narrator, actions - self.told);
            let start = end.saturating_sub(4 * LOG_ROWS);
            let lines = |(before, action): (Game, Action)| {
                narrator
                    .tell(&before, action)
                    .into_iter()
                    .map(move |line| (line, action.play == Move::End))
            };
            self.log
                .splice(..0, table.replay().take(end).skip(start).flat_map(lines));
            self.told = actions - start;
        }
    }

    pub fn name(&self) -> &'static str {
        ["island-players", "island-log", "island-rolls"][self.tab as usize]
    }

    pub fn step(&mut self, direction: Direction, repeats: u32, table: &Table) {
        let stride = if repeats < 8 { 2 } else { LOG_ROWS };
        match direction {
            Direction::Up => {
                self.scroll = (self.scroll + stride).min(self.log.len().saturating_sub(LOG_ROWS))
            }
            Direction::Down => self.scroll = self.scroll.saturating_sub(stride),
            _ => {
                self.tab =
                    widgets::cycle(self.tab, direction, &[Tab::Players, Tab::Log, Tab::Rolls])
            }
        }
        self.tell_enough(table);
    }

    pub fn draw(&self, frame: &mut Frame, table: &Table) {
        let (title, next) = [
            ("Players", "Log"),
            ("Log", "Rolls"),
            ("Rolls and odds", "Players"),
        ][self.tab as usize];
        widgets::page(frame, title, format_args!("{}/3", self.tab as usize + 1));
        match self.tab {
            Tab::Players => draw_players(frame, table.game(), self.narrator.watcher),
            Tab::Log => self.draw_log(frame),
            Tab::Rolls => draw_rolls(frame, table),
        }
        widgets::hint_bar(frame, next, "Back");
    }

    fn draw_log(&self, frame: &mut Frame) {
        let (end, width) = (self.log.len() - self.scroll, frame.width());
        let start = end.saturating_sub(LOG_ROWS);
        for (y, (line, begins_turn)) in (24..).step_by(LOG_ROW as usize).zip(&self.log[start..end])
        {
            phrase::draw(
                frame,
                line,
                rect(2, y, width - 2, LOG_ROW),
                if *begins_turn {
                    palette::GOLD
                } else {
                    palette::WHITE
                },
            );
        }
        if self.log.is_empty() {
            frame.text(
                "Nothing has happened",
                Point::new(width / 2, 108),
                Style::body(palette::MIST).centered(),
            );
        }
        for (y, direction, has_more) in [
            (28, Direction::Up, start > 0),
            (212, Direction::Down, self.scroll > 0),
        ] {
            arrow(
                frame,
                Point::new(width - 6, y),
                direction,
                if has_more {
                    palette::GOLD
                } else {
                    palette::SLATE
                },
            );
        }
    }
}

/// A row's name, each seat's figure, and whether to pick that out.
type Line<'a> = (&'a str, &'a dyn Fn(Seat) -> (Label, bool));

/// A table with a column for each seat.
fn draw_grid(frame: &mut Frame, game: &Game, top: i32, lines: &[Line]) {
    let names = if frame.width() < 320 { 104 } else { 136 };
    let column = |seat: Seat| {
        names
            + (frame.width() - names) * (2 * seat.index() as i32 + 1)
                / (2 * game.seats().len() as i32)
    };
    let columns: heapless::Vec<(Seat, i32), 4> =
        game.seats().map(|seat| (seat, column(seat))).collect();
    columns
        .iter()
        .for_each(|&(seat, x)| stamp(frame, &livery(seat).city, Point::new(x, top + 11)));
    for (row, (name, figure)) in (0..).zip(lines) {
        let y = top + 24 + 22 * row;
        frame.fill(
            rect(0, y, frame.width(), 22),
            if row % 2 == 0 {
                palette::NAVY
            } else {
                palette::NIGHT
            },
        );
        frame.text(name, Point::new(4, y + 5), Style::small(palette::MIST));
        for &(seat, x) in &columns {
            let (text, is_special) = figure(seat);
            if is_special {
                frame.fill_rounded(rect(x - 15, y + 1, 30, 20), palette::GOLD);
            }
            frame.text(
                text,
                Point::new(x, y + 2),
                Style::body(if is_special {
                    palette::BLACK
                } else {
                    palette::WHITE
                })
                .centered(),
            );
        }
    }
}

fn draw_players(frame: &mut Frame, game: &Game, watcher: Option<Seat>) {
    let plain = |count: u32| (Label::of(count), false);
    let points = |seat| {
        if watcher == Some(seat) || game.winner().is_some() {
            game.points(seat)
        } else {
            game.shown_points(seat)
        }
    };
    let title = Label::of(format_args!("Points of {}", game.options.points_to_win));
    let lines: [Line; 7] = [
        (&title, &|seat| plain(points(seat).into())),
        ("Resources", &|seat| plain(game[seat].hand.total())),
        ("Unused cards", &|seat| plain(game[seat].devs.total())),
        ("Knights", &|seat| {
            (Label::of(game[seat].knights), game.army == Some(seat))
        }),
        ("Road length", &|seat| {
            (Label::of(game[seat].route), game.longest == Some(seat))
        }),
        ("Settlements", &|seat| {
            plain(game[seat].settlements.len().into())
        }),
        ("Cities", &|seat| plain(game[seat].cities.len().into())),
    ];
    draw_grid(frame, game, 20, &lines);
    frame.text("Bank", Point::new(4, 204), Style::small(palette::MIST));
    for (x, card) in (40..).step_by(40).zip(Resource::ALL) {
        phrase::draw(
            frame,
            format_args!("{}{}", phrase::icon(card), game.bank[card]),
            rect(x, 202, 36, 16),
            palette::WHITE,
        );
    }
}

/// Each seat's points by source.
pub fn draw_score(frame: &mut Frame, game: &Game, narrator: Narrator) {
    let headline = format!("{}!", narrator.does(game.turn, "win"));
    frame.text(
        headline,
        Point::new(frame.width() / 2, 8),
        Style::new(crate::gfx::Font::Huge, palette::GOLD).centered(),
    );
    let points = |count: u8| {
        (
            if count == 0 {
                Label::of("-")
            } else {
                Label::of(count)
            },
            false,
        )
    };
    let lines: [Line; 6] = [
        ("Settlements", &|seat| points(game[seat].settlements.len())),
        ("Cities", &|seat| points(2 * game[seat].cities.len())),
        ("Longest Road", &|seat| {
            points(2 * u8::from(game.longest == Some(seat)))
        }),
        ("Largest Army", &|seat| {
            points(2 * u8::from(game.army == Some(seat)))
        }),
        ("Point cards", &|seat| points(game[seat].devs[Dev::Point])),
        ("Total", &|seat| {
            (Label::of(game.points(seat)), seat == game.turn)
        }),
    ];
    draw_grid(frame, game, 56, &lines);
    widgets::hint_bar(frame, "New game", "Board");
}

fn draw_rolls(frame: &mut Frame, table: &Table) {
    const FLOOR: i32 = 176;
    const TALLEST: i32 = 132;
    let mut counts = [0; 13];
    for action in table.history() {
        if let Luck::Dice(one, other) = action.luck {
            counts[usize::from(one + other).min(12)] += 1;
        }
    }
    // Heights are in 36ths of a roll, so that what is expected is a whole number too.
    let (rolls, pitch) = (counts.iter().sum::<i32>(), (frame.width() - 8) / 11);
    let top = counts
        .iter()
        .map(|count| 36 * count)
        .fold(6 * rolls, i32::max)
        .max(1);
    for number in 2..=12u8 {
        let (count, x) = (
            counts[usize::from(number)],
            (frame.width() - 11 * pitch) / 2 + pitch * i32::from(number - 2),
        );
        let expected = rolls
            * if number == 7 {
                6
            } else {
                i32::from(pips(number))
            };
        let (height, mark) = (36 * count * TALLEST / top, expected * TALLEST / top);
        frame.fill(rect(x + 3, FLOOR - height, pitch - 6, height), palette::SKY);
        frame.fill(rect(x + 1, FLOOR - mark - 1, pitch - 2, 3), palette::GOLD);
        frame.text(
            count.min(99),
            Point::new(x + pitch / 2, FLOOR - height.max(mark) - 16),
            Style::small(palette::WHITE).centered(),
        );
        frame.text(
            number,
            Point::new(x + pitch / 2, FLOOR + 4),
            Style::small(palette::MIST).centered(),
        );
    }
    frame.text(
        format_args!("Rolls: {rolls}"),
        Point::new(8, 198),
        Style::body(palette::WHITE),
    );
    let legend = frame.text(
        "expected",
        Point::new(frame.width() - 8, 198),
        Style::body(palette::GOLD).right(),
    );
    frame.fill(rect(legend.top_left.x - 22, 207, 18, 3), palette::GOLD);
}
