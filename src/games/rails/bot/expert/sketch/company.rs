//! A corporation in a sketch. Its holdings are counted in shares.

use std::cmp::Reverse;

use super::ladder::{Ladder, Marker};
use super::runs::{Fleet, Runs, Survey};
use crate::games::rails::rules::{Game, Holder, MOST_SEATS, SHARE_PERCENT, Seat};
use crate::games::rails::title::{CorpId, TrainKind};

pub const SHARES: i32 = 100 / SHARE_PERCENT;

#[derive(Clone)]
pub struct Company {
    /// Nobody, until it is started.
    pub president: Option<Seat>,
    pub is_floated: bool,
    pub cash: i32,
    pub par: i32,
    pub marker: Marker,
    pub price: i32,
    pub arrival: u32,
    pub held: [i32; MOST_SEATS],
    pub unsold: i32,
    pub pooled: i32,
    /// What it earned on its latest turn.
    pub last_revenue: i32,
    pub runs: Runs,
    fleet: Fleet,
    /// By how much `runs` is known to be wrong for this fleet.
    correction: f32,
}

impl Company {
    pub fn of(game: &Game, corp: CorpId, survey: &mut Survey, ladder: &Ladder) -> Self {
        let real = &game[corp];
        let shares_of = |holder| real.percent(holder) / SHARE_PERCENT;
        let mut fleet = Fleet::new();
        for train in &real.trains {
            let _ = fleet.push(train.kind);
        }
        fleet.sort_by_key(|&kind| Reverse(kind));
        let runs = survey.runs(corp);
        let exact = survey.exact_revenue(game, corp, &fleet);
        Self {
            president: real.president(),
            is_floated: real.floated,
            cash: real.cash,
            par: real.par,
            marker: ladder.marker_on(real.square.unwrap_or_default()),
            price: game.price(corp),
            arrival: 0,
            held: std::array::from_fn(|seat| shares_of(Holder::Player(Seat(seat as u8)))),
            unsold: shares_of(Holder::Ipo),
            pooled: shares_of(Holder::Pool),
            last_revenue: real.revenue,
            correction: exact as f32 - runs.of(fleet.iter().copied()),
            runs,
            fleet,
        }
    }

    pub fn held(&self, seat: Seat) -> i32 {
        self.held[seat.index()]
    }

    /// The most that anyone but `seat` holds.
    pub fn rival_stake(&self, seat: Seat) -> i32 {
        let mut held = self.held;
        held[seat.index()] = 0;
        held.into_iter().fold(0, i32::max)
    }

    pub fn fleet(&self) -> &[TrainKind] {
        &self.fleet
    }

    pub fn revenue(&self) -> f32 {
        let estimate = self.runs.of(self.fleet.iter().copied());
        (estimate + self.correction).max(0.0)
    }

    pub fn add_train(&mut self, kind: TrainKind) {
        let place = self.fleet.partition_point(|&other| other > kind);
        let _ = self.fleet.insert(place, kind);
        self.correction = 0.0;
    }

    pub fn give_up_oldest_train(&mut self) -> Option<TrainKind> {
        self.correction = 0.0;
        self.fleet.pop()
    }

    /// No train is older than a kind that is rusting.
    pub fn rust(&mut self, kind: TrainKind) {
        while self.fleet.last() == Some(&kind) {
            self.give_up_oldest_train();
        }
    }
}
