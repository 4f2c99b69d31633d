//! The two kinds of puzzle that homework is made of.

use serde::{Deserialize, Serialize};

use crate::Rng;
use crate::grid::Direction;

pub const HARDEST: u8 = 4;

const FEWEST_LINES: u8 = 2;
/// The line of a program that is run only once.
const PLAIN_LINE: u8 = 1;
const FEWEST_REPEATS: u32 = 2;
const MOST_REPEATS: u32 = 3;
/// From this hardness on, a line may have three directions.
const HARDNESS_OF_LONG_LINES: u8 = 3;

const FEWEST_BITS: u8 = 4;
const MOST_BITS: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleKind {
    Trace,
    Bits,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Puzzle {
    Trace(Trace),
    Bits(Bits),
}

/// One step toward a solution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    /// The next step of a program, or a move of the cursor among bits.
    Go(Direction),
    Flip,
}

pub enum Progress {
    Going,
    Mistake,
    Solved,
}

impl Puzzle {
    /// `hardness` is from 0 to [`HARDEST`].
    pub fn new(kind: PuzzleKind, hardness: u8, rng: &mut Rng) -> Self {
        match kind {
            PuzzleKind::Trace => Self::Trace(Trace::new(hardness, rng)),
            PuzzleKind::Bits => Self::Bits(Bits::new(hardness, rng)),
        }
    }

    pub fn answer(&mut self, answer: Answer) -> Progress {
        match (self, answer) {
            (Self::Trace(trace), Answer::Go(way)) => trace.follow(way),
            (Self::Trace(_), Answer::Flip) => Progress::Going,
            (Self::Bits(bits), Answer::Go(way)) => bits.move_cursor(way),
            (Self::Bits(bits), Answer::Flip) => bits.flip(),
        }
    }

    pub fn is_half_done(&self) -> bool {
        match self {
            Self::Trace(trace) => 2 * trace.done >= trace.steps().count(),
            Self::Bits(bits) => bits.value != 0,
        }
    }

    pub fn start_again(&mut self) {
        match self {
            Self::Trace(trace) => trace.done = 0,
            Self::Bits(bits) => bits.value = 0,
        }
    }
}

/// Press what the program would.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// How many times each line is run, and its directions.
    pub lines: Vec<(u8, Vec<Direction>)>,
    pub done: usize,
}

impl Trace {
    fn new(hardness: u8, rng: &mut Rng) -> Self {
        let mut lines = Vec::new();
        for line in 0..FEWEST_LINES + hardness / 2 {
            let ways = random_ways(hardness, rng);
            let times = match line {
                PLAIN_LINE => 1,
                _ => between(FEWEST_REPEATS, MOST_REPEATS, rng),
            };
            lines.push((times as u8, ways));
        }
        Self { lines, done: 0 }
    }

    /// All the presses that the program asks for.
    pub fn steps(&self) -> impl Iterator<Item = Direction> {
        self.lines.iter().flat_map(|(times, ways)| {
            let runs = std::iter::repeat_n(ways, usize::from(*times));
            runs.flatten().copied()
        })
    }

    pub fn next_step(&self) -> Option<Direction> {
        self.steps().nth(self.done)
    }

    fn follow(&mut self, way: Direction) -> Progress {
        if self.next_step() != Some(way) {
            return Progress::Mistake;
        }
        self.done += 1;
        match self.next_step() {
            Some(_) => Progress::Going,
            None => Progress::Solved,
        }
    }
}

fn random_ways(hardness: u8, rng: &mut Rng) -> Vec<Direction> {
    let most = if hardness >= HARDNESS_OF_LONG_LINES {
        3
    } else {
        2
    };
    let count = between(1, most, rng);
    let any_way = |_| Direction::ALL[rng.below(Direction::ALL.len() as u32) as usize];
    (0..count).map(any_way).collect()
}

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
    fn new(hardness: u8, rng: &mut Rng) -> Self {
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

    fn move_cursor(&mut self, way: Direction) -> Progress {
        let (rightward, _) = way.delta();
        let moved = i32::from(self.cursor) - rightward;
        self.cursor = moved.rem_euclid(self.width.into()) as u8;
        Progress::Going
    }

    fn flip(&mut self) -> Progress {
        self.value ^= 1 << self.cursor;
        match self.value.cmp(&self.target) {
            std::cmp::Ordering::Less => Progress::Going,
            std::cmp::Ordering::Equal => Progress::Solved,
            std::cmp::Ordering::Greater => Progress::Mistake,
        }
    }
}

fn between(least: u32, most: u32, rng: &mut Rng) -> u32 {
    least + rng.below(most - least + 1)
}
