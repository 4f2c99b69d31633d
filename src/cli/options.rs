//! The options that every subcommand accepts.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::{Outcome, wrong_usage};
use crate::console::saves::{self, Store};
use crate::console::{Cartridge, Events, Service, Settings, Setup};
use crate::games::quest;
use crate::gfx::Size;
use crate::platform::pi::system::{Root, share_with_group};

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
        let shared = || {
            Some(Root::live().data_dir())
                .filter(|folder| cfg!(target_os = "linux") && folder.is_dir())
        };
        let found = self
            .data_dir
            .clone()
            .or_else(shared)
            .or_else(|| Some(dirs::data_dir()?.join("tiledeck")));
        found.iter().for_each(|folder| share_with_group(folder));
        found.ok_or_else(|| {
            "there is no home folder to keep saves in. Name a folder with --data-dir".into()
        })
    }

    pub fn seed_or_random(&self) -> u64 {
        // The standard library keys each `RandomState` from the system's randomness.
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }

    /// Takes the data folder, for a console with the smaller screen.
    pub fn setup(&self, games: Vec<Cartridge>, data_dir: &Path, seed: u64) -> Outcome<Setup> {
        let find = |name: &String| {
            games
                .iter()
                .position(|game| game.name.eq_ignore_ascii_case(name))
                .ok_or_else(|| {
                    let names: Vec<_> = games.iter().map(|game| game.name).collect();
                    wrong_usage(format!(
                        "there is no game `{name}`. The games are: {}",
                        names.join(", ")
                    ))
                })
        };
        let game = self.game.as_ref().map(find).transpose()?;
        let events = Events::default();
        let mut store = Store::open(data_dir, events.sender.clone())?;
        if let Some(world) = &self.world {
            // At the start there is no last good world to fall back on, so a fault is an error.
            quest::formats::load(Some(world))
                .errors
                .into_iter()
                .next()
                .map_or(Ok(()), Err)?;
            saves::post::<quest::Quest>(
                data_dir,
                &world.canonicalize()?.to_string_lossy().into_owned(),
            )?;
        }
        let settings = Settings::load(&mut store);
        Ok(Setup {
            games,
            game,
            seed,
            screen: Size::new(240, 240),
            settings,
            store,
            events,
            service: self.service.then(Service::default),
        })
    }
}
