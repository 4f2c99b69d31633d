//! What the owner has chosen for the whole console.

use serde::{Deserialize, Serialize};

use super::saves::{SaveFile, Store};

const FILE: SaveFile = SaveFile::console("settings", "the settings");

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The preset or board file that last ran on this Pi.
    pub board: Option<String>,
    pub reduced_motion: bool,
}

impl Settings {
    pub fn load(store: &mut Store) -> Self {
        store.load_plain(FILE).unwrap_or_default()
    }

    pub fn save(&self, store: &Store) {
        store.save_plain(FILE, self);
    }
}
