//! Plays Rails' computer players against two scripted ones:
//!
//! `cargo run --release --features internals --example spar_rails expert rusher rusher rusher`

use clap::Parser;
use tiledeck::internals::{Sparrer, spar_rails};

#[derive(Parser)]
struct Arguments {
    /// One for each seat
    #[arg(required = true, num_args = 2..=6)]
    players: Vec<Sparrer>,
    #[arg(long, default_value_t = 200)]
    games: u64,
    #[arg(long, default_value_t = 1889)]
    seed: u64,
}

fn main() {
    let Arguments {
        players,
        games,
        seed,
    } = Arguments::parse();
    let wins = spar_rails(players, games, seed);
    println!("{}", wins.expect("there are two to six seats"));
}
