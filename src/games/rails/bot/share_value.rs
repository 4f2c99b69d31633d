//! What a share is likely to bring in, and to cost.

use super::{Bot, WORRY_ROUNDS};
use crate::games::rails::rules::{Holder, MOST_IN_POOL, PRESIDENTS_PERCENT};
use crate::games::rails::title::CorpId;
use crate::grid::Direction;

const SHARES: f32 = 10.0;
/// A corporation's latest revenue is trusted up to this, even if its trains would now earn less.
const TRUSTED_REVENUE: i32 = 100;
const REVENUE_A_STOP: f32 = 32.0;
const REVENUE_OF_UNLIMITED_TRAIN: f32 = 300.0;
/// One chance in this many that a president leaves a corporation to someone else.
const ODDS_OF_A_DUMP: f32 = 10.0;
/// The same for one that has trains to be taken, and for one that has lost them.
const ODDS_OF_STRIPPING: f32 = 5.0;
const ODDS_ONCE_STRIPPED: f32 = 1.5;

impl Bot<'_> {
    /// What one share is likely to bring in before the next stock round, and a little after.
    pub(super) fn share_gain(&self, corp: CorpId) -> f32 {
        let market = &self.game.title.market;
        let Some(mut square) = self.game[corp].square else {
            return 0.0;
        };
        let mut dividends = 0.0;
        for revenue in self.coming_revenues(corp) {
            dividends += revenue.unwrap_or(0.0) / SHARES;
            let direction = if revenue.is_some() {
                Direction::Right
            } else {
                Direction::Left
            };
            square = market.moved(square, direction);
        }
        let rise = market.price(square) - self.game.price(corp);
        let loyalty = if self.runs(corp) {
            self.style.loyalty
        } else {
            0.0
        };
        dividends + self.style.growth * rise as f32 + loyalty
    }

    /// One for each round. Once its trains are gone a corporation loses a round, and then runs a new one.
    fn coming_revenues(&self, corp: CorpId) -> impl Iterator<Item = Option<f32>> {
        let trusted = self.game[corp].revenue.min(TRUSTED_REVENUE);
        let revenue = self.revenue(corp).max(trusted) as f32;
        let life = self.life_of_fleet(corp);
        let with_new_train = self.revenue_of_next_train();
        let rounds = self.game.era().rounds + u8::from(self.expects_another_set());
        (0..rounds).map(f32::from).map(move |round| {
            if round < life {
                Some(revenue)
            } else if round >= life + 1.0 {
                Some(with_new_train)
            } else {
                None
            }
        })
    }

    fn revenue_of_next_train(&self) -> f32 {
        match self.game.title[self.next_kind()].stops {
            Some(stops) => REVENUE_A_STOP * f32::from(stops),
            None => REVENUE_OF_UNLIMITED_TRAIN,
        }
    }

    fn expects_another_set(&self) -> bool {
        self.rounds_left() > self.rounds_a_set()
    }

    pub(super) fn share_return(&self, corp: CorpId) -> f32 {
        self.share_gain(corp) / self.game.price(corp).max(1) as f32
    }

    /// What it stands to lose if it holds `percent` and the president walks away.
    pub(super) fn risk(&self, corp: CorpId, percent: i32) -> f32 {
        let could_inherit = percent >= PRESIDENTS_PERCENT && !self.runs(corp);
        if !could_inherit || !self.expects_another_set() {
            return 0.0;
        }
        let of_rust = self.liability(corp, WORRY_ROUNDS) / ODDS_OF_A_DUMP;
        self.style.caution * of_rust.max(self.risk_of_stripping(corp))
    }

    /// A president with a second corporation can move the trains there first.
    fn risk_of_stripping(&self, corp: CorpId) -> f32 {
        let game = self.game;
        let is_sister =
            |&other: &CorpId| other != corp && game[other].president() == game[corp].president();
        let mut sisters = game.title.corp_ids().filter(is_sister);
        let bill = (game.cheapest_train_price() - game[corp].cash).max(0) as f32;
        let odds = if game[corp].trains.is_empty() {
            sisters.next().map(|_| ODDS_ONCE_STRIPPED)
        } else {
            let has_room = |&sister: &CorpId| game.has_room_for_train(sister);
            sisters.find(has_room).map(|_| ODDS_OF_STRIPPING)
        };
        odds.map_or(0.0, |odds| bill / odds)
    }

    /// How much of a corporation it can sell with no change of president.
    pub(super) fn spare_percent(&self, corp: CorpId) -> i32 {
        let game = self.game;
        let kept = if self.runs(corp) {
            game.rival_stake(corp, self.seat).max(PRESIDENTS_PERCENT)
        } else {
            0
        };
        let room_in_pool = MOST_IN_POOL - game[corp].percent(Holder::Pool);
        (self.held(corp) - kept).min(room_in_pool).max(0)
    }

    /// All that it could raise for a train.
    pub(super) fn means(&self) -> i32 {
        let corps = self.game.title.corp_ids();
        self.cash() + corps.map(|corp| self.spare_value(corp)).sum::<i32>()
    }

    pub(super) fn spare_value(&self, corp: CorpId) -> i32 {
        self.game.market_value(corp, self.spare_percent(corp))
    }
}
