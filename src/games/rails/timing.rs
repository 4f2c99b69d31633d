//! What `benches/rails.rs` measures.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::bot::{Style, play_game};
use super::formats::log::{self, LogError, Strictness};
use super::rules::{Action, Move};
use super::title::Title;
use crate::Rng;
use crate::tabletop::Level;

/// The quickest of five.
fn time(mut work: impl FnMut()) -> Duration {
    let once = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..5).map(once).min().unwrap_or_default()
}

/// How many actions a log has, the time to read and check them from its JSON values, and the time to route each run.
pub fn time_log(json: &Value) -> Result<(usize, Duration, Vec<Duration>), LogError> {
    let replay = || log::read(json, &[Title::built_in()])?.play_all(Strictness::Lenient);
    let record = replay()?;
    let mut runs = Vec::new();
    record.review(0, |before, entry, _| {
        if let Some(Action {
            play: Move::Run(_), ..
        }) = entry.play.action()
            && let Some(turn) = before.game.operating()
        {
            runs.push(time(|| drop(black_box(before.game.best_routes(turn.corp)))));
        }
    });
    Ok((record.log().len(), time(|| drop(black_box(replay()))), runs))
}

/// The time of each decision in a game among four Hards.
pub fn time_hard(seed: u64) -> Vec<Duration> {
    let styles = vec![Some(Style::of(Level::Hard).clone()); 4];
    let mut times = Vec::new();
    let mut last = Instant::now();
    play_game(Title::built_in(), &styles, &mut Rng::new(seed), || {
        times.push(std::mem::replace(&mut last, Instant::now()).elapsed());
    });
    times
}
