//! A step to take, and why it holds.

use crate::games::mines::rules::{Board, Cover, Move, Spot};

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
    Pair(Pair),
    /// Every layout that fits the clues agrees.
    Several,
    /// Every layout that fits the clues and the `mines_left` agrees.
    Counting {
        mines_left: i64,
    },
    Guess {
        chance: f64,
        merit: Merit,
    },
    TooTangled,
}

/// Why a guess is the one to make.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Merit {
    /// No safe cell will ever settle it.
    FiftyFifty,
    /// No other cell wins more often. With the best play after it, the chance of a win is `wins`.
    BestFinish { wins: f64 },
    /// By an estimate.
    Promising,
}

/// The cells that two numbers share hold all that `fewer` needs: `shared` mines. The rest of what `more`
/// needs fills the cells that only it touches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    pub more: u8,
    pub fewer: u8,
    pub shared: usize,
}

impl Hint {
    /// A hint that names no cell yet.
    pub(super) fn new(reason: Reason) -> Self {
        Self {
            reason,
            clues: Vec::new(),
            shared: Vec::new(),
            safe: Vec::new(),
            mines: Vec::new(),
            wrong_flags: Vec::new(),
        }
    }

    pub(super) fn resting_on(mut self, clues: impl IntoIterator<Item = Spot>) -> Self {
        self.clues = clues.into_iter().collect();
        self
    }

    pub(super) fn flagging(mut self, mines: impl IntoIterator<Item = Spot>) -> Self {
        self.mines = mines.into_iter().collect();
        self
    }

    /// `flags` are the player's.
    pub(super) fn opening(mut self, safe: impl IntoIterator<Item = Spot>, flags: &[Spot]) -> Self {
        self.safe = safe.into_iter().collect();
        let flagged = self.safe.iter().filter(|cell| flags.contains(cell));
        self.wrong_flags = flagged.copied().collect();
        self
    }

    /// The cell to look at first.
    pub fn first_cell(&self) -> Option<Spot> {
        let mut cells = self.wrong_flags.iter().chain(&self.safe).chain(&self.mines);
        cells.next().copied()
    }

    /// Does what the hint says, on a board whose mines are laid.
    pub fn follow(&self, board: &mut Board) {
        self.remove_wrong_flags(board);
        for &mine in &self.mines {
            if board.cover(mine) == Cover::Covered {
                board.apply(Move::Flag(mine));
            }
        }
        for &cell in &self.safe {
            board.apply(Move::Open(cell));
        }
    }

    pub fn remove_wrong_flags(&self, board: &mut Board) {
        for &flag in &self.wrong_flags {
            board.apply(Move::Flag(flag));
        }
    }
}
