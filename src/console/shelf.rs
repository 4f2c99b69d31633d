//! The games in the launcher, each with its state once it has been opened.

use std::path::PathBuf;

use super::cartridge::{Call, Running};
use super::context::Wishes;
use super::input::Buttons;
use super::job::Jobs;
use super::saves::Store;
use super::{Cartridge, Context, Rng, Settings};
use crate::gfx::{Size, Tile};

/// The parts of the console that a game can reach through its [`Context`].
pub struct Services {
    pub screen: Size,
    pub data_dir: PathBuf,
    pub jobs: Jobs,
    pub buttons: Buttons,
    pub settings: Settings,
}

pub struct Slot {
    pub cartridge: Cartridge,
    pub icon: Tile,
    /// A job ended while the game was out of sight.
    pub job_done: bool,
    index: usize,
    rng: Rng,
    /// It stays in memory after the player leaves, so that a disk that cannot be written loses nothing.
    game: Option<Box<dyn Running>>,
}

impl Slot {
    pub fn new(index: usize, cartridge: Cartridge, seed: u64) -> Self {
        let (icon, rng) = (Tile::icon_of(cartridge.name, cartridge.icon), Rng::named(seed, cartridge.name));
        Self { cartridge, icon, job_done: false, index, rng, game: None }
    }

    pub fn game(&self) -> Option<&dyn Running> {
        self.game.as_deref()
    }

    /// Makes sure that the game is in memory: from its save if it has one, and otherwise new.
    pub fn open(&mut self, store: &mut Store, services: &mut Services) {
        if self.game.is_some() {
            return;
        }
        self.game = store.load(self.cartridge.file, self.cartridge.restore);
        if self.game.is_some() {
            self.call(Call::Loaded, services);
        } else {
            self.game = Some((self.cartridge.start)(&mut context(self.index, &mut self.rng, services)));
        }
    }

    /// Returns whether there was anything in the inbox for this game, good or bad.
    pub fn take_parcels(&mut self, store: &mut Store, services: &mut Services) -> bool {
        let Some(unwrap) = self.cartridge.unwrap else { return false };
        let parcels = store.new_parcels(self.cartridge.file);
        for path in &parcels {
            if let Some(parcel) = store.read_parcel(self.cartridge.file, path, unwrap) {
                self.open(store, services);
                self.call(Call::Import(parcel), services);
                self.save(store);
                store.discard_once_saved(path);
            }
        }
        !parcels.is_empty()
    }

    pub fn call(&mut self, call: Call, services: &mut Services) -> Wishes {
        let mut cx = context(self.index, &mut self.rng, services);
        if let Some(game) = &mut self.game {
            game.call(call, &mut cx);
        }
        cx.wishes
    }

    pub fn save(&self, store: &Store) {
        if let Some(game) = &self.game {
            store.save(self.cartridge.file, game.save());
        }
    }
}

fn context<'a>(slot: usize, rng: &'a mut Rng, services: &'a mut Services) -> Context<'a> {
    let Services { screen, data_dir, jobs, buttons, settings } = services;
    Context { slot, screen: *screen, data_dir, rng, jobs, buttons, settings, wishes: Wishes::default() }
}
