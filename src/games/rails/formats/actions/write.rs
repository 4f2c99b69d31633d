//! From the rules' own action to a log's.

use serde_json::{Value, json};

use super::SHARE;
use super::names::{actor_id, city_name, share_name, square_name, tile_name, train_name};
use crate::games::rails::rules::{Action, Actor, Game, Move, Route, Setup, Train};
use crate::games::rails::title::{CorpId, HexId, Title};

/// `game` is as it was before the action.
pub fn write(id: usize, action: &Action, game: &Game, setup: &Setup) -> Value {
    let mut written = json!({
        "type": type_of(&action.play),
        "entity": actor_id(action.by, game.title, setup),
        "entity_type": entity_type_of(action.by),
        "id": id,
    });
    if let Value::Object(details) = details_of(&action.play, game) {
        for (key, value) in details {
            written[key] = value;
        }
    }
    written
}

fn entity_type_of(actor: Actor) -> &'static str {
    match actor {
        Actor::Player(_) => "player",
        Actor::Corp(_) => "corporation",
        Actor::Private(_) => "company",
    }
}

fn type_of(play: &Move) -> &'static str {
    match play {
        Move::Bid { .. } => "bid",
        Move::Start { .. } => "par",
        Move::Buy { .. } => "buy_shares",
        Move::Sell { .. } => "sell_shares",
        Move::Lay { .. } => "lay_tile",
        Move::Station(_) => "place_token",
        Move::Run(_) => "run_routes",
        Move::PayOut | Move::Withhold => "dividend",
        Move::BuyTrain { .. } => "buy_train",
        Move::Discard(_) => "discard_train",
        Move::BuyPrivate { .. } => "buy_company",
        Move::Pass => "pass",
        Move::Bankrupt => "bankrupt",
        Move::EndGame => "end_game",
    }
}

fn details_of(play: &Move, game: &Game) -> Value {
    let title = game.title;
    match *play {
        Move::Bid { private, price } | Move::BuyPrivate { private, price } => {
            json!({ "company": title[private].id, "price": price })
        }
        Move::Start { corp, square } => {
            json!({ "corporation": title[corp].id, "share_price": square_name(square, title) })
        }
        Move::Buy { corp, certificate } => shares(corp, &[certificate], SHARE, title),
        Move::Sell {
            corp,
            ref certificates,
            percent,
        } => shares(corp, certificates, percent, title),
        Move::Lay { hex, laid } => json!({
            "hex": title[hex].id,
            "tile": tile_name(laid, title),
            "rotation": laid.rotation,
        }),
        Move::Station(hex) => {
            json!({ "city": city_name(hex, game), "slot": game.board.stations(hex).len() })
        }
        Move::Run(ref routes) => {
            let routes = routes.iter().map(|route| write_route(route, game));
            json!({ "routes": Value::from_iter(routes) })
        }
        Move::PayOut => json!({ "kind": "payout" }),
        Move::Withhold => json!({ "kind": "withhold" }),
        Move::BuyTrain {
            train,
            price,
            trade_in,
        } => train_purchase(train, price, trade_in, title),
        Move::Discard(train) => json!({ "train": train_name(train, title) }),
        Move::Pass | Move::Bankrupt | Move::EndGame => Value::Null,
    }
}

fn shares(corp: CorpId, certificates: &[u8], percent: i32, title: &Title) -> Value {
    let name = |&certificate: &u8| share_name(corp, certificate, title);
    let names: Value = certificates.iter().map(name).collect();
    json!({ "shares": names, "percent": percent })
}

fn train_purchase(train: Train, price: i32, trade_in: Option<Train>, title: &Title) -> Value {
    let mut details = json!({ "train": train_name(train, title), "price": price });
    if let Some(old) = trade_in {
        details["exchange"] = train_name(old, title).into();
    }
    details
}

pub fn write_route(route: &Route, game: &Game) -> Value {
    let title = game.title;
    let legs = route.legs.iter();
    let connections: Value = legs
        .map(|leg| hex_names(leg.iter().copied(), title))
        .collect();
    json!({
        "train": train_name(route.train, title),
        "connections": connections,
        "hexes": hex_names(route.stops(), title),
        "revenue": route.revenue.unwrap_or_else(|| game.earnings(route)),
    })
}

fn hex_names(hexes: impl Iterator<Item = HexId>, title: &Title) -> Value {
    hexes.map(|hex| title[hex].id.as_str()).collect()
}
