//! Paying out, or saving for a train.

use super::{Bot, WORRY_ROUNDS};
use crate::games::rails::rules::Move;
use crate::games::rails::title::CorpId;

impl Bot<'_> {
    pub(super) fn dividend(&self, corp: CorpId) -> Move {
        let liability = self.liability(corp, WORRY_ROUNDS);
        let saves = if liability > 0.0 {
            self.saves_for_needed_train(corp, liability)
        } else {
            self.saves_for_wanted_train(corp)
        };
        if saves { Move::Withhold } else { Move::PayOut }
    }

    fn saves_for_needed_train(&self, corp: CorpId, liability: f32) -> bool {
        let revenue = self.game[corp].revenue as f32;
        let is_within_reach = liability <= self.style.saving_runs * revenue;
        let will_run_again = self.rounds_left() >= 1.0;
        is_within_reach && will_run_again || liability > self.means_after_payout(corp)
    }

    fn means_after_payout(&self, corp: CorpId) -> f32 {
        let game = self.game;
        let dividend = game[corp].revenue as f32 * self.held(corp) as f32 / 100.0;
        self.means() as f32 + dividend
    }

    fn saves_for_wanted_train(&self, corp: CorpId) -> bool {
        if self.is_too_late_to_save() || !self.are_late_trains_near() {
            return false;
        }
        let Some(price) = self.new_train_deals(corp).map(|deal| deal.price).min() else {
            return false;
        };
        let missing = price - self.game[corp].cash;
        let savings = self.runs_worth_saving(corp) * self.game[corp].revenue as f32;
        missing > 0 && missing as f32 <= savings
    }

    fn runs_worth_saving(&self, corp: CorpId) -> f32 {
        let mut runs = self.style.growth_runs;
        // When the dear trains are not selling, somebody has to save for one.
        if !self.has_permanent_train(corp) {
            runs = runs.max(self.style.saving_runs);
        }
        if self.is_racing() {
            runs = runs.max(self.style.rush_runs);
        }
        runs
    }

    pub(super) fn is_too_late_to_save(&self) -> bool {
        self.rounds_left() < self.style.saving_horizon
    }
}
