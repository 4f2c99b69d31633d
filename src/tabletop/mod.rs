//! All that turn-based games share.
//!
//! | | holds |
//! |---|---|
//! | [`Rules`] | a position, and what may be done in it |
//! | [`Record`] | the moves that led to it, and undo |
//! | [`Match`] | a record, who sits where, chance, the computer players and their pace |
//! | [`Results`] | how the finished matches went |
//! | [`Viewer`] | one screen and its buttons: the seats that it plays, and its pages |
//! | [`Sitting`] | a match with the handheld as its only viewer |
//!
//! A game brings its [`Rules`], its [`Opponents`] and its [`Screens`].

mod bots;
mod options;
mod pace;
mod record;
mod results;
mod rules;
mod saved_list;
mod seats;
pub mod selfplay;
mod setup;
mod sitting;
#[cfg(test)]
pub mod testing;
mod the_match;
mod viewer;

pub use bots::{Bot, Opponents};
pub use options::{Options, OptionsPage};
pub use pace::{Dwell, Speed};
pub use record::{Floor, Record, Refusal};
pub use results::{Results, Scored};
pub use rules::{Entry, Place, Rules};
pub use saved_list::SavedList;
pub use seats::{Level, Occupant, occupant_name};
pub use setup::{Lineup, SetupOptions, SetupPage};
pub use sitting::Sitting;
pub use the_match::Match;
pub use viewer::{Screens, Seating, Sight, Viewer, Wish};
