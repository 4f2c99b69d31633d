//! Figures with a column for each seat.

use std::fmt::Display;

use crate::games::island::rules::{Game, Seat};
use crate::games::island::screen::panels;
use crate::games::island::screen::tiles::{livery, stamp};
use crate::gfx::{Frame, Label, Point, Style, palette, rect};

const HEADER_HEIGHT: i32 = 24;
const ROW_HEIGHT: i32 = 22;
const HIGHLIGHT_WIDTH: i32 = 30;

pub struct Figure {
    text: Label,
    is_highlighted: bool,
}

impl Figure {
    pub fn of(value: impl Display) -> Self {
        Self {
            text: Label::of(value),
            is_highlighted: false,
        }
    }

    pub fn highlighted_if(self, is_highlighted: bool) -> Self {
        Self {
            is_highlighted,
            ..self
        }
    }

    fn draw(self, frame: &mut Frame, middle: i32, top: i32) {
        let ink = if self.is_highlighted {
            palette::BLACK
        } else {
            palette::WHITE
        };
        if self.is_highlighted {
            let highlight = rect(
                middle - HIGHLIGHT_WIDTH / 2,
                top + 1,
                HIGHLIGHT_WIDTH,
                ROW_HEIGHT - 2,
            );
            frame.fill_rounded(highlight, palette::GOLD);
        }
        frame.text(
            self.text,
            Point::new(middle, top + 2),
            Style::body(ink).centered(),
        );
    }
}

/// Draws its rows one below another.
pub struct SeatTable<'a> {
    frame: &'a mut Frame,
    game: &'a Game,
    top: i32,
    rows: i32,
}

impl<'a> SeatTable<'a> {
    /// Draws the header.
    pub fn begin(frame: &'a mut Frame, game: &'a Game, top: i32) -> Self {
        let table = Self {
            frame,
            game,
            top,
            rows: 0,
        };
        for seat in game.seats() {
            let center = Point::new(table.middle_of(seat), top + ROW_HEIGHT / 2);
            stamp(table.frame, &livery(seat).city, center);
        }
        table
    }

    pub fn row(&mut self, name: impl Display, figure: impl Fn(Seat) -> Figure) {
        let top = self.top + HEADER_HEIGHT + ROW_HEIGHT * self.rows;
        let stripe = if self.rows % 2 == 0 {
            palette::NAVY
        } else {
            palette::NIGHT
        };
        self.frame
            .fill(rect(0, top, self.frame.width(), ROW_HEIGHT), stripe);
        self.frame
            .text(name, Point::new(4, top + 5), Style::small(palette::MIST));
        for seat in self.game.seats() {
            let middle = self.middle_of(seat);
            figure(seat).draw(self.frame, middle, top);
        }
        self.rows += 1;
    }

    fn middle_of(&self, seat: Seat) -> i32 {
        let names_width = if panels::is_wide(self.frame) {
            136
        } else {
            104
        };
        let halves = 2 * self.game.seats().len() as i32;
        names_width + (self.frame.width() - names_width) * (2 * seat.index() as i32 + 1) / halves
    }
}
