//! The opening auction of the privates.

use serde::{Deserialize, Serialize};

use super::check::{Verdict, require};
use super::{Event, Game, MOST_KINDS, MOST_SEATS, Move, Owner, Round, Seat};
use crate::games::rails::title::PrivateId;

/// The least raise, and the fall in the first private's price.
const RAISE: i32 = 5;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Auction {
    /// Whose normal turn it is. A contest does not move it.
    seat: Seat,
    passes: usize,
    discount: i32,
    /// 0 is no bid.
    bids: [[i32; MOST_SEATS]; MOST_KINDS],
}

impl Auction {
    pub fn bids(&self, private: PrivateId) -> impl Iterator<Item = (Seat, i32)> + Clone + use<> {
        (0..)
            .map(Seat)
            .zip(self.bids[private.index()])
            .filter(|&(_, bid)| bid > 0)
    }
}

impl Game {
    pub fn cheapest_private(&self) -> Option<PrivateId> {
        self.privates_of(Owner::Bank).next()
    }

    /// The private whose bidders are settling it among themselves.
    pub fn contested(&self, auction: &Auction) -> Option<PrivateId> {
        self.cheapest_private()
            .filter(|&private| auction.bids(private).next().is_some())
    }

    pub(super) fn bidder(&self, auction: &Auction) -> Seat {
        let lowest = self
            .contested(auction)
            .and_then(|private| auction.bids(private).min_by_key(|&(_, bid)| bid));
        lowest.map_or(auction.seat, |(seat, _)| seat)
    }

    /// The cash that a player's bids do not tie up.
    pub fn free_cash(&self, seat: Seat) -> i32 {
        let Round::Auction(auction) = &self.round else {
            return self.cash(seat);
        };
        self.cash(seat)
            - auction
                .bids
                .iter()
                .map(|bids| bids[seat.index()])
                .sum::<i32>()
    }

    /// What the player on turn may offer. It is empty if they cannot.
    pub fn bid_range(
        &self,
        auction: &Auction,
        private: PrivateId,
    ) -> std::ops::RangeInclusive<i32> {
        let seat = self.bidder(auction);
        let free = self.free_cash(seat) + auction.bids[private.index()][seat.index()];
        let highest = auction.bids(private).map(|(_, bid)| bid).max();
        let least = highest.unwrap_or(self.value(private)) + RAISE;
        match self.contested(auction) {
            Some(contested) if contested != private => least..=0,
            None if self.cheapest_private() == Some(private) => {
                let price = self.value(private) - auction.discount;
                price..=price.min(free)
            }
            _ => least..=free,
        }
    }

    pub(super) fn check_bid(&self, auction: &Auction, private: PrivateId, price: i32) -> Verdict {
        require(
            self.contested(auction)
                .is_none_or(|contested| contested == private),
            "only the contested private may be bid on",
        )?;
        let range = self.bid_range(auction, private);
        require(
            price >= *range.start(),
            "a bid must be 5 above the value and every other bid, and a purchase is at the price",
        )?;
        let is_purchase =
            self.cheapest_private() == Some(private) && self.contested(auction).is_none();
        require(
            !is_purchase || price == *range.start(),
            "the cheapest private is bought at its price",
        )?;
        require(
            price <= *range.end(),
            "that is more than the cash that the player's other bids leave free",
        )
    }

    pub(super) fn award(&mut self, private: PrivateId, seat: Seat, price: i32) {
        self.owners[private.index()] = Owner::Player(seat);
        self.pay(Owner::Player(seat), Owner::Bank, price);
        self.news.push(Event::Awarded {
            private,
            seat,
            price,
        });
    }

    pub(super) fn play_auction(&mut self, mut auction: Auction, seat: Seat, play: &Move) {
        match (self.contested(&auction), play) {
            (Some(_), &Move::Bid { private, price }) => {
                auction.bids[private.index()][seat.index()] = price
            }
            (Some(private), _) => auction.bids[private.index()][seat.index()] = 0,
            (None, &Move::Bid { private, price }) => {
                (auction.seat, auction.passes) = (self.after(seat), 0);
                if self.cheapest_private() == Some(private) {
                    self.award(private, seat, price);
                    auction.discount = 0;
                } else {
                    auction.bids[private.index()][seat.index()] = price;
                }
            }
            (None, _) => self.pass_in_auction(&mut auction),
        }
        while let Some(private) = self.contested(&auction)
            && let [(seat, bid)] = auction.bids(private).collect::<Vec<_>>()[..]
        {
            auction.bids[private.index()][seat.index()] = 0;
            self.award(private, seat, bid);
        }
        self.round = Round::Auction(auction);
        if self.cheapest_private().is_none() {
            self.priority = auction.seat;
            self.begin_stock_round();
        }
    }

    fn pass_in_auction(&mut self, auction: &mut Auction) {
        (auction.seat, auction.passes) = (
            self.after(auction.seat),
            (auction.passes + 1) % self.seats().count(),
        );
        let private = PrivateId(0);
        match (auction.passes, self.owner(private)) {
            (1.., _) => {}
            (0, Owner::Bank) if auction.discount + RAISE < self.value(private) => {
                auction.discount += RAISE;
                self.news.push(Event::Discounted {
                    private,
                    price: self.value(private) - auction.discount,
                });
            }
            (0, Owner::Bank) => {
                self.award(private, auction.seat, 0);
                (auction.seat, auction.discount) = (self.after(auction.seat), 0);
            }
            (0, _) => self.pay_privates(),
        }
    }
}

impl Auction {
    pub fn contested(&self, game: &Game) -> Option<PrivateId> {
        game.contested(self)
    }

    pub fn is_purchase(&self, game: &Game, private: PrivateId) -> bool {
        game.contested(self).is_none() && game.cheapest_private() == Some(private)
    }

    pub fn free_cash(&self, game: &Game, seat: Seat) -> i32 {
        game.free_cash(seat)
    }

    pub fn bid_range(&self, game: &Game, private: PrivateId) -> std::ops::RangeInclusive<i32> {
        game.bid_range(self, private)
    }
}
