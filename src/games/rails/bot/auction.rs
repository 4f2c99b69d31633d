//! Bidding for privates.

use super::{Bot, best, scored};
use crate::games::rails::rules::{Auction, Move, Owner};
use crate::games::rails::title::PrivateId;

/// The most that chance adds to the gain from a private.
const WHIM: f32 = 20.0;
/// A player who has spent no more than this may buy the cheapest private, whatever its budget.
const NEXT_TO_NOTHING: i32 = 20;

impl Bot<'_> {
    pub(super) fn bid(&self, auction: &Auction) -> Option<Move> {
        let committed = self.spent_and_bid(auction)?;
        let mut bids = Vec::new();
        for private in self.game.privates_of(Owner::Bank) {
            let whim = WHIM * self.whim();
            let range = auction.bid_range(self.game, private);
            let price = *range.start();
            let elsewhere = committed - auction.bid_of(self.seat, private);
            let gain = self.worth_of_private(private) - price as f32;
            let is_wanted = gain >= 0.0 && !self.leads(auction, private);
            if is_wanted
                && !range.is_empty()
                && self.fits_budget(auction, private, price, elsewhere)
            {
                bids.push(scored(gain + whim, Move::Bid { private, price }));
            }
        }
        Some(best(bids)?.item)
    }

    fn spent_and_bid(&self, auction: &Auction) -> Option<i32> {
        let game = self.game;
        let starting_cash = game.title.seating(game.seat_count())?.cash;
        Some(starting_cash - auction.free_cash(game, self.seat))
    }

    fn worth_of_private(&self, private: PrivateId) -> f32 {
        self.game.value(private) as f32 * self.style.private_premium.max(1.0)
    }

    fn leads(&self, auction: &Auction, private: PrivateId) -> bool {
        auction.highest_bid(private) == Some(auction.bid_of(self.seat, private))
    }

    fn fits_budget(
        &self,
        auction: &Auction,
        private: PrivateId,
        price: i32,
        elsewhere: i32,
    ) -> bool {
        let budget = self.style.auction_budget * self.elbow_room();
        let may_stretch = elsewhere <= NEXT_TO_NOTHING && auction.is_cheapest(self.game, private);
        (elsewhere + price) as f32 <= budget || may_stretch
    }
}
