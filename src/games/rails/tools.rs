//! What the examples that make and measure the computer players call.

use serde_json::{Value, json};

use super::bot::{self, Player, play_game, sparring};
use super::title::Title;
use crate::Rng;
use crate::tabletop::selfplay::Series;
use crate::tabletop::{Level, Rules};

/// Plays pairs of games, and answers with a better style for Hard.
pub fn tune(pairs: usize, seed: u64) -> Option<Value> {
    bot::tune::tune(Title::built_in(), pairs, seed)
}

/// Answers with new weights for Expert.
pub fn train(games: usize, steps: usize, seed: u64) -> Option<Value> {
    let weights = bot::expert::train::train(Title::built_in(), games, steps, seed)?;
    serde_json::to_string(&weights).ok()?.parse().ok()
}

/// Who can sit in a sparring match.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Sparrer {
    /// The level
    Hard,
    /// The level
    Expert,
    /// It buys trains to rust other people's
    Rusher,
    /// It strips a corporation, and leaves it to a rival
    Dumper,
}

impl Sparrer {
    fn player(self) -> Player {
        match self {
            Self::Hard => Player::of(Level::Hard),
            Self::Expert => Player::of(Level::Expert),
            Self::Rusher => Player::Planning(sparring::rusher),
            Self::Dumper => Player::Planning(sparring::dumper),
        }
    }
}

/// Plays a series with the seats rotated, and answers with each entrant's wins.
pub fn spar(entrants: Vec<Sparrer>, games: u64, seed: u64) -> Option<Value> {
    let mut rng = Rng::new(seed);
    let mut series = Series::new(entrants);
    for _ in 0..games {
        let players = series.seated().iter().map(|entrant| Some(entrant.player()));
        let end = play_game(Title::built_in(), players, &mut rng, |_, _| {})?;
        series.end_game(end.winner());
    }
    Some(json!({ "games": games, "wins": series.wins }))
}
