//! Plays a known layout by deduction alone, to see how far that goes.

use super::notes::{Deduction, Few, Mark, Notes};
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
        let is_mine = mark == Mark::Mine;
        #[cfg(test)]
        assert_eq!(self.mined[cell], is_mine, "a deduction was wrong");
        if is_mine {
            self.notes.mark(cell, mark);
        } else {
            self.notes.reveal(cell, self.number(cell));
            self.singles.push(cell);
        }
        let neighbours = self.notes.links.of(cell);
        let changed_clues = neighbours.filter(|&near| self.notes.is_live(near));
        self.singles.extend(changed_clues);
    }

    pub fn settle_all(&mut self, cells: &[Spot], mark: Mark) {
        for &cell in cells {
            self.settle(cell, mark);
        }
    }

    fn number(&self, cell: Spot) -> u8 {
        let neighbours = self.notes.links.of(cell);
        neighbours.filter(|&near| self.mined[near]).count() as u8
    }

    /// Adds or removes the mine of an unknown cell, and corrects the numbers that show.
    pub fn flip(&mut self, cell: Spot) {
        self.mined[cell] = !self.mined[cell];
        let change = if self.mined[cell] { 1 } else { -1 };
        let clues: Few = self.notes.around(cell, Mark::Clue).collect();
        for clue in clues {
            self.notes.correct(clue, change);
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
        if let Some(mark) = self.notes.single(clue) {
            let cells: Few = self.notes.around(clue, Mark::Unknown).collect();
            self.settle_all(&cells, mark);
        } else if !self.awaits_pairs[clue] {
            self.awaits_pairs[clue] = true;
            self.pairs.push(clue);
        }
    }

    fn try_pairs(&mut self, clue: Spot) {
        if !self.notes.is_live(clue) {
            return;
        }
        let mut partners = self.notes.partners(clue).into_iter();
        if let Some(deduction) = partners.find_map(|other| self.pair_either_way(clue, other)) {
            self.settle_all(&deduction.mines, Mark::Mine);
            self.settle_all(&deduction.safe, Mark::Safe);
            // It may have more to say with another partner.
            self.singles.push(clue);
        }
    }

    fn pair_either_way(&self, one: Spot, other: Spot) -> Option<Deduction> {
        let notes = &self.notes;
        notes.pair(one, other).or_else(|| notes.pair(other, one))
    }
}
