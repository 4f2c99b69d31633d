//! A handheld console for grid and hex games, on a Raspberry Pi with a small SPI screen or in a window.
//!
//! To add a game, implement [`Game`] and pass it to [`run`]. It gets a place in the launcher, a save, the
//! pause menu, scripts and every backend. [`gfx`] has what it needs to draw, [`grid`] its geometry, and
//! [`sound`] its effects. A game of turns can give only its [`table::Rules`] and a page instead.

mod cli;
mod console;
mod files;
mod games;
pub mod gfx;
pub mod grid;
mod platform;
pub mod sound;
pub mod table;
mod tabletop;
#[cfg(any(test, feature = "internals"))]
mod trials;

pub use cli::run;
pub use console::{
    Button, Cancel, Cartridge, Context, Game, HelpPage as Page, Input, Job, Rng, TICKS_PER_SECOND,
};
/// For lines, circles and other shapes, which can be drawn on a [`gfx::Frame`].
pub use embedded_graphics;

/// For the project's own tools. Nothing here is promised to stay.
#[cfg(feature = "internals")]
pub mod internals {
    pub use crate::games::island::bot::train::train as train_island;
    pub use crate::games::rails::timing::{
        time_decisions as time_rails_decisions, time_log as time_rails_log,
    };
    pub use crate::games::rails::tools::{
        Sparrer, spar as spar_rails, train as train_rails, tune as tune_rails,
    };
    pub use crate::trials::{fuzz::parse, soak::soak, ticks::ticks};
}
