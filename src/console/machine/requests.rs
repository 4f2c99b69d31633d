//! Where a press goes, and what the console does when a screen or a game asks.

use super::{Console, SAVE_MOVE_AFTER, SAVE_PRESS_AFTER};
use crate::console::cartridge::Call;
use crate::console::input::Signal;
use crate::console::screens::{Launcher, Pause, Reader, Request};
use crate::console::shelf::Slot;
use std::sync::atomic::Ordering;

impl Console {
    pub(super) fn signal(&mut self, signal: Signal) {
        if self.quit {
            return;
        }
        self.last_activity = self.now;
        self.save_within(SAVE_PRESS_AFTER);
        let slot = &self.slots[self.current];
        let request = match (self.screens.last_mut(), signal) {
            (Some(screen), _) => screen.signal(signal, &self.services, &self.slots),
            (None, Signal::Press(input)) => return self.call(Call::Press(input)),
            (None, Signal::Hint) => return self.call(Call::Hint),
            (None, Signal::Pause) => {
                Request::Open(Box::new(Pause::new(slot, self.services.quit_label)))
            }
        };
        self.obey(request);
    }

    pub(super) fn obey(&mut self, request: Request) {
        match request {
            Request::Stay => return,
            Request::Open(screen) => self.screens.push(screen),
            Request::Close => drop(self.screens.pop()),
            Request::Select(slot) => self.current = slot,
            Request::Play(slot) => {
                (self.current, self.in_game) = (slot, true);
                self.screens.clear();
                self.slots[slot].open(&mut self.store, &mut self.services);
                self.save_within(SAVE_MOVE_AFTER);
            }
            Request::Resume(call) => {
                self.screens.clear();
                self.call(call);
                self.save_within(SAVE_MOVE_AFTER);
            }
            Request::Launcher => {
                self.in_game = false;
                self.screens = vec![Box::new(Launcher::new(self.current))];
                self.save_within(SAVE_MOVE_AFTER);
            }
            Request::Settings(settings) => {
                (self.services.buttons.layout, self.services.settings) =
                    (settings.buttons, settings);
                self.save_within(SAVE_MOVE_AFTER);
            }
            Request::CloseWith(settings) => {
                self.screens.pop();
                self.obey(Request::Settings(settings));
            }
            Request::Quit => {
                self.service
                    .iter()
                    .for_each(|service| service.power_off.store(true, Ordering::Relaxed));
                self.quit = true;
            }
        }
        for report in self.store.take_reports().into_iter().rev() {
            self.screens.push(Box::new(Reader::notice(
                report.title(),
                &report.brief(),
                self.services.screen,
            )));
        }
        self.deliver_jobs();
    }

    pub(super) fn call(&mut self, call: Call) {
        let slot = &mut self.slots[self.current];
        let wishes = slot.call(call, &mut self.services);
        if wishes.help {
            self.screens.push(Box::new(Reader::help(
                &slot.cartridge,
                self.services.screen,
            )));
        }
        if wishes.save {
            self.save_within(SAVE_MOVE_AFTER);
        }
    }

    pub(super) fn deliver_jobs(&mut self) {
        if self.is_playing() && std::mem::take(&mut self.slots[self.current].job_done) {
            self.call(Call::JobDone);
        }
    }

    /// Goes to the launcher, with a message, if a game has crashed. Returns whether one had.
    pub(super) fn recover(&mut self) -> bool {
        let Some(index) = self.slots.iter().position(Slot::has_crashed) else {
            return false;
        };
        let message = self.slots[index].clear_up(&mut self.store);
        self.obey(Request::Launcher);
        self.screens.push(Box::new(Reader::notice(
            "Sorry",
            &message,
            self.services.screen,
        )));
        true
    }
}
