//! The commands that work on whole games.

use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::in_file;
use crate::cli::seats::Selfplay;
use crate::cli::{Outcome, print_line, wrong_usage};
use crate::games::rails::bot::{self, Style};
use crate::games::rails::formats::log::{self, Entry};
use crate::games::rails::formats::{MEGABYTES, actions, state};
use crate::games::rails::rules::{Action, Ending, Game, Move, Position, Record, Round};
use crate::games::rails::title::Title;
use crate::tabletop::Rules;
use crate::{Rng, files};

/// Plays one entry of a log. It returns the rule that `lenient` let it break, having warned of that.
fn play(
    path: &Path,
    entry: &Entry,
    record: &mut Record,
    lenient: bool,
    before: impl FnMut(&Game, &Action),
) -> Outcome<Option<&'static str>> {
    let broken = entry.play(record, lenient, before).map_err(in_file(path))?;
    if let Some(rule) = broken {
        writeln!(
            std::io::stderr(),
            "warning: {}: action {} is illegal: {rule}",
            files::name_of(path),
            entry.id
        )?;
    }
    Ok(broken.map(|illegal| illegal.rule))
}

pub fn read_log(path: &Path, json: &Value, lenient: bool) -> Outcome<Record> {
    let log::Log {
        mut record,
        entries,
    } = log::read(json).map_err(in_file(path))?;
    entries
        .iter()
        .try_for_each(|entry| play(path, entry, &mut record, lenient, |_, _| {}).map(drop))?;
    Ok(record)
}

pub fn replay(path: &Path, lenient: bool) -> Outcome {
    let json = files::json::read_document(path, MEGABYTES)?;
    let log::Log {
        mut record,
        entries,
    } = log::read(&json).map_err(in_file(path))?;
    print_line(&state::line(0, "start", record.position()))?;
    for entry in entries {
        let broken = play(path, &entry, &mut record, lenient, |_, _| {})?;
        let mut line = state::line(entry.id, &entry.kind, record.position());
        if broken.is_some() {
            line["illegal"] = true.into();
        }
        print_line(&line)?;
    }
    Ok(())
}

pub fn routes(path: &Path, lenient: bool) -> Outcome {
    let json = files::json::read_document(path, MEGABYTES)?;
    let log::Log {
        mut record,
        entries,
    } = log::read(&json).map_err(in_file(path))?;
    for entry in entries {
        let mut lines = Vec::new();
        play(path, &entry, &mut record, lenient, |game, action| {
            if let (Move::Run(_), Some(turn)) = (&action.play, game.operating()) {
                let routes = game.best_routes(turn.corp);
                let best: i32 = routes.iter().map(|route| game.earnings(route)).sum();
                let routes: Vec<_> = routes
                    .iter()
                    .map(|route| actions::write_route(route, game))
                    .collect();
                lines.push(json!({ "id": entry.id, "best": best, "routes": routes }));
            }
        })?;
        lines.iter().try_for_each(print_line)?;
    }
    Ok(())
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

pub fn selfplay(arguments: &Selfplay, mut rng: Rng) -> Outcome {
    let title = Title::built_in();
    let seats = arguments.players.len();
    if Position::nameless(title, seats).is_none() {
        return Err(wrong_usage("--players takes two to six players"));
    }
    let mut totals = Totals {
        worth: vec![0; seats],
        last_phases: vec![0; title.trains.len()],
        ..Totals::default()
    };
    let wins = arguments.run(|series| {
        let styles: Vec<_> = series
            .seated()
            .iter()
            .map(|level| level.map(Style::of).cloned())
            .collect();
        let Some(end) = bot::play_game(title, &styles, &mut rng, || totals.actions += 1) else {
            return;
        };
        let game = &end.game;
        for seat in game.seats() {
            totals.worth[series.entrant_in(seat)] += i64::from(game.worth(seat));
        }
        totals.bankruptcies += u64::from(matches!(game.round, Round::Over(Ending::Bankrupt)));
        totals.stock_rounds += u64::from(game.turn);
        totals.last_phases[game.phase.index()] += 1;
        series.end_game(end.winner());
    });

    let mean = |total: f64| (10.0 * total / arguments.games.max(1) as f64).round() / 10.0;
    let phase_names = title.trains.iter().map(|train| train.id.clone());
    let last_phase: serde_json::Map<_, _> = phase_names
        .zip(totals.last_phases.into_iter().map(Value::from))
        .collect();
    print_line(&json!({
        "games": arguments.games,
        "wins": wins,
        "bankruptcies": totals.bankruptcies,
        "mean_worth": totals.worth.iter().map(|&total| mean(total as f64)).collect::<Vec<_>>(),
        "mean_actions": mean(totals.actions as f64),
        "mean_stock_rounds": mean(totals.stock_rounds as f64),
        "last_phase": last_phase,
    }))
}
