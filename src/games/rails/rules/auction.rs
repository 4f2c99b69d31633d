//! The opening auction of the privates.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::illegal::{Verdict, require};
use super::{Event, Game, MOST_KINDS, MOST_SEATS, Move, Owner, Round, Seat};
use crate::games::rails::title::PrivateId;

const LEAST_RAISE: i32 = 5;
/// The only private whose price falls when everyone passes.
const FIRST_PRIVATE: PrivateId = PrivateId(0);
const PRICE_FALL: i32 = 5;
const NO_BID: i32 = 0;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Auction {
    /// Whose normal turn it is. A contest does not move it.
    seat: Seat,
    passes: usize,
    discount: i32,
    bids: [[i32; MOST_SEATS]; MOST_KINDS],
}

fn cheapest_unsold(game: &Game) -> Option<PrivateId> {
    game.privates_of(Owner::Bank).next()
}

/// Questions and checks.
impl Auction {
    pub fn bids(&self, private: PrivateId) -> impl Iterator<Item = (Seat, i32)> + Clone + use<> {
        let seats = (0..).map(Seat);
        seats
            .zip(self.bids[private.index()])
            .filter(|&(_, bid)| bid > NO_BID)
    }

    /// 0 if the player has none.
    pub fn bid_of(&self, seat: Seat, private: PrivateId) -> i32 {
        self.bids[private.index()][seat.index()]
    }

    pub fn highest_bid(&self, private: PrivateId) -> Option<i32> {
        self.bids(private).map(|(_, bid)| bid).max()
    }

    /// The private whose bidders are settling it among themselves.
    pub fn contested(&self, game: &Game) -> Option<PrivateId> {
        cheapest_unsold(game).filter(|&private| self.highest_bid(private).is_some())
    }

    pub fn is_cheapest(&self, game: &Game, private: PrivateId) -> bool {
        cheapest_unsold(game) == Some(private)
    }

    /// Whether an offer for this private buys it at once.
    pub fn is_purchase(&self, game: &Game, private: PrivateId) -> bool {
        self.is_cheapest(game, private) && self.highest_bid(private).is_none()
    }

    /// In a contest, the lowest bidder acts.
    pub(super) fn bidder(&self, game: &Game) -> Seat {
        let Some(private) = self.contested(game) else {
            return self.seat;
        };
        let lowest = self.bids(private).min_by_key(|&(_, bid)| bid);
        lowest.map_or(self.seat, |(seat, _)| seat)
    }

    /// The cash that a player's bids do not tie up.
    pub fn free_cash(&self, game: &Game, seat: Seat) -> i32 {
        let tied_up: i32 = self.bids.iter().map(|bids| bids[seat.index()]).sum();
        game.cash(seat) - tied_up
    }

    /// What the player on turn may offer. It is empty if they cannot.
    pub fn bid_range(&self, game: &Game, private: PrivateId) -> RangeInclusive<i32> {
        let seat = self.bidder(game);
        let means = self.free_cash(game, seat) + self.bid_of(seat, private);
        if self.is_purchase(game, private) {
            let price = game.value(private) - self.discount;
            return price..=price.min(means);
        }
        let to_beat = self.highest_bid(private).unwrap_or(game.value(private));
        let most = if self.is_open(game, private) {
            means
        } else {
            0
        };
        to_beat + LEAST_RAISE..=most
    }

    /// A contest shuts all the other privates.
    fn is_open(&self, game: &Game, private: PrivateId) -> bool {
        self.contested(game)
            .is_none_or(|contested| contested == private)
    }

    pub(super) fn is_over(&self, game: &Game) -> bool {
        cheapest_unsold(game).is_none()
    }

    /// The lowest offer for each private, legal or not.
    pub(super) fn candidates(&self, game: &Game) -> Vec<Move> {
        let lowest_offer = |private| Move::Bid {
            private,
            price: *self.bid_range(game, private).start(),
        };
        game.privates_of(Owner::Bank).map(lowest_offer).collect()
    }

    pub(super) fn check(&self, game: &Game, play: &Move) -> Verdict {
        let Move::Bid { private, price } = *play else {
            return Ok(());
        };
        require(
            self.is_open(game, private),
            "only the contested private may be bid on",
        )?;
        let range = self.bid_range(game, private);
        require(
            price >= *range.start(),
            "a bid must be 5 above the value and every other bid, and a purchase is at the price",
        )?;
        require(
            !self.is_purchase(game, private) || price == *range.start(),
            "the cheapest private is bought at its price",
        )?;
        require(
            price <= *range.end(),
            "that is more than the cash that the player's other bids leave free",
        )
    }
}

/// Moves.
impl Auction {
    pub(super) fn play(mut self, game: &mut Game, play: &Move) -> Round {
        let seat = self.bidder(game);
        match (self.contested(game), play) {
            (Some(_), &Move::Bid { private, price }) => self.set_bid(seat, private, price),
            (Some(private), _) => self.set_bid(seat, private, NO_BID),
            (None, &Move::Bid { private, price }) => self.buy_or_bid(game, private, price),
            (None, _) => self.pass(game),
        }
        self.settle_lone_bids(game);
        Round::Auction(self)
    }

    pub(super) fn close(self, game: &mut Game) {
        game.priority = self.seat;
    }

    fn set_bid(&mut self, seat: Seat, private: PrivateId, bid: i32) {
        self.bids[private.index()][seat.index()] = bid;
    }

    fn buy_or_bid(&mut self, game: &mut Game, private: PrivateId, price: i32) {
        if self.is_cheapest(game, private) {
            game.award(private, self.seat, price);
            self.discount = 0;
        } else {
            self.set_bid(self.seat, private, price);
        }
        self.seat = game.seat_after(self.seat);
        self.passes = 0;
    }

    fn pass(&mut self, game: &mut Game) {
        self.seat = game.seat_after(self.seat);
        self.passes += 1;
        if self.passes < game.seat_count() {
            return;
        }
        self.passes = 0;
        if game.owner(FIRST_PRIVATE) == Owner::Bank {
            self.lower_price(game);
        } else {
            game.pay_privates();
        }
    }

    /// At no price, the next player has to take it.
    fn lower_price(&mut self, game: &mut Game) {
        let private = FIRST_PRIVATE;
        self.discount += PRICE_FALL;
        let price = game.value(private) - self.discount;
        if price > 0 {
            game.news.push(Event::Discounted { private, price });
        } else {
            self.buy_or_bid(game, private, 0);
        }
    }

    fn settle_lone_bids(&mut self, game: &mut Game) {
        while let Some(private) = self.contested(game)
            && let Some((seat, bid)) = self.lone_bid(private)
        {
            self.set_bid(seat, private, NO_BID);
            game.award(private, seat, bid);
        }
    }

    fn lone_bid(&self, private: PrivateId) -> Option<(Seat, i32)> {
        let mut bids = self.bids(private);
        let first = bids.next()?;
        bids.next().is_none().then_some(first)
    }
}
