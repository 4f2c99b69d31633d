//! Hard use of one game:
//!
//! `cargo run --release --features internals --example trials -- soak rails 240 1000000`

use clap::{Parser, ValueEnum};

#[derive(Parser)]
struct Arguments {
    trial: Trial,
    game: String,
    width: u32,
    presses: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, ValueEnum)]
enum Trial {
    /// Press at random, and look for panics, dead ends, clipped text and growth in memory
    Soak,
    /// Print the screen of each tick, for `benches/console.py` to count under callgrind
    Ticks,
}

/// On Linux, the resident memory in kB.
fn memory() -> Option<u32> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Arguments {
        trial,
        game,
        width,
        presses,
        seed,
    } = Arguments::parse();
    if let Trial::Ticks = trial {
        return Ok(tiledeck::internals::ticks(
            &game,
            width,
            presses,
            |screen| println!("{screen}"),
        )?);
    }
    let mut sizes = Vec::new();
    let seen = tiledeck::internals::soak(&game, width, presses, seed, |press| {
        if press % (presses / 5).max(1) == 0 {
            sizes.extend(memory());
        }
    })?;
    println!(
        "{game} at {width}: no fault. Resident kB after each fifth: {sizes:?}. Screens: {seen:?}"
    );
    Ok(())
}
