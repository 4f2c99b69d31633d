//! Shares, prices and the stock round.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::check::{Verdict, require};
use super::corp::percent_of;
use super::{Corps, Event, Game, Holder, MOST_KINDS, MOST_SEATS, Move, Owner, Round, Seat};
use crate::games::rails::title::{CorpId, Square, Zone};
use crate::grid::Direction;

const MOST_HELD: i32 = 60;
const MOST_IN_POOL: i32 = 50;
/// A corporation floats when no more than this is unsold.
const FLOATS_AT: i32 = 50;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Stock {
    pub seat: Seat,
    /// Turns in a row with no purchase and no sale.
    pub passes: usize,
    /// Who gets priority if the round ends now.
    pub(super) next_priority: Seat,
    pub bought: bool,
    sold_first: bool,
    pub sold_this_turn: Corps,
    sold_this_round: [Corps; MOST_SEATS],
}

impl Stock {
    pub(super) fn opened_by(seat: Seat) -> Self {
        Self {
            seat,
            next_priority: seat,
            ..Self::default()
        }
    }

    pub fn has_traded(&self) -> bool {
        self.bought || self.sold_this_turn.len() > 0
    }

    pub fn has_sold(&self, seat: Seat, corp: CorpId) -> bool {
        self.sold_this_round[seat.index()].has(corp)
    }

    pub(super) fn end_turn(&mut self, next: Seat) {
        let (passes, next_priority) = if self.has_traded() {
            (0, next)
        } else {
            (self.passes + 1, self.next_priority)
        };
        *self = Self {
            seat: next,
            passes,
            next_priority,
            sold_this_round: self.sold_this_round,
            ..Self::default()
        };
    }
}

impl Game {
    /// 0 until it is started.
    pub fn price(&self, corp: CorpId) -> i32 {
        self[corp]
            .square
            .map_or(0, |square| self.title.market.price(square))
    }

    pub fn zone(&self, corp: CorpId) -> Zone {
        self[corp]
            .square
            .map_or(Zone::Plain, |square| self.title.market.zone(square))
    }

    pub(super) fn market_rank(&self, corp: CorpId) -> impl Ord + use<> {
        let square = self[corp].square.unwrap_or_default();
        (
            Reverse((self.price(corp), square.column)),
            square.row,
            self[corp].arrival,
        )
    }

    /// The started corporations.
    pub fn market_order(&self) -> heapless::Vec<CorpId, MOST_KINDS> {
        let mut order: heapless::Vec<_, MOST_KINDS> = self
            .title
            .corp_ids()
            .filter(|&corp| self[corp].square.is_some())
            .collect();
        order.sort_by_key(|&corp| self.market_rank(corp));
        order
    }

    fn put_marker(&mut self, corp: CorpId, square: Square) {
        if self[corp].square.replace(square) != Some(square) {
            self.arrivals += 1;
            self[corp].arrival = self.arrivals;
        }
    }

    pub(super) fn move_marker(&mut self, corp: CorpId, direction: Direction, steps: i32) {
        let (from, start) = (self.price(corp), self[corp].square.unwrap_or_default());
        self.put_marker(
            corp,
            (0..steps).fold(start, |square, _| {
                self.title.market.moved(square, direction)
            }),
        );
        let to = self.price(corp);
        self.news
            .extend((to != from).then_some(Event::PriceMoved { corp, from, to }));
    }

    fn counts_for_limit(&self, corp: CorpId) -> bool {
        !matches!(self.zone(corp), Zone::Yellow | Zone::Orange)
    }

    pub fn certificates(&self, seat: Seat) -> usize {
        let counted = self
            .title
            .corp_ids()
            .filter(|&corp| self[corp].held(seat) > 0 && self.counts_for_limit(corp));
        let shares = counted.map(|corp| {
            self[corp].held(seat) as usize / 10 - usize::from(self[corp].president() == Some(seat))
        });
        shares.sum::<usize>() + self.privates_of(Owner::Player(seat)).count()
    }

    pub fn certificate_limit(&self) -> usize {
        self.title
            .seatings
            .iter()
            .find(|seating| seating.players == self.seats().count())
            .map_or(0, |seating| seating.certificates)
    }

    pub(super) fn check_room_for_share(&self, seat: Seat, corp: CorpId) -> Verdict {
        require(
            self[corp].held(seat) < MOST_HELD || self.zone(corp) == Zone::Orange,
            "a player may hold at most 60% of a corporation",
        )
    }

    pub fn share_price(&self, corp: CorpId, from: Holder) -> i32 {
        if from == Holder::Ipo {
            self[corp].par
        } else {
            self.price(corp)
        }
    }

    pub(super) fn check_purchase(&self, stock: &Stock, corp: CorpId, price: i32) -> Verdict {
        let seat = stock.seat;
        require(!stock.bought, "a turn has one purchase")?;
        require(price <= self.cash(seat), "the player cannot afford it")?;
        require(
            !stock.has_sold(seat, corp),
            "a player may not buy a corporation that they sold in this round",
        )?;
        self.check_room_for_share(seat, corp)?;
        let has_room =
            !self.counts_for_limit(corp) || self.certificates(seat) < self.certificate_limit();
        require(has_room, "the player is at the certificate limit")?;
        require(
            !self.must_sell(stock),
            "the player is over a limit, and must sell",
        )
    }

    /// The most that anyone but `seat` holds.
    pub fn rival_stake(&self, corp: CorpId, seat: Seat) -> i32 {
        self.seats()
            .filter(|&other| other != seat)
            .map(|other| self[corp].held(other))
            .max()
            .unwrap_or(0)
    }

    /// What holds for a sale in any round.
    pub(super) fn check_amount(&self, seat: Seat, corp: CorpId, percent: i32) -> Verdict {
        require(
            self[corp].square.is_some(),
            "the corporation is not started",
        )?;
        require(
            self[corp].percent(Holder::Pool) + percent <= MOST_IN_POOL,
            "the pool may hold at most 50%",
        )?;
        let has_heir =
            || self[corp].president() != Some(seat) || self.rival_stake(corp, seat) >= 20;
        require(
            self[corp].held(seat) - percent >= 20 || has_heir(),
            "a president may go below 20% only if another player holds 20%",
        )
    }

    pub(super) fn check_sale(&self, stock: &Stock, corp: CorpId, percent: i32) -> Verdict {
        require(
            self.turn > 1,
            "nothing may be sold in the first stock round",
        )?;
        require(
            !(stock.bought && stock.sold_first),
            "a turn may not be sell, buy, sell",
        )?;
        require(
            !stock.sold_this_turn.has(corp),
            "a turn has one sale of each corporation",
        )?;
        self.check_amount(stock.seat, corp, percent)
    }

    pub(super) fn can_sell(&self, stock: &Stock, corp: CorpId) -> bool {
        self[corp].held(stock.seat) > 0 && self.check_sale(stock, corp, 10).is_ok()
    }

    pub fn must_sell(&self, stock: &Stock) -> bool {
        let is_over = self.certificates(stock.seat) > self.certificate_limit();
        let holds_too_much = |corp: CorpId| {
            self[corp].held(stock.seat) > MOST_HELD && self.zone(corp) != Zone::Orange
        };
        self.title
            .corp_ids()
            .any(|corp| (is_over || holds_too_much(corp)) && self.can_sell(stock, corp))
    }

    /// The move that sells this much, with the president's certificate only if it is needed.
    pub fn sale(&self, seat: Seat, corp: CorpId, percent: i32) -> Move {
        let certificates = self[corp]
            .ordinary(Holder::Player(seat))
            .chain([0])
            .take(percent as usize / 10)
            .collect();
        Move::Sell {
            corp,
            certificates,
            percent,
        }
    }

    pub(super) fn take_share(&mut self, seat: Seat, corp: CorpId, certificate: u8) {
        self[corp].give(certificate, Holder::Player(seat));
        if let Some(old) = self[corp].president() {
            self.find_president(corp, old, self[corp].held(old));
        }
        if !self[corp].floated && self[corp].percent(Holder::Ipo) <= FLOATS_AT {
            self[corp].floated = true;
            self.news.push(Event::Floated(corp));
            self.pay(Owner::Bank, Owner::Corp(corp), 10 * self[corp].par);
        }
    }

    /// Hands the corporation over if someone holds more than `stake`, which is the old president's.
    fn find_president(&mut self, corp: CorpId, old: Seat, stake: i32) {
        let others = std::iter::successors(Some(self.after(old)), |&seat| Some(self.after(seat)))
            .take_while(|&seat| seat != old);
        let heir = others
            .min_by_key(|&seat| -self[corp].held(seat))
            .filter(|&seat| self[corp].held(seat) > stake);
        if let Some((heir, holder)) = heir.zip(self[corp].holder(0)) {
            (0..2).for_each(|_| self[corp].give_first(Holder::Player(heir), holder));
            self[corp].give(0, Holder::Player(heir));
            self.news.push(Event::NewPresident(corp, heir));
        }
    }

    pub(super) fn sell(&mut self, seat: Seat, corp: CorpId, certificates: &[u8], percent: i32) {
        let (was_president, stake) = (
            self[corp].president() == Some(seat),
            self[corp].held(seat) - percent,
        );
        certificates
            .iter()
            .for_each(|&certificate| self[corp].give(certificate, Holder::Pool));
        if was_president {
            self.find_president(corp, seat, stake);
        }
        if certificates.iter().copied().map(percent_of).sum::<i32>() > percent {
            self[corp].give_first(Holder::Pool, Holder::Player(seat));
        }
        self.pay(
            Owner::Bank,
            Owner::Player(seat),
            self.price(corp) * percent / 10,
        );
        self.move_marker(corp, Direction::Down, percent / 10);
    }

    pub(super) fn play_stock(&mut self, mut stock: Stock, play: &Move) {
        let seat = stock.seat;
        match *play {
            Move::Start { corp, square } => {
                self.put_marker(corp, square);
                (self[corp].par, stock.bought) = (self.price(corp), true);
                self.pay(Owner::Player(seat), Owner::Bank, 2 * self[corp].par);
                self.take_share(seat, corp, 0);
            }
            Move::Buy { corp, certificate } => {
                let from = self[corp].holder(certificate).unwrap_or(Holder::Ipo);
                self.pay(
                    Owner::Player(seat),
                    Owner::Bank,
                    self.share_price(corp, from),
                );
                self.take_share(seat, corp, certificate);
                stock.bought = true;
            }
            Move::Sell {
                corp,
                ref certificates,
                percent,
            } => {
                self.sell(seat, corp, certificates, percent);
                stock.sold_first |= !stock.bought;
                stock.sold_this_turn.add(corp);
                stock.sold_this_round[seat.index()].add(corp);
            }
            _ => stock.end_turn(self.after(seat)),
        }
        self.round = Round::Stock(stock);
    }
}

impl Stock {
    pub fn legal_buys(&self, game: &Game) -> impl Iterator<Item = (CorpId, Holder)> {
        game.legal_buys(self)
    }

    pub fn legal_pars(&self, game: &Game) -> impl Iterator<Item = Square> {
        game.legal_pars(self)
    }

    pub fn must_sell(&self, game: &Game) -> bool {
        game.must_sell(self)
    }
}
