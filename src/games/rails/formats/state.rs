//! A position, as `rails replay` prints it.

use serde_json::{Value, json};

use super::actions::{actor_id, tile_name, train_name};
use crate::games::rails::rules::{
    Actor, Ending, Game, Holder, Owner, Position, Round, Seat, Step, Train,
};
use crate::games::rails::title::{CorpId, HexId};

fn object<K: Into<String>>(entries: impl Iterator<Item = (K, Value)>) -> Value {
    Value::Object(entries.map(|(key, value)| (key.into(), value)).collect())
}

fn sorted<T: Ord + Into<Value>>(items: impl Iterator<Item = T>) -> Value {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items.into()
}

fn key_of(seat: Seat, position: &Position) -> String {
    let id = &position.setup.players[seat.index()].id;
    id.as_str().map_or_else(|| id.to_string(), str::to_owned)
}

pub fn round_name(game: &Game) -> String {
    match &game.round {
        Round::Auction(_) => "auction".into(),
        Round::Stock(_) => format!("SR {}", game.turn),
        Round::Operating(turn) => format!("OR {}.{}", game.turn, turn.number),
        Round::Over(_) => "over".into(),
    }
}

pub fn result(position: &Position) -> Value {
    let mut seats: Vec<_> = position
        .game
        .seats()
        .map(|seat| (seat, position.game.worth(seat)))
        .collect();
    seats.sort_by_key(|&(_, worth)| -worth);
    object(
        seats
            .into_iter()
            .map(|(seat, worth)| (key_of(seat, position), worth.into())),
    )
}

pub fn reason(ending: Ending) -> &'static str {
    match ending {
        Ending::Bank => "bank",
        Ending::Bankrupt => "bankrupt",
        Ending::Manual => "manually_ended",
        Ending::TurnLimit => "turn_limit",
    }
}

pub fn line(id: i64, kind: &str, position: &Position) -> Value {
    let (game, title) = (&position.game, position.game.title);
    let seat_id = |seat| actor_id(Actor::Player(seat), title, &position.setup);
    let privates = |owner| {
        sorted(
            game.privates_of(owner)
                .map(|private| title[private].id.as_str()),
        )
    };
    let trains = |trains: &[Train]| sorted(trains.iter().map(|&train| train_name(train, title)));
    let player = |seat| {
        let held = title.corp_ids().filter(|&corp| game[corp].held(seat) > 0);
        json!({
            "cash": game.cash(seat),
            "shares": object(held.map(|corp| (&title[corp].id, game[corp].held(seat).into()))),
            "privates": privates(Owner::Player(seat)),
            "certs": game.certificates(seat),
            "worth": game.worth(seat),
        })
    };
    let corp = |id: CorpId| {
        let (corp, square) = (&game[id], game[id].square?);
        let state = json!({
            "cash": corp.cash,
            "par": corp.par,
            "price": game.price(id),
            "cell": [square.row, square.column],
            "president": corp.president().map(seat_id),
            "ipo": corp.percent(Holder::Ipo),
            "pool": corp.percent(Holder::Pool),
            "floated": corp.floated,
            "trains": trains(&corp.trains),
            "tokens": hex_names(game, game.board.bases(id)),
            "privates": privates(Owner::Corp(id)),
        });
        Some((&title[id].id, state))
    };
    let tile = |hex: HexId| {
        game.board.tile(hex).map(|laid| {
            (
                &title[hex].id,
                json!([tile_name(laid, title), laid.rotation]),
            )
        })
    };
    let mut line = json!({
        "id": id,
        "type": kind,
        "round": round_name(game),
        "phase": game.era().id,
        "acting": game.waiting_for().map(|(actor, _)| actor_id(actor, title, &position.setup)),
        "step": game.waiting_for().map(|(_, step)| step),
        "bank": game.bank,
        "bank_broken": game.bank_broken,
        "priority": seat_id(game.priority),
        "players": object(game.seats().map(|seat| (key_of(seat, position), player(seat)))),
        "corps": object(title.corp_ids().filter_map(corp)),
        "market_order": game.market_order().iter().map(|&corp| &title[corp].id).collect::<Vec<_>>(),
        "next_train": game.bank_trains().next().map(|train| train_name(train, title)),
        "pool_trains": trains(&game.pool_trains),
        "tiles": object(title.hex_ids().filter_map(tile)),
    });
    add_options(&mut line, position);
    line
}

fn hex_names(game: &Game, hexes: impl Iterator<Item = HexId>) -> Value {
    sorted(hexes.map(|hex| game.title[hex].id.as_str()))
}

/// The keys that depend on the step.
fn add_options(line: &mut Value, position: &Position) {
    let (game, title) = (&position.game, position.game.title);
    let sales = || {
        let sales = title
            .corp_ids()
            .map(|corp| (&title[corp].id, game.legal_sales(corp).collect::<Vec<_>>()));
        object(
            sales
                .filter(|(_, percents)| !percents.is_empty())
                .map(|(corp, percents)| (corp, percents.into())),
        )
    };
    if game.waiting_for().is_some() {
        line["may_pass"] = game.may_pass().into();
    }
    match (&game.round, game.waiting_for()) {
        (&Round::Over(ending), _) => {
            (line["result"], line["end_reason"]) = (result(position), reason(ending).into())
        }
        (Round::Auction(auction), _) => {
            let bids = |private| {
                object(
                    auction
                        .bids(private)
                        .map(|(seat, bid)| (key_of(seat, position), bid.into())),
                )
            };
            let wanted = title
                .private_ids()
                .filter(|&private| auction.bids(private).next().is_some());
            line["bids"] = object(wanted.map(|private| (&title[private].id, bids(private))));
        }
        (Round::Stock(stock), _) => {
            let buy = |(corp, from): (CorpId, Holder)| {
                vec![
                    title[corp].id.as_str(),
                    if from == Holder::Ipo { "ipo" } else { "pool" },
                ]
            };
            line["legal_buys"] = stock.legal_buys(game).map(buy).collect();
            line["legal_pars"] = sorted(
                stock
                    .legal_pars(game)
                    .map(|square| title.market.price(square)),
            );
            line["legal_sales"] = sales();
        }
        (Round::Operating(turn), Some((_, Step::Track))) => {
            line["legal_lays"] = json!({});
            for same in turn
                .legal_lays(game)
                .chunk_by(|a, b| (a.0, a.1.tile) == (b.0, b.1.tile))
            {
                line["legal_lays"][&title[same[0].0].id][&title[same[0].1.tile].id] =
                    same.iter().map(|(_, laid)| laid.rotation).collect();
            }
        }
        (Round::Operating(turn), Some((_, Step::Token))) => {
            line["legal_tokens"] = hex_names(game, turn.legal_stations(game).into_iter())
        }
        (Round::Operating(turn), Some((_, Step::Trains))) if turn.must_buy_train(game) => {
            line["legal_sales"] = sales()
        }
        _ => {}
    }
}
