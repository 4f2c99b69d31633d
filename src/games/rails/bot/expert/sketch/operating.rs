//! An operating round in a sketch.

use std::cmp::Reverse;

use super::company::SHARES;
use super::{Cast, Sketch, Stage};
use crate::games::rails::bot::expert::weights::Habits;
use crate::games::rails::rules::{MOST_KINDS, Operating, Owner, Seat, Step};
use crate::games::rails::title::{CorpId, PrivateTrade};

/// The parts of a company's turn.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Part {
    Building,
    Running,
    Paying,
    Shopping,
    Privates,
}

#[derive(Clone)]
pub struct Turn {
    number: u8,
    rounds: u8,
    /// The first is on turn.
    order: heapless::Vec<CorpId, MOST_KINDS>,
    /// Where that turn goes on.
    part: Part,
}

/// A president could not pay for a train.
pub struct Bankruptcy;

impl Turn {
    pub fn of(turn: &Operating) -> Self {
        let later = turn.queue.iter().copied();
        Self {
            number: turn.number,
            rounds: turn.rounds,
            order: [turn.corp].into_iter().chain(later).collect(),
            part: match turn.step {
                Step::Track if !turn.laid => Part::Building,
                Step::Track | Step::Token | Step::Run => Part::Running,
                Step::Dividend => Part::Paying,
                Step::Trains => Part::Shopping,
                _ => Part::Privates,
            },
        }
    }
}

impl Sketch<'_> {
    pub(super) fn open_operating_round(&mut self, number: u8, rounds: u8) -> Stage {
        for index in 0..self.privates.len() {
            let private = self.privates[index];
            self.pay_from_bank(private.owner, private.income);
        }
        let floated = self.corps().filter(|&corp| self[corp].is_floated);
        let mut order: heapless::Vec<_, MOST_KINDS> = floated.collect();
        order.sort_unstable_by_key(|&corp| (Reverse(self[corp].price), self[corp].arrival));
        Stage::Operating(Turn {
            number,
            rounds,
            order,
            part: Part::Building,
        })
    }

    pub(super) fn play_operating_round(
        &mut self,
        turn: Turn,
        cast: &Cast,
        turns: &mut u32,
    ) -> Stage {
        self.look_ahead(turn.rounds - turn.number);
        self.discard_down_to_limit();
        let mut part = turn.part;
        for (place, &corp) in turn.order.iter().enumerate() {
            *turns += 1;
            if self.operate(corp, part, cast).is_err() {
                return Stage::Over;
            }
            if turn.number == turn.rounds && part <= Part::Shopping {
                self.strip_for_dump(corp, &turn.order[place..], cast);
            }
            part = Part::Building;
        }
        if turn.number < turn.rounds {
            self.open_operating_round(turn.number + 1, turn.rounds)
        } else {
            self.open_stock_round()
        }
    }

    fn operate(&mut self, corp: CorpId, from: Part, cast: &Cast) -> Result<(), Bankruptcy> {
        let president = self[corp].president.unwrap_or_default();
        let habits = cast.habits[president.index()];
        let temper = cast.chance.tempers[president.index()];
        if from <= Part::Building {
            self.build(corp, cast.chance.fortunes[corp.index()]);
        }
        if from <= Part::Running {
            // A revenue is a whole number for each share.
            let a_share = (self[corp].revenue() / SHARES as f32 + 0.5) as i32;
            self[corp].last_revenue = SHARES * a_share;
        }
        if from <= Part::Paying {
            if self[corp].last_revenue == 0 || self.saves(corp, president, habits, temper) {
                self.withhold(corp);
            } else {
                self.pay_out(corp);
            }
        }
        if from <= Part::Shopping {
            self.shop(corp, president, habits)?;
        }
        self.sell_privates(corp, president, 0, habits);
        Ok(())
    }

    fn build(&mut self, corp: CorpId, fortune: f32) {
        let growth = self.growth;
        let era = &growth.eras[self.phase.index()];
        let richness = growth.richness[corp.index()] * fortune;
        self[corp].runs.grow(&era.usual, richness, era.pace);
        self.pay_from_bank(Owner::Corp(corp), -era.spending.min(self[corp].cash));
    }

    fn withhold(&mut self, corp: CorpId) {
        self.pay_from_bank(Owner::Corp(corp), self[corp].last_revenue);
        self.put_marker(corp, self.ladder.at(self[corp].marker).left);
    }

    fn pay_out(&mut self, corp: CorpId) {
        let a_share = self[corp].last_revenue / SHARES;
        for seat in self.seats() {
            self.pay_from_bank(Owner::Player(seat), a_share * self[corp].held(seat));
        }
        self.pay_from_bank(Owner::Corp(corp), a_share * self[corp].pooled);
        self.put_marker(corp, self.ladder.at(self[corp].marker).right);
    }

    /// Whether the president withholds, for a train that is needed or for one that is wanted.
    fn saves(&self, corp: CorpId, president: Seat, habits: &Habits, temper: f32) -> bool {
        let revenue = self[corp].last_revenue as f32 * temper;
        let liability = self.liability(corp);
        if liability > 0.0 {
            return liability <= habits.saving_runs * revenue
                || liability > habits.nerve * self.means(president) as f32;
        }
        let Some(price) = self.cheapest_deal(corp) else {
            return false;
        };
        let missing = (price - self[corp].cash) as f32;
        let runs = if self.is_racing() {
            habits.rush_runs
        } else {
            habits.growth_runs
        };
        let is_in_time = self.outlook.rounds_left >= habits.saving_horizon;
        is_in_time && self.are_late_trains_near() && missing > 0.0 && missing <= runs * revenue
    }

    /// All that a seat could raise for a train.
    pub(super) fn means(&self, seat: Seat) -> i32 {
        let spare = |corp| self.spare_shares(seat, corp) * self[corp].price;
        self.cash(seat) + self.corps().map(spare).sum::<i32>()
    }

    /// The president sells privates to the company, which keeps `spare`.
    pub(super) fn sell_privates(
        &mut self,
        corp: CorpId,
        president: Seat,
        spare: i32,
        habits: &Habits,
    ) {
        if !self.can_sell_privates || self.era().privates != PrivateTrade::ForSale {
            return;
        }
        let is_last_chance = self.trains_until_closing() as f32 <= habits.fire_sale;
        for index in (0..self.privates.len()).rev() {
            let private = self.privates[index];
            let full_price = 2 * private.value;
            let price = full_price.min(self[corp].cash - spare);
            let is_own = private.owner == Owner::Player(president);
            let is_good = price == full_price || is_last_chance && 2 * price >= private.value;
            if is_own && is_good && private.late_income.is_none() {
                self.privates[index].owner = Owner::Corp(corp);
                self[corp].cash -= price;
                self.cash[president.index()] += price;
            }
        }
    }
}
