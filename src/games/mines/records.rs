//! The levels, and the player's statistics at each.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rules::Shape;
use crate::TICKS_PER_SECOND;
use crate::console::records::Tally;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub shape: Shape,
    pub mines: usize,
    /// The mines fall at random, and it may take a guess.
    pub classic: bool,
}

/// A named level.
struct Preset {
    name: &'static str,
    width: u8,
    height: u8,
    mines: usize,
    hexagon_radius: u8,
    hexagon_mines: usize,
}

const PRESETS: [Preset; 4] = [
    Preset {
        name: "Beginner",
        width: 9,
        height: 9,
        mines: 10,
        hexagon_radius: 3,
        hexagon_mines: 5,
    },
    Preset {
        name: "Standard",
        width: 10,
        height: 10,
        mines: 15,
        hexagon_radius: 5,
        hexagon_mines: 14,
    },
    Preset {
        name: "Medium",
        width: 16,
        height: 16,
        mines: 40,
        hexagon_radius: 9,
        hexagon_mines: 42,
    },
    Preset {
        name: "Expert",
        width: 30,
        height: 16,
        mines: 99,
        hexagon_radius: 12,
        hexagon_mines: 97,
    },
];

impl Preset {
    /// This level, with the same kind of cells and of board as `like`.
    fn level(self, like: Level) -> Level {
        let Self { width, height, .. } = self;
        let radius = self.hexagon_radius;
        let shape = match like.shape {
            Shape::Square { .. } => Shape::Square { width, height },
            Shape::Hex { .. } => Shape::Hex { width, height },
            Shape::Hexagon { .. } => Shape::Hexagon { radius },
        };
        let mines = match shape {
            Shape::Square { .. } | Shape::Hex { .. } => self.mines,
            Shape::Hexagon { .. } => self.hexagon_mines,
        };
        Level {
            shape,
            mines,
            ..like
        }
    }
}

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
        PRESETS.map(|preset| preset.level(self))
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

    pub fn seconds(self) -> u32 {
        self.0 / TICKS_PER_SECOND
    }
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.seconds();
        write!(out, "{}:{:02}", seconds / 60, seconds % 60)?;
        if out.alternate() {
            let tenths = self.0 % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND;
            write!(out, ".{tenths}")?;
        }
        Ok(())
    }
}

/// 3BV per second, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pace(u32);

impl Pace {
    /// A game of under a second counts as one second.
    pub fn of(bbbv: usize, time: Time) -> Self {
        let ticks = time.0.max(TICKS_PER_SECOND);
        Self(bbbv as u32 * 100 * TICKS_PER_SECOND / ticks)
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    #[serde(flatten)]
    pub tally: Tally,
    pub best_time: Option<Time>,
    pub best_pace: Option<Pace>,
}

impl Statistics {
    /// Each of the two is kept if it is a record.
    pub fn keep_if_best(&mut self, time: Time, pace: Pace) {
        if self.best_time.is_none_or(|best| time < best) {
            self.best_time = Some(time);
        }
        self.best_pace = self.best_pace.max(Some(pace));
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Records(Vec<(Level, Statistics)>);

impl Records {
    pub fn at(&self, level: Level) -> Statistics {
        let found = self.0.iter().find(|(played, _)| *played == level);
        found.map_or_else(Statistics::default, |&(_, statistics)| statistics)
    }

    pub fn at_mut(&mut self, level: Level) -> &mut Statistics {
        let found = self.played().position(|played| played == level);
        let index = found.unwrap_or(self.0.len());
        if found.is_none() {
            self.0.push((level, Statistics::default()));
        }
        let (_, statistics) = &mut self.0[index];
        statistics
    }

    /// The named levels, and then every other one that has been played or is `current`.
    pub fn levels(&self, current: Level) -> Vec<Level> {
        let mut levels = Level::STANDARD.presets().to_vec();
        for level in self.played().chain([current]) {
            if !levels.contains(&level) {
                levels.push(level);
            }
        }
        levels
    }

    fn played(&self) -> impl Iterator<Item = Level> {
        self.0.iter().map(|&(level, _)| level)
    }
}
