//! The levels, and the player's best time at each.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::Shape;
use crate::TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub shape: Shape,
    pub mines: usize,
}

impl Level {
    pub const STANDARD: Self = Self { shape: Shape::square(10, 10), mines: 15 };

    pub const NAMED: [(&str, Self); 4] = [
        ("Beginner", Self { shape: Shape::square(9, 9), mines: 10 }),
        ("Standard", Self::STANDARD),
        ("Medium", Self { shape: Shape::square(16, 16), mines: 40 }),
        ("Expert", Self { shape: Shape::square(30, 16), mines: 99 }),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED.iter().find(|(_, level)| *level == self).map_or("Custom", |(name, _)| name)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}×{}/{}", self.shape.width, self.shape.height, self.mines)
    }
}

/// A length of play, in ticks. It prints as `1:05`, or with `{:#}` as `1:05.3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u32);

impl Time {
    /// The clock stops at the longest time that it can show.
    pub const LONGEST: Self = Self(100 * 60 * TICKS_PER_SECOND - 1);
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0 / TICKS_PER_SECOND;
        write!(out, "{}:{:02}", seconds / 60, seconds % 60)?;
        if out.alternate() {
            write!(out, ".{}", self.0 % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND)
        } else {
            Ok(())
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Records(Vec<(Level, Time)>);

impl Records {
    pub fn best(&self, level: Level) -> Option<Time> {
        self.0.iter().find(|(other, _)| *other == level).map(|&(_, time)| time)
    }

    pub fn add_win(&mut self, level: Level, time: Time) {
        match self.0.iter_mut().find(|(other, _)| *other == level) {
            Some((_, best)) => *best = time.min(*best),
            None => self.0.push((level, time)),
        }
    }

    /// The named levels, and then each custom one that has been won.
    pub fn levels(&self) -> impl Iterator<Item = Level> + Clone {
        let custom = self.0.iter().map(|&(level, _)| level).filter(|level| level.name() == "Custom");
        Level::NAMED.into_iter().map(|(_, level)| level).chain(custom)
    }
}
