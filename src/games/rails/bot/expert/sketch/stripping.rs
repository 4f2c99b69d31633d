//! The oldest trick: a president moves one company's trains to another, and leaves the shell to a rival.

use super::stock::{MOST_POOLED, PRESIDENTS_SHARES};
use super::{Cast, Sketch};
use crate::games::rails::rules::Seat;
use crate::games::rails::title::CorpId;

impl Sketch<'_> {
    /// In the last round of a set. Those in `to_come` have yet to run.
    pub(super) fn strip_for_dump(&mut self, buyer: CorpId, to_come: &[CorpId], cast: &Cast) {
        let president = self[buyer].president.unwrap_or_default();
        if !cast.chance.is_ruthless[president.index()] || self.is_bank_broken {
            return;
        }
        let room = self.era().limit.saturating_sub(self[buyer].fleet().len());
        let price = self.cheapest_train().price;
        let least_bill = cast.habits[president.index()].dump_above;
        let victim = self.corps_run_by(president).find(|&corp| {
            let is_ripe =
                !to_come.contains(&corp) && (1..=room).contains(&self[corp].fleet().len());
            is_ripe
                && (price - self[corp].cash) as f32 > least_bill
                && self.can_dump_first(corp, president)
        });
        if let Some(victim) = victim {
            while let Some(kind) = self[victim].give_up_oldest_train() {
                self[buyer].add_train(kind);
            }
        }
    }

    /// Whether a seat that could be made president has its turn too late to sell out.
    fn can_dump_first(&self, corp: CorpId, president: Seat) -> bool {
        let company = &self[corp];
        let kept = company.held(president) - (MOST_POOLED - company.pooled);
        let mut seat = self.seat_after(president);
        while seat != self.priority {
            if company.held(seat) >= PRESIDENTS_SHARES && company.held(seat) > kept {
                return true;
            }
            seat = self.seat_after(seat);
        }
        false
    }
}
