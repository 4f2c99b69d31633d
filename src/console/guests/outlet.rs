//! A guest's screen, as a game sees it.

use std::collections::BTreeMap;
use std::sync::mpsc::Sender;

use crate::console::Event;
use crate::console::job::Jobs;
use crate::console::pages::Guard;
use crate::console::speaker::Speaker;
use crate::gfx::Size;

/// More than a person starts, and few enough that a flood of hints cannot take the processor.
const MOST_JOBS: usize = 3;

/// By seat. One outlasts its guest's connection, so that a reloaded page finds its cursor where it was.
pub type Outlets = BTreeMap<usize, Outlet>;

pub struct Outlet {
    pub(in crate::console) screen: Size,
    pub(in crate::console) guard: Guard,
    pub(in crate::console) speaker: Speaker,
    pub(in crate::console) jobs: Jobs,
    pub(in crate::console) is_present: bool,
    /// The game has asked for *How to play* to be shown here.
    pub(in crate::console) wants_help: bool,
}

impl Outlet {
    pub(in crate::console) fn new(screen: Size, events: Sender<Event>) -> Self {
        Self {
            screen,
            guard: Guard::default(),
            speaker: Speaker::default(),
            jobs: Jobs::new(events),
            is_present: true,
            wants_help: false,
        }
    }

    pub(in crate::console) fn is_overworked(&self) -> bool {
        self.jobs.running() >= MOST_JOBS
    }
}
