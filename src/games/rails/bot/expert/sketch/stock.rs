//! A stock round in a sketch: its order, and what a trade does.

use super::company::SHARES;
use super::ladder::Marker;
use super::{Cast, Sketch, Stage};
use crate::games::rails::rules::{
    Game, MOST_HELD, MOST_IN_POOL, MOST_KINDS, MOST_SEATS, Owner, PRESIDENTS_PERCENT,
    SHARE_PERCENT, Seat, Stock, UNSOLD_AT_FLOAT,
};
use crate::games::rails::title::{CorpId, Zone};

pub const PRESIDENTS_SHARES: i32 = PRESIDENTS_PERCENT / SHARE_PERCENT;
pub const MOST_SHARES: i32 = MOST_HELD / SHARE_PERCENT;
pub const MOST_POOLED: i32 = MOST_IN_POOL / SHARE_PERCENT;
pub const UNSOLD_WHEN_FLOATED: i32 = UNSOLD_AT_FLOAT / SHARE_PERCENT;

#[derive(Clone, Default)]
pub struct Dealing {
    pub seat: Seat,
    passes: usize,
    next_priority: Seat,
    has_bought: bool,
    pub has_traded: bool,
    has_sold: [[bool; MOST_KINDS]; MOST_SEATS],
    /// It has passed, and nothing has come up for sale since.
    is_content: [bool; MOST_SEATS],
}

#[derive(Clone, Copy)]
pub enum Trade {
    Start(CorpId, Marker),
    BuyNew(CorpId),
    BuyPooled(CorpId),
    Sell(CorpId, i32),
}

impl Dealing {
    pub fn opened_by(seat: Seat) -> Self {
        Self {
            seat,
            next_priority: seat,
            ..Self::default()
        }
    }

    pub fn of(game: &Game, stock: &Stock) -> Self {
        let mut dealing = Self {
            seat: stock.seat,
            passes: stock.passes,
            next_priority: stock.next_priority,
            has_bought: stock.bought,
            has_traded: stock.has_traded(),
            ..Self::default()
        };
        for seat in game.seats() {
            for corp in game.title.corp_ids() {
                dealing.has_sold[seat.index()][corp.index()] = stock.has_sold(seat, corp);
            }
        }
        dealing
    }

    pub fn has_sold(&self, corp: CorpId) -> bool {
        self.has_sold[self.seat.index()][corp.index()]
    }

    fn note(&mut self, trade: Trade) {
        self.has_traded = true;
        match trade {
            Trade::Sell(corp, _) => self.has_sold[self.seat.index()][corp.index()] = true,
            _ => self.has_bought = true,
        }
        if matches!(trade, Trade::Sell(..) | Trade::Start(..)) {
            self.is_content = [false; MOST_SEATS];
        }
    }

    fn hand_on(&mut self, next: Seat) {
        if self.has_traded {
            self.passes = 0;
            self.next_priority = next;
        } else {
            self.passes += 1;
            self.is_content[self.seat.index()] = true;
        }
        self.seat = next;
        self.has_bought = false;
        self.has_traded = false;
    }
}

impl Sketch<'_> {
    pub(super) fn play_stock_round(
        &mut self,
        mut dealing: Dealing,
        cast: &Cast,
        turns: &mut u32,
    ) -> Stage {
        self.look_ahead(self.era().rounds);
        self.rate_all_shares();
        while dealing.passes < self.cash.len() {
            if !dealing.is_content[dealing.seat.index()] {
                *turns += 1;
                self.take_stock_turn(&mut dealing, cast);
            }
            dealing.hand_on(self.seat_after(dealing.seat));
        }
        self.priority = dealing.next_priority;
        for corp in self.corps() {
            if self[corp].unsold + self[corp].pooled == 0 {
                self.put_marker(corp, self.ladder.at(self[corp].marker).up);
            }
        }
        self.open_operating_round(1, self.era().rounds)
    }

    fn take_stock_turn(&mut self, dealing: &mut Dealing, cast: &Cast) {
        while !dealing.has_bought
            && let Some(trade) = self.usual_trade(dealing, cast)
        {
            self.trade(dealing.seat, trade);
            dealing.note(trade);
        }
    }

    fn trade(&mut self, seat: Seat, trade: Trade) {
        let player = Owner::Player(seat);
        match trade {
            Trade::Start(corp, par) => {
                self.put_marker(corp, par);
                self[corp].par = self[corp].price;
                self[corp].president = Some(seat);
                self.pay_from_bank(player, -PRESIDENTS_SHARES * self[corp].par);
                self.take_new_shares(seat, corp, PRESIDENTS_SHARES);
                self.rate_share(corp);
            }
            Trade::BuyNew(corp) => {
                self.pay_from_bank(player, -self[corp].par);
                self.take_new_shares(seat, corp, 1);
            }
            Trade::BuyPooled(corp) => {
                self.pay_from_bank(player, -self[corp].price);
                self[corp].pooled -= 1;
                self.change_holding(seat, corp, 1);
            }
            Trade::Sell(corp, shares) => {
                self.sell(seat, corp, shares);
                self.rate_share(corp);
            }
        }
    }

    pub(super) fn take_new_shares(&mut self, seat: Seat, corp: CorpId, shares: i32) {
        self[corp].unsold -= shares;
        self.change_holding(seat, corp, shares);
        if !self[corp].is_floated && self[corp].unsold <= UNSOLD_WHEN_FLOATED {
            self[corp].is_floated = true;
            self.pay_from_bank(Owner::Corp(corp), SHARES * self[corp].par);
        }
    }

    pub(super) fn sell(&mut self, seat: Seat, corp: CorpId, shares: i32) {
        self.pay_from_bank(Owner::Player(seat), shares * self[corp].price);
        self[corp].pooled += shares;
        self.change_holding(seat, corp, -shares);
        let mut marker = self[corp].marker;
        for _ in 0..shares {
            marker = self.ladder.at(marker).down;
        }
        self.put_marker(corp, marker);
    }

    fn change_holding(&mut self, seat: Seat, corp: CorpId, change: i32) {
        self[corp].held[seat.index()] += change;
        let Some(president) = self[corp].president else {
            return;
        };
        let largest = self[corp].rival_stake(president);
        if largest > self[corp].held(president) {
            let mut heir = self.seat_after(president);
            while self[corp].held(heir) != largest {
                heir = self.seat_after(heir);
            }
            self[corp].president = Some(heir);
        }
    }

    pub(super) fn put_marker(&mut self, corp: CorpId, marker: Marker) {
        self.arrivals += 1;
        self[corp].arrival = self.arrivals;
        self[corp].marker = marker;
        self[corp].price = self.ladder.at(marker).price;
    }

    pub(super) fn counts_for_limit(&self, corp: CorpId) -> bool {
        let zone = self.ladder.at(self[corp].marker).zone;
        !matches!(zone, Zone::Yellow | Zone::Orange)
    }

    /// How many more certificates a seat may hold. It is negative over the limit.
    pub(super) fn room_for_certificates(&self, seat: Seat) -> i32 {
        let mut held = self.privates_of(seat).count() as i32;
        for corp in self.corps().filter(|&corp| self.counts_for_limit(corp)) {
            held += self[corp].held(seat) - i32::from(self[corp].president == Some(seat));
        }
        self.certificate_limit - held
    }

    /// How many shares a seat can sell with no change of president.
    pub(super) fn spare_shares(&self, seat: Seat, corp: CorpId) -> i32 {
        let company = &self[corp];
        let kept = match company.president {
            None => return 0,
            Some(president) if president == seat => {
                company.rival_stake(seat).max(PRESIDENTS_SHARES)
            }
            Some(_) => 0,
        };
        (company.held(seat) - kept).min(MOST_POOLED - company.pooled)
    }
}
