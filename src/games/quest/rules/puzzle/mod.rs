//! The kinds of puzzle that homework is made of.

mod bits;
mod bug;
mod gates;
mod order;
mod robot;
mod trace;

use serde::{Deserialize, Serialize};

pub use self::bits::Bits;
pub use self::bug::Bug;
pub use self::gates::Gates;
pub use self::order::Order;
pub use self::robot::Robot;
pub use self::trace::Trace;
use crate::Rng;
use crate::grid::Direction;

pub const HARDEST: u8 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PuzzleKind {
    #[default]
    Trace,
    Order,
    Bug,
    Gates,
    Robot,
    Bits,
}

impl PuzzleKind {
    pub const ALL: [Self; 6] = [
        Self::Trace,
        Self::Order,
        Self::Bug,
        Self::Gates,
        Self::Robot,
        Self::Bits,
    ];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Puzzle {
    Trace(Trace),
    Order(Order),
    Bug(Bug),
    Gates(Gates),
    Robot(Robot),
    Bits(Bits),
}

/// One step toward a solution: a press of the pad, or of A.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Go(Direction),
    Confirm,
}

#[derive(Debug, PartialEq)]
pub enum Progress {
    Going,
    /// With the reason.
    Mistake(String),
    Solved,
}

impl Puzzle {
    /// `hardness` is from 0 to [`HARDEST`].
    pub fn new(kind: PuzzleKind, hardness: u8, rng: &mut Rng) -> Self {
        match kind {
            PuzzleKind::Trace => Self::Trace(Trace::new(hardness, rng)),
            PuzzleKind::Order => Self::Order(Order::new(hardness, rng)),
            PuzzleKind::Bug => Self::Bug(Bug::new(hardness, rng)),
            PuzzleKind::Gates => Self::Gates(Gates::new(hardness, rng)),
            PuzzleKind::Robot => Self::Robot(Robot::new(hardness, rng)),
            PuzzleKind::Bits => Self::Bits(Bits::new(hardness, rng)),
        }
    }

    pub fn answer(&mut self, answer: Answer) -> Progress {
        match (self, answer) {
            (Self::Trace(trace), Answer::Go(way)) => trace.follow(way),
            (Self::Trace(_), Answer::Confirm) => Progress::Going,
            (Self::Order(order), Answer::Go(way)) => order.steer(way),
            (Self::Order(order), Answer::Confirm) => order.pick(),
            (Self::Bug(bug), Answer::Go(way)) => bug.move_cursor(way),
            (Self::Bug(bug), Answer::Confirm) => bug.accuse(),
            (Self::Gates(gates), Answer::Go(way)) => gates.steer(way),
            (Self::Gates(gates), Answer::Confirm) => gates.test(),
            (Self::Robot(robot), Answer::Go(way)) => robot.edit(way),
            (Self::Robot(robot), Answer::Confirm) => robot.run(),
            (Self::Bits(bits), Answer::Go(way)) => bits.move_cursor(way),
            (Self::Bits(bits), Answer::Confirm) => bits.flip(),
        }
    }

    /// Whether there is any progress to lose.
    pub fn is_half_done(&self) -> bool {
        match self {
            Self::Trace(trace) => 2 * trace.done >= trace.steps().count(),
            Self::Order(order) => !order.picked.is_empty(),
            Self::Bug(_) => true,
            Self::Gates(gates) => gates.switches.contains(&true),
            Self::Robot(robot) => robot.cursor > 0,
            Self::Bits(bits) => bits.value != 0,
        }
    }

    pub fn start_again(&mut self) {
        match self {
            Self::Trace(trace) => trace.done = 0,
            Self::Order(order) => order.start_again(),
            Self::Bug(bug) => bug.cursor = 0,
            Self::Gates(gates) => gates.switches.fill(false),
            Self::Robot(robot) => robot.start_again(),
            Self::Bits(bits) => bits.value = 0,
        }
    }
}

fn between(least: u32, most: u32, rng: &mut Rng) -> u32 {
    least + rng.below(most - least + 1)
}

/// Among `count` rows or columns, going round at the ends.
fn moved(cursor: usize, by: i32, count: usize) -> usize {
    (cursor as i32 + by).rem_euclid(count.max(1) as i32) as usize
}
