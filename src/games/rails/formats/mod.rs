//! Other programs' files.

pub mod actions;
mod deal;
pub mod game_box;
pub mod log;
pub mod position;
pub mod session;
pub mod state;

/// The most that a session or a log may be.
pub const MEGABYTES: u64 = 16;
