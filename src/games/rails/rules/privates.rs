//! Who owns the privates, and what they are worth.

use super::{Event, Game, Owner, Seat};
use crate::games::rails::title::{Power, PrivateId, PrivateTrade, Terms};

impl Game {
    pub fn owner(&self, private: PrivateId) -> Owner {
        self.owners[private.index()]
    }

    pub(super) fn set_owner(&mut self, private: PrivateId, owner: Owner) {
        self.owners[private.index()] = owner;
    }

    pub fn privates_of(&self, owner: Owner) -> impl Iterator<Item = PrivateId> + Clone {
        self.title
            .private_ids()
            .filter(move |&private| self.owner(private) == owner)
    }

    fn beginner_terms(&self, private: PrivateId) -> Option<&Terms> {
        if !self.beginner {
            return None;
        }
        let id = &self.title[private].id;
        self.title
            .beginner_privates
            .iter()
            .find(|terms| terms.id == *id)
    }

    pub fn value(&self, private: PrivateId) -> i32 {
        let terms = self.beginner_terms(private);
        terms.map_or(self.title[private].value, |terms| terms.value)
    }

    pub fn income(&self, private: PrivateId) -> i32 {
        if let Some(&Power::Survives { income }) = self.power(private)
            && self.era().privates == PrivateTrade::Closed
        {
            return income;
        }
        let terms = self.beginner_terms(private);
        terms.map_or(self.title[private].income, |terms| terms.income)
    }

    /// Under the beginner option, none has one.
    pub fn power(&self, private: PrivateId) -> Option<&'static Power> {
        if self.beginner {
            None
        } else {
            self.title[private].power.as_ref()
        }
    }

    /// Whether a player has the private with the port tile, and has not laid that.
    pub(super) fn holds_port(&self, seat: Seat) -> bool {
        let is_port = |private| matches!(self.power(private), Some(Power::Port { .. }));
        !self.port_laid && self.privates_of(Owner::Player(seat)).any(is_port)
    }

    /// The bank sells a private to a player.
    pub(super) fn award(&mut self, private: PrivateId, seat: Seat, price: i32) {
        self.set_owner(private, Owner::Player(seat));
        self.pay(Owner::Player(seat), Owner::Bank, price);
        self.news.push(Event::Awarded {
            private,
            seat,
            price,
        });
    }

    fn is_earning(&self, private: PrivateId) -> bool {
        matches!(self.owner(private), Owner::Player(_) | Owner::Corp(_))
    }

    pub(super) fn pay_privates(&mut self) {
        let privates = self.title.private_ids();
        if privates.clone().any(|private| self.is_earning(private)) {
            self.news.push(Event::PrivatesPaid);
        }
        for private in privates {
            if self.is_earning(private) {
                self.pay(Owner::Bank, self.owner(private), self.income(private));
            }
        }
    }

    pub(super) fn close_privates(&mut self) {
        for private in self.title.private_ids() {
            let can_survive = matches!(self.power(private), Some(Power::Survives { .. }));
            if !(can_survive && self.owner(private).is_player()) {
                self.set_owner(private, Owner::Nobody);
            }
        }
        self.news.push(Event::PrivatesClosed);
    }
}
