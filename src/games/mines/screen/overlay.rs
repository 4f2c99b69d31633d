//! Every cell's exact chance of a mine, in colour on the board and in figures above it.

use std::ops::Range;

use super::field::Field;
use super::risks::Risks;
use super::round::Round;
use super::wording::percent;
use super::{panels, tiles};
use crate::Context;
use crate::console::Thinking;
use crate::games::mines::rules::{Board, Cover};
use crate::games::mines::solver::{Budget, NoOdds, Odds, Position, odds};
use crate::gfx::widgets::BAR;
use crate::gfx::{Frame, Label, palette, rect};

/// The chances that do not round to 0.0% or 100.0%.
const SHOWN_TO_A_TENTH: Range<f64> = 0.001..0.999;

/// The cursor's chance is on a tag as gold as the cursor.
const TAG_WIDTH: i32 = 64;

#[derive(Default)]
pub struct Overlay {
    counting: Option<Thinking<Result<Odds, NoOdds>>>,
    odds: Option<Result<Odds, NoOdds>>,
}

impl Overlay {
    pub fn refresh(&mut self, board: &Board, cx: &mut Context) {
        let position = Position::of(board);
        self.counting = Some(Thinking::start(cx, move |_| odds(&position, Budget::GAME)));
    }

    pub fn job_done(&mut self) {
        if let Some(odds) = self.counting.as_mut().and_then(Thinking::take) {
            self.odds = Some(odds);
            self.counting = None;
        }
    }

    pub fn next_tick(&self) -> Option<u32> {
        self.counting.as_ref().map(Thinking::next_tick)
    }

    pub fn tick(&mut self, elapsed: u32) {
        if let Some(counting) = &mut self.counting {
            counting.tick(elapsed);
        }
    }

    /// The last odds stay up for a moment while new ones are worked out, so that the board does not flicker.
    fn current(&self) -> Option<&Result<Odds, NoOdds>> {
        let is_stale = self.counting.as_ref().is_some_and(Thinking::is_slow);
        self.odds.as_ref().filter(|_| !is_stale)
    }

    fn risks<'a>(&'a self, board: &'a Board) -> Option<Risks<'a>> {
        let odds = self.current()?.as_ref().ok()?;
        let chances = &odds.chances;
        Some(Risks { board, chances })
    }

    /// The cursor's chance is its title, and the interior's takes the place of the clock.
    pub fn draw_header(&self, frame: &mut Frame, round: &Round) {
        let Some(risks) = self.risks(&round.board) else {
            return panels::header(frame, round, "Odds");
        };
        panels::bare_header(frame, round);
        if round.board.cover(round.spot()) == Cover::Open {
            panels::header_title(frame, "Odds", palette::MIST);
        } else {
            let tag = rect((frame.width() - TAG_WIDTH) / 2, 1, TAG_WIDTH, BAR - 2);
            frame.fill_rounded(tag, palette::GOLD);
            let chance = exact_chance(risks.chances[round.spot()]);
            panels::header_title(frame, &chance, palette::BLACK);
        }
        match risks.interior_chance() {
            Some(chance) => panels::header_corner(frame, &tiles::INTERIOR, percent(chance)),
            None => panels::header_corner(frame, &tiles::CLOCK, Label::of(round.time)),
        }
    }

    pub fn is_too_tangled(&self) -> bool {
        matches!(self.current(), Some(Err(_)))
    }

    pub fn draw(&self, frame: &mut Frame, field: Field, round: &Round) {
        if let Some(risks) = self.risks(&round.board) {
            risks.draw(frame, field);
        }
        field.draw_position(frame);
    }

    pub fn draw_wait(&self, frame: &mut Frame) {
        if let Some(counting) = &self.counting {
            counting.draw(frame, "Counting");
        }
    }
}

fn exact_chance(chance: f64) -> Label {
    match chance {
        0.0 => Label::of("Safe"),
        1.0 => Label::of("Mine"),
        _ if SHOWN_TO_A_TENTH.contains(&chance) => {
            Label::of(format_args!("{:.1}%", 100.0 * chance))
        }
        _ => percent(chance),
    }
}
