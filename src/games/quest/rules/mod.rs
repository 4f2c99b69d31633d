//! The rules of Quest. A [`World`] says what there is, and a [`Week`] how the player is getting on in it.

mod dog;
mod puzzle;
mod room;
mod walk;
mod week;
mod world;

pub use dog::{Dog, Mood};
pub use puzzle::{Kind, Progress, Puzzle};
pub use room::{Door, Flags, Room, Spot};
pub use walk::Walker;
pub use week::{Need, Report, TICKS_PER_MINUTE, Week};
pub use world::{Action, Assignment, Ending, Special, Story, World};
