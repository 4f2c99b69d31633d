//! How a seat in a sketch trades shares.

use super::company::SHARES;
use super::ladder::Marker;
use super::stock::{
    Dealing, MOST_POOLED, MOST_SHARES, PRESIDENTS_SHARES, Trade, UNSOLD_WHEN_FLOATED,
};
use super::{Cast, Sketch};
use crate::games::rails::bot::expert::weights::Habits;
use crate::games::rails::bot::{Scored, USUAL_SEATS, best, best_above, scored};
use crate::games::rails::rules::Seat;
use crate::games::rails::title::{CorpId, TrainKind};

const SHARES_TO_FLOAT: i32 = SHARES - UNSOLD_WHEN_FLOATED;
/// The president's certificate is two shares.
const CERTIFICATES_TO_FLOAT: i32 = SHARES_TO_FLOAT - 1;

/// One seat's mind, for one trade.
struct Dealer<'a> {
    sketch: &'a Sketch<'a>,
    dealing: &'a Dealing,
    seat: Seat,
    habits: &'a Habits,
    /// What it adds to each company's shares, for no reason.
    tastes: &'a [f32],
    cash: i32,
    /// For certificates.
    room: i32,
    may_sell: bool,
}

impl Sketch<'_> {
    pub(super) fn usual_trade(&self, dealing: &Dealing, cast: &Cast) -> Option<Trade> {
        let seat = dealing.seat;
        let dealer = Dealer {
            sketch: self,
            dealing,
            seat,
            habits: cast.habits[seat.index()],
            tastes: &cast.chance.tastes[seat.index()],
            cash: self.cash(seat),
            room: self.room_for_certificates(seat),
            may_sell: self.turn > 1,
        };
        dealer.trade()
    }
}

impl Dealer<'_> {
    fn trade(&self) -> Option<Trade> {
        let sketch = self.sketch;
        if self.room < 0 {
            return Some(self.worst_share(|corp| sketch.counts_for_limit(corp))?.item);
        }
        let mut own = sketch.corps_run_by(self.seat);
        if let Some(corp) = own.find(|&corp| !sketch[corp].is_floated) {
            return self.work_towards_float(corp);
        }
        self.get_out()
            .or_else(|| self.start_company())
            .or_else(|| self.invest())
    }

    fn runs(&self, corp: CorpId) -> bool {
        self.sketch[corp].president == Some(self.seat)
    }

    /// What it expects of one share.
    fn gain(&self, corp: CorpId) -> f32 {
        let rating = &self.sketch.outlook.ratings[corp.index()];
        let loyalty = if self.runs(corp) {
            self.habits.loyalty
        } else {
            0.0
        };
        rating.dividends
            + self.habits.growth * rating.rise
            + self.habits.patience * rating.later_dividends
            + loyalty
            + self.tastes[corp.index()]
    }

    fn liability(&self, corp: CorpId) -> f32 {
        self.sketch.outlook.ratings[corp.index()].liability
    }

    fn spare_shares(&self, corp: CorpId) -> i32 {
        if self.may_sell {
            self.sketch.spare_shares(self.seat, corp)
        } else {
            0
        }
    }

    /// The sale of one share, scored by how little is lost.
    fn worst_share(&self, is_eligible: impl Fn(CorpId) -> bool) -> Option<Scored<Trade>> {
        let corps = self.sketch.corps();
        let spare = corps.filter(|&corp| self.spare_shares(corp) > 0 && is_eligible(corp));
        best(spare.map(|corp| scored(-self.gain(corp), Trade::Sell(corp, 1))))
    }

    /// Sells all that it can of the worst company that somebody else runs.
    fn raise_cash(&self) -> Option<Trade> {
        match self.worst_share(|corp| !self.runs(corp))?.item {
            Trade::Sell(corp, _) => Some(Trade::Sell(corp, self.spare_shares(corp))),
            _ => None,
        }
    }

    fn work_towards_float(&self, corp: CorpId) -> Option<Trade> {
        if self.dealing.has_sold(corp) {
            None
        } else if self.cash >= self.sketch[corp].par && self.room > 0 {
            Some(Trade::BuyNew(corp))
        } else {
            self.raise_cash()
        }
    }

    /// Leaves a company that is about to need a dear train, or makes sure that it cannot be left with one.
    fn get_out(&self) -> Option<Trade> {
        let corps = self.sketch.corps();
        let mut risky = corps.filter(|&corp| self.may_sell && self.liability(corp) > 0.0);
        risky.find_map(|corp| {
            if self.runs(corp) {
                self.dump(corp)
            } else {
                self.dodge_dump(corp)
            }
        })
    }

    fn dump(&self, corp: CorpId) -> Option<Trade> {
        let company = &self.sketch[corp];
        let held = company.held(self.seat);
        let shares = held.min(MOST_POOLED - company.pooled);
        let heir_stake = company.rival_stake(self.seat);
        let hands_over = heir_stake >= PRESIDENTS_SHARES && heir_stake > held - shares;
        let is_doomed = self.liability(corp) > self.habits.dump_above;
        (hands_over && is_doomed).then_some(Trade::Sell(corp, shares))
    }

    /// A holder of one share cannot be made president.
    fn dodge_dump(&self, corp: CorpId) -> Option<Trade> {
        let held = self.sketch[corp].held(self.seat);
        let shares = self.spare_shares(corp).min(held - 1);
        let liability = self.liability(corp);
        let is_shell = self.sketch[corp].fleet().is_empty() && liability > self.habits.dump_above;
        let is_too_risky = is_shell || self.habits.caution * liability > self.gain(corp);
        (shares > 0 && is_too_risky).then_some(Trade::Sell(corp, shares))
    }

    /// It may be a sale, to raise the money first.
    fn start_company(&self) -> Option<Trade> {
        let corp = self.most_promising_unstarted()?;
        if self.runs_enough_companies() || self.is_too_late_to_start() {
            return None;
        }
        let (cash, room) = self.means_after_sales();
        if room < CERTIFICATES_TO_FLOAT {
            return None;
        }
        let Some(par) = self.highest_par_that_floats(cash) else {
            return self.start_for_want_of_any(corp);
        };
        let cost = SHARES_TO_FLOAT * self.sketch.ladder.at(par).price;
        if cost <= self.cash && self.room >= CERTIFICATES_TO_FLOAT {
            Some(Trade::Start(corp, par))
        } else {
            self.raise_cash()
        }
    }

    fn most_promising_unstarted(&self) -> Option<CorpId> {
        let sketch = self.sketch;
        let next_kind = sketch.next_kind();
        let promise = |corp: CorpId| {
            let revenue = sketch[corp].runs.of([next_kind]);
            let home = self.habits.love_of_home * sketch.growth.richness[corp.index()];
            scored(revenue + home + self.tastes[corp.index()], corp)
        };
        let unstarted = sketch
            .corps()
            .filter(|&corp| sketch[corp].president.is_none());
        Some(best(unstarted.map(promise))?.item)
    }

    fn runs_enough_companies(&self) -> bool {
        let elbow_room = (USUAL_SEATS / self.sketch.cash.len() as f32).max(1.0);
        let own = self.sketch.corps_run_by(self.seat).count();
        own as f32 + 1.0 > self.habits.most_companies * elbow_room
    }

    fn is_too_late_to_start(&self) -> bool {
        self.sketch.outlook.rounds_left < self.habits.starting_horizon
    }

    /// Its cash, and its room for certificates.
    fn means_after_sales(&self) -> (i32, i32) {
        let mut cash = self.cash;
        let mut room = self.room;
        for corp in self.sketch.corps().filter(|&corp| !self.runs(corp)) {
            let shares = self.spare_shares(corp);
            cash += shares * self.sketch[corp].price;
            room += shares * i32::from(self.sketch.counts_for_limit(corp));
        }
        (cash, room)
    }

    fn highest_par_that_floats(&self, cash: i32) -> Option<Marker> {
        let sketch = self.sketch;
        let is_good = |&par: &Marker| {
            let price = sketch.ladder.at(par).price;
            let is_modest = sketch.phase > TrainKind::FIRST || par == sketch.ladder.pars[0];
            is_modest && SHARES_TO_FLOAT * price <= cash
        };
        sketch.ladder.pars.iter().copied().rfind(is_good)
    }

    /// With no company on the way, it starts one that others will have to help with.
    fn start_for_want_of_any(&self, corp: CorpId) -> Option<Trade> {
        let sketch = self.sketch;
        let par = sketch.ladder.pars[0];
        let is_on_the_way =
            |corp: CorpId| sketch[corp].president.is_some() && !sketch[corp].is_floated;
        let is_needed = sketch.turn == 1
            && !sketch
                .corps()
                .any(|corp| is_on_the_way(corp) || self.runs(corp));
        let can_pay = PRESIDENTS_SHARES * sketch.ladder.at(par).price <= self.cash;
        (is_needed && can_pay).then_some(Trade::Start(corp, par))
    }

    fn invest(&self) -> Option<Trade> {
        let budget = self.cash - self.reserve_for_trains();
        // While money is scarcer than certificates, cheap shares go further.
        let budget_a_certificate = budget / self.room.max(1);
        let mut best_buy = scored(0.0, None);
        let mut most_wanted = scored(0.0, None);
        self.each_offer(budget, |offer, corp, price| {
            let has_room = self.room > 0 || !self.sketch.counts_for_limit(corp);
            let score = offer.score / price.max(budget_a_certificate) as f32;
            if price <= budget && has_room && score > best_buy.score {
                best_buy = scored(score, Some(offer.item));
            }
            if offer.score > most_wanted.score {
                most_wanted = scored(offer.score, Some((corp, price)));
            }
        });
        best_buy.item.or_else(|| {
            let (wanted, price) = most_wanted.item?;
            self.sell_for_better_share(wanted, most_wanted.score, price - budget)
        })
    }

    fn reserve_for_trains(&self) -> i32 {
        let own = self.sketch.corps_run_by(self.seat);
        let needs: f32 = own.map(|corp| self.liability(corp)).sum();
        (self.habits.reserve * needs) as i32
    }

    /// Shows `see` each purchase that the rules allow, whatever it costs, with its company and its price.
    fn each_offer(&self, budget: i32, mut see: impl FnMut(Scored<Trade>, CorpId, i32)) {
        for corp in self.sketch.corps() {
            let company = &self.sketch[corp];
            let is_open = company.unsold + company.pooled > 0
                && company.held(self.seat) < MOST_SHARES
                && !self.dealing.has_sold(corp);
            if !is_open || !self.will_operate(corp, budget) {
                continue;
            }
            let is_new = company.pooled == 0 || company.unsold > 0 && company.par <= company.price;
            let (trade, price) = if is_new || !company.is_floated {
                (Trade::BuyNew(corp), company.par)
            } else {
                (Trade::BuyPooled(corp), company.price)
            };
            let discount = (company.price - price) as f32;
            let gain = self.gain(corp) + discount - self.burden_of_another_share(corp);
            see(scored(gain, trade), corp, price);
        }
    }

    /// Whether it has floated, or the president and this seat can pay for the shares that are missing.
    fn will_operate(&self, corp: CorpId, budget: i32) -> bool {
        let company = &self.sketch[corp];
        let can_float = |president| {
            let affordable = self.sketch.cash(president) / company.par + budget / company.par;
            affordable >= company.unsold - UNSOLD_WHEN_FLOATED
        };
        company.is_floated || company.president.is_some_and(can_float)
    }

    fn burden_of_another_share(&self, corp: CorpId) -> f32 {
        let company = &self.sketch[corp];
        let held = company.held(self.seat);
        if self.runs(corp) || held == 0 {
            0.0
        } else if held >= company.rival_stake(self.seat) {
            self.liability(corp)
        } else {
            self.habits.caution * self.liability(corp)
        }
    }

    /// Sells a poor share, if that brings the `missing` money for a much better one.
    fn sell_for_better_share(&self, wanted: CorpId, gain: f32, missing: i32) -> Option<Trade> {
        if self.dealing.has_traded {
            return None;
        }
        let pays_for_it = |corp: CorpId| corp != wanted && self.sketch[corp].price >= missing;
        best_above(
            self.habits.swap_margin - gain,
            self.worst_share(pays_for_it),
        )
    }
}
