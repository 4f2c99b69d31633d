//! What the owner has chosen for the whole console.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::input::Layout;
use super::input::gamepads::Remappings;
use super::saves::{self, SaveFile, Store};
use crate::sound::LOUDEST;

pub const BRIGHTEST: u8 = 10;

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
    pub gamepads: Remappings,
    /// From 1 to [`LOUDEST`].
    pub volume: u8,
    pub muted: bool,
    pub music: bool,
    /// From 1 to [`BRIGHTEST`].
    pub brightness: u8,
    /// The battery's gauge, as it was named to `setup`.
    pub gauge: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: None,
            reduced_motion: false,
            sleep_seconds: 300,
            left_handed: false,
            buttons: Layout::default(),
            gamepads: Remappings::new(),
            volume: 8,
            muted: false,
            music: true,
            brightness: BRIGHTEST,
            gauge: None,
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

    /// Saves a change of board or gauge. The backup must not bring the old one back, because it could short a pin.
    pub fn save_hardware(&self, store: &Store) {
        if !Self::peek(store.data_dir()).has_hardware_of(self) {
            store.save_both_copies(FILE, self);
        }
    }

    pub fn has_hardware_of(&self, other: &Self) -> bool {
        self.board == other.board && self.gauge == other.gauge
    }

    /// It is 0 when muted.
    pub fn volume_heard(&self) -> u8 {
        if self.muted {
            0
        } else {
            self.volume.min(LOUDEST)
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
            gamepads: Remappings::new(),
            ..self
        }
    }
}
