//! Taking guests' presses, and drawing their screens.

use serde_json::json;

use super::Console;
use crate::console::guests::{
    Deed, GuestCall, GuestMenu, GuestWish, Notice, TableCall, Visitor, VisitorId,
};
use crate::console::input::Signal;
use crate::console::pages::MenuPress;
use crate::console::screens::Reader;
use crate::gfx::transcript::Transcript;
use crate::gfx::{Frame, palette};

const MOVED: &str = "Your seat is open on another screen now.";
const LEFT: &str = "You have left the table. Your seat is kept for you.";

impl Console {
    pub(super) fn hear_guest(&mut self, id: VisitorId, deed: Deed) {
        match deed {
            Deed::Arrive(_) if !self.services.hall.is_listening() => {}
            Deed::Arrive(arrival) => {
                if let Some(earlier) = self.dismiss(|visitor| visitor.token == arrival.token) {
                    earlier.send_away(MOVED);
                }
                self.receive(Visitor::new(id, arrival));
            }
            Deed::Signal(signal, repeats) => self.signal_from(id, signal, repeats),
            Deed::Rename(name) => self.rename(id, name),
            Deed::AskState => self.tell_state(id),
            Deed::Leave => {
                self.dismiss(|visitor| visitor.id == id);
                self.call_table(TableCall::Refresh);
            }
        }
    }

    /// A visitor's place in the hall and its seat, once it has one.
    fn find_seated(&self, id: VisitorId) -> Option<(usize, usize)> {
        let visitors = &self.services.hall.visitors;
        let place = visitors.iter().position(|visitor| visitor.id == id)?;
        Some((place, visitors[place].seat?))
    }

    fn signal_from(&mut self, id: VisitorId, signal: Signal, repeats: u32) {
        let Some((place, seat)) = self.find_seated(id) else {
            return;
        };
        let outlet = &self.services.outlets[&seat];
        if outlet.is_overworked() {
            return;
        }
        outlet.guard.notice(signal, repeats);
        let sounds_before = outlet.speaker.waiting();
        let visitor = &mut self.services.hall.visitors[place];
        visitor.shown = None;
        if visitor.menu.is_empty() {
            self.signal_table(place, seat, signal);
        } else {
            self.signal_menu(place, seat, signal);
        }
        if let Some(outlet) = self.services.outlets.get_mut(&seat) {
            if outlet.speaker.waiting() == sounds_before {
                outlet.speaker.click_for(signal, &outlet.guard);
            }
            outlet.guard.advance_to(self.now);
        }
        self.open_help_if_wanted(id);
    }

    fn signal_table(&mut self, place: usize, seat: usize, signal: Signal) {
        match signal {
            Signal::Press(input) => {
                self.call_table(TableCall::Guest(seat, GuestCall::Press(input)))
            }
            Signal::Hint => self.call_table(TableCall::Guest(seat, GuestCall::Hint)),
            Signal::Pause => self.open_guest_menu(place, seat),
        }
    }

    fn open_guest_menu(&mut self, place: usize, seat: usize) {
        let asked = self.ask_table(|table| (table.seat_name(seat), table.pause_items_for(seat)));
        let (seat_name, items) = asked.unwrap_or_default();
        let slot = &self.slots[self.current];
        let outlet = &self.services.outlets[&seat];
        let menu = GuestMenu::new(
            slot.cartridge.title,
            seat_name,
            items,
            slot.help(),
            outlet.screen,
        );
        self.services.hall.visitors[place]
            .menu
            .open(menu, &outlet.guard);
    }

    fn signal_menu(&mut self, place: usize, seat: usize, signal: Signal) {
        let guard = &self.services.outlets[&seat].guard;
        let menu = &mut self.services.hall.visitors[place].menu;
        let wish = match signal {
            Signal::Press(input) => menu.press(input, &(), guard),
            Signal::Pause => menu.menu_button(MenuPress::Tap, &(), guard),
            Signal::Hint => menu.menu_button(MenuPress::Hold, &(), guard),
        };
        match wish {
            Some(GuestWish::PauseItem(item)) => {
                self.call_table(TableCall::Guest(seat, GuestCall::PauseItem(item)));
            }
            Some(GuestWish::Hint) => self.call_table(TableCall::Guest(seat, GuestCall::Hint)),
            Some(GuestWish::Leave) => {
                if let Some(visitor) = self.dismiss(|visitor| visitor.seat == Some(seat)) {
                    visitor.send_away(LEFT);
                }
                self.call_table(TableCall::Refresh);
            }
            None => {}
        }
    }

    fn open_help_if_wanted(&mut self, id: VisitorId) {
        if let Some((place, seat)) = self.find_seated(id)
            && let Some(outlet) = self.services.outlets.get_mut(&seat)
            && std::mem::take(&mut outlet.wants_help)
        {
            let help = Reader::help_for_guest(&self.slots[self.current].help(), outlet.screen);
            self.services.hall.visitors[place]
                .menu
                .open(help, &outlet.guard);
        }
    }

    pub(super) fn rename(&mut self, id: VisitorId, name: String) {
        let Some((place, seat)) = self.find_seated(id) else {
            return;
        };
        self.services.hall.visitors[place].name.clone_from(&name);
        // A name can wait, and a flood of them must not wear the card out.
        self.slots[self.current].change_table(|table| {
            if let Some(holder) = table.book_mut().holders.get_mut(&seat) {
                holder.name = name;
            }
        });
    }

    fn tell_state(&mut self, id: VisitorId) {
        let Some((place, seat)) = self.find_seated(id) else {
            return;
        };
        let visitor = &self.services.hall.visitors[place];
        let mut frame = Frame::new(visitor.screen);
        frame.transcript = Some(Transcript::default());
        self.paint_for(visitor, seat, &mut frame);
        let text: Vec<&str> = frame
            .transcript
            .iter()
            .flat_map(Transcript::strings)
            .collect();
        let glance = self.ask_table(|table| table.glance(seat)).flatten();
        let state = json!({
            "screen": visitor.menu.name(&()).or(glance.map(|glance| glance.screen_name)),
            "text": text,
            "game": self.ask_table(|table| table.summary_for(seat)),
        });
        visitor.line.show(frame);
        visitor.line.tell(Notice::State { state });
    }

    fn paint_for(&self, visitor: &Visitor, seat: usize, frame: &mut Frame) {
        frame.begin(palette::NIGHT);
        if visitor.menu.is_empty() {
            self.ask_table(|table| table.draw_for(seat, frame));
        } else {
            visitor.menu.draw(frame, &());
        }
    }

    /// Sends each guest whatever is new for it.
    pub fn serve_guests(&mut self) {
        for place in 0..self.services.hall.visitors.len() {
            if let Some(seat) = self.services.hall.visitors[place].seat {
                self.serve(place, seat);
            }
        }
        for outlet in self.services.outlets.values_mut() {
            // What an absent guest missed is not kept for it.
            outlet.speaker.take_effects();
        }
    }

    fn serve(&mut self, place: usize, seat: usize) {
        let Some(glance) = self.ask_table(|table| table.glance(seat)).flatten() else {
            return;
        };
        let visitor = &self.services.hall.visitors[place];
        if visitor.shown != Some(glance.edition) {
            let mut frame = Frame::new(visitor.screen);
            self.paint_for(visitor, seat, &mut frame);
            visitor.line.show(frame);
        }
        let visitor = &mut self.services.hall.visitors[place];
        visitor.shown = Some(glance.edition);
        let is_yours = glance.has_decision;
        if std::mem::replace(&mut visitor.has_decision, is_yours) != is_yours {
            visitor.line.tell(Notice::Turn { is_yours });
        }
        let outlet = self.services.outlets.get_mut(&seat);
        let effects = outlet.map(|outlet| outlet.speaker.take_effects());
        for tune in effects
            .into_iter()
            .flatten()
            .filter(|tune| !tune.voices.is_empty())
        {
            let notation = tune.notation.clone();
            visitor.line.tell(Notice::Sound { notation });
        }
    }
}
