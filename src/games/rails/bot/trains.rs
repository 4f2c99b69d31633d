//! Buying trains.

use super::style::is_on;
use super::{Bot, Scored, best, scored};
use crate::games::rails::rules::{Action, Actor, Move, Operating, TrainDeal};
use crate::games::rails::title::CorpId;

/// A corporation with the price of this many trains has money to burn.
const RICH_IN_TRAINS: i32 = 4;
/// With this many, it buys no train just to use its money.
const ENOUGH_TRAINS: usize = 3;

impl Bot<'_> {
    pub(super) fn shop(&self, turn: &Operating) -> Option<Action> {
        let buyer = Actor::Corp(turn.corp);
        let is_forced = turn.must_buy_train(self.game);
        let deal = self.best_new_train(turn.corp);
        if let Some(sale) = self.last_sale_of_private(turn, deal.as_ref()) {
            return Some(buyer.does(sale));
        }
        if let Some(deal) = deal
            && (is_forced || self.is_worth_buying(turn.corp, &deal))
        {
            return Some(buyer.does(deal.item.into()));
        }
        if let Some(transfer) = self.transfer(turn, is_forced) {
            return Some(transfer);
        }
        if is_forced {
            self.pay_from_pocket(turn)
        } else {
            None
        }
    }

    /// The best train that the corporation can pay for, with its merit.
    fn best_new_train(&self, corp: CorpId) -> Option<Scored<TrainDeal>> {
        let cash = self.game[corp].cash;
        let affordable = self.new_train_deals(corp).filter(|deal| deal.price <= cash);
        best(affordable.map(|deal| scored(self.merit(corp, deal), deal)))
    }

    /// When the next train closes the privates, it sells one first, and leaves the corporation the train's price.
    fn last_sale_of_private(
        &self,
        turn: &Operating,
        deal: Option<&Scored<TrainDeal>>,
    ) -> Option<Move> {
        if self.trains_until_closing() > 1 {
            return None;
        }
        let price = match deal {
            Some(deal) => deal.item.price,
            None => self.game.cheapest_train_price(),
        };
        self.sell_private(turn, price)
    }

    fn is_worth_buying(&self, corp: CorpId, deal: &Scored<TrainDeal>) -> bool {
        let merit = deal.score;
        let is_tolerable = merit > -(deal.item.price as f32);
        merit > 0.0 || is_tolerable && self.uses_idle_money(corp, deal.item)
    }

    /// Idle money is worth nothing at the end, and a newer train is insurance.
    fn uses_idle_money(&self, corp: CorpId, deal: TrainDeal) -> bool {
        let is_newer =
            deal.trade_in.is_none() && self.kinds(corp).all(|kind| kind < deal.train.kind);
        let is_rich = self.game[corp].cash >= RICH_IN_TRAINS * deal.price;
        (is_newer || is_rich) && self.game[corp].trains.len() < ENOUGH_TRAINS
    }

    /// Buys a train from another of its corporations, to put one where it is needed and the money where it can buy more.
    fn transfer(&self, turn: &Operating, is_forced: bool) -> Option<Action> {
        let game = self.game;
        let buyer = turn.corp;
        let cash = game[buyer].cash;
        if !is_on(self.style.moves_trains) || cash <= 0 {
            return None;
        }
        let mut sellers = self.own_corps().filter(|&corp| corp != buyer);
        sellers.find_map(|seller| {
            let deal = TrainDeal::for_cash(self.oldest_train(seller)?, cash);
            let purchase = Actor::Corp(buyer).does(deal.into());
            let has_spare = game[seller].trains.len() > 1;
            let is_rescue = is_forced && (has_spare || self.needs_both_purses(buyer, seller));
            let is_good = is_rescue || self.pools_money(cash, seller);
            (is_good && game.allows(&purchase)).then_some(purchase)
        })
    }

    /// Whether a new train can be paid for with the seller's money added, and not without it. Only then is a last
    /// train moved, or it would be passed to and fro and never run.
    fn needs_both_purses(&self, buyer: CorpId, seller: CorpId) -> bool {
        let game = self.game;
        let missing = game.cheapest_train_price() - game[buyer].cash - self.means();
        (1..=game[seller].cash).contains(&missing)
    }

    /// Whether neither corporation can buy a new train alone, and the seller could with the buyer's `cash`.
    fn pools_money(&self, cash: i32, seller: CorpId) -> bool {
        let game = self.game;
        let price = game.cheapest_train_price();
        let is_stuck = game[seller].cash < price || game[seller].trains.len() == game.era().limit;
        let pooled = game[seller].cash + cash + self.help_from_pocket(seller);
        cash < price && is_stuck && pooled >= price && !self.is_too_late_to_save()
    }

    /// A president may help only a corporation that is left with no train.
    fn help_from_pocket(&self, seller: CorpId) -> i32 {
        let sells_last_train = self.game[seller].trains.len() <= 1;
        if sells_last_train && self.is_racing() {
            self.cash().min(self.style.pocket as i32)
        } else {
            0
        }
    }

    fn pay_from_pocket(&self, turn: &Operating) -> Option<Action> {
        let game = self.game;
        let buyer = Actor::Corp(turn.corp);
        if turn.shortfall(game) > 0 {
            return Some(self.sell_for_train().unwrap_or(buyer.does(Move::Bankrupt)));
        }
        let cheapest = game
            .trains_on_sale()
            .min_by_key(|train| game.title[train.kind].price)?;
        let deal = TrainDeal::for_cash(cheapest, game.title[cheapest.kind].price);
        Some(buyer.does(deal.into()))
    }

    /// As much as it may of the shares that return the least.
    fn sell_for_train(&self) -> Option<Action> {
        let game = self.game;
        let largest_sale = |corp| {
            let sale = game.sale(self.seat, corp, game.legal_sales(corp).last()?);
            Some(scored(-self.share_return(corp), sale))
        };
        let sale = best(game.title.corp_ids().filter_map(largest_sale))?;
        Some(Actor::Player(self.seat).does(sale.item))
    }
}
