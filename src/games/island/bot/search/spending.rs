//! Purchases, and the bank trades that pay for them.

use std::cmp::Reverse;

use super::Search;
use super::plan::Node;
use crate::games::island::rules::{Hand, Luck, Move, Moves, Purchase, Resource};

/// How many ways to raise the price of one purchase are tried.
const WAYS_TO_PAY: usize = 3;

impl Search<'_> {
    /// Tries each trade by itself, and each purchase with any trades that it needs.
    pub(super) fn try_spending(&mut self, node: &Node) {
        if self.effort.trades_ahead {
            let mut trades = Moves::new();
            node.game.list_bank_trades(&mut trades);
            self.try_each(node, &trades);
        }
        for purchase in Purchase::ALL {
            self.try_purchase(node, purchase);
        }
    }

    fn try_purchase(&mut self, node: &Node, purchase: Purchase) {
        let mut funded = Vec::new();
        self.raise(node, purchase.cost(), &mut funded);
        if funded.is_empty() {
            return;
        }
        // There are many places for a road, so it gets one way to pay.
        if purchase == Purchase::Road {
            funded.truncate(1);
        }
        let mut places = Moves::new();
        node.game.list_purchases(purchase, &mut places);
        for node in &funded {
            self.try_each(node, &places);
        }
    }

    /// Adds the ways to come by `cost` at the bank, giving up the cheapest and most plentiful cards first.
    fn raise(&self, node: &Node, cost: Hand, funded: &mut Vec<Node>) {
        let hand = node.game[self.seat].hand;
        let Some(get) = (cost - hand).kinds().next() else {
            funded.push(node.clone());
            return;
        };
        if node.game.bank[get] == 0 {
            return;
        }
        let spare = hand - cost;
        let rates = node.game.rates(self.seat);
        let can_pay_with = |&give: &Resource| spare[give] >= rates[give];
        let mut gives: heapless::Vec<Resource, 5> = spare.kinds().filter(can_pay_with).collect();
        gives.sort_unstable_by_key(|&give| (rates[give], Reverse(spare[give]), give));
        for give in gives {
            if funded.len() < WAYS_TO_PAY {
                let rate = rates[give];
                let trade = Move::Bank { give, get, rate };
                self.raise(&node.after(trade, Luck::None), cost, funded);
            }
        }
    }
}
