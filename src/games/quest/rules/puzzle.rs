//! Homework.

use serde::{Deserialize, Serialize};

use crate::grid::Direction;
use crate::{Input, Rng};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Trace,
    Bits,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Puzzle {
    /// Press what the program would: each line's directions, so many times over.
    Trace {
        lines: Vec<(u8, Vec<Direction>)>,
        done: usize,
    },
    /// Switch bits on until they add up to the target.
    Bits {
        width: u8,
        target: u16,
        value: u16,
        cursor: u8,
    },
}

pub enum Progress {
    Going,
    Mistake,
    Solved,
}

impl Puzzle {
    /// `hardness` is from 0 to 4.
    pub fn new(kind: Kind, hardness: u8, rng: &mut Rng) -> Self {
        match kind {
            Kind::Trace => {
                let mut line = |nth: u8| {
                    let ways = (0..1 + rng.below(2 + u32::from(hardness > 2)))
                        .map(|_| Direction::ALL[rng.below(4) as usize])
                        .collect();
                    (if nth == 1 { 1 } else { 2 + rng.below(2) as u8 }, ways)
                };
                Self::Trace {
                    lines: (0..2 + hardness / 2).map(&mut line).collect(),
                    done: 0,
                }
            }
            Kind::Bits => {
                let width = 4 + hardness.min(3);
                Self::Bits {
                    width,
                    target: (1 << (width - 1)) + 1 + rng.below((1 << (width - 1)) - 1) as u16,
                    value: 0,
                    cursor: width - 1,
                }
            }
        }
    }

    /// All the presses that a program asks for.
    pub fn steps(lines: &[(u8, Vec<Direction>)]) -> impl Iterator<Item = Direction> + Clone {
        lines.iter().flat_map(|(times, ways)| {
            std::iter::repeat_n(ways, (*times).into())
                .flatten()
                .copied()
        })
    }

    pub fn press(&mut self, input: Input) -> Progress {
        match (self, input) {
            (Self::Trace { lines, done }, Input::Move(way)) => {
                if Self::steps(lines).nth(*done) != Some(way) {
                    return Progress::Mistake;
                }
                *done += 1;
                if *done == Self::steps(lines).count() {
                    Progress::Solved
                } else {
                    Progress::Going
                }
            }
            (Self::Bits { width, cursor, .. }, Input::Move(way)) => {
                *cursor = (i32::from(*cursor) - way.delta().0).rem_euclid((*width).into()) as u8;
                Progress::Going
            }
            (
                Self::Bits {
                    target,
                    value,
                    cursor,
                    ..
                },
                Input::A,
            ) => {
                *value ^= 1 << *cursor;
                if value == target {
                    Progress::Solved
                } else if value > target {
                    Progress::Mistake
                } else {
                    Progress::Going
                }
            }
            _ => Progress::Going,
        }
    }

    pub fn is_half_done(&self) -> bool {
        match self {
            Self::Trace { lines, done } => 2 * done >= Self::steps(lines).count(),
            Self::Bits { value, .. } => *value != 0,
        }
    }

    pub fn start_again(&mut self) {
        match self {
            Self::Trace { done, .. } => *done = 0,
            Self::Bits { value, .. } => *value = 0,
        }
    }
}
