//! Mines: open every cell that has no mine.

pub mod formats;
mod records;
pub mod rules;
mod screen;
pub mod solver;

pub use screen::Mines;
