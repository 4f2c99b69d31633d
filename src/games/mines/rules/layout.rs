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
        let mut layout = Self { shape, mined: vec![false; area], numbers: vec![0; area] };
        for mine in mines {
            if !std::mem::replace(&mut layout.mined[mine], true) {
                shape.neighbours(mine).for_each(|spot| layout.numbers[spot] += 1);
            }
        }
        layout
    }

    /// Any layout with no mine at or beside `first`, each as likely as every other.
    pub fn random(shape: Shape, mines: usize, first: Spot, rng: &mut Rng) -> Self {
        let kept_clear: Vec<Spot> = shape.neighbours(first).chain([first]).collect();
        let mut spots: Vec<Spot> = shape.spots().filter(|spot| !kept_clear.contains(spot)).collect();
        rng.shuffle(&mut spots);
        Self::new(shape, spots.into_iter().take(mines))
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
}
