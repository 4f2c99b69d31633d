//! What the console needs of a platform to be reached by guests.

use std::sync::mpsc::Sender;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::console::Event;
use crate::console::input::Signal;
use crate::console::pages::AnyPage;
use crate::console::screens::Shell;
use crate::gfx::{Frame, Size};

/// Nothing listens until it is opened.
pub trait Door: Send {
    /// Too long to guess, and unrelated to the seed.
    fn new_secret(&self) -> String;

    /// Has guests [arrive](Deed::Arrive) as events. Returns the port, which is `last_port` again if that can be had.
    fn open(
        &mut self,
        title: &'static str,
        secret: &str,
        last_port: u16,
        events: Sender<Event>,
    ) -> Result<u16, String>;

    fn close(&mut self);

    /// The page that says how to get here, while it is open.
    fn lobby(&self) -> Option<AnyPage<Shell>>;
}

/// Tells one connection from every other.
pub type VisitorId = u64;

/// The way to one guest. Neither call blocks, and dropping it hangs up.
pub trait Line: Send {
    /// Of several pictures, a slow guest gets only the newest.
    fn show(&self, frame: Frame);

    /// It arrives after any picture that was shown before it.
    fn tell(&self, notice: Notice);
}

/// What a guest does.
pub enum Deed {
    Arrive(Arrival),
    /// With how many times it has repeated. A guest times its own buttons, so none can be left held.
    Signal(Signal, u32),
    Rename(String),
    /// For a [`Notice::State`].
    AskState,
    Leave,
}

pub struct Arrival {
    pub token: String,
    pub name: String,
    pub screen: Size,
    /// It knew the table's secret. Any other must hold a seat already, or be let in by the host.
    pub is_invited: bool,
    pub line: Box<dyn Line>,
}

/// What a guest is told, beside pictures.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notice {
    /// The host is being asked.
    Knocking,
    Seated {
        secret: String,
        token: String,
        game: String,
        seat: String,
    },
    Turn {
        is_yours: bool,
    },
    Sound {
        notation: String,
    },
    /// What a script's `state` prints.
    State {
        state: Value,
    },
    /// The line is about to be cut, and the guest should not come back by itself.
    Farewell {
        reason: String,
    },
    /// The line still works.
    Beat,
}
