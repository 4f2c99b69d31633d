//! Writing a number in binary.

use serde::{Deserialize, Serialize};

use super::{Progress, between};
use crate::Rng;
use crate::grid::Direction;

const FEWEST_BITS: u8 = 4;
const MOST_BITS: u8 = 7;

/// Switch bits on until they add up to the target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bits {
    pub width: u8,
    pub target: u16,
    pub value: u16,
    /// The lowest bit is 0, and is on the right.
    pub cursor: u8,
}

impl Bits {
    /// The target takes the top bit, and at least one more.
    pub(super) fn new(hardness: u8, rng: &mut Rng) -> Self {
        let width = (FEWEST_BITS + hardness).min(MOST_BITS);
        let top_bit = 1 << (width - 1);
        Self {
            width,
            target: (top_bit + between(1, top_bit - 1, rng)) as u16,
            value: 0,
            cursor: width - 1,
        }
    }

    pub fn is_on(&self, bit: u8) -> bool {
        self.value >> bit & 1 == 1
    }

    pub(super) fn move_cursor(&mut self, way: Direction) -> Progress {
        let (rightward, _) = way.delta();
        let moved = i32::from(self.cursor) - rightward;
        self.cursor = moved.rem_euclid(self.width.into()) as u8;
        Progress::Going
    }

    pub(super) fn flip(&mut self) -> Progress {
        self.value ^= 1 << self.cursor;
        match self.value.cmp(&self.target) {
            std::cmp::Ordering::Less => Progress::Going,
            std::cmp::Ordering::Equal => Progress::Solved,
            std::cmp::Ordering::Greater => Progress::Mistake(format!(
                "{} is over {}. Take the largest bit that fits, then the next.",
                self.value, self.target
            )),
        }
    }
}
