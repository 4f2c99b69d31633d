//! Plays a known layout by deduction alone, to see how far that goes.

use super::notes::{Few, Mark, Notes};
use crate::games::mines::rules::Spot;

pub struct Sweep<'a> {
    pub notes: Notes<'a>,
    /// The truth. It is used only to read the number of a cell that has been proved safe.
    pub mined: Vec<bool>,
    /// The clues that have changed since they were last tried alone, and in pairs.
    singles: Vec<Spot>,
    pairs: Vec<Spot>,
    awaits_pairs: Vec<bool>,
}

impl<'a> Sweep<'a> {
    /// `first` must be safe.
    pub fn new(blank: Notes<'a>, mined: Vec<bool>, first: Spot) -> Self {
        let awaits_pairs = vec![false; mined.len()];
        let mut sweep = Self {
            notes: blank,
            mined,
            singles: Vec::new(),
            pairs: Vec::new(),
            awaits_pairs,
        };
        sweep.settle(first, Mark::Safe);
        sweep
    }

    /// Flags a cell, or opens it.
    pub fn settle(&mut self, cell: Spot, mark: Mark) {
        debug_assert_eq!(
            self.mined[cell],
            mark == Mark::Mine,
            "a deduction was wrong"
        );
        if mark == Mark::Mine {
            self.notes.mark(cell, mark);
        } else {
            self.notes.reveal(
                cell,
                self.notes
                    .links
                    .of(cell)
                    .filter(|&near| self.mined[near])
                    .count() as u8,
            );
            self.singles.push(cell);
        }
        self.singles.extend(
            self.notes
                .links
                .of(cell)
                .filter(|&near| self.notes.is_live(near)),
        );
    }

    /// Adds or removes the mine of an unknown cell, and corrects the numbers that show.
    pub fn flip(&mut self, cell: Spot) {
        self.mined[cell] ^= true;
        for clue in self.notes.around(cell, Mark::Clue).collect::<Few>() {
            self.notes
                .correct(clue, if self.mined[cell] { 1 } else { -1 });
            self.singles.push(clue);
        }
    }

    /// Deduces from single numbers, pairs of them and the total. Returns whether that clears the board.
    pub fn run(&mut self) -> bool {
        loop {
            if let Some(clue) = self.singles.pop() {
                self.try_single(clue);
            } else if let Some(clue) = self.pairs.pop() {
                self.awaits_pairs[clue] = false;
                self.try_pairs(clue);
            } else {
                return self.is_done();
            }
        }
    }

    /// Whether no cell is left, or the total settles all that are.
    pub fn is_done(&self) -> bool {
        self.notes.unknown_left == 0 || self.notes.by_total().is_some()
    }

    fn try_single(&mut self, clue: Spot) {
        if !self.notes.is_live(clue) {
            return;
        }
        match self.notes.single(clue) {
            Some(mark) => self
                .notes
                .around(clue, Mark::Unknown)
                .collect::<Few>()
                .into_iter()
                .for_each(|cell| self.settle(cell, mark)),
            None if std::mem::replace(&mut self.awaits_pairs[clue], true) => {}
            None => self.pairs.push(clue),
        }
    }

    fn try_pairs(&mut self, clue: Spot) {
        if !self.notes.is_live(clue) {
            return;
        }
        let either_way = |other| {
            self.notes
                .pair(clue, other)
                .or_else(|| self.notes.pair(other, clue))
        };
        if let Some(deduction) = self.notes.partners(clue).into_iter().find_map(either_way) {
            deduction
                .mines
                .into_iter()
                .for_each(|cell| self.settle(cell, Mark::Mine));
            deduction
                .safe
                .into_iter()
                .for_each(|cell| self.settle(cell, Mark::Safe));
            // It may have more to say with another partner.
            self.singles.push(clue);
        }
    }
}
