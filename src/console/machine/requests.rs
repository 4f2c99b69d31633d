//! Where a press goes, and what the console does when a screen or a game asks.

use super::Console;
use super::data_folder::{SAVE_MOVE_AFTER, SAVE_PRESS_AFTER};
use crate::console::cartridge::Call;
use crate::console::input::Signal;
use crate::console::pages::{AnyPage, MenuPress, Page};
use crate::console::screens::{Launcher, Pause, Reader, Request, Shell, View, ask_before_new_game};
use crate::console::shelf::Slot;
use crate::sound::stock;

impl Console {
    pub(super) fn signal(&mut self, signal: Signal) {
        if self.quit {
            return;
        }
        self.last_activity = self.now;
        self.save_within(SAVE_PRESS_AFTER);
        self.services
            .guard
            .notice(signal, self.services.buttons.repeats());
        let sounds_before = self.services.speaker.waiting();
        if self.pages.is_empty() {
            self.signal_game(signal);
        } else if let Some(request) = self.signal_page(signal) {
            self.obey(request);
        }
        if self.services.speaker.waiting() == sounds_before {
            self.services
                .speaker
                .click_for(signal, &self.services.guard);
        }
        self.services.guard.advance_to(self.now);
        self.deliver_jobs();
    }

    fn signal_game(&mut self, signal: Signal) {
        match signal {
            Signal::Press(input) => self.call(Call::Press(input)),
            Signal::Hint => self.call(Call::Hint),
            Signal::Pause => self.open(Pause::new(&self.slots[self.current], &self.services)),
        }
    }

    fn signal_page(&mut self, signal: Signal) -> Option<Request> {
        let view = View {
            slots: &self.slots,
            services: &self.services,
            save_fault: self.save_fault.as_deref(),
        };
        let guard = &self.services.guard;
        match signal {
            Signal::Press(input) => self.pages.press(input, &view, guard),
            Signal::Pause => self.pages.menu_button(MenuPress::Tap, &view, guard),
            Signal::Hint => self.pages.menu_button(MenuPress::Hold, &view, guard),
        }
    }

    fn open(&mut self, page: impl Page<Shell> + 'static) {
        self.pages.open(page, &self.services.guard);
    }

    pub(super) fn obey(&mut self, request: Request) {
        match request {
            Request::Select(slot) => {
                self.current = slot;
                return;
            }
            Request::Open(page) => return self.pages.open_boxed(page, &self.services.guard),
            Request::Hush => return self.services.speaker.play(&stock::SILENCE),
            Request::AnswerKnock(id, is_welcome) => self.answer_knock(id, is_welcome),
            Request::GiveSeatAway(seat, bot) => self.give_seat_away(seat, bot),
            Request::Play(slot) => {
                self.note_standings();
                self.current = slot;
                self.in_game = true;
                self.pages.reset([], &self.services.guard);
                self.slots[slot].open(&mut self.store, &mut self.services);
            }
            Request::Resume(call) => {
                self.pages.reset([], &self.services.guard);
                self.call(call);
            }
            Request::Launcher => {
                self.note_standings();
                self.in_game = false;
                let launcher: AnyPage<Shell> = Box::new(Launcher::new(&self.slots, self.current));
                self.pages.reset([launcher], &self.services.guard);
            }
            Request::Settings(settings) => {
                self.services.buttons.layout = settings.buttons;
                self.services.settings = settings;
            }
            Request::Quit => self.switch_off(),
        }
        self.save_within(SAVE_MOVE_AFTER);
        self.show_save_reports();
        self.deliver_jobs();
    }

    /// The first report ends up on top.
    fn show_save_reports(&mut self) {
        for report in self.store.take_reports().into_iter().rev() {
            self.open(Reader::notice(
                report.title(),
                &report.brief(),
                self.services.screen,
            ));
        }
    }

    pub(super) fn call(&mut self, call: Call) {
        let is_by_person = !matches!(call, Call::Tick(_) | Call::JobDone);
        let wishes = self.slots[self.current].call(call, &mut self.services);
        if wishes.help {
            self.open(Reader::help(
                &self.slots[self.current].help(),
                self.services.screen,
            ));
        }
        if wishes.ask_to_start_afresh {
            self.open(ask_before_new_game());
        }
        if wishes.save {
            self.save_move(is_by_person);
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
        self.open(Reader::notice("Sorry", &message, self.services.screen));
        true
    }
}
