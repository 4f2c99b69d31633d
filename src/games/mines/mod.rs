//! Mines: open every cell that has no mine.

mod formats;
mod records;
mod rules;
mod screen;

pub use screen::Mines;
