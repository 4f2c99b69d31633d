//! `tiledeck rails selfplay`

use serde_json::{Map, Value, json};

use crate::Rng;
use crate::cli::seats::Selfplay;
use crate::cli::{Outcome, print_line, wrong_usage};
use crate::games::rails::bot::{self, Style};
use crate::games::rails::rules::{Ending, Game, Position, Round};
use crate::games::rails::title::Title;
use crate::tabletop::selfplay::Series;
use crate::tabletop::{Level, Rules};

pub fn run(arguments: &Selfplay, title: &'static Title, mut rng: Rng) -> Outcome {
    let seats = arguments.players.len();
    if Position::nameless(title, seats).is_none() {
        return Err(wrong_usage("--players takes two to six players"));
    }
    let mut totals = Totals::new(title, seats);
    let wins = arguments.run(|series| {
        let styles = styles_of(series);
        if let Some(end) = bot::play_game(title, &styles, &mut rng, || totals.actions += 1) {
            totals.add(&end.game, series);
            series.end_game(end.winner());
        }
    });
    print_line(&totals.summary(title, arguments.games, &wins))
}

/// A seat with no style plays at random.
fn styles_of(series: &Series<Option<Level>>) -> Vec<Option<Style>> {
    let style = |level: &Option<Level>| level.map(Style::of).cloned();
    series.seated().iter().map(style).collect()
}

/// Sums over the games of a series.
#[derive(Default)]
struct Totals {
    /// For each entrant.
    worth: Vec<i64>,
    bankruptcies: u64,
    actions: u64,
    stock_rounds: u64,
    /// How many games ended in each phase.
    last_phases: Vec<u64>,
}

impl Totals {
    fn new(title: &Title, seats: usize) -> Self {
        Self {
            worth: vec![0; seats],
            last_phases: vec![0; title.trains.len()],
            ..Self::default()
        }
    }

    fn add(&mut self, game: &Game, series: &Series<Option<Level>>) {
        for seat in game.seats() {
            self.worth[series.entrant_in(seat)] += i64::from(game.worth(seat));
        }
        if matches!(game.round, Round::Over(Ending::Bankrupt)) {
            self.bankruptcies += 1;
        }
        self.stock_rounds += u64::from(game.turn);
        self.last_phases[game.phase.index()] += 1;
    }

    fn summary(&self, title: &Title, games: u64, wins: &[u64]) -> Value {
        let mean_of = |total: &i64| mean(*total as f64, games);
        let mean_worth: Vec<f64> = self.worth.iter().map(mean_of).collect();
        let mut last_phase = Map::new();
        for (phase, &count) in title.trains.iter().zip(&self.last_phases) {
            last_phase.insert(phase.id.clone(), count.into());
        }
        json!({
            "games": games,
            "wins": wins,
            "bankruptcies": self.bankruptcies,
            "mean_worth": mean_worth,
            "mean_actions": mean(self.actions as f64, games),
            "mean_stock_rounds": mean(self.stock_rounds as f64, games),
            "last_phase": last_phase,
        })
    }
}

/// To one decimal place.
fn mean(total: f64, games: u64) -> f64 {
    (10.0 * total / games.max(1) as f64).round() / 10.0
}
