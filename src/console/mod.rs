//! Everything between a platform and a game: the loop, input, jobs, saves and the console's own screens.
//! It names no platform and no game.
//!
//! [`Console`] never reads a clock. [`live`] drives it in real time and [`Driver`] in game time.

mod about;
#[cfg_attr(
    not(feature = "link"),
    allow(dead_code, unused_imports, reason = "only link play brings guests")
)]
pub mod app;
pub mod battery;
mod cartridge;
mod context;
mod driver;
mod game;
#[cfg_attr(
    not(feature = "link"),
    allow(dead_code, unused_imports, reason = "only link play brings guests")
)]
pub mod guests;
pub mod input;
mod job;
pub mod live;
mod machine;
#[cfg_attr(
    not(feature = "workshop"),
    allow(dead_code, reason = "only games in Lua and the workshop use it all")
)]
pub mod own_games;
pub mod pages;
pub mod records;
mod rng;
pub mod saves;
pub mod screens;
pub mod seats;
mod settings;
mod shelf;
mod speaker;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod thinking;
mod time;
mod watcher;

use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub use about::About;
pub use cartridge::Cartridge;
pub use context::Context;
#[cfg(any(test, feature = "internals"))]
pub use driver::State;
pub use driver::{Driver, PRESS_DOWN, PRESS_UP};
pub use game::{Game, HelpPage, Importer};
pub use input::{Button, Input};
pub use job::{Cancel, Job};
pub use machine::Console;
pub use rng::Rng;
pub use settings::Settings;
pub use speaker::Cues;
pub use thinking::Thinking;
pub use time::TICKS_PER_SECOND;
pub use watcher::Watch;

use self::input::gamepads::{Control, Gamepad};
use crate::gfx::Size;
use crate::sound::Sound;

/// A lock that a panic on another thread does not spoil.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What a console starts from.
pub struct Setup {
    pub games: Vec<Cartridge>,
    /// Keeps the games that follow the built-in ones up to date.
    pub finder: Option<Arc<dyn own_games::Finder>>,
    pub preview: Option<own_games::Preview>,
    /// The game to open, or `None` to go back to where the player left off.
    pub game: Option<usize>,
    pub seed: u64,
    pub screen: Size,
    pub settings: Settings,
    pub about: About,
    pub store: saves::Store,
    pub events: Events,
    /// Set when the console is the Pi's service.
    pub service: Option<Service>,
    pub fittings: Fittings,
    pub links: app::Links,
}

/// What the platform has, beyond a screen and buttons.
#[derive(Default)]
pub struct Fittings {
    pub speaker: Option<Cues>,
    pub can_dim: bool,
}

#[derive(Clone, Default)]
pub struct Service {
    /// The last run crashed, so the game that it was in is not reopened.
    pub is_recovering: bool,
    /// The player chose *Power off*, or the battery is empty.
    pub power_off: Arc<AtomicBool>,
}

/// Something that wakes the loop.
#[cfg_attr(
    not(all(target_os = "linux", feature = "workshop")),
    expect(
        dead_code,
        reason = "only a Pi has gamepads and a battery, and only the network brings the rest"
    )
)]
pub enum Event {
    /// A contact closed or opened.
    Edge {
        key: input::Key,
        closed: bool,
        at: Instant,
    },
    /// A gamepad's control was pushed or let go.
    Gamepad {
        pad: Gamepad,
        control: Control,
        closed: bool,
    },
    Unplugged(Gamepad),
    /// The board has too few buttons, and no gamepad is plugged in.
    GamepadWanted,
    /// `None` if the battery can no longer be read.
    Battery(Option<battery::Charge>),
    /// A job of the game in this slot has its result, or a file that the game watches has changed.
    JobDone {
        slot: usize,
    },
    SaveFailed(saves::WriteError),
    /// A save worked, after one that failed.
    SaveRecovered,
    /// The inbox has changed.
    Parcel,
    /// The player's tile packs have changed.
    Repaint,
    /// The owner's games have changed.
    Restock,
    /// The workshop has saved a game. With `afresh` it starts again.
    Reload {
        game: String,
        afresh: bool,
    },
    /// A backup's saves are waiting to take the place of the console's.
    Restore,
    Guest(guests::VisitorId, guests::Deed),
    /// Something that one of the console's pages shows has changed.
    Redraw,
    /// The same, and the player should look.
    Summons,
    Sound(Sound),
    Quit,
}

/// The one queue into the loop. Buttons, signals, jobs and the save writer each hold a sender.
pub struct Events {
    pub sender: Sender<Event>,
    receiver: Receiver<Event>,
}

impl Default for Events {
    fn default() -> Self {
        let (sender, receiver) = std::sync::mpsc::channel();
        Self { sender, receiver }
    }
}
