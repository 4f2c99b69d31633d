//! The corporations' markers on the stock market.

use std::cmp::Reverse;

use super::{Event, Game, Holder, MOST_KINDS, SHARE_PERCENT};
use crate::games::rails::title::{CorpId, Square, Zone};
use crate::grid::Direction;

/// The lower comes first, and each field breaks a tie in the one before.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    price: Reverse<i32>,
    column: Reverse<u8>,
    row: u8,
    arrival: u32,
}

impl Game {
    /// 0 until it is started.
    pub fn price(&self, corp: CorpId) -> i32 {
        let market = &self.title.market;
        self[corp].square.map_or(0, |square| market.price(square))
    }

    pub fn zone(&self, corp: CorpId) -> Zone {
        let market = &self.title.market;
        self[corp]
            .square
            .map_or(Zone::Plain, |square| market.zone(square))
    }

    pub fn market_value(&self, corp: CorpId, percent: i32) -> i32 {
        self.price(corp) * percent / SHARE_PERCENT
    }

    pub fn share_price(&self, corp: CorpId, from: Holder) -> i32 {
        if from == Holder::Ipo {
            self[corp].par
        } else {
            self.price(corp)
        }
    }

    /// The started corporations.
    pub fn market_order(&self) -> heapless::Vec<CorpId, MOST_KINDS> {
        let started = self
            .title
            .corp_ids()
            .filter(|&corp| self[corp].is_started());
        let mut order: heapless::Vec<_, MOST_KINDS> = started.collect();
        order.sort_by_key(|&corp| self.rank(corp));
        order
    }

    fn rank(&self, corp: CorpId) -> Rank {
        let square = self[corp].square.unwrap_or_default();
        Rank {
            price: Reverse(self.price(corp)),
            column: Reverse(square.column),
            row: square.row,
            arrival: self[corp].arrival,
        }
    }

    /// A marker that stays put keeps its place in the pile.
    pub(super) fn put_marker(&mut self, corp: CorpId, square: Square) {
        if self[corp].square != Some(square) {
            self.arrivals += 1;
            self[corp].square = Some(square);
            self[corp].arrival = self.arrivals;
        }
    }

    pub(super) fn move_marker(&mut self, corp: CorpId, direction: Direction, steps: i32) {
        let from = self.price(corp);
        let mut square = self[corp].square.unwrap_or_default();
        for _ in 0..steps {
            square = self.title.market.moved(square, direction);
        }
        self.put_marker(corp, square);
        let to = self.price(corp);
        if to != from {
            self.news.push(Event::PriceMoved { corp, from, to });
        }
    }
}
