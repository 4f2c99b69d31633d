//! Where the trains are, and the phases that they start.

use super::{Event, Game, Train};
use crate::games::rails::title::{CorpId, PrivateTrade, TrainKind};

impl Game {
    /// How many of a kind the bank still has. `None` is no limit.
    pub fn trains_left(&self, kind: TrainKind) -> Option<u8> {
        let count = self.title[kind].count?;
        Some(count.saturating_sub(self.trains_sold[kind.index()]))
    }

    /// The next train in the bank's queue, and any that is on sale beside it.
    pub fn bank_trains(&self) -> impl Iterator<Item = Train> + Clone {
        let kinds = self.title.train_kinds();
        let mut queue = kinds.filter(|&kind| self.trains_left(kind) != Some(0));
        let next = queue.next();
        let early = queue.filter(|&kind| self.title[kind].early && kind <= self.phase.next());
        next.into_iter().chain(early).map(|kind| Train {
            kind,
            serial: self.trains_sold[kind.index()],
        })
    }

    pub fn trains_on_sale(&self) -> impl Iterator<Item = Train> + Clone {
        self.pool_trains.iter().copied().chain(self.bank_trains())
    }

    pub fn cheapest_train_price(&self) -> i32 {
        let prices = self
            .trains_on_sale()
            .map(|train| self.title[train.kind].price);
        prices.min().unwrap_or(0)
    }

    pub fn train_owner(&self, train: Train) -> Option<CorpId> {
        self.title
            .corp_ids()
            .find(|&corp| self[corp].trains.contains(&train))
    }

    /// The kind that the first train of this kind scraps.
    pub fn rusted_by(&self, kind: TrainKind) -> Option<TrainKind> {
        self.title[kind].rusts
    }

    /// The kind whose first train scraps this one.
    pub fn scrapper_of(&self, kind: TrainKind) -> Option<TrainKind> {
        let mut kinds = self.title.train_kinds();
        kinds.find(|&later| self.rusted_by(later) == Some(kind))
    }

    pub fn has_room_for_train(&self, corp: CorpId) -> bool {
        self[corp].trains.len() < self.era().limit
    }

    pub(super) fn has_too_many_trains(&self, corp: CorpId) -> bool {
        self[corp].trains.len() > self.era().limit
    }

    pub(super) fn discard(&mut self, corp: CorpId, train: Train) {
        self[corp].give_up_train(train);
        self.pool_trains.push(train);
    }

    /// From the pool if it is there, or else from the bank.
    pub(super) fn take_from_depot(&mut self, train: Train) {
        if self.pool_trains.contains(&train) {
            self.pool_trains.retain(|&pooled| pooled != train);
        } else {
            self.trains_sold[train.kind.index()] = train.serial.saturating_add(1);
        }
    }

    pub(super) fn begin_phase(&mut self, kind: TrainKind) {
        let were_privates_open = self.era().privates != PrivateTrade::Closed;
        self.phase = kind;
        self.news.push(Event::NewPhase(kind));
        if let Some(rusted) = self.rusted_by(kind) {
            self.rust(rusted);
        }
        if were_privates_open && self.era().privates == PrivateTrade::Closed {
            self.close_privates();
        }
    }

    fn rust(&mut self, kind: TrainKind) {
        for corp in &mut self.corps {
            corp.trains.retain(|train| train.kind != kind);
        }
        self.pool_trains.retain(|train| train.kind != kind);
        self.news.push(Event::Rusted(kind));
    }
}
