//! Putting lines in order, since the order changes the result.

use serde::{Deserialize, Serialize};

use super::{Progress, between, moved};
use crate::Rng;
use crate::grid::Direction;

const FEWEST_LINES: usize = 2;
const MOST_LINES: usize = 4;

/// Each is done to `x`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Add(i32),
    Subtract(i32),
    Multiply(i32),
}

impl Line {
    fn applied_to(self, x: i32) -> i32 {
        match self {
            Self::Add(number) => x + number,
            Self::Subtract(number) => x - number,
            Self::Multiply(number) => x * number,
        }
    }
}

impl std::fmt::Display for Line {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Add(number) => write!(out, "x = x + {number}"),
            Self::Subtract(number) => write!(out, "x = x - {number}"),
            Self::Multiply(number) => write!(out, "x = x * {number}"),
        }
    }
}

/// Pick the lines one by one, so that `x` goes from `start` to `target`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub start: i32,
    pub target: i32,
    pub picked: Vec<Line>,
    pub left: Vec<Line>,
    /// Among those that are left.
    pub cursor: usize,
}

impl Order {
    /// Tapping A, which takes the lines as they come, never solves it.
    pub(super) fn new(hardness: u8, rng: &mut Rng) -> Self {
        let count = (FEWEST_LINES + usize::from(hardness).div_ceil(2)).min(MOST_LINES);
        let largest = 4 + u32::from(hardness);
        loop {
            let mut number = |least, most| between(least, most, rng) as i32;
            let start = number(2, largest);
            let kinds = [
                Line::Add(number(1, largest)),
                Line::Multiply(2),
                Line::Subtract(number(1, 2)),
                Line::Multiply(3),
            ];
            let mut left = kinds[..count].to_vec();
            rng.shuffle(&mut left);
            let target = result(start, &left);
            rng.shuffle(&mut left);
            if result(start, &left) != target {
                return Self {
                    start,
                    target,
                    picked: Vec::new(),
                    left,
                    cursor: 0,
                };
            }
        }
    }

    /// What `x` is after each line that has been picked.
    pub fn values(&self) -> impl Iterator<Item = i32> {
        (1..=self.picked.len()).map(|count| result(self.start, &self.picked[..count]))
    }

    /// Left takes the latest line back.
    pub(super) fn steer(&mut self, way: Direction) -> Progress {
        if way == Direction::Left
            && let Some(line) = self.picked.pop()
        {
            self.left.insert(0, line);
            self.cursor = 0;
        }
        let (_, down) = way.delta();
        self.cursor = moved(self.cursor, down, self.left.len());
        Progress::Going
    }

    /// The last line has nowhere else to go, so it follows at once.
    pub(super) fn pick(&mut self) -> Progress {
        self.picked.push(self.left.remove(self.cursor));
        self.cursor = 0;
        if self.left.len() > 1 {
            return Progress::Going;
        }
        self.picked.append(&mut self.left);
        let outcome = result(self.start, &self.picked);
        if outcome == self.target {
            return Progress::Solved;
        }
        let values: Vec<String> = self.values().map(|value| value.to_string()).collect();
        let advice = if outcome < self.target {
            "Add sooner, or subtract later."
        } else {
            "Add later, or subtract sooner."
        };
        self.start_again();
        Progress::Mistake(format!(
            "x went {}, not to {}. {advice}",
            values.join(", "),
            self.target
        ))
    }

    pub(super) fn start_again(&mut self) {
        self.left.splice(..0, self.picked.drain(..));
        self.cursor = 0;
    }
}

fn result(start: i32, lines: &[Line]) -> i32 {
    lines.iter().fold(start, |x, line| line.applied_to(x))
}
