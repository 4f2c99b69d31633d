//! What the seats in a sketch expect. It is worked out when it changes, and not for each decision.

use super::Sketch;
use super::company::SHARES;
use crate::games::rails::rules::MOST_KINDS;
use crate::games::rails::title::{CorpId, TrainKind};

/// Trains go at under two a round.
const ROUNDS_A_TRAIN: f32 = 0.6;
/// The last kind is so dear that it takes this many rounds more.
const WAIT_FOR_LAST_KIND: f32 = 2.5;
/// The bank is expected to pay at least this in each round.
const LEAST_PAID_A_ROUND: i32 = 500;
const REVENUE_GROWTH: f32 = 1.15;
/// How far ahead, in operating rounds, a president worries about paying for a train.
const WORRY_ROUNDS: f32 = 3.0;
/// A company with no track yet is still expected to run for this much for each stop of its train.
const LEAST_REVENUE_A_STOP: f32 = 22.0;
const STOPS_OF_UNLIMITED_TRAIN: u8 = 8;

#[derive(Clone, Default)]
pub struct Outlook {
    /// The operating rounds that are still to begin.
    pub rounds_left: f32,
    /// For each kind of train, the rounds until it rusts.
    lives: [f32; MOST_KINDS],
    pub ratings: [Rating; MOST_KINDS],
}

/// Of one share, in a stock round.
#[derive(Clone, Copy, Default)]
pub struct Rating {
    /// In the coming set of rounds.
    pub dividends: f32,
    pub rise: f32,
    /// In one round after that, if there is one.
    pub later_dividends: f32,
    /// What the president may have to pay for a train.
    pub liability: f32,
}

impl Sketch<'_> {
    /// `in_this_set` is how many operating rounds are certain to begin.
    pub(super) fn look_ahead(&mut self, in_this_set: u8) {
        let set = i32::from(self.era().rounds);
        let revenues: i32 = self
            .companies
            .iter()
            .map(|company| company.last_revenue)
            .sum();
        let paid_a_round = REVENUE_GROWTH * revenues.max(LEAST_PAID_A_ROUND) as f32;
        let beyond = self.bank as f32 / paid_a_round - f32::from(in_this_set);
        let more_sets = if self.is_bank_broken || beyond <= 0.0 {
            0
        } else {
            1 + beyond as i32 / set
        };
        self.outlook.rounds_left = (i32::from(in_this_set) + more_sets * set) as f32;
        self.look_at_depot();
    }

    pub(super) fn look_at_depot(&mut self) {
        self.outlook.lives = [f32::MAX; MOST_KINDS];
        let mut to_be_sold = 1;
        for kind in self.title.train_kinds() {
            let spec = &self.title[kind];
            if let Some(rusted) = spec.rusts {
                let wait = if spec.count.is_none() {
                    WAIT_FOR_LAST_KIND
                } else {
                    0.0
                };
                self.outlook.lives[rusted.index()] = to_be_sold as f32 * ROUNDS_A_TRAIN + wait;
            }
            to_be_sold += self.trains_in_bank[kind.index()];
        }
    }

    /// How many more rounds a kind of train is likely to run.
    pub(super) fn life(&self, kind: TrainKind) -> f32 {
        self.outlook.lives[kind.index()].min(self.outlook.rounds_left)
    }

    /// What a president is likely to pay for the company's next train, before long.
    pub(super) fn liability(&self, corp: CorpId) -> f32 {
        let company = &self[corp];
        let newest = company.fleet().first().copied();
        let life = newest.map_or(0.0, |kind| self.life(kind));
        if !company.is_floated || life >= WORRY_ROUNDS.min(self.outlook.rounds_left) {
            return 0.0;
        }
        // By the time that its trains rust, the train that rusts them is the one on sale.
        let mut kinds = self.title.train_kinds();
        let scrapper = kinds.find(|&kind| newest.is_some() && self.title[kind].rusts == newest);
        let needed = scrapper.unwrap_or_else(|| self.next_kind());
        (self.title[needed].price - company.cash).max(0) as f32
    }

    pub(super) fn rate_all_shares(&mut self) {
        for corp in self.corps() {
            if self[corp].president.is_some() {
                self.rate_share(corp);
            }
        }
    }

    pub(super) fn rate_share(&mut self, corp: CorpId) {
        let set = self.era().rounds;
        let mut marker = self[corp].marker;
        let mut revenues = 0.0;
        for round in 0..set {
            let revenue = self.revenue_in(corp, round.into());
            let rung = self.ladder.at(marker);
            marker = if revenue > 0.0 { rung.right } else { rung.left };
            revenues += revenue;
        }
        let is_last_set = self.outlook.rounds_left <= f32::from(set);
        let later_revenue = if is_last_set {
            0.0
        } else {
            self.revenue_in(corp, set.into())
        };
        self.outlook.ratings[corp.index()] = Rating {
            dividends: revenues / SHARES as f32,
            rise: (self.ladder.at(marker).price - self[corp].price) as f32,
            later_dividends: later_revenue / SHARES as f32,
            liability: self.liability(corp),
        };
    }

    /// Once its trains are gone a company loses a round, and then runs a new one.
    fn revenue_in(&self, corp: CorpId, round: f32) -> f32 {
        let company = &self[corp];
        let life = company.fleet().first().map_or(0.0, |&kind| self.life(kind));
        if round < life {
            let running = company.fleet().iter().copied();
            company
                .runs
                .of(running.filter(|&kind| round < self.life(kind)))
        } else if round >= life + 1.0 {
            let kind = self.next_kind();
            let stops = self.title[kind].stops.unwrap_or(STOPS_OF_UNLIMITED_TRAIN);
            company
                .runs
                .of([kind])
                .max(LEAST_REVENUE_A_STOP * f32::from(stops))
        } else {
            0.0
        }
    }
}
