//! The privates, and their powers.

use std::ops::RangeInclusive;

use super::check::{Verdict, require};
use super::{Action, Actor, Event, Game, Holder, Illegal, Laid, Move, Owner, Round, Seat, Step};
use crate::games::rails::title::{CorpId, HexId, Power, PrivateId, PrivateTrade, Terms};

impl Game {
    pub fn owner(&self, private: PrivateId) -> Owner {
        self.owners[private.index()]
    }

    pub fn privates_of(&self, owner: Owner) -> impl Iterator<Item = PrivateId> + Clone {
        self.title
            .private_ids()
            .filter(move |&private| self.owner(private) == owner)
    }

    fn beginner_terms(&self, private: PrivateId) -> Option<&Terms> {
        self.title
            .beginner_privates
            .iter()
            .find(|terms| self.beginner && terms.id == self.title[private].id)
    }

    pub fn value(&self, private: PrivateId) -> i32 {
        self.beginner_terms(private)
            .map_or(self.title[private].value, |terms| terms.value)
    }

    pub fn income(&self, private: PrivateId) -> i32 {
        match self.power(private) {
            Some(&Power::Survives { income }) if self.era().privates == PrivateTrade::Closed => {
                income
            }
            _ => self
                .beginner_terms(private)
                .map_or(self.title[private].income, |terms| terms.income),
        }
    }

    pub fn power(&self, private: PrivateId) -> Option<&'static Power> {
        self.title[private]
            .power
            .as_ref()
            .filter(|_| !self.beginner)
    }

    pub(super) fn pay_privates(&mut self) {
        let is_sold =
            |private: &PrivateId| matches!(self.owner(*private), Owner::Player(_) | Owner::Corp(_));
        let sold: heapless::Vec<_, 8> = self.title.private_ids().filter(is_sold).collect();
        self.news
            .extend((!sold.is_empty()).then_some(Event::PrivatesPaid));
        sold.into_iter()
            .for_each(|private| self.pay(Owner::Bank, self.owner(private), self.income(private)));
    }

    pub(super) fn close_privates(&mut self) {
        for private in self.title.private_ids() {
            if !matches!(
                (self.power(private), self.owner(private)),
                (Some(Power::Survives { .. }), Owner::Player(_))
            ) {
                self.owners[private.index()] = Owner::Nobody;
            }
        }
        self.news.push(Event::PrivatesClosed);
    }

    /// What a corporation may pay for a private. It is empty if the private is not for sale.
    pub fn private_range(&self, corp: CorpId, private: PrivateId) -> RangeInclusive<i32> {
        let is_open = self.era().privates == PrivateTrade::ForSale && !self.beginner;
        let is_for_sale = is_open && matches!(self.owner(private), Owner::Player(_));
        let value = self.value(private);
        (value + 1) / 2..=if is_for_sale {
            self[corp].cash.min(2 * value)
        } else {
            0
        }
    }

    pub(super) fn check_private(&self, corp: CorpId, private: PrivateId, price: i32) -> Verdict {
        require(
            self.era().privates == PrivateTrade::ForSale && !self.beginner,
            "corporations cannot buy privates in this phase, or under the beginner option",
        )?;
        require(price <= self[corp].cash, "the corporation cannot afford it")?;
        require(
            self.private_range(corp, private).contains(&price),
            "a private costs from half to twice its value",
        )
    }

    pub(super) fn buy_private(&mut self, corp: CorpId, private: PrivateId, price: i32) {
        let seller = std::mem::replace(&mut self.owners[private.index()], Owner::Corp(corp));
        self.pay(Owner::Corp(corp), seller, price);
        if let (Some(Power::UpgradeWhenSold), Owner::Player(seat)) = (self.power(private), seller) {
            self.edit_turn(|turn| turn.free_tile = Some((private, seat)));
        }
    }

    pub(super) fn holds_port(&self, seat: Seat) -> bool {
        !self.port_laid
            && self
                .privates_of(Owner::Player(seat))
                .any(|private| matches!(self.power(private), Some(Power::Port { .. })))
    }

    /// A private's own tile or exchange.
    pub(super) fn check_power(&self, private: PrivateId, play: &Move) -> Verdict {
        match (self.power(private), self.owner(private), play) {
            (Some(Power::UpgradeWhenSold), _, &Move::Lay { hex, laid }) => {
                require(
                    self.title[private].blocks.as_ref() == Some(&self.title[hex].id),
                    "the free tile goes on the private's own hex",
                )?;
                self.check_fit(hex, laid)
            }
            (Some(Power::Port { tile }), Owner::Player(seat), &Move::Lay { hex, laid }) => {
                require(
                    self.holds_port(seat) && self.title[laid.tile].id == *tile,
                    "the private lays its own tile, once",
                )?;
                require(
                    self.title[hex].port && self.board.tile(hex).is_none(),
                    "the port tile goes on a port with no tile",
                )?;
                let is_open = |turn: &super::Operating| {
                    !turn.acted
                        || turn.step == Step::Track && self[turn.corp].president() == Some(seat)
                };
                require(
                    self.operating().is_none_or(is_open),
                    "the port tile waits for the start of a turn, or its owner's track step",
                )?;
                self.check_shape(hex, laid)
            }
            (
                Some(Power::Exchange { corporation }),
                Owner::Player(seat),
                &Move::Buy { corp, certificate },
            ) => {
                let is_offered = self.title[corp].id == *corporation
                    && self[corp].holder(certificate) == Some(Holder::Ipo);
                require(
                    is_offered,
                    "the exchange is for a share in the IPO of the private's own corporation",
                )?;
                self.check_room_for_share(seat, corp)
            }
            _ => Err(Illegal::rule("the private has no such power now")),
        }
    }

    /// The ways in which a private's power can be used now.
    pub fn uses_of(&self, private: PrivateId) -> Vec<Action> {
        let lays = |hex: HexId, tiles: Vec<_>| {
            tiles
                .into_iter()
                .flat_map(|tile| self.rotations(tile))
                .map(move |laid: Laid| Move::Lay { hex, laid })
        };
        let (title, by) = (self.title, Actor::Private(private));
        let moves: Vec<Move> = match self
            .power(private)
            .filter(|_| !matches!(self.round, Round::Auction(_)))
        {
            Some(Power::Port { tile }) => title
                .hex_ids()
                .filter(|&hex| title[hex].port)
                .flat_map(|hex| lays(hex, title.tile_named(tile).into_iter().collect()))
                .collect(),
            Some(Power::UpgradeWhenSold) => {
                let hex = title[private]
                    .blocks
                    .as_ref()
                    .and_then(|name| title.hex_named(name));
                hex.into_iter()
                    .flat_map(|hex| lays(hex, self.board.face(hex).upgrades.clone()))
                    .collect()
            }
            Some(Power::Exchange { corporation }) => {
                let share = |corp| {
                    Some(Move::Buy {
                        corp,
                        certificate: self[corp].ordinary(Holder::Ipo).next()?,
                    })
                };
                title
                    .corp_named(corporation)
                    .and_then(share)
                    .into_iter()
                    .collect()
            }
            _ => Vec::new(),
        };
        moves
            .into_iter()
            .map(|play| Action { by, play })
            .filter(|action| self.check(action).is_ok())
            .collect()
    }

    pub(super) fn use_power(&mut self, private: PrivateId, play: &Move) {
        match (self.owner(private), play) {
            (Owner::Player(seat), &Move::Buy { corp, certificate }) => {
                self.owners[private.index()] = Owner::Nobody;
                self.take_share(seat, corp, certificate);
            }
            (_, &Move::Lay { hex, laid }) => self.board.lay(hex, laid),
            _ => {}
        }
        match self.power(private) {
            Some(Power::UpgradeWhenSold) => self.edit_turn(|turn| turn.free_tile = None),
            Some(Power::Port { .. }) => self.port_laid = true,
            _ => {}
        }
    }
}
