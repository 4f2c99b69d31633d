//! Boxes: finding them, reading their pictures, and making them quick to draw.
//!
//! A [`Source`] is a box as it arrives. It is made into a pack, from which [`Pictures`] draws. The [`Library`]
//! lists the boxes in the data folder, and the [`Shelf`] installs and opens them.

mod blocks;
mod error;
mod fit;
mod install;
mod library;
mod own;
mod pack;
mod pictures;
mod places;
mod render;
mod shelf;
mod source;
mod stamp;
mod zooms;

pub use self::error::BoxError;
pub use self::fit::FitError;
pub use self::library::Library;
pub use self::own::{OWN_ID, own_box, own_piece, own_slot, own_sprite};
pub use self::pack::Progress;
pub use self::pictures::Pictures;
pub use self::places::candidates;
pub use self::render::render;
pub use self::shelf::Shelf;
pub use self::source::Source;
pub use self::zooms::zooms;
