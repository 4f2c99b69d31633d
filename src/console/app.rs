//! What a platform adds to the launcher, below the games.

use super::guests::Door;
use super::pages::AnyPage;
use super::screens::{Shell, View};
use crate::gfx::Tile;

/// The console's ties to other machines. With none, it names no network.
#[derive(Default)]
pub struct Links {
    pub door: Option<Box<dyn Door>>,
    pub apps: Vec<Box<dyn App>>,
    /// The one to open at once, in place of a game.
    pub opening_app: Option<usize>,
}

pub trait App: Send {
    fn card(&self) -> Card;

    fn open(&self, view: &View) -> AnyPage<Shell>;

    /// The screen shows it for as long as this holds.
    fn is_listening(&self) -> bool {
        false
    }
}

/// An entry in the launcher.
pub struct Card {
    pub icon: &'static Tile,
    pub title: &'static str,
    pub tagline: &'static str,
}
