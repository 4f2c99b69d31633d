//! Keeping the door and the seats in step with the game's table.

use std::time::Duration;

use super::Console;
use super::data_folder::SAVE_MOVE_AFTER;
use crate::console::guests::{
    BadSeats, Chair, Door, GuestBook, Holder, Notice, Outlet, Table, TableCall, Visitor, VisitorId,
};
use crate::console::screens::{KNOCK_SCREEN, Knock, lobby};
use crate::console::seats::{Level, Occupant};

const FULL: &str = "Every seat at this table is taken.";
const GIVEN_AWAY: &str = "The host has given your seat away.";
const NOT_LET_IN: &str = "The host did not let you in.";

/// A table in the save that has guests, and nobody at the console's own screen.
struct Unattended {
    seats: Vec<Occupant>,
    book: GuestBook,
    is_over: bool,
}

impl Unattended {
    fn at(table: &dyn Table) -> Option<Self> {
        let seats = table.occupants();
        let is_unattended = seats.contains(&Occupant::Guest) && !seats.contains(&Occupant::Person);
        is_unattended.then(|| Self {
            seats: seats.to_vec(),
            book: table.book().clone(),
            is_over: table.is_over(),
        })
    }
}

impl Console {
    /// For a console with no screen: goes back to the table in the save, or lays a new one with `occupants`. With none,
    /// the last table's serve again. Returns who sits at it.
    pub fn lay_table(
        &mut self,
        occupants: &[Occupant],
        must_be_new: bool,
    ) -> Result<Vec<Occupant>, BadSeats> {
        if !self.in_game {
            return Err(BadSeats::NoGame);
        }
        self.pages.reset([], &self.services.guard);
        let last = self.ask_table(Unattended::at).flatten();
        let is_in_progress = self.ask_table(|table| table.is_in_progress()) == Some(true);
        let seats = match &last {
            Some(last) if !last.is_over && !must_be_new => return Ok(last.seats.clone()),
            None if is_in_progress && !must_be_new => return Err(BadSeats::InUse),
            Some(last) if occupants.is_empty() => last.seats.clone(),
            _ => occupants.to_vec(),
        };
        self.slots[self.current].lay_table(&seats, &mut self.services)?;
        let rematch_of = last.filter(|last| last.seats == seats && !must_be_new);
        if let Some(last) = rematch_of {
            self.slots[self.current].change_table(|table| *table.book_mut() = last.book);
        }
        Ok(seats)
    }

    /// Opens the table through `door`. Once this returns, its secret is on disk.
    pub fn open_door(&mut self, door: Box<dyn Door>) -> Result<(), String> {
        self.services.hall.door = Some(door);
        self.tend_table();
        self.pages.reset([], &self.services.guard);
        self.save();
        self.finish_saves();
        self.services.hall.fault.clone().map_or(Ok(()), Err)
    }

    pub(super) fn ask_table<T>(&self, question: impl FnOnce(&dyn Table) -> T) -> Option<T> {
        let answer = self.slots[self.current].ask_table(question);
        answer.filter(|_| self.in_game)
    }

    pub(super) fn call_table(&mut self, call: TableCall) {
        if !self.in_game || !self.services.hall.has_table() {
            return;
        }
        let is_by_person = matches!(call, TableCall::Guest(..) | TableCall::GiveToBot(..));
        let slot = &mut self.slots[self.current];
        if slot.call_table(call, &mut self.services).save {
            // The game may have ended, and have a result to count.
            slot.job_done = true;
            self.save_move(is_by_person);
        }
    }

    /// Others see a person's move at once, so it must not wait. A computer player would make the same one again.
    pub(super) fn save_move(&mut self, is_by_person: bool) {
        if is_by_person && self.services.hall.has_table() {
            self.save_within(Duration::ZERO);
        } else {
            self.save_within(SAVE_MOVE_AFTER);
        }
    }

    pub(super) fn write_in_book(&mut self, write: impl FnOnce(&mut GuestBook)) {
        self.slots[self.current].change_table(|table| write(table.book_mut()));
        self.read_chairs();
        self.save_within(Duration::ZERO);
    }

    fn read_chairs(&mut self) {
        self.services.hall.chairs = self.ask_table(Chair::all_at).unwrap_or_default();
    }

    /// Call it whenever the game, or its match, may have changed.
    pub(super) fn tend_table(&mut self) {
        self.read_chairs();
        if self.services.hall.has_table() {
            self.keep_door_open();
            self.reseat_visitors();
            self.wake_for_hosts_turn();
        } else if self.services.hall.secret.is_some() {
            self.close_table();
        }
        self.show_knock();
    }

    fn close_table(&mut self) {
        self.services.hall.close();
        self.services.outlets.clear();
    }

    fn keep_door_open(&mut self) {
        let hall = &self.services.hall;
        let book = self.ask_table(|table| (table.book().secret.clone(), table.book().port));
        let (secret, last_port) = book.unwrap_or_default();
        if hall.door.is_none() || (hall.secret.is_some() && hall.secret == secret) {
            return;
        }
        let is_rematch = secret.is_none() && !hall.visitors.is_empty();
        if is_rematch {
            let secret = hall.secret.clone();
            let port = hall.port;
            self.write_in_book(|book| (book.secret, book.port) = (secret, port));
        } else {
            self.close_table();
            self.open_table(secret, last_port);
        }
        if !is_rematch || self.services.hall.chairs.len() > self.services.hall.visitors.len() {
            self.show_lobby_if_needed();
        }
    }

    fn open_table(&mut self, secret: Option<String>, last_port: u16) {
        let title = self.slots[self.current].cartridge.title;
        let events = self.services.events.clone();
        let hall = &mut self.services.hall;
        let Some(door) = &mut hall.door else {
            return;
        };
        let secret = secret.unwrap_or_else(|| door.new_secret());
        match door.open(title, &secret, last_port, events) {
            Ok(port) => hall.port = port,
            Err(fault) => hall.fault = Some(fault),
        }
        hall.secret = Some(secret.clone());
        let port = hall.port;
        self.write_in_book(|book| (book.secret, book.port) = (Some(secret), port));
    }

    fn show_lobby_if_needed(&mut self) {
        let hall = &self.services.hall;
        if hall.free_seat().is_some() || hall.fault.is_some() {
            self.pages.open_boxed(lobby(hall), &self.services.guard);
        }
    }

    /// After a new match has begun, those who are here take its seats in the order in which they came.
    fn reseat_visitors(&mut self) {
        let hall = &self.services.hall;
        let is_out_of_place = |visitor: &&Visitor| {
            let held = hall.seat_held_with(&visitor.token);
            visitor.seat.is_some() && visitor.seat != held
        };
        let misplaced = hall.visitors.iter().filter(is_out_of_place);
        let ids: Vec<VisitorId> = misplaced.map(|visitor| visitor.id).collect();
        for id in ids {
            if let Some(visitor) = self.dismiss(|visitor| visitor.id == id) {
                self.receive(visitor);
            }
        }
    }

    /// Gives a visitor its own seat, or a free one, or has it wait for the host.
    pub(super) fn receive(&mut self, mut visitor: Visitor) {
        let hall = &mut self.services.hall;
        match (hall.seat_held_with(&visitor.token), hall.free_seat()) {
            (Some(seat), _) => self.seat(visitor, seat),
            (None, Some(seat)) if visitor.is_invited => self.seat(visitor, seat),
            (None, Some(_)) => {
                visitor.seat = None;
                visitor.line.tell(Notice::Knocking);
                hall.visitors.push(visitor);
            }
            (None, None) => visitor.send_away(FULL),
        }
    }

    fn seat(&mut self, mut visitor: Visitor, seat: usize) {
        let holder = Holder {
            token: visitor.token.clone(),
            name: visitor.name.clone(),
        };
        if self.services.hall.seat_held_with(&visitor.token).is_none() {
            self.write_in_book(|book| drop(book.holders.insert(seat, holder)));
        }
        visitor.line.tell(self.welcome(&visitor, seat));

        let services = &mut self.services;
        let new_outlet = || Outlet::new(visitor.screen, services.events.clone());
        let outlet = services.outlets.entry(seat).or_insert_with(new_outlet);
        outlet.screen = visitor.screen;
        outlet.is_present = true;
        outlet.guard.advance_to(self.now);
        visitor.seat = Some(seat);
        visitor.is_invited = true;
        visitor.shown = None;
        visitor.menu.reset([], &outlet.guard);
        let id = visitor.id;
        let name = visitor.name.clone();
        services.hall.visitors.push(visitor);
        self.rename(id, name);
        self.call_table(TableCall::Refresh);
        // No page came before the one that it finds, so no press can have been meant for another.
        self.services.outlets[&seat].guard.lower();
    }

    fn welcome(&self, visitor: &Visitor, seat: usize) -> Notice {
        let hall = &self.services.hall;
        let label = hall.chair(seat).map(|chair| chair.label.to_string());
        Notice::Seated {
            secret: hall.secret.clone().unwrap_or_default(),
            token: visitor.token.clone(),
            game: self.slots[self.current].cartridge.title.to_owned(),
            seat: label.unwrap_or_default(),
        }
    }

    /// Takes a visitor out of the hall. Its seat stays its own.
    pub(super) fn dismiss(&mut self, is_the_one: impl Fn(&Visitor) -> bool) -> Option<Visitor> {
        let visitor = self.services.hall.take_visitor(is_the_one)?;
        if let Some(seat) = visitor.seat
            && let Some(outlet) = self.services.outlets.get_mut(&seat)
        {
            outlet.is_present = self.services.hall.is_present(seat);
        }
        Some(visitor)
    }

    pub(super) fn answer_knock(&mut self, id: VisitorId, is_welcome: bool) {
        match self.dismiss(|visitor| visitor.id == id) {
            Some(mut visitor) if is_welcome => {
                visitor.is_invited = true;
                self.receive(visitor);
            }
            Some(visitor) => visitor.send_away(NOT_LET_IN),
            None => {}
        }
    }

    /// With no `bot`, the seat goes to the next guest who comes.
    pub(super) fn give_seat_away(&mut self, seat: usize, bot: Option<Level>) {
        if let Some(visitor) = self.dismiss(|visitor| visitor.seat == Some(seat)) {
            visitor.send_away(GIVEN_AWAY);
        }
        self.services.outlets.remove(&seat);
        self.write_in_book(|book| drop(book.holders.remove(&seat)));
        self.call_table(match bot {
            Some(level) => TableCall::GiveToBot(seat, level),
            None => TableCall::Refresh,
        });
        self.read_chairs();
        if !self.services.hall.has_table() {
            self.pages.reset([], &self.services.guard);
        }
    }

    fn wake_for_hosts_turn(&mut self) {
        let is_waiting = self.ask_table(|table| table.is_waiting_for_host()) == Some(true);
        let was_waiting =
            std::mem::replace(&mut self.services.hall.was_waiting_for_host, is_waiting);
        if is_waiting && !was_waiting {
            self.wake();
        }
    }

    fn show_knock(&mut self) {
        let is_shown = self.pages.name(&self.view()) == Some(KNOCK_SCREEN);
        match (self.services.hall.knocker().is_some(), is_shown) {
            (true, false) => {
                self.pages.open(Knock, &self.services.guard);
                self.wake();
            }
            (false, true) => {
                let below = self.pages.depth() - 1;
                self.pages.close_down_to(below, &self.services.guard);
            }
            _ => {}
        }
    }
}
