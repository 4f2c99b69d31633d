//! Who sits in a seat.

use serde::{Deserialize, Serialize};

/// Not every game has the strongest.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Level {
    const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    pub fn up_to(strongest: Self) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(move |&level| level <= strongest)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    /// One who plays on the console's own screen.
    Person,
    /// One who plays on a screen of their own.
    Guest,
    Bot(Level),
}

impl Occupant {
    pub fn is_human(self) -> bool {
        matches!(self, Self::Person | Self::Guest)
    }
}

pub fn occupant_name(occupant: Option<Occupant>) -> &'static str {
    match occupant {
        Some(Occupant::Person) => "Person",
        Some(Occupant::Guest) => "Guest",
        Some(Occupant::Bot(Level::Easy)) => "Easy",
        Some(Occupant::Bot(Level::Normal)) => "Normal",
        Some(Occupant::Bot(Level::Hard)) => "Hard",
        Some(Occupant::Bot(Level::Expert)) => "Expert",
        None => "Nobody",
    }
}
