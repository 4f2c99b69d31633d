//! The console itself: who gets each press, what happens when, and when to save.

mod clock;
mod data_folder;
mod display;
mod gamepads;
mod hearing;
#[cfg_attr(
    not(feature = "link"),
    allow(dead_code, reason = "only link play brings guests")
)]
mod hosting;
mod power;
mod requests;
mod serving;
mod stock;

use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::cartridge::Running;
use super::guests::TableCall;
use super::input::gamepads::Gamepads;
use super::input::{Buttons, Key};
use super::own_games::Finder;
use super::pages::Stack;
use super::saves::Store;
use super::screens::{Request, Shell};
use super::shelf::{Services, Slot};
use super::watcher::Watcher;
use super::{Event, Service, Setup};

/// A message that is shown over the screen for a while.
struct Warning {
    text: String,
    until: Duration,
}

pub struct Console {
    slots: Vec<Slot>,
    finder: Option<Arc<dyn Finder>>,
    seed: u64,
    /// The game being played, or the last one chosen in the launcher.
    current: usize,
    /// False in the launcher and the screens that it leads to.
    in_game: bool,
    /// The console's own pages. The game runs only while there are none.
    pages: Stack<Shell>,
    services: Services,
    gamepads: Gamepads,
    is_asking_for_gamepad: bool,
    store: Store,
    pub(super) events: Receiver<Event>,
    now: Duration,
    save_due: Option<Duration>,
    /// Why saving fails, for as long as it does.
    save_fault: Option<String>,
    warning: Option<Warning>,
    /// When a button was last pressed.
    last_activity: Duration,
    asleep: bool,
    service: Option<Service>,
    quit: bool,
}

impl Console {
    /// `settle` is how long the platform's contacts may bounce.
    pub fn new(setup: Setup, settle: Duration) -> Self {
        let asked_for = setup.game;
        let app = setup.links.opening_app;
        let mut console = Self::assemble(setup, settle);
        console.switch_on(asked_for, app);
        console
    }

    fn assemble(setup: Setup, settle: Duration) -> Self {
        let mut buttons = Buttons::new(settle);
        buttons.layout = setup.settings.buttons;
        let of_preview = setup.preview.as_ref().map(|preview| &*preview.data_dir);
        let data_dir = of_preview.unwrap_or(setup.store.data_dir()).to_owned();
        let sender = setup.events.sender;
        let mut services = Services::new(setup.screen, data_dir, setup.settings, buttons, sender);
        services.about = setup.about;
        services.speaker.cues = setup.fittings.speaker;
        services.can_dim = setup.fittings.can_dim;
        services.hall.door = setup.links.door;
        services.journal = setup.preview.map(|preview| preview.journal);
        services.apps = setup.links.apps;
        if setup.service.is_some() {
            services.quit_label = "Power off";
        }
        let slot = |(index, cartridge)| Slot::new(index, cartridge, setup.seed);
        Self {
            slots: setup.games.into_iter().enumerate().map(slot).collect(),
            finder: setup.finder,
            seed: setup.seed,
            current: 0,
            in_game: false,
            pages: Stack::default(),
            services,
            gamepads: Gamepads::default(),
            is_asking_for_gamepad: false,
            store: setup.store,
            events: setup.events.receiver,
            now: Duration::ZERO,
            save_due: None,
            save_fault: None,
            warning: None,
            last_activity: Duration::ZERO,
            asleep: false,
            service: setup.service,
            quit: false,
        }
    }

    /// Opens the game that was asked for, or one with an import, or the one that was being played.
    fn switch_on(&mut self, asked_for: Option<usize>, app: Option<usize>) {
        let is_restored = self.take_restored_saves();
        let left_playing = self.recall_place();
        self.repaint();
        let imported = self.take_parcels();
        let game = asked_for
            .or(imported)
            .or(left_playing)
            .filter(|_| app.is_none());
        self.obey(game.map_or(Request::Launcher, Request::Play));
        if let Some(app) = app {
            self.obey(Request::Open(self.services.apps[app].open(&self.view())));
        }
        if imported.is_none() && !is_restored {
            // Merely switching on is nothing to write down.
            self.save_due = None;
        }
        self.settle();
        self.services.guard.lower();
    }

    /// What follows from anything that has happened.
    fn settle(&mut self) {
        self.recover();
        self.tend_table();
        self.deliver_jobs();
        self.send_sounds();
    }

    pub fn watcher(&self) -> &Watcher {
        &self.services.watcher
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// A contact closed or opened. `at` may be a little in the past: it is when that really happened.
    pub fn edge(&mut self, key: Key, closed: bool, at: Duration) {
        self.advance_to(at);
        if closed {
            self.close_contact(key, at);
        } else {
            self.services.buttons.open(key, at);
        }
        self.advance_to(at);
    }

    fn close_contact(&mut self, key: Key, at: Duration) {
        let signal = self.services.buttons.close(key, at);
        // The press that wakes the screen does nothing else.
        if self.wake() {
            self.services.buttons.swallow();
        } else if let Some(signal) = signal {
            self.signal(signal);
        }
    }

    /// Handles an event now.
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Edge { key, closed, .. } => self.edge(key, closed, self.now),
            Event::Gamepad {
                pad,
                control,
                closed: true,
            } => self.push_control(&pad, control),
            Event::Gamepad { pad, control, .. } => self.release_control(&pad, control),
            Event::Unplugged(pad) => self.unplug(&pad),
            Event::GamepadWanted => self.ask_for_gamepad(),
            Event::Battery(reading) => self.note_charge(reading),
            Event::JobDone { slot } => {
                self.slots[slot].job_done = true;
                self.call_table(TableCall::Refresh);
                self.deliver_jobs();
            }
            Event::SaveFailed(error) => self.note_save_failure(&error),
            Event::SaveRecovered => {
                self.save_fault = None;
                self.warning = None;
            }
            Event::Repaint => self.repaint(),
            Event::Restock => self.restock(),
            Event::Reload { game, afresh } => self.reload(&game, afresh),
            Event::Restore => {
                if self.take_restored_saves() {
                    self.obey(Request::Launcher);
                }
            }
            Event::Parcel => {
                self.restock();
                if let Some(slot) = self.take_parcels() {
                    self.wake();
                    self.obey(Request::Play(slot));
                }
            }
            Event::Guest(id, deed) => self.hear_guest(id, deed),
            Event::Redraw => {}
            Event::Summons => drop(self.wake()),
            Event::Sound(sound) => self.services.speaker.play(&sound),
            Event::Quit => self.quit = true,
        }
        self.settle();
    }

    fn warn(&mut self, text: String, time: Duration) {
        let until = self.now + time;
        self.warning = Some(Warning { text, until });
    }

    /// Blocks until every job has ended and been heard, those started meanwhile included.
    pub fn finish_jobs(&mut self) {
        loop {
            self.services.jobs.wait();
            for outlet in self.services.outlets.values_mut() {
                outlet.jobs.wait();
            }
            let Ok(event) = self.events.try_recv() else {
                return;
            };
            self.handle(event);
        }
    }

    /// Blocks until every job has ended, and returns whether there was one.
    #[cfg(feature = "internals")]
    pub fn wait_for_jobs(&mut self) -> bool {
        self.services.jobs.wait()
    }

    /// Handles the events that are waiting.
    pub fn hear_all(&mut self) {
        while let Ok(event) = self.events.try_recv() {
            self.handle(event);
        }
    }

    /// Notes that something has happened, and returns whether the screen was asleep.
    fn wake(&mut self) -> bool {
        self.last_activity = self.now;
        let was_asleep = std::mem::take(&mut self.asleep);
        self.deliver_jobs();
        was_asleep
    }

    fn is_playing(&self) -> bool {
        self.pages.is_empty() && !self.asleep
    }

    fn ask_game<T>(&self, question: impl FnOnce(&dyn Running) -> T) -> Option<T> {
        if !self.is_playing() {
            return None;
        }
        self.slots[self.current].ask(question)
    }
}
