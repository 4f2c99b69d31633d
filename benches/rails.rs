//! Rails' speed, against the times that 18xx.games' engine recorded in the outside test games:
//!
//! `cargo bench --features internals --bench rails`

use std::error::Error;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::time::Duration;

use serde_json::Value;
use tiledeck::internals::{time_rails_hard, time_rails_log};

const GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/rails/1889");
const SITE_ACTIONS_A_SECOND: f64 = 1200.0;

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut actions, mut replaying, mut runs) = (0, Duration::ZERO, Vec::<(f64, f64)>::new());
    for entry in std::fs::read_dir(GAMES).map_err(|cause| format!("{GAMES}: {cause}"))? {
        let path = entry?.path();
        if path
            .extension()
            .is_some_and(|extension| extension == "json")
        {
            let (count, time, ours) =
                time_rails_log(&serde_json::from_slice(&std::fs::read(&path)?)?)?;
            (actions, replaying) = (actions + count, replaying + time);
            let states = BufReader::new(flate2::read::GzDecoder::new(File::open(
                path.with_extension("states.jsonl.gz"),
            )?));
            let theirs = states.lines().filter_map(|line| {
                serde_json::from_str::<Value>(&line.ok()?).ok()?["run"]["best_ms"].as_f64()
            });
            runs.extend(theirs.zip(ours.into_iter().map(ms)));
        }
    }
    let rate = actions as f64 / replaying.as_secs_f64();
    println!(
        "replay: {rate:.0} actions a second, {:.0} times the site's engine",
        rate / SITE_ACTIONS_A_SECOND
    );
    for (name, of_site) in [
        ("the site's slowest position", true),
        ("our slowest position", false),
    ] {
        let key = |run: &&(f64, f64)| (1000.0 * if of_site { run.0 } else { run.1 }) as u64;
        let (theirs, ours) = runs.iter().max_by_key(key).ok_or("there are no runs")?;
        println!(
            "routes, {name}: {ours:.2} ms against {theirs:.0} ms, {:.0} times as fast",
            theirs / ours
        );
    }
    let times: Vec<_> = (0..40).flat_map(time_rails_hard).map(ms).collect();
    let (mean, worst) = (
        times.iter().sum::<f64>() / times.len() as f64,
        times.iter().copied().fold(0.0, f64::max),
    );
    println!("Hard: {mean:.3} ms a decision on average, and {worst:.0} ms at worst");
    Ok(())
}
