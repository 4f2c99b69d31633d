//! What can be known about a board. Everything that advises the player starts from a [`Position`], which
//! holds no hidden mine. `docs/mines-solver.md` explains the methods.

mod adviser;
mod autoplay;
mod budget;
mod count;
mod endgame;
mod frontier;
mod generate;
mod groups;
mod grow;
mod guess;
mod hint;
mod layouts;
mod logs;
mod lookahead;
mod mend;
mod notes;
mod odds;
mod position;
mod proof;
mod review;
mod sweep;
#[cfg(test)]
mod tests;
mod toss;

pub use adviser::hint;
pub use autoplay::autoplay;
pub use budget::{Budget, NoOdds};
pub use generate::{Generator, needs_no_guess};
pub use hint::{Hint, Merit, Pair, Reason};
pub use odds::{Odds, odds};
pub use position::{Position, Seen};
pub use review::{Review, review};
