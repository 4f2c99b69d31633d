//! The workshop: a page on which games are made, and the owner's files are looked after.
//!
//! It shares link play's [server](crate::platform::link::server), on a port and with a secret of its own.

mod backup;
mod games;
mod imports;
mod knock;
mod preview;
mod refusal;
mod site;
mod switch;
mod tiles;

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use self::knock::Knocks;
use self::site::WorkshopSite;
pub use self::switch::Switch;
use super::link::invitation::Invitation;
use super::link::server::Server;
use super::link::{Reach, secret};
use crate::console::own_games::Finder;
use crate::console::saves::{self, SaveFile};
use crate::console::{Cartridge, Event};
use crate::files::library::Library;

const USUAL_PORT: u16 = 8475;
const KEY_FILE: SaveFile = SaveFile::console("workshop", "the workshop's address");

/// What the workshop works on.
pub struct Bench {
    library: Library,
    built_in: Vec<Cartridge>,
    finder: Arc<dyn Finder>,
    seed: u64,
    /// Held from looking at a file to changing it, so that two tabs cannot both win.
    editing: Mutex<()>,
}

impl Bench {
    pub fn new(
        library: Library,
        built_in: Vec<Cartridge>,
        finder: Arc<dyn Finder>,
        seed: u64,
    ) -> Self {
        Self {
            library,
            built_in,
            finder,
            seed,
            editing: Mutex::default(),
        }
    }

    /// The next workshop then has a new secret.
    fn forget_secret(&self) {
        if let Err(error) = saves::put(self.library.data_dir(), KEY_FILE, &Key::default()) {
            eprintln!("warning: {error}");
        }
    }
}

/// It is kept, so that a page that is open carries on after a restart.
#[derive(Default, Serialize, Deserialize)]
struct Key {
    secret: Option<String>,
    port: u16,
}

/// It listens for as long as it is kept.
pub struct Workshop {
    pub invitation: Invitation,
    _server: Server,
}

impl Workshop {
    /// With no `knocks`, only those who have the whole address get in.
    pub fn open(
        bench: Arc<Bench>,
        reach: &Reach,
        knocks: Option<Knocks>,
        events: Sender<Event>,
    ) -> Result<Self, String> {
        let data_dir = bench.library.data_dir().to_owned();
        let key: Key = saves::peek(&data_dir, KEY_FILE).unwrap_or_default();
        let secret = key.secret.unwrap_or_else(secret::fresh);
        let listener = reach.listen(USUAL_PORT, key.port)?;
        let site = WorkshopSite::new(bench, secret.clone(), knocks);
        let server = Server::start(listener, &reach.names, site, events.clone());
        let server = server.map_err(|cause| format!("cannot serve the workshop: {cause}"))?;
        let invitation = Invitation::new(server.address(), &secret, events);
        let key = Key {
            secret: Some(secret),
            port: server.address().port(),
        };
        saves::put(&data_dir, KEY_FILE, &key).map_err(|error| error.to_string())?;
        Ok(Self {
            invitation,
            _server: server,
        })
    }
}
