//! The rules of Quest. A [`World`] says what there is, and a [`Week`] how the player is getting on in it.
//! [`Playing`] applies moves and the passing of time to a week.

mod action;
mod advice;
mod cast;
mod condition;
mod dog;
mod facts;
mod floor;
mod homework;
mod memory;
mod needs;
mod playing;
mod puzzle;
mod reach;
mod room;
mod story;
#[cfg(test)]
pub(super) mod tests;
mod walk;
mod week;
mod world;

pub use action::{Action, Amount, Effects, Mover, ObjectNumber, Roaming, Special, Spot, Trigger};
pub use advice::{Advice, Goal, Worry};
pub use condition::{Condition, NOT, Test, minute_of};
pub use dog::{Dog, Mood};
pub use facts::{Doubts, Facts, Quantity};
pub use floor::{Floor, Plan};
pub use homework::{Homework, MINUTES_FOR_A_MISTAKE, MINUTES_FOR_BARKING};
pub use memory::Memory;
pub use needs::{Need, WANTING};
pub use playing::{Gauge, Move, Noise, Phase, Playing};
pub use puzzle::{Answer, Bits, Bug, Gates, Order, Puzzle, PuzzleKind, Robot, Trace};
pub use reach::InReach;
pub use room::{Door, Landmark, Marks as TileMarks, Overlay, Room, Terrain};
pub use story::{Assignment, Dice, Ending, Hint, Item, Meter, Note, Story};
pub use walk::Walker;
pub use week::{Difficulty, MORNING, Marks, Remark, Report, Week};
pub use world::World;
