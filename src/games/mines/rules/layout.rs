//! Where the mines are.

use super::{Shape, Spot};
use crate::Rng;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    shape: Shape,
    mined: Vec<bool>,
    /// How many mines touch each cell.
    numbers: Vec<u8>,
}

impl Layout {
    pub fn new(shape: Shape, mines: impl IntoIterator<Item = Spot>) -> Self {
        let area = shape.grid().area();
        let mut layout = Self {
            shape,
            mined: vec![false; area],
            numbers: vec![0; area],
        };
        for mine in mines {
            layout.add_mine(mine);
        }
        layout
    }

    /// A mine in each cell for which `is_mine` holds.
    pub fn from_fn(shape: Shape, is_mine: impl Fn(Spot) -> bool) -> Self {
        Self::new(shape, shape.spots().filter(|&spot| is_mine(spot)))
    }

    fn add_mine(&mut self, mine: Spot) {
        if self.mined[mine] {
            return;
        }
        self.mined[mine] = true;
        // `for_each` unrolls here and a `for` loop does not, which would slow the making of crowded boards.
        let neighbours = self.shape.neighbours(mine);
        neighbours.for_each(|neighbour| self.numbers[neighbour] += 1);
    }

    /// Any layout with no mine at or beside `first`, each as likely as every other.
    pub fn random(shape: Shape, mines: usize, first: Spot, rng: &mut Rng) -> Self {
        Self::new(shape, shape.random_mines(mines, first, rng))
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn is_mine(&self, spot: Spot) -> bool {
        self.mined[spot]
    }

    pub fn number(&self, spot: Spot) -> u8 {
        self.numbers[spot]
    }

    pub fn mines(&self) -> impl Iterator<Item = Spot> {
        self.shape.spots().filter(|&spot| self.mined[spot])
    }

    /// 3BV: the fewest clicks that clear the board without flags. One for each area of zeros, and one for
    /// each safe cell that no such area opens.
    pub fn bbbv(&self) -> usize {
        let mut needs_no_click = self.mined.clone();
        let mut areas = 0;
        for spot in self.shape.spots() {
            if self.is_zero(spot) && !needs_no_click[spot] {
                areas += 1;
                self.flood(spot, &mut needs_no_click);
            }
        }
        let lone_numbers = self.shape.spots().filter(|&spot| !needs_no_click[spot]);
        areas + lone_numbers.count()
    }

    fn is_zero(&self, spot: Spot) -> bool {
        !self.mined[spot] && self.numbers[spot] == 0
    }

    /// Marks all that a click on `zero` opens.
    fn flood(&self, zero: Spot, is_marked: &mut [bool]) {
        let mut waiting = vec![zero];
        while let Some(spot) = waiting.pop() {
            if !is_marked[spot] && self.is_zero(spot) {
                waiting.extend(self.shape.neighbours(spot));
            }
            is_marked[spot] = true;
        }
    }
}
