//! A position, as `rails replay` prints it.

mod options;

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::actions::{actor_id, tile_name, train_name};
use crate::games::rails::rules::{
    Actor, Ending, Game, Holder, Owner, Position, Round, Seat, Train,
};
use crate::games::rails::title::{CorpId, HexId, Square, Title};

pub fn line(id: i64, kind: &str, position: &Position) -> Value {
    let game = &position.game;
    let title = game.title;
    let waiting = game.waiting_for();
    let corp_name = |&corp: &CorpId| &title[corp].id;
    let market_order: Vec<_> = game.market_order().iter().map(corp_name).collect();
    let mut line = json!({
        "id": id,
        "type": kind,
        "round": round_name(game),
        "phase": game.era().id,
        "acting": waiting.map(|(actor, _)| actor_id(actor, title, &position.setup)),
        "step": waiting.map(|(_, step)| step),
        "bank": game.bank,
        "bank_broken": game.bank_broken,
        "priority": id_of(game.priority, position),
    });
    line["players"] = players(position);
    line["corps"] = started_corps(position);
    line["market_order"] = json!(market_order);
    line["next_train"] = game
        .bank_trains()
        .next()
        .map(|train| train_name(train, title))
        .into();
    line["pool_trains"] = train_names(&game.pool_trains, title);
    line["tiles"] = laid_tiles(game);
    options::add_to(&mut line, position);
    line
}

pub fn round_name(game: &Game) -> String {
    match &game.round {
        Round::Auction(_) => "auction".into(),
        Round::Stock(_) => format!("SR {}", game.turn),
        Round::Operating(turn) => format!("OR {}.{}", game.turn, turn.number),
        Round::Over(_) => "over".into(),
    }
}

/// Each player's worth, the richest first.
pub fn result(position: &Position) -> Value {
    let game = &position.game;
    let mut seats: Vec<_> = game.seats().collect();
    seats.sort_by_key(|&seat| Reverse(game.worth(seat)));
    let entry = |seat| (key_of(seat, position), game.worth(seat));
    seats.into_iter().map(entry).collect()
}

pub fn reason(ending: Ending) -> &'static str {
    match ending {
        Ending::Bank => "bank",
        Ending::Bankrupt => "bankrupt",
        Ending::Manual => "manually_ended",
        Ending::TurnLimit => "turn_limit",
    }
}

fn players(position: &Position) -> Value {
    let game = &position.game;
    let entry = |seat| (key_of(seat, position), player(seat, game));
    game.seats().map(entry).collect()
}

fn player(seat: Seat, game: &Game) -> Value {
    let title = game.title;
    let holdings = title
        .corp_ids()
        .map(|corp| (&title[corp].id, game[corp].held(seat)));
    let shares: Value = holdings.filter(|&(_, percent)| percent > 0).collect();
    json!({
        "cash": game.cash(seat),
        "shares": shares,
        "privates": private_names(Owner::Player(seat), game),
        "certs": game.certificates(seat),
        "worth": game.worth(seat),
    })
}

fn started_corps(position: &Position) -> Value {
    let game = &position.game;
    let entry = |id: CorpId| {
        let square = game[id].square?;
        Some((&game.title[id].id, corp(id, square, position)))
    };
    game.title.corp_ids().filter_map(entry).collect()
}

fn corp(id: CorpId, square: Square, position: &Position) -> Value {
    let game = &position.game;
    let corp = &game[id];
    json!({
        "cash": corp.cash,
        "par": corp.par,
        "price": game.price(id),
        "cell": [square.row, square.column],
        "president": corp.president().map(|seat| id_of(seat, position)),
        "ipo": corp.percent(Holder::Ipo),
        "pool": corp.percent(Holder::Pool),
        "floated": corp.floated,
        "trains": train_names(&corp.trains, game.title),
        "tokens": hex_names(game.board.bases(id), game.title),
        "privates": private_names(Owner::Corp(id), game),
    })
}

fn laid_tiles(game: &Game) -> Value {
    let title = game.title;
    let entry = |hex: HexId| {
        let laid = game.board.tile(hex)?;
        Some((
            &title[hex].id,
            json!([tile_name(laid, title), laid.rotation]),
        ))
    };
    title.hex_ids().filter_map(entry).collect()
}

fn id_of(seat: Seat, position: &Position) -> Value {
    actor_id(Actor::Player(seat), position.game.title, &position.setup)
}

/// A player's id as the key of an object, which must be text.
fn key_of(seat: Seat, position: &Position) -> String {
    match id_of(seat, position) {
        Value::String(text) => text,
        number => number.to_string(),
    }
}

fn private_names(owner: Owner, game: &Game) -> Value {
    let privates = game.privates_of(owner);
    sorted(privates.map(|private| game.title[private].id.as_str()))
}

fn train_names(trains: &[Train], title: &Title) -> Value {
    sorted(trains.iter().map(|&train| train_name(train, title)))
}

fn hex_names(hexes: impl Iterator<Item = HexId>, title: &Title) -> Value {
    sorted(hexes.map(|hex| title[hex].id.as_str()))
}

fn sorted<T: Ord + Into<Value>>(items: impl Iterator<Item = T>) -> Value {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items.into()
}
