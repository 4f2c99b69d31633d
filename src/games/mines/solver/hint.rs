//! The simplest next step, and why it holds.

use super::budget::{Budget, NoOdds};
use super::guess::best_guess;
use super::notes::{Mark, Notes};
use super::odds::{Odds, odds, odds_of};
use super::position::Position;
use super::proof::numbers_that_settle;
use crate::Rng;
use crate::games::mines::rules::{Board, Cover, Layout, Move, Shape, Spot, Status};
use crate::grid::Cell;

/// How many of the nearest certain cells are searched for the shortest proof.
const PROOFS_TO_TRY: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub reason: Reason,
    /// The numbers that it rests on.
    pub clues: Vec<Spot>,
    /// The cells that both numbers of a pair touch.
    pub shared: Vec<Spot>,
    /// Cells to open. After a guess they are only likely to be safe.
    pub safe: Vec<Spot>,
    pub mines: Vec<Spot>,
    /// Those of `safe` that have a flag on them.
    pub wrong_flags: Vec<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// The mines are not laid yet.
    FirstClick,
    /// A number touches all its flags.
    Satisfied {
        number: u8,
    },
    /// A number needs every cell that it has left.
    Full {
        number: u8,
    },
    /// The total of mines settles every cell that is left.
    Total,
    /// The cells that two numbers share hold all that `fewer` needs: `shared` mines. The rest of what `more`
    /// needs fills the cells that only it touches.
    Pair {
        more: u8,
        fewer: u8,
        shared: usize,
    },
    /// Every layout that fits the clues agrees.
    Several,
    /// Every layout that fits the clues and the `mines_left` agrees.
    Counting {
        mines_left: i64,
    },
    Guess {
        chance: f64,
    },
    TooTangled,
}

/// `flags` are the player's, and are trusted only where the numbers prove them. Of equally simple steps,
/// the one nearest to `near` wins.
pub fn hint(position: &Position, flags: &[Spot], near: Cell, is_laid: bool) -> Hint {
    let mut adviser = Adviser {
        position,
        notes: Notes::of(position),
        flags,
        near,
        odds: None,
    };
    if !is_laid {
        // A little way in from a corner, an opening is large and leaves the fewest awkward edges.
        let (center, shape) = (position.shape.center(), position.shape);
        let spot = shape
            .spot(Cell::new(center.x.min(3), center.y.min(3)))
            .or(shape.spot(center));
        return adviser.step(Reason::FirstClick, [], spot, []);
    }
    adviser.trust_proven_flags();
    adviser
        .single()
        .or_else(|| adviser.total())
        .or_else(|| adviser.pair())
        .unwrap_or_else(|| adviser.deep())
}

struct Adviser<'a> {
    position: &'a Position,
    notes: Notes<'a>,
    flags: &'a [Spot],
    near: Cell,
    odds: Option<Result<Odds, NoOdds>>,
}

impl Adviser<'_> {
    fn trust_proven_flags(&mut self) {
        let mut easy = self.notes.clone();
        easy.settle_singles();
        if self
            .flags
            .iter()
            .any(|&flag| easy.get(flag) == Mark::Unknown)
        {
            self.odds = Some(odds_of(easy.clone(), &mut { Budget::GAME }));
        }
        for &flag in self.flags {
            if easy.get(flag) == Mark::Mine
                || matches!(&self.odds, Some(Ok(odds)) if odds.chances[flag] == 1.0)
            {
                self.notes.mark(flag, Mark::Mine);
            }
        }
    }

    fn single(&self) -> Option<Hint> {
        let notes = &self.notes;
        self.simplest(notes.live_clues().filter_map(|clue| {
            let (cells, number) = (notes.around(clue, Mark::Unknown), self.number(clue));
            Some(match notes.single(clue)? {
                Mark::Mine => self.step(Reason::Full { number }, [clue], [], cells),
                _ => self.step(Reason::Satisfied { number }, [clue], cells, []),
            })
        }))
    }

    fn total(&self) -> Option<Hint> {
        let cells = self.notes.all(Mark::Unknown);
        Some(match self.notes.by_total()? {
            Mark::Mine => self.step(Reason::Total, [], [], cells),
            _ => self.step(Reason::Total, [], cells, []),
        })
    }

    fn pair(&self) -> Option<Hint> {
        let pairs = self.notes.live_clues().flat_map(|more| {
            self.notes
                .partners(more)
                .into_iter()
                .map(move |fewer| (more, fewer))
        });
        self.simplest(pairs.filter_map(|(more, fewer)| {
            let found = self.notes.pair(more, fewer)?;
            let reason = Reason::Pair {
                more: self.number(more),
                fewer: self.number(fewer),
                shared: self.notes.need(fewer) as usize,
            };
            let shared = self
                .notes
                .around(more, Mark::Unknown)
                .filter(|cell| !found.mines.contains(cell))
                .collect();
            Some(Hint {
                shared,
                ..self.step(reason, [more, fewer], found.safe, found.mines)
            })
        }))
    }

    /// When no one or two numbers are enough.
    fn deep(&mut self) -> Hint {
        let Ok(odds) = self
            .odds
            .take()
            .unwrap_or_else(|| odds(self.position, Budget::GAME))
        else {
            return self.step(Reason::TooTangled, [], [], []);
        };
        let (notes, mut budget) = (&self.notes, Budget::GAME);
        let with_chance = |chance: f64| {
            notes
                .all(Mark::Unknown)
                .filter(|&cell| odds.chances[cell] == chance)
                .collect::<Vec<_>>()
        };
        let (safe, mines) = (with_chance(0.0), with_chance(1.0));

        let mut certain = [safe.as_slice(), mines.as_slice()].concat();
        certain.sort_by_key(|&cell| self.distance(cell));
        let proofs = certain.iter().filter_map(|&cell| {
            let clues = numbers_that_settle(notes, cell, &mut budget)?;
            let is_mine = odds.chances[cell] == 1.0;
            Some(self.step(
                Reason::Several,
                clues,
                (!is_mine).then_some(cell),
                is_mine.then_some(cell),
            ))
        });
        if let Some(proof) = self.simplest(proofs.take(PROOFS_TO_TRY)) {
            return proof;
        }
        if !certain.is_empty() {
            return self.step(
                Reason::Counting {
                    mines_left: notes.mines_left,
                },
                notes.live_clues(),
                safe,
                mines,
            );
        }

        // A flag that proves nothing is the player's own bet, and is left alone if possible.
        let unflagged = best_guess(
            notes,
            &odds,
            |cell| !self.flags.contains(&cell),
            &mut budget,
        );
        let guess = unflagged.or_else(|| best_guess(notes, &odds, |_| true, &mut budget));
        self.step(
            Reason::Guess {
                chance: guess.map_or(1.0, |cell| odds.chances[cell]),
            },
            [],
            guess,
            [],
        )
    }

    /// Prefers a step that clears a wrong flag away, then one with fewer numbers, then one that opens cells.
    fn simplest(&self, steps: impl Iterator<Item = Hint>) -> Option<Hint> {
        steps.min_by_key(|step| {
            let distance = step.clues.iter().map(|&clue| self.distance(clue)).min();
            (
                step.wrong_flags.is_empty(),
                step.clues.len(),
                step.safe.is_empty(),
                distance,
            )
        })
    }

    fn step(
        &self,
        reason: Reason,
        clues: impl IntoIterator<Item = Spot>,
        safe: impl IntoIterator<Item = Spot>,
        mines: impl IntoIterator<Item = Spot>,
    ) -> Hint {
        let safe: Vec<Spot> = safe.into_iter().collect();
        let wrong_flags = safe
            .iter()
            .copied()
            .filter(|cell| self.flags.contains(cell))
            .collect();
        Hint {
            reason,
            clues: clues.into_iter().collect(),
            shared: Vec::new(),
            safe,
            mines: mines.into_iter().collect(),
            wrong_flags,
        }
    }

    fn number(&self, clue: Spot) -> u8 {
        (self.notes.need(clue) as usize + self.notes.around(clue, Mark::Mine).count()) as u8
    }

    fn distance(&self, spot: Spot) -> i32 {
        self.position.shape.cell(spot).steps_to(self.near)
    }
}

impl Hint {
    /// Does what the hint says, on a board whose mines are laid.
    pub fn follow(&self, board: &mut Board) {
        for &flag in &self.wrong_flags {
            board.apply(Move::Flag(flag));
        }
        for &mine in self
            .mines
            .iter()
            .filter(|&&mine| board.cover(mine) == Cover::Covered)
            .collect::<Vec<_>>()
        {
            board.apply(Move::Flag(mine));
        }
        for &cell in &self.safe {
            board.apply(Move::Open(cell));
        }
    }
}

/// Plays one classic board by following the hints, and says whether that won.
pub fn autoplay(shape: Shape, mines: usize, rng: &mut Rng) -> bool {
    let mut board = Board::new(shape, mines);
    let (mut position, mut near) = (Position::of(&board), shape.center());
    while !board.is_over() {
        let hint = hint(&position, &board.flags(), near, board.layout().is_some());
        // With no advice to follow, the game counts as lost.
        let Some(&spot) = hint.safe.first().or(hint.mines.first()) else {
            return false;
        };
        match hint.reason {
            Reason::FirstClick => {
                _ = board.apply(Move::Start(spot, Layout::random(shape, mines, spot, rng)))
            }
            _ => hint.follow(&mut board),
        }
        position.catch_up(&board);
        near = shape.cell(spot);
    }
    board.status() == Status::Won
}
