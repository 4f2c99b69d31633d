//! The log of a game, to scroll back through.

use crate::games::island::screen::phrase;
use crate::games::island::screen::story::{Line, LineKind, Story};
use crate::gfx::widgets::arrow;
use crate::gfx::{Frame, Point, Style, palette, rect};
use crate::grid::Direction;

const TOP: i32 = 24;
const ROW_HEIGHT: i32 = 16;
const ROWS: usize = 12;
const BOTTOM: i32 = TOP + ROW_HEIGHT * ROWS as i32;
/// A direction that is held for this many repeats scrolls by whole screens.
const REPEATS_TO_HURRY: u32 = 8;
const ROWS_A_STEP: usize = 2;

pub struct Log {
    /// The latest is first.
    lines: Vec<Line>,
    /// How many of the earliest moves are not in `lines` yet.
    untold: usize,
    /// How many of the latest lines are below the screen.
    scrolled: usize,
}

impl Log {
    pub fn new(story: &Story) -> Self {
        Self {
            lines: Vec::new(),
            untold: story.events.len(),
            scrolled: 0,
        }
    }

    /// Puts only as much of the game into words as scrolling needs. All of a long game would hold up a tick.
    pub fn tell_enough(&mut self, story: &Story) {
        while self.untold > 0 && self.lines.len() < self.scrolled + 3 * ROWS {
            self.untold -= 1;
            self.lines
                .extend(story.tell(&story.events[self.untold]).into_iter().rev());
        }
    }

    pub fn scroll(&mut self, way: Direction, repeats: u32, story: &Story) {
        let stride = if repeats < REPEATS_TO_HURRY {
            ROWS_A_STEP
        } else {
            ROWS
        };
        self.scrolled = match way {
            Direction::Up => (self.scrolled + stride).min(self.lines.len().saturating_sub(ROWS)),
            _ => self.scrolled.saturating_sub(stride),
        };
        self.tell_enough(story);
    }

    pub fn draw(&self, frame: &mut Frame) {
        let width = frame.width();
        let shown = self.lines.iter().skip(self.scrolled).take(ROWS);
        for (row, line) in (0..).zip(shown.rev()) {
            let indent = if line.kind == LineKind::Detail {
                " "
            } else {
                ""
            };
            let ink = if line.kind == LineKind::NewTurn {
                palette::GOLD
            } else {
                palette::WHITE
            };
            let area = rect(2, TOP + ROW_HEIGHT * row, width - 2, ROW_HEIGHT);
            phrase::draw(frame, format_args!("{indent}{}", line.text), area, ink);
        }
        if self.lines.is_empty() {
            let middle = Point::new(width / 2, (TOP + BOTTOM) / 2 - 12);
            frame.text(
                "Nothing has happened",
                middle,
                Style::body(palette::MIST).centered(),
            );
        }

        let ink = |has_more| {
            if has_more {
                palette::GOLD
            } else {
                palette::SLATE
            }
        };
        let has_earlier = self.lines.len() > self.scrolled + ROWS;
        arrow(
            frame,
            Point::new(width - 6, TOP + 4),
            Direction::Up,
            ink(has_earlier),
        );
        arrow(
            frame,
            Point::new(width - 6, BOTTOM - 4),
            Direction::Down,
            ink(self.scrolled > 0),
        );
    }
}
