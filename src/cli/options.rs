//! The options that every subcommand accepts.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueEnum};

use super::{Outcome, wrong_usage};
use crate::console::app::Links;
use crate::console::own_games::Finder;
use crate::console::saves::{self, Store};
use crate::console::{About, Cartridge, Events, Fittings, Service, Settings, Setup};
use crate::games::quest;
use crate::gfx::Size;
use crate::platform::pi::system::{Root, share_with_group};

pub const SMALLER_SCREEN: Size = Size::new(240, 240);

#[derive(Args)]
pub struct Options {
    /// The screen and buttons: a preset (see `boards`) or a board file. A window or a script takes only its size
    #[arg(long, global = true, value_name = "PRESET|FILE")]
    pub board: Option<String>,
    /// Where to show the console [default: pi on a Raspberry Pi with a board named, else window]
    #[arg(long, global = true, ignore_case = true)]
    pub backend: Option<Backend>,
    /// Open this game at once [default: go back to where you left off]
    #[arg(long, global = true, value_name = "NAME")]
    pub game: Option<String>,
    /// Play this world in Quest: a folder, a map, or a zip of a folder
    #[arg(long, global = true, value_name = "PATH")]
    pub world: Option<PathBuf>,
    /// Make the random numbers repeatable [default: random, but 0 in `play`]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// The folder for saves and settings [default: the service's if there is one, else yours, but a temporary one in `play`]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    #[cfg(feature = "link")]
    #[command(flatten)]
    pub network: super::link::Network,
    /// Run as the Pi's service: Power off takes the place of Quit, and exits with 80
    #[arg(long, global = true, hide = true)]
    pub service: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Backend {
    Pi,
    Window,
}

impl Options {
    pub fn data_dir(&self) -> Outcome<PathBuf> {
        let Some(folder) = self.data_dir.clone().or_else(usual_data_dir) else {
            return Err(
                "there is no home folder to keep saves in. Name a folder with --data-dir".into(),
            );
        };
        share_with_group(&folder);
        Ok(folder)
    }

    /// Gives a console with a screen its ties to the network.
    #[cfg(feature = "link")]
    pub fn link_up(&self, setup: &mut Setup) {
        super::link::link_up(setup, self.network.reach());
    }

    #[cfg(not(feature = "link"))]
    pub fn link_up(&self, _: &mut Setup) {}

    pub fn seed_or_random(&self) -> u64 {
        // The standard library keys each `RandomState` from the system's randomness.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }

    /// Takes the data folder, for a console with the smaller screen.
    pub fn setup(&self, mut games: Vec<Cartridge>, data_dir: &Path, seed: u64) -> Outcome<Setup> {
        let finder = finder_of(&games, data_dir);
        games.extend(finder.iter().flat_map(|finder| finder.cartridges()));
        let game = match &self.game {
            Some(name) => Some(find_game(&games, name)?),
            None => None,
        };
        let events = Events::default();
        let mut store = Store::open(data_dir, events.sender.clone())?;
        if let Some(world) = &self.world {
            post_world(world, data_dir)?;
        }
        let settings = Settings::load(&mut store);
        Ok(Setup {
            games,
            finder,
            preview: None,
            game,
            seed,
            screen: SMALLER_SCREEN,
            settings,
            about: About {
                board: self.board.clone(),
                data_folder: Some(std::path::absolute(data_dir)?),
            },
            store,
            events,
            service: self.service.then(Service::default),
            fittings: Fittings::default(),
            links: Links::default(),
        })
    }
}

#[cfg(feature = "lua")]
fn finder_of(games: &[Cartridge], data_dir: &Path) -> Option<Arc<dyn Finder>> {
    Some(Arc::new(super::library_of(games, data_dir)))
}

#[cfg(not(feature = "lua"))]
fn finder_of(_: &[Cartridge], _: &Path) -> Option<Arc<dyn Finder>> {
    None
}

/// The service's folder if there is one, or else the user's own.
fn usual_data_dir() -> Option<PathBuf> {
    let shared = Root::live().data_dir();
    if cfg!(target_os = "linux") && shared.is_dir() {
        return Some(shared);
    }
    Some(dirs::data_dir()?.join("tiledeck"))
}

fn find_game(games: &[Cartridge], name: &str) -> Outcome<usize> {
    let names: Vec<_> = games.iter().map(|game| game.name).collect();
    let found = names
        .iter()
        .position(|known| known.eq_ignore_ascii_case(name));
    found.ok_or_else(|| {
        let names = names.join(", ");
        wrong_usage(format!("there is no game `{name}`. The games are: {names}"))
    })
}

/// Has Quest open a world. At the start there is no last good one to fall back on, so a fault is an error.
fn post_world(world: &Path, data_dir: &Path) -> Outcome {
    let loaded = quest::formats::load(world);
    if let Some(error) = loaded.errors.into_iter().next() {
        return Err(error.into());
    }
    let path = world.canonicalize()?.to_string_lossy().into_owned();
    Ok(saves::post::<quest::Quest>(data_dir, &path)?)
}
