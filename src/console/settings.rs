//! What the owner has chosen for the whole console.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::input::Layout;
use super::saves::{self, SaveFile, Store};

const FILE: SaveFile = SaveFile::console("settings", "the settings");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The preset or board file that last ran on this Pi.
    pub board: Option<String>,
    pub reduced_motion: bool,
    /// The idle time before the screen sleeps. 0 is never.
    pub sleep_seconds: u32,
    /// The picture is upside down.
    pub left_handed: bool,
    pub buttons: Layout,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: None,
            reduced_motion: false,
            sleep_seconds: 300,
            left_handed: false,
            buttons: Layout::default(),
        }
    }
}

impl Settings {
    pub fn load(store: &mut Store) -> Self {
        store.load_plain(FILE).unwrap_or_default()
    }

    /// Looks without changing anything, so it is safe beside a running console.
    pub fn peek(data_dir: &Path) -> Self {
        saves::peek(data_dir, FILE).unwrap_or_default()
    }

    pub fn save(&self, store: &Store) {
        store.save_plain(FILE, self);
    }

    /// Saves a change of board. The backup must not bring the old one back, because it could short a pin.
    pub fn save_board(&self, store: &Store) {
        if Self::peek(store.data_dir()).board != self.board {
            store.save_both_copies(FILE, self);
        }
    }

    pub fn sleep_after(&self) -> Option<Duration> {
        (self.sleep_seconds > 0).then(|| Duration::from_secs(self.sleep_seconds.into()))
    }

    /// The picture and the pad turn together.
    pub fn turned(self) -> Self {
        Self {
            left_handed: !self.left_handed,
            buttons: self.buttons.turned(),
            ..self
        }
    }

    pub fn with_usual_buttons(self) -> Self {
        Self {
            buttons: if self.left_handed {
                Layout::default().turned()
            } else {
                Layout::default()
            },
            ..self
        }
    }
}
