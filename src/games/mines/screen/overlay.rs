//! Every cell's exact chance of a mine, written on the board.

use std::ops::Range;

use super::field::Field;
use super::round::Round;
use super::tiles;
use super::wording::percent;
use crate::Context;
use crate::console::Thinking;
use crate::games::mines::rules::{Board, Cover};
use crate::games::mines::solver::{Budget, NoOdds, Odds, Position, odds};
use crate::gfx::{Color, Frame, Label, Point, Rectangle, Style, palette, rect};

/// The chances that do not round to 0.0% or 100.0%.
const SHOWN_TO_A_TENTH: Range<f64> = 0.001..0.999;

// Places within a cell's tile.
const TAG: Rectangle = rect(1, 3, 18, 14);
const TAG_TEXT: Point = Point::new(10, 4);
const FLAG_TIP: Rectangle = rect(7, 0, 6, 4);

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

    /// For the header: the cursor's chance, more exactly than its cell has room for.
    pub fn title(&self, round: &Round) -> Label {
        let cursor = round.spot();
        match self.current() {
            Some(Ok(odds)) if round.board.cover(cursor) != Cover::Open => {
                fine_percent(odds.chances[cursor])
            }
            _ => Label::of("Odds"),
        }
    }

    pub fn is_too_tangled(&self) -> bool {
        matches!(self.current(), Some(Err(_)))
    }

    pub fn draw(&self, frame: &mut Frame, field: Field, round: &Round) {
        if let Some(Ok(odds)) = self.current() {
            draw_odds(frame, field, round, odds);
        }
        field.draw_position(frame);
        if let Some(counting) = &self.counting {
            counting.draw(frame, "Counting");
        }
    }
}

fn fine_percent(chance: f64) -> Label {
    if SHOWN_TO_A_TENTH.contains(&chance) {
        Label::of(format_args!("{:.1}%", 100.0 * chance))
    } else {
        percent(chance)
    }
}

fn draw_odds(frame: &mut Frame, field: Field, round: &Round, odds: &Odds) {
    let board = &round.board;
    let cursor = round.spot();
    let spots = board.shape().spots();
    let covered = spots.filter(|&spot| board.cover(spot) != Cover::Open);
    field.each(frame, covered, |frame, spot, at| {
        match odds.chances[spot] {
            // The flag says it already.
            1.0 if board.is_flagged(spot) => return,
            1.0 => frame.tile(&tiles::KNOWN_MINE, at),
            0.0 => frame.tile(&tiles::KNOWN_SAFE, at),
            chance if spot == cursor => {
                frame.silhouette(&field.ground().covered, at, palette::GOLD);
                write_chance(frame, at, chance, palette::BLACK);
            }
            chance if board.touches(spot, Cover::Open) => {
                frame.fill_rounded(within_tile(TAG, at), risk_color(chance));
                write_chance(frame, at, chance, palette::BLACK);
            }
            // Cells away from the numbers are all alike, and stay in the background.
            chance => {
                frame.fill_rounded(within_tile(TAG, at), palette::OCEAN);
                write_chance(frame, at, chance, palette::ICE);
            }
        }
        if board.is_flagged(spot) {
            frame.fill(within_tile(FLAG_TIP, at), palette::RED);
        }
    });
}

fn within_tile(part: Rectangle, tile: Point) -> Rectangle {
    Rectangle::new(tile + part.top_left, part.size)
}

fn risk_color(chance: f64) -> Color {
    match chance {
        ..0.1 => palette::WHITE,
        ..0.3 => palette::ICE,
        ..0.5 => palette::SAND,
        _ => palette::PINK,
    }
}

/// In percent, and never as 0 or 100.
fn write_chance(frame: &mut Frame, at: Point, chance: f64, ink: Color) {
    let whole = Label::of((100.0 * chance).round().clamp(1.0, 99.0));
    frame.paint_line(&whole, at + TAG_TEXT, Style::small(ink).centered());
}
