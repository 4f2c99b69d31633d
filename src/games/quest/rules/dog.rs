//! The dog's own mind.

use serde::{Deserialize, Serialize};

use super::{Room, Walker};
use crate::grid::{Cell, Direction};

/// How many cells behind it is content to stay, awake and asleep.
const HEEL: i32 = 2;
const WAKING_DISTANCE: i32 = 6;
const TICKS_TO_DOZE: u32 = 240;
const THROW: usize = 6;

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
    pub fn arriving(room: &Room, cell: Cell) -> Self {
        Self {
            body: Walker::new(room, cell),
            mood: Mood::Coming,
            age: 0,
            ball: None,
            next: cell,
        }
    }

    pub fn fits(&self, room: &Room) -> bool {
        let is_under_way = self.body.cell(room).steps_to(self.next) <= 1;
        is_under_way
            && room.can_walk(self.body.cell(room))
            && room.can_walk(self.next)
            && self.ball.is_none_or(|ball| room.can_walk(ball))
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.mood, Mood::Coming | Mood::Fetching | Mood::Returning)
    }

    /// It is not on its way anywhere.
    pub fn is_still(&self) -> bool {
        !self.is_busy() && self.mood != Mood::Following
    }

    /// The ball goes the way that the student faces, or if that is blocked, the way with most room.
    pub fn throw(&mut self, room: &Room, student: Walker) {
        let flight = |way: Direction| {
            std::iter::successors(Some(student.cell(room)), move |cell| Some(cell.step(way)))
                .take_while(|&cell| room.can_walk(cell))
                .take(THROW)
        };
        let way = Direction::ALL
            .into_iter()
            .max_by_key(|&way| flight(way).count() + if way == student.facing { 2 } else { 0 });
        (self.ball, self.mood, self.age) =
            (way.and_then(|way| flight(way).last()), Mood::Fetching, 0);
    }

    /// One tick. `lowest_need` is how well its worst need is met, in percent.
    pub fn tick(&mut self, room: &Room, student: Cell, lowest_need: i32) {
        self.age = self.age.saturating_add(1);
        if self.body.at() != room.center_of(self.next) {
            // It trots a little slower than the student, except after a ball.
            if self.is_busy() || !self.age.is_multiple_of(5) {
                self.body.approach(room.center_of(self.next));
            }
            return;
        }
        let (distance, is_wanting) = (
            self.next.steps_to(student),
            lowest_need < super::week::WANTING,
        );
        let before = self.mood;
        let mood = match before {
            Mood::Coming if self.age < 24 => Mood::Coming,
            Mood::Fetching
                if self.age < 10 || self.head_for(room, |cell, ball| Some(cell) == ball) =>
            {
                Mood::Fetching
            }
            Mood::Fetching | Mood::Returning
                if self.head_for(room, |cell, _| cell.steps_to(student) <= 1) =>
            {
                Mood::Returning
            }
            Mood::Sleeping if !is_wanting && distance < WAKING_DISTANCE => Mood::Sleeping,
            _ if distance == 0
                && self.head_for(room, |cell, _| cell != student && room.is_floor(cell)) =>
            {
                Mood::Following
            }
            _ if distance > HEEL && self.head_for(room, |cell, _| cell.steps_to(student) <= 1) => {
                Mood::Following
            }
            Mood::Begging if is_wanting && self.age > 150 => Mood::Barking,
            Mood::Barking if is_wanting && self.age < 40 => Mood::Barking,
            _ if is_wanting => Mood::Begging,
            Mood::Sitting if self.age > TICKS_TO_DOZE => Mood::Sleeping,
            _ => Mood::Sitting,
        };
        if mood != before {
            (self.mood, self.age) = (mood, 0);
            self.ball = self.ball.filter(|_| mood == Mood::Fetching);
        }
    }

    /// Sets off toward the nearest cell that is `wanted`. Returns false if it is there, or there is no way.
    fn head_for(&mut self, room: &Room, wanted: impl Fn(Cell, Option<Cell>) -> bool) -> bool {
        let way = room.first_step(self.next, |cell| wanted(cell, self.ball));
        self.next = way.map_or(self.next, |way| self.next.step(way));
        way.is_some()
    }
}
