//! The depot in a sketch, and the phases that its trains start.

use super::Sketch;
use crate::games::rails::rules::{Game, Owner};
use crate::games::rails::title::{CorpId, PrivateTrade, TrainKind};

/// The late trains are near when no more than this many are sold before the privates close.
const TRAINS_BEFORE_LATE: i32 = 3;
/// Stands for a supply with no end.
const PLENTY: i32 = 99;

/// A train from the bank or the pool.
#[derive(Clone, Copy)]
pub struct Deal {
    pub kind: TrainKind,
    pub price: i32,
    /// The company gives up its oldest train.
    pub is_exchange: bool,
}

impl Sketch<'_> {
    pub(super) fn stock_depot(&mut self, game: &Game) {
        for kind in self.title.train_kinds() {
            self.trains_in_bank[kind.index()] = game.trains_left(kind).map_or(PLENTY, i32::from);
        }
        for train in &game.pool_trains {
            self.trains_in_pool[train.kind.index()] += 1;
        }
    }

    pub(super) fn next_kind(&self) -> TrainKind {
        let mut kinds = self.title.train_kinds();
        let next = kinds.find(|kind| self.trains_in_bank[kind.index()] > 0);
        next.unwrap_or(self.phase)
    }

    /// The cheapest first.
    pub(super) fn kinds_on_sale(&self) -> impl Iterator<Item = TrainKind> {
        let next = self.next_kind();
        self.title.train_kinds().filter(move |&kind| {
            let is_early = self.title[kind].early && kind <= self.phase.next();
            kind == next || is_early || self.trains_in_pool[kind.index()] > 0
        })
    }

    pub(super) fn cheapest_train(&self) -> Deal {
        let kind = self.kinds_on_sale().next().unwrap_or(self.phase);
        Deal {
            kind,
            price: self.title[kind].price,
            is_exchange: false,
        }
    }

    /// Those that a company has room for, whatever they cost.
    pub(super) fn deals(&self, corp: CorpId) -> impl Iterator<Item = Deal> {
        let fleet = self[corp].fleet();
        let has_room = fleet.len() < self.era().limit;
        let can_exchange = fleet.last().is_some_and(|&old| self.title[old].trades_in);
        self.kinds_on_sale().flat_map(move |kind| {
            let spec = &self.title[kind];
            let deal = move |price, is_exchange| Deal {
                kind,
                price,
                is_exchange,
            };
            let for_cash = has_room.then_some(deal(spec.price, false));
            let exchange = spec.trade_in_price.filter(|_| can_exchange);
            for_cash
                .into_iter()
                .chain(exchange.map(|price| deal(price, true)))
        })
    }

    pub(super) fn cheapest_deal(&self, corp: CorpId) -> Option<i32> {
        self.deals(corp).map(|deal| deal.price).min()
    }

    /// How many trains the bank sells up to and including the one that closes the privates.
    pub(super) fn trains_until_closing(&self) -> i32 {
        let kinds = self.title.train_kinds();
        let earlier = kinds.take_while(|&kind| self.title[kind].privates != PrivateTrade::Closed);
        1 + earlier
            .map(|kind| self.trains_in_bank[kind.index()])
            .sum::<i32>()
    }

    pub(super) fn are_late_trains_near(&self) -> bool {
        self.trains_until_closing() <= TRAINS_BEFORE_LATE
    }

    /// Whether the late trains are near, and the last ordinary kind has not begun to sell.
    pub(super) fn is_racing(&self) -> bool {
        self.phase.index() + 2 < self.title.trains.len() && self.are_late_trains_near()
    }

    pub(super) fn buy_train(&mut self, corp: CorpId, deal: Deal) {
        let kind = deal.kind;
        self.pay_from_bank(Owner::Corp(corp), -deal.price);
        if self.trains_in_pool[kind.index()] > 0 {
            self.trains_in_pool[kind.index()] -= 1;
        } else {
            self.trains_in_bank[kind.index()] -= 1;
        }
        if deal.is_exchange {
            self.discard(corp);
        }
        self[corp].add_train(kind);
        if kind > self.phase {
            self.begin_phase(kind);
        }
        self.look_at_depot();
    }

    fn discard(&mut self, corp: CorpId) {
        if let Some(old) = self[corp].give_up_oldest_train() {
            self.trains_in_pool[old.index()] += 1;
        }
    }

    pub(super) fn discard_down_to_limit(&mut self) {
        for corp in self.corps() {
            while self[corp].fleet().len() > self.era().limit {
                self.discard(corp);
            }
        }
    }

    fn begin_phase(&mut self, kind: TrainKind) {
        self.phase = kind;
        if let Some(rusted) = self.era().rusts {
            self.trains_in_pool[rusted.index()] = 0;
            for company in &mut self.companies {
                company.rust(rusted);
            }
        }
        self.discard_down_to_limit();
        if self.era().privates == PrivateTrade::Closed {
            self.close_privates();
        }
    }

    /// One that can become a share is taken to have done so just in time.
    fn close_privates(&mut self) {
        for index in 0..self.privates.len() {
            let private = self.privates[index];
            if let Owner::Player(seat) = private.owner {
                if let Some(income) = private.late_income {
                    self.privates[index].income = income;
                    continue;
                }
                let is_on_sale = |&corp: &CorpId| self[corp].is_floated && self[corp].unsold > 0;
                if let Some(corp) = private.becomes.filter(is_on_sale) {
                    self.take_new_shares(seat, corp, 1);
                }
            }
            self.privates[index].owner = Owner::Nobody;
        }
    }
}
