//! What a new train is worth.

use std::cmp::Reverse;

use super::Bot;
use crate::games::rails::rules::{Train, TrainDeal};
use crate::games::rails::title::{CorpId, TrainKind};

/// For how many runs a corporation misses the trains that rust.
const RUNS_LOST: i32 = 2;

/// What a purchase does to the game.
struct Upheaval {
    phase: TrainKind,
    rusted: Option<TrainKind>,
    traded_in: Option<Train>,
}

impl Bot<'_> {
    /// What a new train is worth over its life, in revenue, less what it must pay back.
    pub(super) fn merit(&self, corp: CorpId, deal: TrainDeal) -> f32 {
        let kind = deal.train.kind;
        let upheaval = self.upheaval(deal);
        let new_fleet = self.survivors(corp, &upheaval).chain([kind]);
        let with = self.lifetime_revenue(corp, new_fleet.collect(), upheaval.phase);
        let without = self.lifetime_revenue(corp, self.kinds(corp).collect(), upheaval.phase);
        let haste = if self.is_racing() && kind == self.next_kind() {
            self.style.hurry
        } else {
            0.0
        };
        let payback = self.style.train_payback * deal.price as f32;
        let harm = self.style.rusting * self.harm_to_others(corp, &upheaval, deal.price);
        with - without + haste - payback - harm
    }

    fn upheaval(&self, deal: TrainDeal) -> Upheaval {
        let game = self.game;
        let kind = deal.train.kind;
        Upheaval {
            phase: game.phase.max(kind),
            rusted: game.rusted_by(kind).filter(|_| kind > game.phase),
            traded_in: deal.trade_in,
        }
    }

    fn survivors(&self, corp: CorpId, upheaval: &Upheaval) -> impl Iterator<Item = TrainKind> {
        let survives = |&&train: &&Train| {
            Some(train.kind) != upheaval.rusted && Some(train) != upheaval.traded_in
        };
        let trains = self.game[corp].trains.iter();
        trains.filter(survives).map(|train| train.kind)
    }

    /// Each train counts for as long as it lasts.
    fn lifetime_revenue(&self, corp: CorpId, mut fleet: Vec<TrainKind>, phase: TrainKind) -> f32 {
        fleet.sort_by_key(|&kind| Reverse(kind));
        let mut total = 0.0;
        let mut elapsed = 0.0;
        while let Some(&oldest) = fleet.last() {
            let life = self.life(oldest);
            let revenue = self.guess_revenue(&self.game.board, corp, fleet.iter().copied(), phase);
            total += (life - elapsed).max(0.0) * revenue as f32;
            elapsed = life.max(elapsed);
            fleet.retain(|&kind| kind != oldest);
        }
        total
    }

    /// What this seat loses by the rusting of other corporations' trains. Harm to a rival counts as a gain.
    fn harm_to_others(&self, buyer: CorpId, upheaval: &Upheaval, price: i32) -> f32 {
        let loses_trains = |corp| self.kinds(corp).any(|kind| Some(kind) == upheaval.rusted);
        let victims = self
            .game
            .title
            .corp_ids()
            .filter(|&corp| corp != buyer && loses_trains(corp));
        let harm = |corp| self.loss(corp, upheaval, price) as f32 * self.interest(corp);
        victims.map(harm).sum()
    }

    fn loss(&self, corp: CorpId, upheaval: &Upheaval, price: i32) -> i32 {
        let game = self.game;
        let revenue_left = self.guess_revenue(
            &game.board,
            corp,
            self.survivors(corp, upheaval),
            upheaval.phase,
        );
        let lost_runs = RUNS_LOST * (self.revenue(corp) - revenue_left);
        let is_left_trainless = self.survivors(corp, upheaval).next().is_none();
        if is_left_trainless {
            lost_runs + (price - game[corp].cash).max(0)
        } else {
            lost_runs
        }
    }

    /// The trains in the bank and the pool that a corporation has room for, whatever they cost.
    pub(super) fn new_train_deals(&self, corp: CorpId) -> impl Iterator<Item = TrainDeal> {
        let game = self.game;
        let has_room = game.has_room_for_train(corp);
        let owned = game[corp].trains.iter().copied();
        let oldest = owned.filter(|train| game.title[train.kind].trades_in).min();
        game.trains_on_sale().flat_map(move |train| {
            let spec = &game.title[train.kind];
            let for_cash = has_room.then_some(TrainDeal::for_cash(train, spec.price));
            let terms = spec.trade_in_price.zip(oldest);
            let exchange = terms.map(|(price, old)| TrainDeal::exchange(train, price, old));
            for_cash.into_iter().chain(exchange)
        })
    }
}
