//! Who sits in a seat.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
