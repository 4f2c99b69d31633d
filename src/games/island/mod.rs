//! Island: settle, trade and build, by the rules of base-game Catan.

pub mod bot;
pub mod formats;
pub mod rules;
mod screen;

pub use screen::IslandGame;
