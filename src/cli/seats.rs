//! How the command line names who sits in a seat.

use clap::{Args, ValueEnum};

use super::{Outcome, progress_bar};
use crate::tabletop::selfplay::Series;
use crate::tabletop::{Level, Occupant};

#[derive(Clone, Copy, ValueEnum)]
pub enum Strength {
    Easy,
    Normal,
    Hard,
}

impl From<Strength> for Level {
    fn from(strength: Strength) -> Self {
        match strength {
            Strength::Easy => Self::Easy,
            Strength::Normal => Self::Normal,
            Strength::Hard => Self::Hard,
        }
    }
}

/// A seat in an imported game.
#[derive(Clone, Copy, ValueEnum)]
pub enum Sitter {
    Person,
    Easy,
    Normal,
    Hard,
    Expert,
}

impl From<Sitter> for Occupant {
    fn from(sitter: Sitter) -> Self {
        match sitter {
            Sitter::Person => Self::Person,
            Sitter::Easy => Self::Bot(Level::Easy),
            Sitter::Normal => Self::Bot(Level::Normal),
            Sitter::Hard => Self::Bot(Level::Hard),
            Sitter::Expert => Self::Bot(Level::Expert),
        }
    }
}

/// A seat in `selfplay`.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Entrant {
    Easy,
    Normal,
    Hard,
    /// Only in Rails
    Expert,
    Random,
}

impl Entrant {
    fn level(self) -> Option<Level> {
        match self {
            Self::Easy => Some(Level::Easy),
            Self::Normal => Some(Level::Normal),
            Self::Hard => Some(Level::Hard),
            Self::Expert => Some(Level::Expert),
            Self::Random => None,
        }
    }
}

#[derive(Args)]
pub struct Selfplay {
    /// One for each seat, separated by commas
    #[arg(
        long,
        value_delimiter = ',',
        ignore_case = true,
        default_value = "normal,normal,normal,normal"
    )]
    pub players: Vec<Entrant>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub games: u64,
}

impl Selfplay {
    /// Has `play_game` play and end each game of the series. Returns each entrant's wins.
    pub fn run(
        &self,
        mut play_game: impl FnMut(&mut Series<Option<Level>>) -> Outcome,
    ) -> Outcome<Vec<u64>> {
        let mut series = Series::new(self.players.iter().map(|entrant| entrant.level()).collect());
        for _ in progress_bar(self.games).wrap_iter(0..self.games) {
            play_game(&mut series)?;
        }
        Ok(series.wins)
    }
}
