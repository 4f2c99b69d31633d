//! Finds the simplest next step.

use super::budget::{Budget, NoOdds};
use super::guess::{Guess, best_guess};
use super::hint::{Hint, Pair, Reason};
use super::notes::{Mark, Notes};
use super::odds::{Odds, odds, odds_of};
use super::position::Position;
use super::proof::numbers_that_settle;
use crate::games::mines::rules::{Shape, Spot};
use crate::grid::Cell;

/// How many of the nearest certain cells are searched for the shortest proof.
const PROOFS_TO_TRY: usize = 8;
/// This far in from a corner, an opening is large and leaves the fewest awkward edges.
const FIRST_CLICK_INSET: i32 = 3;

/// `flags` are the player's, and are trusted only where the numbers prove them. Of equally simple steps,
/// the one nearest to `near` wins.
pub fn hint(position: &Position, flags: &[Spot], near: Cell, is_laid: bool) -> Hint {
    if !is_laid {
        return Hint::new(Reason::FirstClick).opening(first_click(position.shape), flags);
    }
    let mut adviser = Adviser {
        position,
        notes: Notes::of(position),
        flags,
        near,
        odds: None,
    };
    adviser.trust_proven_flags();
    adviser
        .by_one_number()
        .or_else(|| adviser.by_total())
        .or_else(|| adviser.by_two_numbers())
        .unwrap_or_else(|| adviser.by_odds())
}

fn first_click(shape: Shape) -> Option<Spot> {
    let center = shape.center();
    let x = center.x.min(FIRST_CLICK_INSET);
    let y = center.y.min(FIRST_CLICK_INSET);
    shape.spot(Cell::new(x, y)).or(shape.spot(center))
}

struct Adviser<'a> {
    position: &'a Position,
    notes: Notes<'a>,
    flags: &'a [Spot],
    near: Cell,
    /// Kept if it took them to check the flags.
    odds: Option<Result<Odds, NoOdds>>,
}

impl Adviser<'_> {
    fn trust_proven_flags(&mut self) {
        let mut at_a_glance = self.notes.clone();
        at_a_glance.settle_singles();
        let is_in_doubt = |&flag: &Spot| at_a_glance.get(flag) == Mark::Unknown;
        if self.flags.iter().any(is_in_doubt) {
            let mut budget = Budget::GAME;
            self.odds = Some(odds_of(at_a_glance.clone(), &mut budget));
        }
        for &flag in self.flags {
            let odds_prove_it = matches!(&self.odds, Some(Ok(odds)) if odds.is_mine(flag));
            if at_a_glance.get(flag) == Mark::Mine || odds_prove_it {
                self.notes.mark(flag, Mark::Mine);
            }
        }
    }

    fn by_one_number(&self) -> Option<Hint> {
        let clues = self.notes.live_clues();
        self.simplest(clues.filter_map(|clue| self.single(clue)))
    }

    fn single(&self, clue: Spot) -> Option<Hint> {
        let mark = self.notes.single(clue)?;
        let number = self.number(clue);
        let cells = self.notes.around(clue, Mark::Unknown);
        let step = match mark {
            Mark::Mine => Hint::new(Reason::Full { number }).flagging(cells),
            _ => Hint::new(Reason::Satisfied { number }).opening(cells, self.flags),
        };
        Some(step.resting_on([clue]))
    }

    fn by_total(&self) -> Option<Hint> {
        let step = Hint::new(Reason::Total);
        let cells = self.notes.all(Mark::Unknown);
        match self.notes.by_total()? {
            Mark::Mine => Some(step.flagging(cells)),
            _ => Some(step.opening(cells, self.flags)),
        }
    }

    fn by_two_numbers(&self) -> Option<Hint> {
        let steps = self.notes.live_clues().flat_map(|more| {
            let partners = self.notes.partners(more).into_iter();
            partners.filter_map(move |fewer| self.pair(more, fewer))
        });
        self.simplest(steps)
    }

    fn pair(&self, more: Spot, fewer: Spot) -> Option<Hint> {
        let found = self.notes.pair(more, fewer)?;
        let mut step = Hint::new(Reason::Pair(Pair {
            more: self.number(more),
            fewer: self.number(fewer),
            shared: self.notes.need(fewer) as usize,
        }));
        let cells = self.notes.around(more, Mark::Unknown);
        step.shared = cells.filter(|cell| !found.mines.contains(cell)).collect();
        let step = step.resting_on([more, fewer]);
        Some(step.opening(found.safe, self.flags).flagging(found.mines))
    }

    /// When no one or two numbers are enough.
    fn by_odds(&mut self) -> Hint {
        let known = self.odds.take();
        let Ok(odds) = known.unwrap_or_else(|| odds(self.position, Budget::GAME)) else {
            return Hint::new(Reason::TooTangled);
        };
        let unknown = self.notes.all(Mark::Unknown);
        let safe: Vec<Spot> = unknown.clone().filter(|&cell| odds.is_safe(cell)).collect();
        let mines: Vec<Spot> = unknown.filter(|&cell| odds.is_mine(cell)).collect();
        if safe.is_empty() && mines.is_empty() {
            return self.guess(&odds);
        }
        let certain = [safe.as_slice(), mines.as_slice()].concat();
        let proof = self.by_several_numbers(certain, &odds);
        proof.unwrap_or_else(|| self.by_counting(safe, mines))
    }

    fn by_several_numbers(&self, mut certain: Vec<Spot>, odds: &Odds) -> Option<Hint> {
        certain.sort_by_key(|&cell| self.distance(cell));
        let mut budget = Budget::GAME;
        let prove = |cell| self.prove(cell, odds, &mut budget);
        let proofs = certain.into_iter().filter_map(prove);
        self.simplest(proofs.take(PROOFS_TO_TRY))
    }

    fn prove(&self, cell: Spot, odds: &Odds, budget: &mut Budget) -> Option<Hint> {
        let clues = numbers_that_settle(&self.notes, cell, budget)?;
        let step = Hint::new(Reason::Several).resting_on(clues);
        if odds.is_mine(cell) {
            Some(step.flagging([cell]))
        } else {
            Some(step.opening([cell], self.flags))
        }
    }

    fn by_counting(&self, safe: Vec<Spot>, mines: Vec<Spot>) -> Hint {
        let mines_left = self.notes.mines_left;
        Hint::new(Reason::Counting { mines_left })
            .resting_on(self.notes.live_clues())
            .opening(safe, self.flags)
            .flagging(mines)
    }

    /// A flag that proves nothing is the player's own bet, and is left alone if possible.
    fn guess(&self, odds: &Odds) -> Hint {
        let unknown = self.notes.all(Mark::Unknown);
        let has_no_flag = |cell: &Spot| !self.flags.contains(cell);
        let mut allowed: Vec<Spot> = unknown.clone().filter(has_no_flag).collect();
        if allowed.is_empty() {
            allowed.extend(unknown);
        }
        let Some(Guess { cell, merit }) = best_guess(&self.notes, odds, &allowed) else {
            return Hint::new(Reason::TooTangled);
        };
        let chance = odds.chances[cell];
        Hint::new(Reason::Guess { chance, merit }).opening([cell], self.flags)
    }

    /// Prefers a step that clears a wrong flag away, then one with fewer numbers, then one that opens cells.
    fn simplest(&self, steps: impl Iterator<Item = Hint>) -> Option<Hint> {
        steps.min_by_key(|step| {
            let clears_no_flag = step.wrong_flags.is_empty();
            let opens_nothing = step.safe.is_empty();
            let distance = step.clues.iter().map(|&clue| self.distance(clue)).min();
            (clears_no_flag, step.clues.len(), opens_nothing, distance)
        })
    }

    fn number(&self, clue: Spot) -> u8 {
        let found = self.notes.around(clue, Mark::Mine).count();
        self.notes.need(clue) as u8 + found as u8
    }

    fn distance(&self, spot: Spot) -> i32 {
        self.position.shape.cell(spot).steps_to(self.near)
    }
}
