//! What `benches/rails.rs` measures.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::bot::{Player, play_game};
use super::formats::log::{self, LogError, Strictness};
use super::rules::{Move, Record};
use super::title::Title;
use crate::Rng;
use crate::tabletop::Level;

const TRIES: usize = 5;

fn quickest_time<T>(mut work: impl FnMut() -> T) -> Duration {
    let time_once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..TRIES).map(time_once).min().unwrap_or_default()
}

/// How many actions a log has, the time to read and check them from its JSON values, and the time to route each run.
pub fn time_log(json: &Value) -> Result<(usize, Duration, Vec<Duration>), LogError> {
    let record = replay(json)?;
    let replaying = quickest_time(|| replay(json));
    Ok((record.log().len(), replaying, time_runs(&record)))
}

fn replay(json: &Value) -> Result<Record, LogError> {
    log::read(json, &[Title::built_in()])?.play_all(Strictness::Lenient)
}

fn time_runs(record: &Record) -> Vec<Duration> {
    let mut times = Vec::new();
    record.review(0, |before, entry, _| {
        if let Some(action) = entry.play.action()
            && let Move::Run(_) = action.play
            && let Some(turn) = before.game.operating()
        {
            times.push(quickest_time(|| before.game.best_routes(turn.corp)));
        }
    });
    times
}

/// The time of each decision in a game among Hards, or among Experts.
pub fn time_decisions(is_expert: bool, seats: usize, seed: u64) -> Vec<Duration> {
    let level = if is_expert {
        Level::Expert
    } else {
        Level::Hard
    };
    let players = vec![Some(Player::of(level)); seats];
    let mut times = Vec::new();
    let mut start = Instant::now();
    play_game(Title::built_in(), players, &mut Rng::new(seed), |_, _| {
        times.push(start.elapsed());
        start = Instant::now();
    });
    times
}
