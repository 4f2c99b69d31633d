//! A corporation buys a private from a player.

use std::ops::RangeInclusive;

use super::Operating;
use crate::games::rails::rules::illegal::{Verdict, require};
use crate::games::rails::rules::{Game, Move, Owner};
use crate::games::rails::title::{CorpId, Power, PrivateId, PrivateTrade};

fn is_trade_open(game: &Game) -> bool {
    game.era().privates == PrivateTrade::ForSale && !game.beginner
}

pub fn price_range(game: &Game, buyer: CorpId, private: PrivateId) -> RangeInclusive<i32> {
    let value = game.value(private);
    let half_rounded_up = (value + 1) / 2;
    let is_for_sale = is_trade_open(game) && game.owner(private).is_player();
    let most = if is_for_sale {
        game[buyer].cash.min(2 * value)
    } else {
        0
    };
    half_rounded_up..=most
}

pub fn can_buy(game: &Game, buyer: CorpId) -> bool {
    let has_price = |private| !price_range(game, buyer, private).is_empty();
    game.title.private_ids().any(has_price)
}

/// One for each private, legal or not.
pub fn lowest_offers(game: &Game, buyer: CorpId) -> impl Iterator<Item = Move> {
    game.title
        .private_ids()
        .map(move |private| Move::BuyPrivate {
            private,
            price: *price_range(game, buyer, private).start(),
        })
}

pub fn check(game: &Game, buyer: CorpId, private: PrivateId, price: i32) -> Verdict {
    require(
        is_trade_open(game),
        "corporations cannot buy privates in this phase, or under the beginner option",
    )?;
    require(
        price <= game[buyer].cash,
        "the corporation cannot afford it",
    )?;
    require(
        price_range(game, buyer, private).contains(&price),
        "a private costs from half to twice its value",
    )
}

pub fn buy(game: &mut Game, turn: &mut Operating, private: PrivateId, price: i32) {
    let seller = game.owner(private);
    let buyer = Owner::Corp(turn.corp);
    game.set_owner(private, buyer);
    game.pay(buyer, seller, price);
    if let Some(Power::UpgradeWhenSold) = game.power(private)
        && let Owner::Player(seat) = seller
    {
        turn.free_tile = Some((private, seat));
    }
}
