//! All that turn-based games share.
//!
//! | | holds |
//! |---|---|
//! | [`Rules`] | a position, and what may be done in it |
//! | [`Record`] | the moves that led to it, and undo |
//! | [`Match`] | a record, who sits where, chance, the computer players and their pace |
//! | [`Results`] | how the finished matches went |
//! | [`Viewer`] | one screen and its buttons: the seats that it plays, and its pages |
//! | [`Sitting`] | a match with the handheld and any guests as its viewers |
//!
//! A game brings its [`Rules`], its [`Opponents`] and its [`Screens`]. Or it brings only what [`plain`] asks for.

mod bots;
mod options;
mod pace;
pub mod plain;
mod record;
mod results;
mod rules;
mod saved_list;
pub mod selfplay;
mod setup;
mod sitting;
#[cfg(test)]
pub mod testing;
mod the_match;
mod viewer;

pub use bots::{Bot, Opponents};
pub use options::Options;
pub use pace::{Dwell, Speed};
pub use record::{Floor, Record, Refusal};
pub use results::{Results, Scored};
pub use rules::{Entry, Place, Rules};
pub use saved_list::SavedList;
pub use setup::{Lineup, SetupOptions, SetupPage};
pub use sitting::Sitting;
pub use the_match::Match;
pub use viewer::{PauseItem, Screens, Seating, Sight, Viewer, Wish};

pub use crate::console::seats::{Level, Occupant, occupant_name};
