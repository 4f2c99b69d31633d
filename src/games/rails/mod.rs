//! Rails: 18xx railway games. [`table`] is a free table that enforces nothing, and [`boxes`] holds its
//! pictures. A [`title`] is one game's data, which [`art`] draws and [`rules`] enforces.

pub mod art;
pub mod bot;
pub mod boxes;
pub mod formats;
pub mod rules;
mod screen;
pub mod table;
#[cfg(feature = "internals")]
pub mod timing;
pub mod title;
#[cfg(feature = "internals")]
pub mod tools;

pub use screen::{Kept, KeptGame, KeptTable, Rails};
