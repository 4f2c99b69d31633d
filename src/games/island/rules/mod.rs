//! The rules of Island. [`Game`] is a small value that is copied freely, and chance comes in as [`Luck`].
//! [`Table`] adds the dice and offers of trade, and is what a match is played on. A seat gets a [`View`] of it.

mod apply;
mod awards;
mod cards;
mod check;
mod funding;
mod game;
mod generate;
mod illegal;
mod island;
mod legal;
mod map;
mod moves;
mod production;
mod route;
mod table;
mod talks;
#[cfg(test)]
mod tests;
mod view;

pub use apply::HAND_LIMIT;
pub use awards::{SHORTEST_LONGEST_ROAD, SMALLEST_LARGEST_ARMY};
pub use cards::{DevCard, DevCards, Hand, Purchase, Resource};
pub use funding::Funding;
pub use game::{Game, Options, Phase, Seat};
pub use illegal::Illegal;
pub use island::{GENERAL_PORT_RATE, Island, Port, RESOURCE_PORT_RATE, pips};
pub use legal::Moves;
pub use map::{Land, Lane, Lanes, Site, Sites};
pub use moves::{Action, Luck, Move, Offer};
pub use table::{Decision, Table};
pub use talks::{Reply, Talks};
pub use view::{Event, Handover, Masked, Report, View};
