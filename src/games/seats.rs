//! Who sits in a seat, in the games that have computer players.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Person,
    Bot(Level),
}

/// What a seat can be set to. The last is an empty seat.
pub const SEAT_CHOICES: [Option<Occupant>; 5] = [
    Some(Occupant::Person),
    Some(Occupant::Bot(Level::Easy)),
    Some(Occupant::Bot(Level::Normal)),
    Some(Occupant::Bot(Level::Hard)),
    None,
];

pub fn occupant_name(occupant: Option<Occupant>) -> &'static str {
    match occupant {
        Some(Occupant::Person) => "Person",
        Some(Occupant::Bot(Level::Easy)) => "Easy",
        Some(Occupant::Bot(Level::Normal)) => "Normal",
        Some(Occupant::Bot(Level::Hard)) => "Hard",
        None => "Nobody",
    }
}

/// How quickly the computer players' moves are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub fn name(self) -> &'static str {
        ["Slow", "Normal", "Fast"][self as usize]
    }

    /// How many ticks each move stays on the screen.
    pub fn beat(self) -> u32 {
        [110, 60, 24][self as usize]
    }
}
