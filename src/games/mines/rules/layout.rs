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
            if !std::mem::replace(&mut layout.mined[mine], true) {
                shape
                    .neighbours(mine)
                    .for_each(|spot| layout.numbers[spot] += 1);
            }
        }
        layout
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
        let is_zero = |spot: Spot| !self.mined[spot] && self.numbers[spot] == 0;
        let (mut opened, mut areas) = (self.mined.clone(), 0);
        for start in self.shape.spots().filter(|&spot| is_zero(spot)) {
            areas += usize::from(!opened[start]);
            let mut waiting = vec![start];
            while let Some(spot) = waiting.pop() {
                if !std::mem::replace(&mut opened[spot], true) && is_zero(spot) {
                    waiting.extend(self.shape.neighbours(spot));
                }
            }
        }
        areas + self.shape.spots().filter(|&spot| !opened[spot]).count()
    }
}
