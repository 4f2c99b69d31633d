//! The rows for buying a private, or bidding on one.

use super::{Choice, Then, describe_power};
use crate::games::rails::rules::{Action, Actor, Auction, Game, Move, Round};
use crate::games::rails::screen::game::story::Story;
use crate::games::rails::screen::game::words::is_plain_purchase;
use crate::games::rails::title::PrivateId;

pub fn bids(game: &Game, story: &Story, own: &[&Action]) -> Vec<Choice> {
    let rows = own.iter().filter_map(|action| bid(game, story, action));
    rows.collect()
}

fn bid(game: &Game, story: &Story, action: &Action) -> Option<Choice> {
    let Round::Auction(auction) = &game.round else {
        return None;
    };
    let Move::Bid { private, price } = action.play else {
        return None;
    };
    let is_purchase = is_plain_purchase(game, private);
    let leader = auction.bids(private).max_by_key(|&(_, bid)| bid);
    let verb = match leader {
        Some((seat, _)) if Actor::Player(seat) == action.by => "Top your bid,",
        Some(_) => "Outbid on",
        None if is_purchase => "Buy",
        None => "Bid on",
    };
    let then = if is_purchase {
        Then::Play(action.clone())
    } else {
        Then::Haggle(action.clone(), auction.bid_range(game, private))
    };
    let label = format!("{verb} {}", game.title[private].id);
    Some(Choice::new(label, note(game, story, auction, private), then).costing(price))
}

fn note(game: &Game, story: &Story, auction: &Auction, private: PrivateId) -> String {
    let bids: Vec<_> = auction
        .bids(private)
        .map(|(seat, bid)| format!("{} ¥{bid}", story.name(seat)))
        .collect();
    let first = if bids.is_empty() {
        game.title[private].name.clone()
    } else {
        format!("Bids tie up cash: {}", bids.join(", "))
    };
    let power = describe_power(game, private).map_or(String::new(), |power| format!(" {power}"));
    format!("{first}. Pays ¥{} a round.{power}", game.income(private))
}
