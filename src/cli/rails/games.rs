//! The commands that work on whole games.

use std::io::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::in_file;
use crate::cli::options::Player;
use crate::cli::{Outcome, print_line, progress_bar, wrong_usage};
use crate::games::rails::bot::{self, Style};
use crate::games::rails::formats::log::{self, Entry};
use crate::games::rails::formats::{MEGABYTES, actions, state};
use crate::games::rails::rules::{Action, Ending, Game, Move, Record, Round};
use crate::games::rails::title::Title;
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
    print_line(&state::line(0, "start", &record))?;
    for entry in entries {
        let broken = play(path, &entry, &mut record, lenient, |_, _| {})?;
        let mut line = state::line(entry.id, &entry.kind, &record);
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

pub fn selfplay(players: &[Player], games: u64, mut rng: Rng) -> Outcome {
    let (title, seats) = (Title::built_in(), players.len());
    let opening = Game::new(title, seats, None)
        .ok_or_else(|| wrong_usage("--players takes two to six players"))?;
    let mut styles: Vec<_> = players
        .iter()
        .map(|player| player.level().map(|level| Style::of(level).clone()))
        .collect();
    let (mut wins, mut worth, mut phases) = (
        vec![0u64; seats],
        vec![0i64; seats],
        vec![0u64; title.trains.len()],
    );
    let (mut bankruptcies, mut actions, mut stock_rounds) = (0u64, 0u64, 0u64);
    for (_, first) in progress_bar(games)
        .wrap_iter(0..games)
        .zip((0..seats).cycle())
    {
        let mut game = opening.clone();
        bot::play_out(&mut game, &styles, &mut rng, |_, _| actions += 1);
        let player = |seat: usize| (first + seat) % seats;
        game.seats()
            .for_each(|seat| worth[player(seat.index())] += i64::from(game.worth(seat)));
        game.seats()
            .min_by_key(|&seat| -game.worth(seat))
            .into_iter()
            .for_each(|seat| wins[player(seat.index())] += 1);
        bankruptcies += u64::from(matches!(game.round, Round::Over(Ending::Bankrupt)));
        phases[game.phase.index()] += 1;
        stock_rounds += u64::from(game.turn);
        styles.rotate_left(1);
    }
    let mean = |total: f64| (10.0 * total / games.max(1) as f64).round() / 10.0;
    print_line(&json!({
        "games": games,
        "wins": wins,
        "bankruptcies": bankruptcies,
        "mean_worth": worth.iter().map(|&total| mean(total as f64)).collect::<Vec<_>>(),
        "mean_actions": mean(actions as f64),
        "mean_stock_rounds": mean(stock_rounds as f64),
        "last_phase": title.trains.iter().map(|train| train.id.clone()).zip(phases.into_iter().map(Value::from)).collect::<serde_json::Map<_, _>>(),
    }))
}
