//! Games and saves that change under a running console.

use super::Console;
use crate::console::Settings;
use crate::console::saves::restoring;
use crate::console::screens::Request;
use crate::console::shelf::Slot;

impl Console {
    /// Brings the launcher up to date with the owner's own games.
    pub(super) fn restock(&mut self) {
        let Some(finder) = &self.finder else {
            return;
        };
        let mut found = finder.cartridges();
        for index in 0..self.slots.len() {
            let old = self.slots[index].cartridge;
            match found.iter().position(|new| new.name == old.name) {
                Some(place) => self.slots[index].relabel(found.remove(place)),
                None if old.is_found && !self.slots[index].is_gone => self.withdraw(index),
                None => {}
            }
        }
        for cartridge in found {
            self.slots
                .push(Slot::new(self.slots.len(), cartridge, self.seed));
        }
    }

    /// Its save has gone with its folder, and must not be written again.
    fn withdraw(&mut self, index: usize) {
        self.put_away(index);
        self.slots[index].is_gone = true;
        if self.current == index {
            self.current = 0;
            if self.in_game {
                self.obey(Request::Launcher);
            }
        }
    }

    /// Forgets a game's state, so that it is next read from its save.
    fn put_away(&mut self, index: usize) {
        self.slots[index] = Slot::new(index, self.slots[index].cartridge, self.seed);
    }

    /// Shows a game as its files are now, without waiting for the watcher.
    pub(super) fn reload(&mut self, game: &str, afresh: bool) {
        self.restock();
        let is_wanted = |slot: &Slot| slot.cartridge.name == game && !slot.is_gone;
        let Some(index) = self.slots.iter().position(is_wanted) else {
            return;
        };
        if afresh {
            self.put_away(index);
        }
        self.watcher().look();
        self.wake();
        self.obey(Request::Play(index));
    }

    /// Returns whether a backup's saves were waiting. The board and the gauge stay: another Pi's could short a pin.
    pub(super) fn take_restored_saves(&mut self) -> bool {
        if restoring::waiting(self.store.data_dir()).is_empty() {
            return false;
        }
        self.store.flush();
        if let Err(cause) = restoring::put_in_place(self.store.data_dir()) {
            eprintln!("warning: the backup's saves cannot be put in place: {cause}");
        }
        for index in 0..self.slots.len() {
            self.put_away(index);
        }
        let board = self.services.settings.board.take();
        let gauge = self.services.settings.gauge.take();
        let restored = Settings::load(&mut self.store);
        self.obey(Request::Settings(Settings {
            board,
            gauge,
            ..restored
        }));
        self.restock();
        true
    }
}
