//! A board as the player sees it.

use std::sync::Arc;

use crate::games::mines::rules::{Board, Shape, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Covered,
    Number(u8),
    /// A place in the rectangle that is no part of the board.
    Outside,
}

#[derive(Clone)]
pub struct Position {
    pub shape: Shape,
    pub mines: usize,
    pub seen: Vec<Seen>,
    pub(super) links: Arc<Links>,
}

impl Position {
    /// `seen` has an entry for each place in the shape's rectangle.
    pub fn new(shape: Shape, mines: usize, seen: Vec<Seen>) -> Self {
        Self {
            shape,
            mines,
            seen,
            links: Arc::new(Links::new(shape)),
        }
    }

    /// Flags are left out, because they may be wrong.
    pub fn of(board: &Board) -> Self {
        let shape = board.shape();
        let blank = vec![Seen::Outside; shape.grid().area()];
        let mut position = Self::new(shape, board.mines(), blank);
        position.catch_up(board);
        position
    }

    /// Takes in what has been opened on the same board since.
    pub fn catch_up(&mut self, board: &Board) {
        for spot in self.shape.spots() {
            self.seen[spot] = board.number(spot).map_or(Seen::Covered, Seen::Number);
        }
    }

    pub fn covered(&self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.seen.len()).filter(|&spot| self.seen[spot] == Seen::Covered)
    }

    pub(super) fn outside(&self) -> impl Iterator<Item = Spot> {
        (0..self.seen.len()).filter(|&spot| self.seen[spot] == Seen::Outside)
    }
}

pub const MOST_NEIGHBOURS: usize = 8;

/// Each cell's neighbours, worked out once.
pub struct Links(Vec<heapless::Vec<u16, MOST_NEIGHBOURS, u8>>);

impl Links {
    pub fn new(shape: Shape) -> Self {
        // A board is at most 255×255, so a spot fits in 16 bits.
        let of = |spot| shape.neighbours(spot).map(|other| other as u16).collect();
        Self((0..shape.grid().area()).map(of).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn of(&self, spot: Spot) -> impl ExactSizeIterator<Item = Spot> + Clone + use<'_> {
        self.0[spot].iter().map(|&other| Spot::from(other))
    }

    pub fn touch(&self, one: Spot, other: Spot) -> bool {
        self.of(one).any(|neighbour| neighbour == other)
    }
}
