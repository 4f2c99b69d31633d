//! The dog's own mind.

use serde::{Deserialize, Serialize};

use super::floor::Floor;
use super::needs::WANTING;
use super::walk::Walker;
use crate::grid::{Cell, Direction};

/// How many cells behind it is content to stay, awake and asleep.
const HEEL: i32 = 2;
const WAKING_DISTANCE: i32 = 6;

const TICKS_TO_COME_IN: u32 = 24;
const TICKS_TO_WATCH_THE_BALL: u32 = 10;
const TICKS_TO_BEG: u32 = 150;
const TICKS_TO_BARK: u32 = 40;
const TICKS_TO_DOZE: u32 = 240;
/// It trots a little slower than the student, by missing one tick in this many.
const DAWDLE_EVERY: u32 = 5;

/// In cells, with the thrower's own.
const LONGEST_THROW: usize = 6;
/// How many cells shorter a throw may be, and still go the way that the student faces.
const LIKING_FOR_AHEAD: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    /// Still on the other side of a door.
    Coming,
    Following,
    Sitting,
    Begging,
    Barking,
    Sleeping,
    Fetching,
    Returning,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dog {
    pub body: Walker,
    pub mood: Mood,
    /// Ticks in this mood.
    pub age: u32,
    /// Where the ball has landed, while it is fetching.
    pub ball: Option<Cell>,
    /// The cell whose middle it is walking to.
    next: Cell,
}

impl Dog {
    /// It comes in at `cell` a moment after the student.
    pub fn arriving(floor: &Floor, cell: Cell) -> Self {
        Self {
            body: Walker::new(floor, cell),
            mood: Mood::Coming,
            age: 0,
            ball: None,
            next: cell,
        }
    }

    pub fn fits(&self, floor: &Floor) -> bool {
        let here = self.body.cell(floor);
        let is_under_way = here.steps_to(self.next) <= 1;
        let can_reach_ball = self.ball.is_none_or(|ball| floor.can_walk(ball));
        is_under_way && floor.can_walk(here) && floor.can_walk(self.next) && can_reach_ball
    }

    /// To the nearest clear cell, or else to the student's.
    pub fn step_aside(&mut self, floor: &Floor, student: Cell) {
        let cell = floor.clear_nearest(self.body.cell(floor));
        *self = Self {
            mood: Mood::Sitting,
            ..Self::arriving(floor, cell.unwrap_or(student))
        };
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.mood, Mood::Coming | Mood::Fetching | Mood::Returning)
    }

    /// It is not on its way anywhere.
    pub fn is_still(&self) -> bool {
        !self.is_busy() && self.mood != Mood::Following
    }

    /// The ball goes the way that the student faces, or if that is blocked, the way with most room.
    pub fn throw(&mut self, floor: &Floor, student: Walker) {
        let from = student.cell(floor);
        let appeal = |&way: &Direction| {
            let liking = if way == student.facing {
                LIKING_FOR_AHEAD
            } else {
                0
            };
            flight(floor, from, way).count() + liking
        };
        let way = Direction::ALL.into_iter().max_by_key(appeal);
        self.ball = way.and_then(|way| flight(floor, from, way).last());
        self.mood = Mood::Fetching;
        self.age = 0;
    }

    /// One tick. `lowest_level` is how well its worst need is met, in percent.
    pub fn tick(&mut self, floor: &Floor, student: Cell, lowest_level: i32) {
        self.age = self.age.saturating_add(1);
        let goal = floor.center_of(self.next);
        if self.body.at() == goal {
            let mood = self.decide(floor, student, lowest_level < WANTING);
            self.set_mood(mood);
        } else if self.is_busy() || !self.age.is_multiple_of(DAWDLE_EVERY) {
            self.body.approach(goal);
        }
    }

    fn set_mood(&mut self, mood: Mood) {
        if mood == self.mood {
            return;
        }
        self.mood = mood;
        self.age = 0;
        if mood != Mood::Fetching {
            self.ball = None;
        }
    }

    /// In the middle of a cell it chooses what to do next, and sets off if that takes it somewhere.
    fn decide(&mut self, floor: &Floor, student: Cell, is_wanting: bool) -> Mood {
        let is_near = self.next.steps_to(student) < WAKING_DISTANCE;
        let so_far = self.mood;
        match so_far {
            Mood::Coming if self.age < TICKS_TO_COME_IN => Mood::Coming,
            Mood::Fetching if self.go_after_ball(floor) => Mood::Fetching,
            Mood::Fetching | Mood::Returning if self.go_to(student, floor) => Mood::Returning,
            Mood::Sleeping if is_near && !is_wanting => Mood::Sleeping,
            _ if self.keep_to_heel(student, floor) => Mood::Following,
            _ if is_wanting => self.wanting_mood(),
            Mood::Sitting if self.age > TICKS_TO_DOZE => Mood::Sleeping,
            _ => Mood::Sitting,
        }
    }

    /// It begs, and now and then barks.
    fn wanting_mood(&self) -> Mood {
        match self.mood {
            Mood::Begging if self.age > TICKS_TO_BEG => Mood::Barking,
            Mood::Barking if self.age < TICKS_TO_BARK => Mood::Barking,
            _ => Mood::Begging,
        }
    }

    fn go_after_ball(&mut self, floor: &Floor) -> bool {
        let ball = self.ball;
        self.age < TICKS_TO_WATCH_THE_BALL || self.head_for(floor, |cell| Some(cell) == ball)
    }

    fn go_to(&mut self, student: Cell, floor: &Floor) -> bool {
        self.head_for(floor, |cell| cell.steps_to(student) <= 1)
    }

    /// It gets out from under the student's feet, or catches up.
    fn keep_to_heel(&mut self, student: Cell, floor: &Floor) -> bool {
        match self.next.steps_to(student) {
            0 => self.head_for(floor, |cell| cell != student && floor.is_clear(cell)),
            1..=HEEL => false,
            _ => self.go_to(student, floor),
        }
    }

    /// Sets off toward the nearest cell that is `wanted`. Returns false if it is there, or there is no way.
    fn head_for(&mut self, floor: &Floor, wanted: impl Fn(Cell) -> bool) -> bool {
        let Some(way) = floor.first_step(self.next, wanted) else {
            return false;
        };
        self.next = self.next.step(way);
        true
    }
}

/// The cells that a ball would cross.
fn flight(floor: &Floor, from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
    let line = std::iter::successors(Some(from), move |cell| Some(cell.step(way)));
    line.take_while(|&cell| floor.can_walk(cell))
        .take(LONGEST_THROW)
}
