//! The rules of Mines. Chance comes in as a [`Layout`], so the same moves always give the same board.

mod board;
mod layout;
mod shape;
#[cfg(test)]
mod tests;

pub use board::{Board, Cover, Move, Status};
pub use layout::Layout;
pub use shape::{Shape, Spot};
