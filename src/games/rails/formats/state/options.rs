//! The keys that depend on the round and the step: mostly, what may be done next.

use serde_json::{Value, json};

use super::{hex_names, key_of, reason, result, sorted};
use crate::games::rails::rules::{
    Auction, Game, Holder, Laid, Operating, Position, Round, Step, Stock,
};
use crate::games::rails::title::{CorpId, HexId};

pub fn add_to(line: &mut Value, position: &Position) {
    let game = &position.game;
    let step = game.waiting_for().map(|(_, step)| step);
    if step.is_some() {
        line["may_pass"] = game.may_pass().into();
    }
    match (&game.round, step) {
        (Round::Over(ending), _) => {
            line["result"] = result(position);
            line["end_reason"] = reason(*ending).into();
        }
        (Round::Auction(auction), _) => line["bids"] = bids(auction, position),
        (Round::Stock(stock), _) => {
            line["legal_buys"] = buys(stock, game);
            line["legal_pars"] = pars(stock, game);
            line["legal_sales"] = sales(game);
        }
        (Round::Operating(turn), Some(Step::Track)) => line["legal_lays"] = lays(turn, game),
        (Round::Operating(turn), Some(Step::Token)) => {
            line["legal_tokens"] = hex_names(turn.legal_stations(game).into_iter(), game.title);
        }
        (Round::Operating(turn), Some(Step::Trains)) if turn.must_buy_train(game) => {
            line["legal_sales"] = sales(game);
        }
        (Round::Operating(_), _) => {}
    }
}

/// By private, and then by player.
fn bids(auction: &Auction, position: &Position) -> Value {
    let title = position.game.title;
    let mut bids = json!({});
    for private in title.private_ids() {
        for (seat, bid) in auction.bids(private) {
            bids[&title[private].id][key_of(seat, position)] = bid.into();
        }
    }
    bids
}

fn buys(stock: &Stock, game: &Game) -> Value {
    let buy = |(corp, from): (CorpId, Holder)| {
        let from = if from == Holder::Ipo { "ipo" } else { "pool" };
        json!([game.title[corp].id, from])
    };
    stock.legal_buys(game).map(buy).collect()
}

fn pars(stock: &Stock, game: &Game) -> Value {
    let squares = stock.legal_pars(game);
    sorted(squares.map(|square| game.title.market.price(square)))
}

/// The percentages of each corporation that may be sold.
fn sales(game: &Game) -> Value {
    let mut sales = json!({});
    for corp in game.title.corp_ids() {
        let percents: Vec<_> = game.legal_sales(corp).collect();
        if !percents.is_empty() {
            sales[&game.title[corp].id] = percents.into();
        }
    }
    sales
}

/// The rotations, by hex and then by tile.
fn lays(turn: &Operating, game: &Game) -> Value {
    let title = game.title;
    let hex_and_tile = |&(hex, laid): &(HexId, Laid)| (hex, laid.tile);
    let legal = turn.legal_lays(game);
    let mut lays = json!({});
    for alike in legal.chunk_by(|one, other| hex_and_tile(one) == hex_and_tile(other)) {
        let (hex, tile) = hex_and_tile(&alike[0]);
        let rotations = alike.iter().map(|(_, laid)| laid.rotation);
        lays[&title[hex].id][&title[tile].id] = rotations.collect();
    }
    lays
}
