//! The console itself: who gets each press, what happens when, and when to save.

mod requests;

use std::sync::mpsc::Receiver;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::cartridge::{Call, Running};
use super::input::{Buttons, Key};
use super::pages::Stack;
use super::saves::{self, SaveFile, Store, TILES};
use super::screens::{Request, Shell, View};
use super::shelf::{Services, Slot};
use super::time::{tick_at, time_of};
use super::watcher::Watcher;
use super::{Event, Service, Setup, Watch};
use crate::files;
use crate::gfx::{Frame, pack, palette, widgets};

/// How long a move waits for others to share its write. With the write itself that is under 2 seconds.
const SAVE_MOVE_AFTER: Duration = Duration::from_secs(1);
/// The same for any other press, under 30 seconds. SD cards wear out.
const SAVE_PRESS_AFTER: Duration = Duration::from_secs(28);
const SHOW_WARNING_FOR: Duration = Duration::from_secs(4);
const MOST_TILE_FILES: usize = 5000;

const PLACE: SaveFile = SaveFile::console("place", "your last screen");

/// Where the player is, so that a restart can return there.
#[derive(Default, Serialize, Deserialize)]
struct Place {
    game: String,
    playing: bool,
}

pub struct Console {
    slots: Vec<Slot>,
    /// The game being played, or the last one chosen in the launcher.
    current: usize,
    /// False in the launcher and the screens that it leads to.
    in_game: bool,
    /// The console's own pages. The game runs only while there are none.
    pages: Stack<Shell>,
    services: Services,
    store: Store,
    pub(super) events: Receiver<Event>,
    now: Duration,
    save_due: Option<Duration>,
    /// Why saving fails, for as long as it does.
    save_fault: Option<String>,
    /// What is shown over the screen for a while, and until when.
    warning: Option<(String, Duration)>,
    /// When a button was last pressed.
    last_activity: Duration,
    asleep: bool,
    service: Option<Service>,
    quit: bool,
}

impl Console {
    /// `settle` is how long the platform's contacts may bounce.
    pub fn new(setup: Setup, settle: Duration) -> Self {
        let Setup {
            games,
            game,
            seed,
            screen,
            settings,
            mut store,
            events,
            service,
        } = setup;
        let is_recovering = service
            .as_ref()
            .is_some_and(|service| service.is_recovering);
        let mut buttons = Buttons::new(settle);
        buttons.layout = settings.buttons;
        let mut services = Services::new(
            screen,
            store.data_dir().to_owned(),
            settings,
            buttons,
            events.sender,
        );
        if service.is_some() {
            services.quit_label = "Power off";
        }
        let place: Place = store.load_plain(PLACE).unwrap_or_default();
        let last = games
            .iter()
            .position(|cartridge| cartridge.name == place.game);
        let mut console = Self {
            slots: games
                .into_iter()
                .enumerate()
                .map(|(index, cartridge)| Slot::new(index, cartridge, seed))
                .collect(),
            current: last.unwrap_or(0),
            in_game: false,
            pages: Stack::default(),
            services,
            store,
            events: events.receiver,
            now: Duration::ZERO,
            save_due: None,
            save_fault: None,
            warning: None,
            last_activity: Duration::ZERO,
            asleep: false,
            service,
            quit: false,
        };
        console.repaint();
        let imported = console.take_parcels();
        let resumed = imported.or(last.filter(|_| place.playing && !is_recovering));
        console.obey(game.or(resumed).map_or(Request::Launcher, Request::Play));
        // Merely switching on is nothing to write down.
        console.save_due = console.save_due.filter(|_| imported.is_some());
        console.recover();
        console.services.guard.lower();
        console
    }

    /// Has imports and repainted tiles show while the console runs, for as long as the watches are kept.
    pub fn watch_data_folder(&self) -> [Watch; 2] {
        let data_dir = self.services.data_dir.clone();
        let tiles = data_dir.join(TILES);
        [
            self.watcher()
                .watch(move || saves::all_waiting(&data_dir), || Event::Parcel),
            self.watcher().watch(
                move || files::walk(&tiles, 2, MOST_TILE_FILES),
                || Event::Repaint,
            ),
        ]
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

    pub fn is_asleep(&self) -> bool {
        self.asleep
    }

    fn sleep_due(&self) -> Option<Duration> {
        self.services
            .settings
            .sleep_after()
            .filter(|_| !self.asleep)
            .map(|idle| self.last_activity + idle)
    }

    /// When something next happens by itself. With `None`, nothing does until an event arrives.
    pub fn next_wake(&self) -> Option<Duration> {
        let ticks = self.ask_game(|game| game.next_tick()).flatten();
        let game = ticks.map(|ticks| time_of(tick_at(self.now) + u64::from(ticks.max(1))));
        [
            game,
            self.services.buttons.next_due(),
            self.save_due,
            self.sleep_due(),
            self.warning.as_ref().map(|warning| warning.1),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Lets time pass, with everything that falls due on the way happening in order.
    pub fn advance_to(&mut self, time: Duration) {
        loop {
            let stop = self
                .next_wake()
                .map_or(time, |wake| wake.min(time))
                .max(self.now);
            let elapsed = tick_at(stop) - tick_at(self.now);
            self.now = stop;
            self.services.guard.advance_to(stop);
            if elapsed > 0 && self.is_playing() {
                self.call(Call::Tick(u32::try_from(elapsed).unwrap_or(u32::MAX)));
            }
            while let Some(signal) = self.services.buttons.fire(stop) {
                self.signal(signal);
            }
            if self.save_due.take_if(|due| *due <= stop).is_some() {
                self.save();
            }
            self.warning.take_if(|(_, until)| *until <= stop);
            if self.sleep_due().is_some_and(|due| due <= stop) {
                // Whatever is waiting to be saved still falls due.
                self.asleep = true;
            }
            self.recover();
            if stop >= time {
                return;
            }
        }
    }

    /// A contact closed or opened. `at` may be a little in the past: it is when that really happened.
    pub fn edge(&mut self, key: Key, closed: bool, at: Duration) {
        self.advance_to(at);
        if !closed {
            self.services.buttons.open(key, at);
        } else {
            let signal = self.services.buttons.close(key, at);
            // The press that wakes the screen does nothing else.
            if self.wake() {
                self.services.buttons.swallow();
            } else {
                signal.into_iter().for_each(|signal| self.signal(signal));
            }
        }
        self.advance_to(at);
    }

    /// Handles an event now.
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Edge { key, closed, .. } => self.edge(key, closed, self.now),
            Event::JobDone { slot } => {
                self.slots[slot].job_done = true;
                self.deliver_jobs();
            }
            Event::SaveFailed(error) => {
                if self.save_fault.replace(error.brief()).is_none() {
                    eprintln!("warning: {error}");
                    self.warning = Some((error.brief(), self.now + SHOW_WARNING_FOR));
                }
            }
            Event::SaveRecovered => {
                self.save_fault = None;
                self.warning = None;
            }
            Event::Repaint => self.repaint(),
            Event::Parcel => {
                if let Some(slot) = self.take_parcels() {
                    self.wake();
                    self.obey(Request::Play(slot));
                }
            }
            Event::Quit => self.quit = true,
        }
        self.recover();
    }

    /// Blocks until every job has ended and been heard, those started meanwhile included.
    pub fn finish_jobs(&mut self) {
        loop {
            self.services.jobs.wait();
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

    /// Blocks until the saves that have begun are on disk.
    pub fn finish_saves(&mut self) {
        self.store.flush();
        self.hear_all();
    }

    /// Saves everything, and waits until it is on disk.
    pub fn close(mut self) {
        self.save();
        self.finish_saves();
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        self.paint(frame);
        if self.recover() {
            self.paint(frame);
        }
        if self.services.settings.left_handed {
            frame.turn_round();
        }
    }

    fn paint(&self, frame: &mut Frame) {
        frame.begin(if self.asleep {
            palette::BLACK
        } else {
            palette::NIGHT
        });
        if self.asleep {
            return;
        }
        if self.pages.is_empty() {
            self.ask_game(|game| game.draw(frame));
        } else {
            self.pages.draw(frame, &self.view());
        }
        if let Some((fault, _)) = &self.warning {
            widgets::caption(frame, fault, palette::ORANGE);
        }
    }

    /// Notes that something has happened, and returns whether the screen was asleep.
    fn wake(&mut self) -> bool {
        self.last_activity = self.now;
        let was_asleep = std::mem::take(&mut self.asleep);
        self.deliver_jobs();
        was_asleep
    }

    pub fn screen_name(&self) -> &'static str {
        if self.asleep {
            return "asleep";
        }
        let of_game = || self.ask_game(|game| game.screen_name());
        self.pages.name(&self.view()).or_else(of_game).unwrap_or("")
    }

    fn view(&self) -> View<'_> {
        View {
            slots: &self.slots,
            services: &self.services,
            save_fault: self.save_fault.as_deref(),
        }
    }

    /// The summary of the game being played, paused or not.
    pub fn summary(&self) -> Value {
        self.slots[self.current]
            .ask(|game| game.summary())
            .filter(|_| self.in_game)
            .unwrap_or_default()
    }

    fn is_playing(&self) -> bool {
        self.pages.is_empty() && !self.asleep
    }

    fn ask_game<T>(&self, question: impl FnOnce(&dyn Running) -> T) -> Option<T> {
        self.is_playing()
            .then(|| self.slots[self.current].ask(question))?
    }

    /// Gives each game what is waiting for it in the inbox. Returns the slot of one that had something.
    fn take_parcels(&mut self) -> Option<usize> {
        let mut opened = None;
        for (index, slot) in self.slots.iter_mut().enumerate() {
            opened = slot
                .take_parcels(&mut self.store, &mut self.services)
                .then_some(index)
                .or(opened);
        }
        opened
    }

    fn repaint(&mut self) {
        let problems = pack::repaint(&self.store.data_dir().join(TILES));
        problems
            .iter()
            .for_each(|problem| eprintln!("warning: {problem}"));
        self.warning = problems.first().map(|problem| {
            (
                format!("{:.200}", problem.to_string()),
                self.now + 2 * SHOW_WARNING_FOR,
            )
        });
    }

    fn save_within(&mut self, delay: Duration) {
        let deadline = self.now + delay;
        if self.save_due.is_none_or(|due| deadline < due) {
            self.save_due = Some(deadline);
            self.store.hold_folder();
        }
    }

    /// Hands everything to the store, which writes only the files that changed.
    fn save(&mut self) {
        self.slots.iter().for_each(|slot| slot.save(&self.store));
        self.services.settings.save(&self.store);
        let game = self.slots[self.current].cartridge.name.to_owned();
        self.store.save_plain(
            PLACE,
            &Place {
                game,
                playing: self.in_game,
            },
        );
    }
}
