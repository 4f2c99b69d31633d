//! Rails' speed, against the times that 18xx.games' engine recorded in the outside test games:
//!
//! `cargo bench --features internals --bench rails`

use std::error::Error;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::Duration;

use flate2::read::GzDecoder;
use serde_json::Value;
use tiledeck::internals::{time_rails_decisions, time_rails_log};

const GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/rails/1889");
const SITE_ACTIONS_A_SECOND: f64 = 1200.0;
/// At each size of table.
const GAMES_TO_TIME: u64 = 4;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The milliseconds to find the best routes in one position.
struct Run {
    site: f64,
    ours: f64,
}

fn main() -> Outcome<()> {
    let mut actions = 0;
    let mut replaying = Duration::ZERO;
    let mut runs = Vec::new();
    for path in logs()? {
        let log = serde_json::from_slice(&std::fs::read(&path)?)?;
        let (count, time, our_runs) = time_rails_log(&log)?;
        actions += count;
        replaying += time;
        for (site, ours) in site_times(&path)?.into_iter().zip(our_runs) {
            runs.push(Run {
                site,
                ours: ms(ours),
            });
        }
    }
    report_replay(actions, replaying);
    report_slowest("the site's slowest position", &runs, |run| run.site)?;
    report_slowest("our slowest position", &runs, |run| run.ours)?;
    report_decisions("Hard", false);
    report_decisions("Expert", true);
    Ok(())
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn logs() -> Outcome<Vec<PathBuf>> {
    let mut logs = Vec::new();
    for entry in std::fs::read_dir(GAMES).map_err(|cause| format!("{GAMES}: {cause}"))? {
        let path = entry?.path();
        if path.extension() == Some("json".as_ref()) {
            logs.push(path);
        }
    }
    Ok(logs)
}

fn site_times(log: &Path) -> Outcome<Vec<f64>> {
    let states = File::open(log.with_extension("states.jsonl.gz"))?;
    let mut times = Vec::new();
    for line in BufReader::new(GzDecoder::new(states)).lines() {
        let state: Value = serde_json::from_str(&line?)?;
        times.extend(state["run"]["best_ms"].as_f64());
    }
    Ok(times)
}

fn report_replay(actions: usize, time: Duration) {
    let rate = actions as f64 / time.as_secs_f64();
    let ratio = rate / SITE_ACTIONS_A_SECOND;
    println!("replay: {rate:.0} actions a second, {ratio:.0} times the site's engine");
}

fn report_slowest(name: &str, runs: &[Run], time: fn(&Run) -> f64) -> Outcome<()> {
    let slowest = runs
        .iter()
        .max_by(|one, other| time(one).total_cmp(&time(other)));
    let Run { site, ours } = slowest.ok_or("there are no runs")?;
    let ratio = site / ours;
    println!("routes, {name}: {ours:.2} ms against {site:.0} ms, {ratio:.0} times as fast");
    Ok(())
}

fn report_decisions(level: &str, is_expert: bool) {
    let mut times = Vec::new();
    for seats in 2..=6 {
        let game = |seed| time_rails_decisions(is_expert, seats, seed);
        times.extend((0..GAMES_TO_TIME).flat_map(game).map(ms));
    }
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let worst = times.iter().copied().fold(0.0, f64::max);
    println!("{level}: {mean:.3} ms a decision on average, and {worst:.0} ms at worst");
}
