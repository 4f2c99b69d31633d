//! `tiledeck rails selfplay`

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::write_to;
use crate::Rng;
use crate::cli::{Outcome, print_line, seats, wrong_usage};
use crate::games::rails::bot::{self, Player};
use crate::games::rails::formats::log;
use crate::games::rails::rules::{Ending, Game, Position, Record, Round, Setup};
use crate::games::rails::title::Title;
use crate::tabletop::selfplay::Series;
use crate::tabletop::{Entry, Level, Occupant, Rules, occupant_name};

#[derive(clap::Args)]
#[group(skip)]
pub struct Selfplay {
    #[command(flatten)]
    series: seats::Selfplay,
    /// Write each game into this folder, as an 18xx.games log
    #[arg(long, value_name = "DIR")]
    logs: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", .folder.display())]
struct NoFolder {
    folder: PathBuf,
    cause: std::io::Error,
}

impl Selfplay {
    pub fn run(&self, title: &'static Title, mut rng: Rng) -> Outcome {
        let seats = self.series.players.len();
        let Some(opening) = Position::nameless(title, seats) else {
            return Err(wrong_usage("--players takes two to six players"));
        };
        let mut files = self.logs.as_deref().map(free_files).transpose()?;
        let mut totals = Totals::new(title, seats);
        let wins = self.series.run(|series| {
            let players = series.seated().iter().map(|level| level.map(Player::of));
            let mut moves = Vec::new();
            let end = bot::play_game(title, players, &mut rng, |entry, _| {
                moves.push(entry.clone())
            });
            let end = end.expect("the table has been checked");
            totals.actions += moves.len() as u64;
            totals.add(&end.game, series);
            if let Some(file) = files.as_mut().and_then(Iterator::next) {
                let json = log_of(&opening, moves, &end, series.seated());
                write_to(Some(&file), &[], |out| writeln!(out, "{json}"))?;
            }
            series.end_game(end.winner());
            Ok(())
        })?;
        print_line(&totals.summary(title, self.series.games, &wins))
    }
}

/// Numbered names that are not taken, so that no earlier log is lost.
fn free_files(folder: &Path) -> Result<impl Iterator<Item = PathBuf>, NoFolder> {
    fs::create_dir_all(folder).map_err(|cause| NoFolder {
        folder: folder.to_owned(),
        cause,
    })?;
    let names = (1u64..).map(|number| folder.join(format!("game-{number:03}.json")));
    Ok(names.filter(|file| !file.exists()))
}

/// Each player is named for its level and its seat.
fn log_of(
    opening: &Position,
    moves: Vec<Entry<Position>>,
    end: &Position,
    levels: &[Option<Level>],
) -> Value {
    let mut setup = Setup::clone(&end.setup);
    for (player, level) in setup.players.iter_mut().zip(levels) {
        let name = level.map_or("Random", |level| occupant_name(Some(Occupant::Bot(level))));
        player.name = format!("{name} {}", player.id);
    }
    let named = Position {
        setup: setup.into(),
        ..end.clone()
    };
    log::write(&Record::resumed(opening.clone(), moves, named, None))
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
