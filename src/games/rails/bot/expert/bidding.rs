//! The rest of an auction, as a play-out guesses it. This is short enough to play by the real rules.

use super::chance::Chance;
use crate::games::rails::bot::{best, scored};
use crate::games::rails::rules::{Action, Actor, Auction, Game, Move, Owner, Round, Seat};
use crate::games::rails::title::PrivateId;

/// What a seat of average keenness pays for a private, as a multiple of its value.
const PREMIUM: f32 = 1.05;
/// And what it spends in all, at a table of four.
const BUDGET: f32 = 180.0;
const SEATS_FOR_BUDGET: f32 = 4.0;
/// A seat with nothing yet buys the cheapest private, whatever its budget.
const NEXT_TO_NOTHING: i32 = 20;
/// Seats that all pass for ever are stopped after this many bids.
const MOST_BIDS: u32 = 200;

/// Returns how many bids and passes that took.
pub fn play_out(game: &mut Game, chance: &Chance) -> u32 {
    let mut bids = 0;
    while let Round::Auction(auction) = &game.round
        && let Some((Actor::Player(seat), _)) = game.waiting_for()
        && bids < MOST_BIDS
    {
        let play = usual_bid(game, auction, seat, chance).unwrap_or(Move::Pass);
        let by = Actor::Player(seat);
        if game.play(&Action { by, play }).is_err() {
            break;
        }
        bids += 1;
    }
    bids
}

fn usual_bid(game: &Game, auction: &Auction, seat: Seat, chance: &Chance) -> Option<Move> {
    let keenness = chance.keenness[seat.index()];
    let starting_cash = game.title.seating(game.seat_count())?.cash;
    let committed = starting_cash - auction.free_cash(game, seat);
    let budget = BUDGET * keenness * (SEATS_FOR_BUDGET / game.seat_count() as f32).max(1.0);
    let bid = |private: PrivateId| {
        let range = auction.bid_range(game, private);
        let price = *range.start();
        let own_bid = auction.bid_of(seat, private);
        let elsewhere = committed - own_bid;
        let is_cheapest = auction.is_purchase(game, private);
        let gain = game.value(private) as f32 * (PREMIUM * keenness).max(1.0) - price as f32;
        let is_affordable =
            (elsewhere + price) as f32 <= budget || is_cheapest && elsewhere <= NEXT_TO_NOTHING;
        let leads = auction.highest_bid(private) == Some(own_bid);
        let is_wanted = !range.is_empty() && gain >= 0.0 && is_affordable && !leads;
        is_wanted.then(|| scored(gain, Move::Bid { private, price }))
    };
    Some(best(game.privates_of(Owner::Bank).filter_map(bid))?.item)
}
