//! The games in the launcher, each with its state once it has been opened. A game's panic stops here.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc::Sender;

use super::app::App;
use super::battery::Battery;
use super::cartridge::{Call, Running};
use super::context::Wishes;
use super::guests::{BadSeats, Hall, Hosting, Outlets, Table, TableCall};
use super::input::Buttons;
use super::job::Jobs;
use super::own_games::Journal;
use super::pages::Guard;
use super::saves::Store;
use super::seats::Occupant;
use super::speaker::Speaker;
use super::watcher::Watcher;
use super::{About, Cartridge, Context, Event, HelpPage, Rng, Settings};
use crate::gfx::{Size, Tile};

/// The parts of the console that a game can reach through its [`Context`].
pub struct Services {
    pub screen: Size,
    pub data_dir: PathBuf,
    pub jobs: Jobs,
    pub buttons: Buttons,
    pub settings: Settings,
    pub guard: Guard,
    pub watcher: Watcher,
    pub speaker: Speaker,
    pub battery: Battery,
    pub can_dim: bool,
    /// *Quit*, or *Power off*.
    pub quit_label: &'static str,
    pub about: About,
    pub events: Sender<Event>,
    pub hall: Hall,
    pub outlets: Outlets,
    pub apps: Vec<Box<dyn App>>,
    /// Only the workshop's preview has one.
    pub journal: Option<Journal>,
}

impl Services {
    pub fn new(
        screen: Size,
        data_dir: PathBuf,
        settings: Settings,
        buttons: Buttons,
        events: Sender<Event>,
    ) -> Self {
        Self {
            screen,
            data_dir,
            jobs: Jobs::new(events.clone()),
            buttons,
            settings,
            guard: Guard::default(),
            watcher: Watcher::new(events.clone()),
            speaker: Speaker::default(),
            battery: Battery::default(),
            can_dim: false,
            quit_label: "Quit",
            about: About::default(),
            events,
            hall: Hall::default(),
            outlets: Outlets::new(),
            apps: Vec::new(),
            journal: None,
        }
    }

    /// The context of the game in a slot.
    pub fn context<'a>(
        &'a mut self,
        slot: usize,
        game: &'static str,
        rng: &'a mut Rng,
    ) -> Context<'a> {
        Context {
            slot,
            game,
            journal: self.journal.as_ref(),
            screen: self.screen,
            data_dir: &self.data_dir,
            rng,
            jobs: &mut self.jobs,
            buttons: &self.buttons,
            settings: &self.settings,
            guard: &self.guard,
            watcher: &self.watcher,
            speaker: &mut self.speaker,
            outlets: &mut self.outlets,
            must_ask_first: false,
            wishes: Wishes::default(),
        }
    }
}

pub struct Slot {
    pub cartridge: Cartridge,
    pub icon: Tile,
    /// A job ended while the game was out of sight.
    pub job_done: bool,
    /// Its line in the launcher, as of when it was last left.
    pub standing: Option<String>,
    /// Its folder has been deleted. The slot stays, because jobs and watches know slots by number.
    pub is_gone: bool,
    index: usize,
    rng: Rng,
    /// It stays in memory after the player leaves, so that a disk that cannot be written loses nothing.
    game: Option<Box<dyn Running>>,
    /// It has panicked, so its state must never be saved.
    crashed: Cell<bool>,
    /// It came from its save, and the player has done nothing since.
    is_as_loaded: bool,
    /// It is new, and the player has done nothing in it.
    is_untouched: bool,
}

/// Runs a game's code, and notes a panic.
fn catching<T>(crashed: &Cell<bool>, run: impl FnOnce() -> T) -> Option<T> {
    if crashed.get() {
        None
    } else {
        catch_unwind(AssertUnwindSafe(run))
            .inspect_err(|_| crashed.set(true))
            .ok()
    }
}

impl Slot {
    pub fn new(index: usize, cartridge: Cartridge, seed: u64) -> Self {
        Self {
            cartridge,
            icon: Tile::icon_of(cartridge.name, cartridge.icon),
            job_done: false,
            standing: None,
            is_gone: false,
            index,
            rng: Rng::named(seed, cartridge.name),
            game: None,
            crashed: Cell::new(false),
            is_as_loaded: false,
            is_untouched: false,
        }
    }

    /// For a game whose folder has changed.
    pub fn relabel(&mut self, cartridge: Cartridge) {
        self.cartridge = cartridge;
        self.icon = Tile::icon_of(cartridge.name, cartridge.icon);
        self.is_gone = false;
    }

    /// `None` if the game is not open, or panics.
    pub(super) fn ask<T>(&self, question: impl FnOnce(&dyn Running) -> T) -> Option<T> {
        let game = self.game.as_deref()?;
        catching(&self.crashed, || question(game))
    }

    pub fn help(&self) -> Vec<HelpPage> {
        let as_things_stand = self.ask(|game| game.help());
        as_things_stand.unwrap_or_else(|| self.cartridge.help.to_vec())
    }

    /// Makes sure that the game is in memory: from its save if it has one, and otherwise new.
    pub fn open(&mut self, store: &mut Store, services: &mut Services) {
        if self.game.is_some() {
            return;
        }
        let Cartridge {
            file,
            restore,
            start,
            ..
        } = self.cartridge;
        self.game = catching(&self.crashed, || store.load(file, restore)).flatten();
        self.is_as_loaded = self.game.is_some() || self.crashed.get();
        self.is_untouched = !self.is_as_loaded;
        if self.is_as_loaded {
            self.call(Call::Loaded, services);
        } else {
            self.game = catching(&self.crashed, || {
                start(&mut services.context(self.index, self.cartridge.name, &mut self.rng))
            });
        }
    }

    /// A game that has not been opened keeps the line that it had.
    pub fn note_standing(&mut self) {
        if let Some(standing) = self.ask(|game| game.standing()) {
            self.standing = standing;
        }
    }

    pub fn has_crashed(&self) -> bool {
        self.crashed.get()
    }

    /// Forgets a game that has crashed, and says what will happen next. A save that crashes it is moved aside.
    pub fn clear_up(&mut self, store: &mut Store) -> String {
        let game = self.game.take();
        drop(catch_unwind(AssertUnwindSafe(|| drop(game))));
        self.crashed.set(false);
        let is_moved =
            std::mem::take(&mut self.is_as_loaded) && store.set_aside_crashing(self.cartridge.file);
        let next = if is_moved {
            "Its save did that, and is kept aside. It will open on the one before, or afresh."
        } else {
            "Its last save is safe."
        };
        format!(
            "{} ran into a fault and was stopped. {next}",
            self.cartridge.title
        )
    }

    /// Returns whether there was anything in the inbox for this game, good or bad.
    pub fn take_parcels(&mut self, store: &mut Store, services: &mut Services) -> bool {
        let Some(unwrap) = self.cartridge.unwrap else {
            return false;
        };
        let parcels = store.new_parcels(self.cartridge.file);
        for path in &parcels {
            if let Some(parcel) = store.read_parcel(self.cartridge.file, path, unwrap) {
                self.open(store, services);
                // If the old save crashed the game, the parcel waits for the next start.
                if !self.has_crashed() {
                    self.call(Call::Import(parcel), services);
                    self.save(store);
                    store.discard_once_saved(path);
                }
            }
        }
        !parcels.is_empty()
    }

    pub(super) fn call(&mut self, call: Call, services: &mut Services) -> Wishes {
        let is_by_itself = matches!(call, Call::Loaded | Call::Tick(_) | Call::JobDone);
        let mut cx = services.context(self.index, self.cartridge.name, &mut self.rng);
        cx.must_ask_first = matches!(call, Call::NewGame) && !self.is_untouched;
        self.is_as_loaded &= is_by_itself;
        self.is_untouched &= is_by_itself;
        let is_new_game = matches!(call, Call::NewGame | Call::NewGameAgreed);
        if let Some(game) = &mut self.game {
            catching(&self.crashed, || game.call(call, &mut cx));
        }
        self.is_untouched |= is_new_game && cx.wishes.has_started_afresh;
        cx.wishes
    }

    /// `None` if the game has no match that guests could sit at.
    pub fn ask_table<T>(&self, question: impl FnOnce(&dyn Table) -> T) -> Option<T> {
        let as_hosting = self.cartridge.hosting?.shared;
        self.ask(|game| as_hosting(game)?.table().map(question))?
    }

    pub fn change_table(&mut self, change: impl FnOnce(&mut dyn Table)) {
        self.with_hosting(|game, _| {
            if let Some(table) = game.table_mut() {
                change(table);
            }
        });
    }

    pub(super) fn call_table(&mut self, call: TableCall, services: &mut Services) -> Wishes {
        let index = self.index;
        let name = self.cartridge.name;
        let wishes = self.with_hosting(|game, rng| {
            let mut cx = services.context(index, name, rng);
            game.table_mut()?.call(call, &mut cx);
            Some(cx.wishes)
        });
        wishes.flatten().unwrap_or_default()
    }

    pub fn lay_table(
        &mut self,
        occupants: &[Occupant],
        services: &mut Services,
    ) -> Result<(), BadSeats> {
        let index = self.index;
        let name = self.cartridge.name;
        let laid = self.with_hosting(|game, rng| match occupants {
            [] => Err(BadSeats::Unnamed),
            _ => game.lay_table(occupants, &mut services.context(index, name, rng)),
        });
        laid.unwrap_or(Err(BadSeats::NoTable))
    }

    fn with_hosting<T>(&mut self, act: impl FnOnce(&mut dyn Hosting, &mut Rng) -> T) -> Option<T> {
        let game: &mut dyn Running = self.game.as_deref_mut()?;
        let game = (self.cartridge.hosting?.unique)(game)?;
        self.is_as_loaded = false;
        self.is_untouched = false;
        catching(&self.crashed, || act(game, &mut self.rng))
    }

    pub fn save(&self, store: &Store) {
        self.ask(|game| store.save(self.cartridge.file, game.save()));
    }
}
