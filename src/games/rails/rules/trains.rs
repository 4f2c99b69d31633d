//! Buying trains, the phases that they start, and forced purchases.

use super::check::{Verdict, require};
use super::{Ending, Event, Game, Holder, Move, Owner, Round, Seat, Train};
use crate::games::rails::title::{CorpId, PrivateTrade, TrainKind};

impl Game {
    /// How many of a kind the bank still has. `None` is no limit.
    pub fn trains_left(&self, kind: TrainKind) -> Option<u8> {
        self.title[kind]
            .count
            .map(|count| count.saturating_sub(self.trains_sold[kind.index()]))
    }

    /// The next train in the bank's queue, and any that is on sale beside it.
    pub fn bank_trains(&self) -> impl Iterator<Item = Train> + Clone {
        let unsold = self
            .title
            .train_kinds()
            .filter(|&kind| self.trains_left(kind) != Some(0))
            .enumerate();
        let on_sale = unsold.filter(|&(place, kind)| {
            place == 0 || self.title[kind].early && kind.0 <= self.phase.0 + 1
        });
        on_sale.map(|(_, kind)| Train {
            kind,
            serial: self.trains_sold[kind.index()],
        })
    }

    pub fn trains_on_sale(&self) -> impl Iterator<Item = Train> + Clone {
        self.pool_trains.iter().copied().chain(self.bank_trains())
    }

    pub fn cheapest_train_price(&self) -> i32 {
        self.trains_on_sale()
            .map(|train| self.title[train.kind].price)
            .min()
            .unwrap_or(0)
    }

    pub fn train_owner(&self, train: Train) -> Option<CorpId> {
        self.title
            .corp_ids()
            .find(|&corp| self[corp].trains.contains(&train))
    }

    /// The kind that the first train of this kind scraps.
    pub fn rusted_by(&self, kind: TrainKind) -> Option<TrainKind> {
        self.title.train_named(self.title[kind].rusts.as_ref()?)
    }

    pub(super) fn over_the_limit(&self) -> Option<CorpId> {
        self.title
            .corp_ids()
            .find(|&corp| self[corp].trains.len() > self.era().limit)
    }

    pub fn must_buy_train(&self, corp: CorpId) -> bool {
        self[corp].trains.is_empty() && self.board.has_route(corp)
    }

    /// What a president has yet to raise for a forced purchase.
    pub fn shortfall(&self, corp: CorpId) -> i32 {
        let cash = self[corp].cash + self[corp].president().map_or(0, |seat| self.cash(seat));
        if self.must_buy_train(corp) {
            (self.cheapest_train_price() - cash).max(0)
        } else {
            0
        }
    }

    pub(super) fn check_train(
        &self,
        corp: CorpId,
        train: Train,
        price: i32,
        trade_in: Option<Train>,
    ) -> Verdict {
        let (spec, cash, seller) = (
            &self.title[train.kind],
            self[corp].cash,
            self.train_owner(train),
        );
        if let Some(old) = trade_in {
            require(
                seller.is_none() && self.title[old.kind].trades_in,
                "those trains cannot be exchanged",
            )?;
            require(
                spec.trade_in_price == Some(price),
                "that is not the price with a trade-in",
            )?;
            return require(
                price <= cash,
                "a president never helps to pay for a trade-in",
            );
        }
        require(
            self[corp].trains.len() < self.era().limit,
            "the corporation is at the train limit",
        )?;
        if seller.is_some() {
            require(
                self.operating().is_some_and(|turn| turn.sold.len() == 0),
                "after a share sale the train must come from the bank or the pool",
            )?;
            return require(
                (1..=cash).contains(&price),
                "another corporation's train costs from 1 to the buyer's own cash",
            );
        }
        require(price == spec.price, "the bank sells at the list price")?;
        if price > cash {
            let is_forced = self.must_buy_train(corp) && price == self.cheapest_train_price();
            require(
                is_forced,
                "a president helps to pay only for the cheapest train, in a forced purchase",
            )?;
            require(
                self.shortfall(corp) == 0,
                "the corporation and its president cannot afford it",
            )?;
        }
        Ok(())
    }

    pub(super) fn check_emergency_sale(
        &self,
        buyer: CorpId,
        seat: Seat,
        corp: CorpId,
        percent: i32,
    ) -> Verdict {
        let missing = self.shortfall(buyer);
        require(
            missing > 0,
            "a president may sell only to raise money for a forced purchase",
        )?;
        require(
            self.operating().is_some_and(|turn| !turn.sold.has(corp)),
            "a turn has one sale of each corporation",
        )?;
        self.check_amount(seat, corp, percent)?;
        let keeps_chair = self[corp].held(seat) - percent >= self.rival_stake(corp, seat);
        require(
            self[corp].president() != Some(seat) || keeps_chair,
            "a sale for a train may not change a president",
        )?;
        require(
            self.price(corp) * (percent / 10 - 1) < missing,
            "a sale for a train may not be larger than is needed",
        )
    }

    fn largest_emergency_sales(&self) -> Vec<(CorpId, i32)> {
        self.market_order()
            .into_iter()
            .filter_map(|corp| Some((corp, self.legal_sales(corp).last()?)))
            .collect()
    }

    pub(super) fn check_bankruptcy(&self, corp: CorpId) -> Verdict {
        let raised = self
            .largest_emergency_sales()
            .iter()
            .map(|&(corp, percent)| self.price(corp) * percent / 10)
            .sum::<i32>();
        require(
            raised < self.shortfall(corp),
            "bankruptcy needs a forced purchase for which the money cannot be raised",
        )
    }

    pub(super) fn go_bankrupt(&mut self, seat: Seat) {
        for (corp, percent) in self.largest_emergency_sales() {
            let certificates: Vec<_> = self[corp]
                .ordinary(Holder::Player(seat))
                .take(percent as usize / 10)
                .collect();
            self.sell(seat, corp, &certificates, percent);
        }
        self.pay(Owner::Player(seat), Owner::Bank, self.cash(seat));
        self.round = Round::Over(Ending::Bankrupt);
    }

    /// Every purchase that is worth checking. Other corporations' trains are at the lowest price.
    pub(super) fn train_deals(&self, corp: CorpId) -> impl Iterator<Item = Move> {
        let new = self.trains_on_sale().map(|train| Move::BuyTrain {
            train,
            price: self.title[train.kind].price,
            trade_in: None,
        });
        let exchanges = self
            .bank_trains()
            .filter_map(|train| Some((train, self.title[train.kind].trade_in_price?)));
        let exchanges = exchanges.flat_map(move |(train, price)| {
            self[corp].trains.iter().map(move |&old| Move::BuyTrain {
                train,
                price,
                trade_in: Some(old),
            })
        });
        let used = self
            .title
            .corp_ids()
            .filter(move |&other| other != corp)
            .flat_map(|other| &self[other].trains);
        new.chain(exchanges)
            .chain(used.map(|&train| Move::BuyTrain {
                train,
                price: 1,
                trade_in: None,
            }))
    }

    pub(super) fn can_buy_train(&self, corp: CorpId) -> bool {
        let is_legal = |deal| matches!(deal, Move::BuyTrain { train, price, trade_in } if self.check_train(corp, train, price, trade_in).is_ok());
        self.train_deals(corp).any(is_legal) || self.must_buy_train(corp)
    }

    pub(super) fn discard(&mut self, corp: CorpId, train: Train) {
        self[corp].trains.retain(|&owned| owned != train);
        self.pool_trains.push(train);
    }

    pub(super) fn buy_train(
        &mut self,
        corp: CorpId,
        train: Train,
        price: i32,
        trade_in: Option<Train>,
    ) {
        let seller = self.train_owner(train);
        match seller {
            Some(seller) => self[seller].trains.retain(|&owned| owned != train),
            None if self.pool_trains.contains(&train) => {
                self.pool_trains.retain(|&pooled| pooled != train)
            }
            None => self.trains_sold[train.kind.index()] = train.serial.saturating_add(1),
        }
        if let Some(seat) = self[corp].president().filter(|_| price > self[corp].cash) {
            self.pay(
                Owner::Player(seat),
                Owner::Corp(corp),
                price - self[corp].cash,
            );
        }
        self.pay(
            Owner::Corp(corp),
            seller.map_or(Owner::Bank, Owner::Corp),
            price,
        );
        trade_in.into_iter().for_each(|old| self.discard(corp, old));
        self[corp].trains.push(train);
        if train.kind > self.phase {
            self.begin_phase(train.kind);
        }
    }

    fn begin_phase(&mut self, kind: TrainKind) {
        let were_open = self.era().privates != PrivateTrade::Closed;
        self.phase = kind;
        self.news.push(Event::NewPhase(kind));
        if let Some(rusted) = self.rusted_by(kind) {
            let fleets = self
                .corps
                .iter_mut()
                .map(|corp| &mut corp.trains)
                .chain([&mut self.pool_trains]);
            fleets.for_each(|trains| trains.retain(|train| train.kind != rusted));
            self.news.push(Event::Rusted(rusted));
        }
        if were_open && self.era().privates == PrivateTrade::Closed {
            self.close_privates();
        }
    }
}
