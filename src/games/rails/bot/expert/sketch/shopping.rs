//! How a president in a sketch buys trains.

use super::Sketch;
use super::company::SHARES;
use super::operating::Bankruptcy;
use super::runs::Fleet;
use super::trains::Deal;
use crate::games::rails::bot::expert::weights::Habits;
use crate::games::rails::bot::{best, best_above, scored};
use crate::games::rails::rules::{Owner, Seat};
use crate::games::rails::title::{CorpId, TrainKind};

/// For how many runs a company misses the trains that rust.
const RUNS_LOST: f32 = 2.0;

impl Sketch<'_> {
    pub(super) fn shop(
        &mut self,
        corp: CorpId,
        president: Seat,
        habits: &Habits,
    ) -> Result<(), Bankruptcy> {
        loop {
            let cheapest = self.cheapest_train();
            if self.trains_until_closing() == 1 {
                self.sell_privates(corp, president, cheapest.price, habits);
            }
            if let Some(deal) = self.wanted_train(corp, president, habits) {
                self.buy_train(corp, deal);
            } else if let Some(seller) = self.sister_to_buy_from(corp, president, cheapest, habits)
            {
                self.transfer(corp, seller);
            } else if self[corp].fleet().is_empty() {
                self.pay_from_pocket(corp, president, cheapest)?;
            } else {
                return Ok(());
            }
        }
    }

    fn wanted_train(&self, corp: CorpId, president: Seat, habits: &Habits) -> Option<Deal> {
        let company = &self[corp];
        let affordable = self.deals(corp).filter(|deal| deal.price <= company.cash);
        let rated = affordable.map(|deal| scored(self.merit(corp, deal, president, habits), deal));
        let bar = if company.fleet().is_empty() {
            f32::MIN
        } else {
            0.0
        };
        best_above(bar, rated)
    }

    /// What a new train is worth over its life, in revenue, less what it must pay back.
    fn merit(&self, corp: CorpId, deal: Deal, president: Seat, habits: &Habits) -> f32 {
        let rusted = self.title[deal.kind]
            .rusts
            .filter(|_| deal.kind > self.phase);
        let old_fleet = self[corp].fleet();
        let kept = &old_fleet[..old_fleet.len() - usize::from(deal.is_exchange)];
        let mut new_fleet =
            Fleet::from_iter(kept.iter().copied().filter(|&kind| Some(kind) != rusted));
        let _ = new_fleet.insert(
            new_fleet.partition_point(|&kind| kind > deal.kind),
            deal.kind,
        );

        let gain = self.lifetime_revenue(corp, &new_fleet) - self.lifetime_revenue(corp, old_fleet);
        let is_next = deal.kind == self.next_kind();
        let haste = if is_next && self.is_racing() {
            habits.hurry
        } else {
            0.0
        };
        let harm = rusted.map_or(0.0, |kind| {
            self.harm_of_rusting(kind, corp, president, deal)
        });
        gain + haste - habits.train_payback * deal.price as f32 - habits.rusting * harm
    }

    /// Each train counts for as long as it lasts.
    fn lifetime_revenue(&self, corp: CorpId, fleet: &[TrainKind]) -> f32 {
        let runs = &self[corp].runs;
        let slots = fleet.iter().enumerate();
        slots
            .map(|(slot, &kind)| self.life(kind) * runs.added_by(kind, slot))
            .sum()
    }

    /// What a seat loses by the rusting of other companies' trains. Harm to a rival counts as a gain.
    fn harm_of_rusting(&self, rusted: TrainKind, buyer: CorpId, seat: Seat, deal: Deal) -> f32 {
        let harm = |corp: CorpId| {
            let company = &self[corp];
            let survivors = company
                .fleet()
                .iter()
                .copied()
                .filter(|&kind| kind != rusted);
            let mut loss = RUNS_LOST * (company.revenue() - company.runs.of(survivors));
            if company.fleet().first() == Some(&rusted) {
                loss += (deal.price - company.cash).max(0) as f32;
            }
            loss * self.interest(seat, corp)
        };
        let is_victim =
            |&corp: &CorpId| corp != buyer && self[corp].fleet().last() == Some(&rusted);
        self.corps().filter(is_victim).map(harm).sum()
    }

    /// How much more of a company's dividend comes to a seat than to the average other, from -1 to 1.
    fn interest(&self, seat: Seat, corp: CorpId) -> f32 {
        let company = &self[corp];
        let own = company.held(seat);
        let theirs = SHARES - company.unsold - company.pooled - own;
        (own as f32 - theirs as f32 / (self.cash.len() - 1) as f32) / SHARES as f32
    }

    /// Another of the president's companies, whose oldest train is needed here or whose purse could then buy a new one.
    fn sister_to_buy_from(
        &self,
        corp: CorpId,
        president: Seat,
        cheapest: Deal,
        habits: &Habits,
    ) -> Option<CorpId> {
        let buyer = &self[corp];
        let limit = self.era().limit;
        if buyer.cash <= 0 || buyer.cash >= cheapest.price || buyer.fleet().len() >= limit {
            return None;
        }
        let is_forced = buyer.fleet().is_empty();
        let is_short = buyer.cash + self.cash(president) < cheapest.price;
        let is_in_time = self.outlook.rounds_left >= habits.pooling_horizon;
        self.corps_run_by(president).find(|&other| {
            let seller = &self[other];
            let trains = seller.fleet().len();
            let is_rescue = is_forced
                && (trains > 1 || is_short && self.is_last_resort(corp, president, cheapest));
            let is_stuck = seller.cash < cheapest.price || trains == limit;
            let pools_money = is_in_time && is_stuck && seller.cash + buyer.cash >= cheapest.price;
            other != corp && trains > 0 && (is_rescue || pools_money)
        })
    }

    fn is_last_resort(&self, corp: CorpId, president: Seat, train: Deal) -> bool {
        self[corp].cash + self.means(president) < train.price
    }

    /// For all the buyer's cash.
    fn transfer(&mut self, buyer: CorpId, seller: CorpId) {
        if let Some(kind) = self[seller].give_up_oldest_train() {
            self[buyer].add_train(kind);
        }
        self[seller].cash += std::mem::take(&mut self[buyer].cash);
    }

    fn pay_from_pocket(
        &mut self,
        corp: CorpId,
        president: Seat,
        train: Deal,
    ) -> Result<(), Bankruptcy> {
        let from_pocket = train.price - self[corp].cash;
        while self.cash(president) < from_pocket {
            let Some(sold) = self.poorest_spare_holding(president) else {
                self.pay_from_bank(Owner::Player(president), -self.cash(president));
                return Err(Bankruptcy);
            };
            let missing = from_pocket - self.cash(president);
            let needed = (missing + self[sold].price - 1) / self[sold].price;
            self.sell(
                president,
                sold,
                needed.min(self.spare_shares(president, sold)),
            );
        }
        self.cash[president.index()] -= from_pocket;
        self[corp].cash += from_pocket;
        self.buy_train(corp, train);
        Ok(())
    }

    fn poorest_spare_holding(&self, seat: Seat) -> Option<CorpId> {
        let spare = self
            .corps()
            .filter(|&corp| self.spare_shares(seat, corp) > 0);
        let rated = spare.map(|corp| scored(-self[corp].revenue() / self[corp].price as f32, corp));
        Some(best(rated)?.item)
    }
}
