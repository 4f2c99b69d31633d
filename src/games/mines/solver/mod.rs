//! What can be known about a board. Everything that advises the player starts from a [`Position`], which
//! holds no hidden mine. `docs/mines-solver.md` explains the methods.

mod budget;
mod count;
mod generate;
mod grow;
mod guess;
mod hint;
mod mend;
mod notes;
mod odds;
mod position;
mod proof;
mod review;
mod sweep;
#[cfg(test)]
mod tests;

pub use budget::{Budget, NoOdds};
pub use generate::{Generator, needs_no_guess};
pub use hint::{Hint, Reason, autoplay, hint};
pub use odds::{Odds, odds};
pub use position::{Position, Seen};
pub use review::{Review, review};
