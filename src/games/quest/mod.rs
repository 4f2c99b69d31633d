//! Quest: a week with homework and a dog, in a world made of Tiled maps.

pub mod formats;
pub mod rules;
mod screen;
mod sounds;

pub use screen::Quest;
