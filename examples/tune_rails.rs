//! Improves the style of Rails' Hard player, and prints it for the last line of `assets/rails/styles.json`:
//!
//! `cargo run --release --features internals --example tune_rails`

use clap::Parser;

#[derive(Parser)]
struct Arguments {
    /// How many pairs of games to learn from
    #[arg(long, default_value_t = 8000)]
    pairs: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let Arguments { pairs, seed } = Arguments::parse();
    println!(
        "{}",
        tiledeck::internals::tune_rails(pairs, seed).expect("the built-in styles are sound")
    );
}
