//! Rails: 18xx railway games. [`table`] is a free table that enforces nothing, and [`boxes`] holds its
//! pictures. A [`title`] is one game's data, which [`art`] draws and [`rules`] enforces.

pub mod art;
pub mod bot;
pub mod boxes;
pub mod formats;
pub mod rules;
mod screen;
pub mod table;
#[cfg(feature = "internals")]
pub mod timing;
pub mod title;

pub use screen::{Kept, KeptGame, KeptTable, Rails};

/// Plays pairs of games, and answers with a better style for Hard as JSON.
#[cfg(feature = "internals")]
pub fn tune(pairs: usize, seed: u64) -> Option<serde_json::Value> {
    bot::tune::tune(title::Title::built_in(), pairs, seed)
}
