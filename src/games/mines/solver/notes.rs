//! A player's pencil marks, and the deductions that a person makes at a glance.

use super::position::{Links, MOST_NEIGHBOURS, Position, Seen};
use crate::games::mines::rules::Spot;

/// Some of one cell's neighbours.
pub type Few = heapless::Vec<Spot, MOST_NEIGHBOURS>;

/// The other cells of the 5×5 square round a number.
const MOST_PARTNERS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Unknown,
    Mine,
    /// Known to be safe, with its number not yet seen.
    Safe,
    /// Open, with a number.
    Clue,
}

/// Cells that one or two numbers settle.
pub struct Deduction {
    pub safe: Few,
    pub mines: Few,
}

#[derive(Clone)]
pub struct Notes<'a> {
    pub links: &'a Links,
    marks: Vec<Mark>,
    /// For a clue, how many of its mines are still to be found.
    needs: Vec<i8>,
    /// How many unknown neighbours each cell has.
    unknowns: Vec<i8>,
    pub mines_left: i64,
    pub unknown_left: i64,
}

impl<'a> Notes<'a> {
    /// Notes on a board with nothing open. `outside` is what its rectangle has beyond the board.
    pub fn blank(links: &'a Links, mines: usize, outside: impl Iterator<Item = Spot>) -> Self {
        let area = links.len();
        let mut notes = Self {
            links,
            marks: vec![Mark::Unknown; area],
            needs: vec![0; area],
            unknowns: (0..area).map(|spot| links.of(spot).len() as i8).collect(),
            mines_left: i64::try_from(mines).unwrap_or(i64::MAX),
            unknown_left: area as i64,
        };
        for spot in outside {
            notes.mark(spot, Mark::Safe);
        }
        notes
    }

    pub fn of(position: &'a Position) -> Self {
        let mut notes = Self::blank(&position.links, position.mines, position.outside());
        for (spot, seen) in position.seen.iter().enumerate() {
            if let &Seen::Number(number) = seen {
                notes.reveal(spot, number);
            }
        }
        notes
    }

    pub fn get(&self, spot: Spot) -> Mark {
        self.marks[spot]
    }

    pub fn need(&self, clue: Spot) -> i8 {
        self.needs[clue]
    }

    /// Marks an unknown cell.
    pub fn mark(&mut self, spot: Spot, mark: Mark) {
        let is_mine = mark == Mark::Mine;
        self.marks[spot] = mark;
        self.unknown_left -= 1;
        self.mines_left -= i64::from(is_mine);
        for other in self.links.of(spot) {
            self.unknowns[other] -= 1;
            self.needs[other] -= i8::from(is_mine);
        }
    }

    /// Opens an unknown cell.
    pub fn reveal(&mut self, spot: Spot, number: u8) {
        self.mark(spot, Mark::Clue);
        self.correct(spot, number as i8);
    }

    /// Changes a clue's number.
    pub fn correct(&mut self, clue: Spot, change: i8) {
        self.needs[clue] += change;
    }

    pub fn all(&self, mark: Mark) -> impl Iterator<Item = Spot> + Clone {
        (0..self.marks.len()).filter(move |&spot| self.marks[spot] == mark)
    }

    pub fn around(&self, spot: Spot, mark: Mark) -> impl Iterator<Item = Spot> + Clone {
        let neighbours = self.links.of(spot);
        neighbours.filter(move |&other| self.marks[other] == mark)
    }

    pub fn touches(&self, spot: Spot, mark: Mark) -> bool {
        self.around(spot, mark).next().is_some()
    }

    /// Whether no number says anything about a cell.
    pub fn is_far(&self, cell: Spot) -> bool {
        !self.touches(cell, Mark::Clue)
    }

    /// Whether a cell is a clue with something left to say.
    pub fn is_live(&self, spot: Spot) -> bool {
        self.marks[spot] == Mark::Clue && self.unknowns[spot] > 0
    }

    pub fn live_clues(&self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.marks.len()).filter(|&spot| self.is_live(spot))
    }

    /// Whether some number, or the total, can no longer be met.
    pub fn is_contradictory(&self) -> bool {
        let can_be_met = |clue: Spot| (0..=self.unknowns[clue]).contains(&self.needs[clue]);
        let total_can_be_met = (0..=self.unknown_left).contains(&self.mines_left);
        !self.all(Mark::Clue).all(can_be_met) || !total_can_be_met
    }

    /// The mark for all of a live clue's unknown neighbours, if it has all its mines or needs every cell.
    pub fn single(&self, clue: Spot) -> Option<Mark> {
        all_or_nothing(self.needs[clue].into(), self.unknowns[clue].into())
    }

    /// The same for every unknown cell, from the total.
    pub fn by_total(&self) -> Option<Mark> {
        if self.unknown_left == 0 {
            return None;
        }
        all_or_nothing(self.mines_left, self.unknown_left)
    }

    /// The other clues that share an unknown cell with this one.
    pub fn partners(&self, clue: Spot) -> heapless::Vec<Spot, MOST_PARTNERS> {
        let mut partners = heapless::Vec::new();
        for cell in self.around(clue, Mark::Unknown) {
            for other in self.around(cell, Mark::Clue) {
                if other != clue && !partners.contains(&other) {
                    partners.extend([other]);
                }
            }
        }
        partners
    }

    /// If `more` needs so many more mines than `fewer` that they fill the cells that only it touches, the
    /// shared cells hold all of `fewer`'s mines, and its other cells are safe.
    pub fn pair(&self, more: Spot, fewer: Spot) -> Option<Deduction> {
        let extra = usize::try_from(self.needs[more] - self.needs[fewer]).ok()?;
        if self.unshared(more, fewer).count() != extra {
            return None;
        }
        let mines: Few = self.unshared(more, fewer).collect();
        let safe: Few = self.unshared(fewer, more).collect();
        if mines.is_empty() && safe.is_empty() {
            return None;
        }
        Some(Deduction { safe, mines })
    }

    /// The unknown cells that `clue` touches and `other` does not.
    fn unshared(&self, clue: Spot, other: Spot) -> impl Iterator<Item = Spot> {
        let cells = self.around(clue, Mark::Unknown);
        cells.filter(move |&cell| !self.links.touch(other, cell))
    }

    /// Marks all that single numbers prove, one after another.
    pub fn settle_singles(&mut self) {
        let mut waiting: Vec<Spot> = self.live_clues().collect();
        while let Some(clue) = waiting.pop() {
            let Some(mark) = self.single(clue) else {
                continue;
            };
            let cells: Few = self.around(clue, Mark::Unknown).collect();
            for cell in cells {
                self.mark(cell, mark);
                waiting.extend(self.around(cell, Mark::Clue));
            }
        }
    }
}

fn all_or_nothing(mines: i64, cells: i64) -> Option<Mark> {
    match mines {
        0 => Some(Mark::Safe),
        _ if mines == cells => Some(Mark::Mine),
        _ => None,
    }
}
