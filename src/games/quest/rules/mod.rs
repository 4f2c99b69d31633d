//! The rules of Quest. A [`World`] says what there is, and a [`Week`] how the player is getting on in it.
//! [`Playing`] applies moves and the passing of time to a week.

mod action;
mod dog;
mod homework;
mod needs;
mod playing;
mod puzzle;
mod reach;
mod room;
mod story;
#[cfg(test)]
mod tests;
mod walk;
mod week;
mod world;

pub use action::{Action, Special, Spot, is_negated};
pub use dog::{Dog, Mood};
pub use homework::{Homework, MINUTES_FOR_A_MISTAKE, MINUTES_FOR_BARKING};
pub use needs::{Need, WANTING};
pub use playing::{Move, Phase, Playing};
pub use puzzle::{Answer, Bits, Puzzle, PuzzleKind, Trace};
pub use reach::InReach;
pub use room::{Door, Flags, Room};
pub use story::{Assignment, Ending, Note, Story};
pub use walk::Walker;
pub use week::{Marks, Report, Week};
pub use world::World;
