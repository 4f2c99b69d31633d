//! The levels, and the player's statistics at each.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::Shape;
use crate::TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub shape: Shape,
    pub mines: usize,
    /// The mines fall at random, and it may take a guess.
    pub classic: bool,
}

/// A named level: its sides and mines as a rectangle, and its radius and mines as a hexagon.
struct Preset {
    name: &'static str,
    rectangle: (u8, u8, usize),
    hexagon: (u8, usize),
}

const PRESETS: [Preset; 4] = [
    Preset {
        name: "Beginner",
        rectangle: (9, 9, 10),
        hexagon: (3, 5),
    },
    Preset {
        name: "Standard",
        rectangle: (10, 10, 15),
        hexagon: (5, 14),
    },
    Preset {
        name: "Medium",
        rectangle: (16, 16, 40),
        hexagon: (9, 42),
    },
    Preset {
        name: "Expert",
        rectangle: (30, 16, 99),
        hexagon: (12, 97),
    },
];

impl Level {
    pub const STANDARD: Self = Self {
        shape: Shape::square(10, 10),
        mines: 15,
        classic: false,
    };
    /// The largest side that the console plays.
    pub const LARGEST_SIDE: u8 = 50;

    /// The named levels of this one's kind, easiest first.
    pub fn presets(self) -> [Self; 4] {
        PRESETS.map(
            |Preset {
                 rectangle: (width, height, mines),
                 hexagon,
                 ..
             }| match self.shape {
                Shape::Square { .. } => Self {
                    shape: Shape::Square { width, height },
                    mines,
                    ..self
                },
                Shape::Hex { .. } => Self {
                    shape: Shape::Hex { width, height },
                    mines,
                    ..self
                },
                Shape::Hexagon { .. } => Self {
                    shape: Shape::Hexagon { radius: hexagon.0 },
                    mines: hexagon.1,
                    ..self
                },
            },
        )
    }

    /// Which of [`Level::presets`] this is, unless it is a custom level.
    pub fn rank(self) -> Option<usize> {
        self.presets().iter().position(|&preset| preset == self)
    }

    pub fn name(self) -> &'static str {
        self.rank().map_or("Custom", |rank| PRESETS[rank].name)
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
            write!(
                out,
                ".{}",
                self.0 % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND
            )
        } else {
            Ok(())
        }
    }
}

/// 3BV per second, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pace(u32);

impl Pace {
    /// A game of under a second counts as one second.
    pub fn of(bbbv: usize, time: Time) -> Self {
        Self(bbbv as u32 * 100 * TICKS_PER_SECOND / time.0.max(TICKS_PER_SECOND))
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_time: Option<Time>,
    pub best_pace: Option<Pace>,
}

impl Statistics {
    /// `unaided` has the time and pace of a win with no hint.
    pub fn add_win(&mut self, unaided: Option<(Time, Pace)>) {
        self.won += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        if let Some((time, pace)) = unaided {
            self.best_time = Some(self.best_time.map_or(time, |best| best.min(time)));
            self.best_pace = self.best_pace.max(Some(pace));
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Records(Vec<(Level, Statistics)>);

impl Records {
    pub fn at(&self, level: Level) -> Statistics {
        self.0
            .iter()
            .find(|(other, _)| *other == level)
            .map(|&(_, statistics)| statistics)
            .unwrap_or_default()
    }

    pub fn at_mut(&mut self, level: Level) -> &mut Statistics {
        let index = self
            .0
            .iter()
            .position(|(other, _)| *other == level)
            .unwrap_or_else(|| {
                self.0.push((level, Statistics::default()));
                self.0.len() - 1
            });
        &mut self.0[index].1
    }

    /// The named levels, and then every other one that has been played or is `current`.
    pub fn levels(&self, current: Level) -> Vec<Level> {
        let mut levels = Level::STANDARD.presets().to_vec();
        for level in self.0.iter().map(|&(level, _)| level).chain([current]) {
            if !levels.contains(&level) {
                levels.push(level);
            }
        }
        levels
    }
}
