//! Other programs' files.

pub mod kit;
pub mod session;

/// The most that a session or a log may be.
pub const MEGABYTES: u64 = 16;
