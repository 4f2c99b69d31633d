//! Every cell's exact chance of a mine, written on the board.

use super::advice::percent;
use super::field::Field;
use super::tiles;
use crate::Context;
use crate::console::Thinking;
use crate::games::mines::rules::{Board, Cover, Spot};
use crate::games::mines::solver::{Budget, NoOdds, Odds, Position, odds};
use crate::gfx::{Frame, Label, Point, Style, palette, rect};

#[derive(Default)]
pub struct Overlay {
    pub thinking: Option<Thinking<Result<Odds, NoOdds>>>,
    odds: Option<Result<Odds, NoOdds>>,
}

impl Overlay {
    pub fn refresh(&mut self, board: &Board, cx: &mut Context) {
        let position = Position::of(board);
        self.thinking = Some(Thinking::start(cx, move |_| odds(&position, Budget::GAME)));
    }

    pub fn job_done(&mut self) {
        if let Some(odds) = self.thinking.as_mut().and_then(Thinking::take) {
            (self.odds, self.thinking) = (Some(odds), None);
        }
    }

    /// The last odds stay up for a moment while new ones are worked out, so that the board does not flicker.
    fn current(&self) -> Option<&Result<Odds, NoOdds>> {
        self.odds
            .as_ref()
            .filter(|_| !self.thinking.as_ref().is_some_and(Thinking::is_slow))
    }

    /// For the header: the cursor's chance, more exactly than its cell has room for.
    pub fn title(&self, board: &Board, cursor: Spot) -> Label {
        match self.current() {
            Some(Ok(odds)) if board.cover(cursor) != Cover::Open => match odds.chances[cursor] {
                chance @ 0.001..0.999 => Label::of(format_args!("{:.1}%", 100.0 * chance)),
                chance => percent(chance),
            },
            _ => Label::of("Odds"),
        }
    }

    pub fn is_too_tangled(&self) -> bool {
        matches!(self.current(), Some(Err(_)))
    }

    pub fn draw(&self, frame: &mut Frame, field: Field, board: &Board, cursor: Spot) {
        let Some(Ok(odds)) = self.current() else {
            return;
        };
        let covered = board
            .shape()
            .spots()
            .filter(|&spot| board.cover(spot) != Cover::Open);
        field.each(frame, covered, |frame, spot, at| {
            match odds.chances[spot] {
                1.0 if board.is_flagged(spot) => return,
                1.0 => frame.tile(&tiles::KNOWN_MINE, at),
                0.0 => frame.tile(&tiles::KNOWN_SAFE, at),
                chance => {
                    let paper = [
                        (0.1, palette::WHITE),
                        (0.3, palette::ICE),
                        (0.5, palette::SAND),
                    ]
                    .into_iter()
                    .find(|&(limit, _)| chance < limit);
                    // Cells away from the numbers are all alike, and stay in the background.
                    let is_near = board.around(spot, Cover::Open).next().is_some();
                    if spot != cursor {
                        frame.fill_rounded(
                            rect(at.x + 1, at.y + 3, 18, 14),
                            if is_near {
                                paper.map_or(palette::PINK, |(_, paper)| paper)
                            } else {
                                palette::OCEAN
                            },
                        );
                    }
                    if spot == cursor {
                        frame.silhouette(&field.ground().covered, at, palette::GOLD);
                    }
                    let ink = if is_near || spot == cursor {
                        palette::BLACK
                    } else {
                        palette::ICE
                    };
                    let whole = Label::of((100.0 * chance).round().clamp(1.0, 99.0));
                    frame.paint_line(&whole, at + Point::new(10, 4), Style::small(ink).centered());
                }
            }
            if board.is_flagged(spot) {
                frame.fill(rect(at.x + 7, at.y, 6, 4), palette::RED);
            }
        });
    }
}
