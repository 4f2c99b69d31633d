//! Makes the weights of Rails' Expert, starting from those that are built in:
//!
//! `cargo run --release --features internals --example train_rails > expert.json`

use clap::Parser;

#[derive(Parser)]
struct Arguments {
    /// How many games among Hards to measure the growth of track in
    #[arg(long, default_value_t = 240)]
    games: usize,
    /// How many steps to learn the habits in
    #[arg(long, default_value_t = 1500)]
    steps: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let Arguments { games, steps, seed } = Arguments::parse();
    let weights = tiledeck::internals::train_rails(games, steps, seed);
    println!("{}", weights.expect("there is at least one game"));
}
