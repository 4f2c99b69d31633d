//! A turn in the stock round, and the reasons to sell.

use super::{Bot, Scored, best, best_above, scored};
use crate::games::rails::rules::{
    Holder, MOST_HELD, Move, PRESIDENTS_PERCENT, SHARE_PERCENT, Stock,
};
use crate::games::rails::title::CorpId;

/// A smaller risk is never worth a sale.
const TRIFLING_RISK: f32 = 5.0;

impl Bot<'_> {
    pub(super) fn trade(&self, stock: &Stock) -> Option<Move> {
        if stock.must_sell(self.game) {
            return self.sell_down_to_limit();
        }
        if stock.bought {
            return None;
        }
        if let Some(corp) = self.own_corps().find(|&corp| !self.game[corp].floated) {
            return self.work_towards_float(stock, corp);
        }
        self.get_out()
            .or_else(|| self.start_corporation(stock))
            .or_else(|| self.invest(stock))
    }

    fn sell_down_to_limit(&self) -> Option<Move> {
        let game = self.game;
        let has_too_many = game.certificates(self.seat) > game.certificate_limit();
        let helps = |&corp: &CorpId| {
            self.held(corp) > MOST_HELD || has_too_many && game.counts_for_limit(corp)
        };
        let corps = game.title.corp_ids().filter(helps);
        let sales = corps.filter_map(|corp| self.scored_sale(corp, SHARE_PERCENT));
        Some(best(sales)?.item)
    }

    fn work_towards_float(&self, stock: &Stock, corp: CorpId) -> Option<Move> {
        let can_buy = stock
            .legal_buys(self.game)
            .any(|buy| buy == (corp, Holder::Ipo));
        if can_buy {
            self.game.purchase(corp, Holder::Ipo)
        } else {
            self.raise_cash()
        }
    }

    /// Leaves a corporation that is about to need a dear train, or makes sure that it cannot be left with one.
    fn get_out(&self) -> Option<Move> {
        self.game.title.corp_ids().find_map(|corp| {
            if self.runs(corp) {
                self.dump(corp)
            } else {
                self.dodge_dump(corp)
            }
        })
    }

    fn dump(&self, corp: CorpId) -> Option<Move> {
        let game = self.game;
        let percent = game.legal_sales(corp).last()?;
        let hands_over = game.rival_stake(corp, self.seat) > self.held(corp) - percent;
        let has_spare_train = self
            .own_corps()
            .any(|other| other != corp && game[other].trains.len() > 1);
        if !hands_over || has_spare_train {
            return None;
        }
        let is_doomed = self.liability(corp, self.rounds_a_set()) > self.style.dump_above;
        is_doomed.then(|| game.sale(self.seat, corp, percent))
    }

    /// A holder of one share cannot be made president.
    fn dodge_dump(&self, corp: CorpId) -> Option<Move> {
        let held = self.held(corp);
        let is_too_risky = held >= PRESIDENTS_PERCENT
            && self.risk(corp, held) > self.share_gain(corp).max(TRIFLING_RISK);
        if is_too_risky {
            self.sell_up_to(corp, held - SHARE_PERCENT)
        } else {
            None
        }
    }

    /// Sells all that it can of the worst corporation that somebody else runs.
    pub(super) fn raise_cash(&self) -> Option<Move> {
        let corps = self
            .corps_with_spare_shares()
            .filter(|&corp| !self.runs(corp));
        let sales = corps.filter_map(|corp| self.scored_sale(corp, self.spare_percent(corp)));
        Some(best(sales)?.item)
    }

    /// Sells its worst share, if that gains less than `bar`.
    pub(super) fn sell_worst_share(&self, bar: f32) -> Option<Move> {
        let corps = self.corps_with_spare_shares();
        let sales = corps.filter_map(|corp| self.scored_sale(corp, SHARE_PERCENT));
        best_above(-bar, sales)
    }

    fn corps_with_spare_shares(&self) -> impl Iterator<Item = CorpId> {
        let corps = self.game.title.corp_ids();
        corps.filter(|&corp| self.spare_percent(corp) > 0)
    }

    /// The less that a share would gain, the better it is to sell.
    fn scored_sale(&self, corp: CorpId, percent: i32) -> Option<Scored<Move>> {
        let sale = self.sell_up_to(corp, percent)?;
        Some(scored(-self.share_gain(corp), sale))
    }

    fn sell_up_to(&self, corp: CorpId, most: i32) -> Option<Move> {
        let sizes = self.game.legal_sales(corp);
        let percent = sizes.take_while(|&size| size <= most).last()?;
        Some(self.game.sale(self.seat, corp, percent))
    }
}
