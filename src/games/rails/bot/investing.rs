//! Buying shares of corporations that are started.

use super::{Bot, Scored, WORRY_ROUNDS, best, best_above, scored};
use crate::games::rails::rules::{Holder, MOST_HELD, Move, SHARE_PERCENT, Stock, UNSOLD_AT_FLOAT};
use crate::games::rails::title::CorpId;

/// The most that chance adds to a share's score, as a part of it.
const WHIM: f32 = 0.1;
/// From a share of a corporation that is not going to float.
const GAIN_OF_DEAD_SHARE: f32 = -1.0;
const LEAST_SWAP_MARGIN: f32 = 5.0;

/// A share on sale.
type Share = (CorpId, Holder);

impl Bot<'_> {
    pub(super) fn invest(&self, stock: &Stock) -> Option<Move> {
        let budget = self.cash() - self.reserve_for_trains();
        match self.best_affordable_share(stock, budget) {
            Some((corp, from)) => self.game.purchase(corp, from),
            None => self.sell_for_better_share(stock, budget),
        }
    }

    fn reserve_for_trains(&self) -> i32 {
        let need = |corp| self.liability(corp, self.rounds_a_set());
        let needs: f32 = self.own_corps().map(need).sum();
        (self.style.reserve * needs) as i32
    }

    fn best_affordable_share(&self, stock: &Stock, budget: i32) -> Option<Share> {
        let game = self.game;
        let room = game
            .certificate_limit()
            .saturating_sub(game.certificates(self.seat));
        let budget_a_certificate = budget / room.max(1) as i32;
        let mut shares = Vec::new();
        for (corp, from) in stock.legal_buys(game) {
            let price = game.share_price(corp, from);
            if price > budget {
                continue;
            }
            // While money is scarcer than certificates, cheap shares go further.
            let outlay = price.max(budget_a_certificate).max(1);
            let score = self.gain_from_buying(corp, from, budget) / outlay as f32;
            shares.push(scored(score * (1.0 + WHIM * self.whim()), (corp, from)));
        }
        best_above(0.0, shares)
    }

    fn gain_from_buying(&self, corp: CorpId, from: Holder, budget: i32) -> f32 {
        let game = self.game;
        let will_run = game[corp].floated || from == Holder::Ipo && self.could_float(corp, budget);
        if !will_run {
            return GAIN_OF_DEAD_SHARE;
        }
        let discount = game.price(corp) - game.share_price(corp, from);
        self.share_gain(corp) + discount as f32 - self.burden_of_another_share(corp)
    }

    /// Whether the president and this seat can pay for the shares that are missing.
    fn could_float(&self, corp: CorpId, budget: i32) -> bool {
        let shares = &self.game[corp];
        let missing = (shares.percent(Holder::Ipo) - UNSOLD_AT_FLOAT) / SHARE_PERCENT;
        let presidents_cash = shares.president().map_or(0, |seat| self.game.cash(seat));
        presidents_cash / shares.par + budget / shares.par >= missing
    }

    fn burden_of_another_share(&self, corp: CorpId) -> f32 {
        let held = self.held(corp);
        let takes_over = !self.runs(corp) && held >= self.game.rival_stake(corp, self.seat);
        if takes_over {
            self.liability(corp, WORRY_ROUNDS)
        } else {
            self.risk(corp, held + SHARE_PERCENT)
        }
    }

    /// Sells a poor share, if that pays for a much better one.
    fn sell_for_better_share(&self, stock: &Stock, budget: i32) -> Option<Move> {
        if stock.has_traded() {
            return None;
        }
        let game = self.game;
        let wanted = self.most_wanted_share(stock, budget)?;
        let margin = self.style.swap_margin.max(LEAST_SWAP_MARGIN);
        let sale = self.sell_worst_share(wanted.score - margin)?;
        let Move::Sell { corp: sold, .. } = sale else {
            return None;
        };
        let (corp, from) = wanted.item;
        let pays_for_it = budget + game.price(sold) >= game.share_price(corp, from);
        (sold != corp && pays_for_it).then_some(sale)
    }

    /// Whatever it costs.
    fn most_wanted_share(&self, stock: &Stock, budget: i32) -> Option<Scored<Share>> {
        let is_open = |&(corp, _): &Share| {
            self.game[corp].floated
                && self.held(corp) < MOST_HELD
                && !stock.has_sold(self.seat, corp)
        };
        let score = |(corp, from)| scored(self.gain_from_buying(corp, from, budget), (corp, from));
        best(self.game.shares_on_sale().filter(is_open).map(score))
    }
}
