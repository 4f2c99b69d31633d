//! What the console writes in its data folder and when, and what it picks up there.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Console, Warning};
use crate::console::saves::{self, SaveFile, TILES, WriteError, restoring};
use crate::console::shelf::Slot;
use crate::console::{Event, Watch};
use crate::files;
use crate::gfx::pack;

/// How long a move waits for others to share its write. With the write itself that is under 2 seconds.
pub const SAVE_MOVE_AFTER: Duration = Duration::from_secs(1);
/// The same for any other press, under 30 seconds. SD cards wear out.
pub const SAVE_PRESS_AFTER: Duration = Duration::from_secs(28);

const SHOW_SAVE_FAILURE_FOR: Duration = Duration::from_secs(4);
const SHOW_TILE_PROBLEM_FOR: Duration = Duration::from_secs(8);
const LONGEST_TILE_PROBLEM: usize = 200;
const TILE_FOLDER_DEPTH: usize = 2;
const MOST_TILE_FILES: usize = 5000;

const PLACE: SaveFile = SaveFile::console("place", "your last screen");

/// Where the player is, so that a restart can return there.
#[derive(Default, Serialize, Deserialize)]
struct Place {
    game: String,
    playing: bool,
    /// The launcher's line for each game, so that no save need be read to show it.
    #[serde(default)]
    standings: BTreeMap<String, String>,
}

impl Console {
    /// Selects the game that was last chosen. Returns its slot if play should go on there.
    pub(super) fn recall_place(&mut self) -> Option<usize> {
        let place: Place = self.store.load_plain(PLACE).unwrap_or_default();
        self.recall_standings(&place.standings);
        let mut names = self.slots.iter().map(|slot| slot.cartridge.name);
        self.current = names.position(|name| name == place.game)?;
        let has_crashed = self
            .service
            .as_ref()
            .is_some_and(|service| service.is_recovering);
        (place.playing && !has_crashed).then_some(self.current)
    }

    /// A game whose save has been deleted stands nowhere.
    fn recall_standings(&mut self, standings: &BTreeMap<String, String>) {
        for slot in &mut self.slots {
            let line = standings.get(slot.cartridge.name);
            let is_saved = || self.store.has(slot.cartridge.file);
            slot.standing = line.filter(|_| is_saved()).cloned();
        }
    }

    /// This is for when a game is left. After every move, it would double the writes to the card.
    pub(super) fn note_standings(&mut self) {
        for slot in &mut self.slots {
            slot.note_standing();
        }
    }

    fn standings(&self) -> BTreeMap<String, String> {
        let named = |slot: &Slot| Some((slot.cartridge.name.to_owned(), slot.standing.clone()?));
        self.slots.iter().filter_map(named).collect()
    }

    pub(super) fn save_within(&mut self, delay: Duration) {
        let deadline = self.now + delay;
        if self.save_due.is_none_or(|due| deadline < due) {
            self.save_due = Some(deadline);
            self.store.hold_folder();
        }
    }

    /// Hands everything to the store, which writes only the files that changed.
    pub(super) fn save(&mut self) {
        let is_preview = self.services.journal.is_some();
        if is_preview {
            return;
        }
        for slot in &self.slots {
            slot.save(&self.store);
        }
        self.services.settings.save(&self.store);
        let place = Place {
            game: self.slots[self.current].cartridge.name.to_owned(),
            playing: self.in_game,
            standings: self.standings(),
        };
        self.store.save_plain(PLACE, &place);
    }

    /// Blocks until the saves that have begun are on disk.
    pub fn finish_saves(&mut self) {
        self.store.flush();
        self.hear_all();
    }

    /// Saves everything, and waits until it is on disk.
    pub fn close(mut self) {
        self.note_standings();
        self.save();
        self.finish_saves();
    }

    /// Only the first of a run of failures is announced.
    pub(super) fn note_save_failure(&mut self, error: &WriteError) {
        let is_first = self.save_fault.replace(error.brief()).is_none();
        if is_first {
            eprintln!("warning: {error}");
            self.warn(error.brief(), SHOW_SAVE_FAILURE_FOR);
        }
    }

    /// Has imports and repainted tiles show while the console runs, for as long as the watches are kept.
    pub fn watch_data_folder(&self) -> [Watch; 4] {
        let [inbox_home, restore_home] = [self.store.data_dir(); 2].map(Path::to_owned);
        let tiles = self.services.data_dir.join(TILES);
        let finder = self.finder.clone();
        let list_parcels = move || saves::all_waiting(&inbox_home);
        let list_restored = move || restoring::waiting(&restore_home);
        let list_tiles = move || files::walk(&tiles, TILE_FOLDER_DEPTH, MOST_TILE_FILES);
        let list_games = move || finder.iter().flat_map(|finder| finder.files()).collect();
        [
            self.watcher().watch(list_parcels, || Event::Parcel),
            self.watcher().watch(list_restored, || Event::Restore),
            self.watcher().watch(list_tiles, || Event::Repaint),
            self.watcher().watch(list_games, || Event::Restock),
        ]
    }

    /// Gives each game what is waiting for it in the inbox. Returns the slot of one that had something.
    pub(super) fn take_parcels(&mut self) -> Option<usize> {
        let mut opened = None;
        for (index, slot) in self.slots.iter_mut().enumerate() {
            if !slot.is_gone && slot.take_parcels(&mut self.store, &mut self.services) {
                opened = Some(index);
            }
        }
        opened
    }

    pub(super) fn repaint(&mut self) {
        let problems = pack::repaint(&self.services.data_dir.join(TILES));
        for problem in &problems {
            eprintln!("warning: {problem}");
        }
        self.warning = problems.first().map(|problem| Warning {
            text: format!("{:.LONGEST_TILE_PROBLEM$}", problem.to_string()),
            until: self.now + SHOW_TILE_PROBLEM_FOR,
        });
    }
}
