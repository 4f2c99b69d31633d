//! Makes the weights of Island's computer players again, from nothing:
//!
//! `cargo run --release --features internals --example tune_island -- assets/island/weights.bin`

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
struct Arguments {
    /// Where to write the weights. It is rewritten as training goes on
    out: PathBuf,
    /// How many games of self-play to learn from
    #[arg(long, default_value_t = 120_000)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> std::io::Result<()> {
    let Arguments { out, games, seed } = Arguments::parse();
    let weights = tiledeck::internals::train_island(games, seed, |so_far, played, turns| {
        if played % 2000 == 0 {
            eprintln!("{played} games, lately of {turns:.1} turns");
            std::fs::write(&out, so_far)
                .unwrap_or_else(|error| eprintln!("cannot write {}: {error}", out.display()));
        }
    });
    std::fs::write(out, weights)
}
