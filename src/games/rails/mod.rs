//! Rails: 18xx railway games. [`table`] is a free table that enforces nothing, and [`boxes`] holds its
//! pictures. A [`title`] is one game's data, which [`art`] draws.

pub mod art;
pub mod boxes;
pub mod formats;
mod screen;
pub mod table;
pub mod title;

pub use screen::{Desk, Kept, Rails};
