//! Running a program in your head.

use serde::{Deserialize, Serialize};

use super::{Progress, between};
use crate::Rng;
use crate::grid::Direction;

const FEWEST_LINES: u8 = 2;
/// The line of a program that is run only once.
const PLAIN_LINE: u8 = 1;
const FEWEST_REPEATS: u32 = 2;
const MOST_REPEATS: u32 = 3;
/// From this hardness on, a line may have three directions.
const HARDNESS_OF_LONG_LINES: u8 = 3;

/// Press what the program would.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// How many times each line is run, and its directions.
    pub lines: Vec<(u8, Vec<Direction>)>,
    pub done: usize,
}

impl Trace {
    pub(super) fn new(hardness: u8, rng: &mut Rng) -> Self {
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

    /// Says where in the program the next step is.
    fn whereabouts(&self) -> String {
        let mut steps_left = self.done;
        for (line, (times, ways)) in (1..).zip(&self.lines) {
            let length = usize::from(*times) * ways.len();
            match steps_left.checked_sub(length) {
                Some(rest) => steps_left = rest,
                None if *times == 1 => return format!("You are on line {line}"),
                None => {
                    let lap = steps_left / ways.len() + 1;
                    return format!("Line {line} is on lap {lap} of {times}");
                }
            }
        }
        "The program is over".into()
    }

    pub(super) fn follow(&mut self, way: Direction) -> Progress {
        if let Some(wanted) = self.next_step().filter(|&wanted| wanted != way) {
            let place = self.whereabouts();
            let wanted = word_for(wanted);
            return Progress::Mistake(format!("{place}, so {wanted} comes next."));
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

fn word_for(way: Direction) -> &'static str {
    match way {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}
