//! Bidding for privates, and selling them on.

use super::{Bot, best};
use crate::games::rails::rules::{Auction, Move, Owner};
use crate::games::rails::title::{CorpId, Power, PrivateId};

impl Bot<'_> {
    pub(super) fn bid(&self, auction: &Auction) -> Option<Move> {
        let (game, seat) = (self.game, self.seat);
        let seats = game.seats().count() as f32;
        let starting_cash = game
            .title
            .seatings
            .iter()
            .find(|seating| seating.players as f32 == seats)?
            .cash;
        let own_bid = |private| {
            auction
                .bids(private)
                .find(|&(bidder, _)| bidder == seat)
                .map_or(0, |(_, bid)| bid)
        };
        let committed = starting_cash - game.cash(seat)
            + game.privates_of(Owner::Bank).map(own_bid).sum::<i32>();
        let gain = |private: PrivateId| {
            let (range, is_cheapest) = (
                game.bid_range(auction, private),
                game.cheapest_private() == Some(private),
            );
            let (price, spent) = (*range.start(), committed - own_bid(private));
            // With fewer players there are more privates for each. One with none may stretch to any.
            let is_affordable = (spent + price) as f32
                <= self.style.auction_budget * (4.0 / seats).max(1.0)
                || spent <= 20 && is_cheapest;
            let leads = own_bid(private) > 0
                && auction
                    .bids(private)
                    .all(|(_, bid)| bid <= own_bid(private));
            let gain =
                game.value(private) as f32 * self.style.private_premium.max(1.0) - price as f32;
            (!range.is_empty() && is_affordable && !leads && gain >= 0.0)
                .then_some((gain + 20.0 * self.whim(), Move::Bid { private, price }))
        };
        best(game.privates_of(Owner::Bank).filter_map(gain)).map(|(_, bid)| bid)
    }

    /// Sells one of its privates to its own corporation, which keeps `spare`.
    pub(super) fn sell_private(&self, corp: CorpId, spare: i32) -> Option<Move> {
        let (game, is_last_chance) = (self.game, self.trains_until_closing() <= 3);
        let sale = |private| {
            let range = game.private_range(corp, private);
            let wanted = (game.value(private) as f32
                * (1.0 + self.style.private_price.clamp(0.0, 1.0))) as i32;
            let price = wanted.min(*range.end()).min(game[corp].cash - spare);
            let pays_for_ever = matches!(game.power(private), Some(Power::Survives { .. }));
            let is_good =
                range.contains(&price) && !pays_for_ever && (price == wanted || is_last_chance);
            is_good.then_some((price as f32, Move::BuyPrivate { private, price }))
        };
        best(game.privates_of(Owner::Player(self.seat)).filter_map(sale)).map(|(_, sale)| sale)
    }
}
