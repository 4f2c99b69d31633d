//! Who is connected to the table, and in which seat.

use super::{Arrival, Chair, Door, GuestMenu, Line, Notice, VisitorId};
use crate::console::pages::Stack;
use crate::gfx::Size;

#[derive(Default)]
pub struct Hall {
    pub door: Option<Box<dyn Door>>,
    /// That of the table for which the door was opened, whether or not it would.
    pub secret: Option<String>,
    pub port: u16,
    /// Why the door would not open.
    pub fault: Option<String>,
    /// As the game last told them. With none, there is no table.
    pub chairs: Vec<Chair>,
    /// In the order in which they came.
    pub visitors: Vec<Visitor>,
    pub was_waiting_for_host: bool,
}

pub struct Visitor {
    pub id: VisitorId,
    pub token: String,
    pub name: String,
    pub screen: Size,
    pub is_invited: bool,
    /// `None` while it knocks.
    pub seat: Option<usize>,
    pub line: Box<dyn Line>,
    /// The guest's own pages, which lie over the game's.
    pub menu: Stack<GuestMenu>,
    /// The edition of the game's picture that it has. `None` when it needs a picture whatever the edition.
    pub shown: Option<u32>,
    pub has_decision: bool,
}

impl Visitor {
    pub fn new(id: VisitorId, arrival: Arrival) -> Self {
        Self {
            id,
            token: arrival.token,
            name: arrival.name,
            screen: arrival.screen,
            is_invited: arrival.is_invited,
            seat: None,
            line: arrival.line,
            menu: Stack::default(),
            shown: None,
            has_decision: false,
        }
    }

    pub fn send_away(self, reason: &str) {
        let reason = reason.to_owned();
        self.line.tell(Notice::Farewell { reason });
    }
}

impl Hall {
    pub fn has_table(&self) -> bool {
        !self.chairs.is_empty()
    }

    pub fn is_listening(&self) -> bool {
        self.secret.is_some() && self.fault.is_none()
    }

    pub fn is_present(&self, seat: usize) -> bool {
        let mut seats = self.visitors.iter().map(|visitor| visitor.seat);
        seats.any(|taken| taken == Some(seat))
    }

    pub fn free_seat(&self) -> Option<usize> {
        let free = self.chairs.iter().find(|chair| chair.holder.is_none());
        free.map(|chair| chair.seat)
    }

    pub fn seat_held_with(&self, token: &str) -> Option<usize> {
        let is_theirs = |chair: &&Chair| {
            let holder = chair.holder.as_ref();
            holder.is_some_and(|holder| holder.token == token)
        };
        self.chairs.iter().find(is_theirs).map(|chair| chair.seat)
    }

    pub fn chair(&self, seat: usize) -> Option<&Chair> {
        self.chairs.iter().find(|chair| chair.seat == seat)
    }

    /// The one who has waited longest to be let in.
    pub fn knocker(&self) -> Option<&Visitor> {
        self.visitors.iter().find(|visitor| visitor.seat.is_none())
    }

    pub fn take_visitor(&mut self, is_the_one: impl Fn(&Visitor) -> bool) -> Option<Visitor> {
        let place = self.visitors.iter().position(is_the_one)?;
        Some(self.visitors.remove(place))
    }

    pub fn close(&mut self) {
        if let Some(door) = &mut self.door {
            door.close();
        }
        self.secret = None;
        self.fault = None;
        self.visitors.clear();
    }
}
