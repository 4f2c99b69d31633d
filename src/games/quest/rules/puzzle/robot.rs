//! Steering a robot along a track with one loop.

use serde::{Deserialize, Serialize};

use super::{Progress, between, moved};
use crate::Rng;
use crate::grid::{Cell, Direction};

/// The track never turns back.
const WAYS: [Direction; 3] = [Direction::Right, Direction::Up, Direction::Down];
const SHORTEST_BODY: usize = 2;
const LONGEST_BODY: usize = 5;
const FEWEST_LAPS: u32 = 2;
const MOST_LAPS: u32 = 5;

/// Find the pattern in the track, and how often it repeats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Robot {
    /// From the robot's cell to the flag's.
    pub track: Vec<Cell>,
    pub laps: usize,
    pub body: Vec<Direction>,
    /// The number of laps is 0, and the steps of the body follow.
    pub cursor: usize,
    /// Where the latest run ended.
    pub stopped_at: Option<Cell>,
}

impl Robot {
    /// The track fits in this many cells.
    const COLUMNS: i32 = 15;
    const ROWS: i32 = 6;

    pub(super) fn new(hardness: u8, rng: &mut Rng) -> Self {
        let length = (SHORTEST_BODY + usize::from(hardness) * 3 / 4).min(LONGEST_BODY);
        loop {
            let any_way = |_| WAYS[rng.below(WAYS.len() as u32) as usize];
            let body: Vec<Direction> = (0..length).map(any_way).collect();
            let laps = between(FEWEST_LAPS, MOST_LAPS, rng) as usize;
            if let Some(track) = track_of(&body, laps) {
                return Self {
                    track,
                    laps: 1,
                    body: vec![Direction::Right; length],
                    cursor: 0,
                    stopped_at: None,
                };
            }
        }
    }

    /// Left and right choose a part of the program, and up and down change it.
    pub(super) fn edit(&mut self, way: Direction) -> Progress {
        let (across, down) = way.delta();
        self.cursor = moved(self.cursor, across, self.body.len() + 1);
        self.stopped_at = None;
        match self.cursor.checked_sub(1) {
            None => self.laps = 1 + moved(self.laps - 1, -down, MOST_LAPS as usize),
            Some(_) if down == 0 => {}
            // Up and down write themselves, and the opposite one rubs that out.
            Some(step) if self.body[step] == Direction::Right => self.body[step] = way,
            Some(step) if self.body[step] != way => self.body[step] = Direction::Right,
            Some(_) => {}
        }
        Progress::Going
    }

    pub(super) fn run(&mut self) -> Progress {
        let mut cell = self.track[0];
        let steps = self.body.repeat(self.laps);
        for (index, &way) in steps.iter().enumerate() {
            cell = cell.step(way);
            self.stopped_at = Some(cell);
            let lap = index / self.body.len() + 1;
            let step = index % self.body.len() + 1;
            match self.track.get(index + 1) {
                Some(&next) if next == cell => {}
                Some(_) => {
                    return Progress::Mistake(format!(
                        "It left the track on lap {lap}, at step {step} of the loop."
                    ));
                }
                None => {
                    return Progress::Mistake(format!(
                        "It ran past the flag on lap {lap}. Repeat fewer times."
                    ));
                }
            }
        }
        match self.track.len() - 1 - steps.len() {
            0 => Progress::Solved,
            short => Progress::Mistake(format!(
                "The steps are right, but it stopped {short} short. Repeat more."
            )),
        }
    }

    pub(super) fn start_again(&mut self) {
        self.laps = 1;
        self.body.fill(Direction::Right);
        self.cursor = 0;
    }
}

/// `None` if it would be straight, turn back or not fit.
fn track_of(body: &[Direction], laps: usize) -> Option<Vec<Cell>> {
    let steps = body.repeat(laps);
    let turns_back = steps.windows(2).any(|pair| pair[0] == pair[1].opposite());
    let is_straight = body.iter().all(|&way| way == body[0]);
    let mut track = vec![Cell::new(0, 0)];
    for way in steps {
        track.push(track.last()?.step(way));
    }
    let top = track.iter().map(|cell| cell.y).min()?;
    for cell in &mut track {
        cell.y -= top;
    }
    let fits = |cell: &Cell| cell.x < Robot::COLUMNS && cell.y < Robot::ROWS;
    (!turns_back && !is_straight && track.iter().all(fits)).then_some(track)
}
