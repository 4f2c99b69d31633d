//! The actions of an 18xx.games log. Its ids name single certificates and tiles, so they are read in a position.

use serde_json::{Value, json};

use crate::files::json::Field;
use crate::games::rails::rules::{
    Action, Actor, Game, Laid, Move, Position, Route, Seat, Setup, Train,
};
use crate::games::rails::title::{CorpId, HexId, TileId, Title};

/// What the extra tiles of the beginner option begin with.
const EXTRA: &str = "Beg";
const MOST_MONEY: i32 = 100_000;

/// A string that `find` knows.
fn named<T>(field: Field, what: &str, find: impl FnOnce(&str) -> Option<T>) -> Result<T, String> {
    field
        .text()
        .ok()
        .and_then(|name| find(name.trim()))
        .ok_or_else(|| field.expected(what))
}

fn money(field: Field) -> Result<i32, String> {
    field
        .whole()
        .ok()
        .filter(|amount| (0..=MOST_MONEY).contains(amount))
        .ok_or_else(|| field.expected("an amount from 0 to 100000"))
}

fn read_train(field: Field, title: &Title) -> Result<Train, String> {
    named(field, "a train, such as 2-0", |name| {
        let (kind, serial) = name.split_once('-')?;
        Some(Train {
            kind: title.train_named(kind)?,
            serial: serial.parse().ok()?,
        })
    })
}

fn read_share(field: Field, title: &Title) -> Result<(CorpId, u8), String> {
    named(field, "a share, such as IR_1", |name| {
        let (corp, number) = name.split_once('_')?;
        Some((
            title.corp_named(corp)?,
            number.parse().ok().filter(|&number| number < 9)?,
        ))
    })
}

fn tile_copy(name: &str, title: &Title) -> Option<(TileId, u8)> {
    let (number, copy) = name.split_once('-')?;
    let (tile, copy) = (
        title.tile_named(number.trim_start_matches(EXTRA))?,
        copy.parse::<u8>().ok()?,
    );
    Some((
        tile,
        copy.checked_add(if number.starts_with(EXTRA) {
            title[tile].count
        } else {
            0
        })?,
    ))
}

fn read_city(name: &str, game: &Game) -> Option<HexId> {
    let (title, (tile, _)) = (game.title, name.rsplit_once('-')?);
    let laid = |hex| game.board.tile(hex).map(|laid| (laid.tile, laid.copy));
    match tile_copy(tile, title) {
        Some(copy) => title.hex_ids().find(|&hex| laid(hex) == Some(copy)),
        None => title
            .hex_named(tile.split_once('-')?.0)
            .filter(|&hex| laid(hex).is_none()),
    }
}

fn read_route(field: Field, title: &Title) -> Result<Route, String> {
    let legs = field.get("connections").map_err(|problem| {
        format!("{problem}. Logs of early 2020 name only the stops, and cannot be checked")
    })?;
    Ok(Route {
        train: read_train(field.get("train")?, title)?,
        legs: legs.entries(200, |leg| {
            leg.entries(200, |hex| named(hex, "a hex", |name| title.hex_named(name)))
        })?,
        revenue: field.optional("revenue").map(money).transpose()?,
    })
}

fn read_actor(field: Field, position: &Position) -> Result<Actor, String> {
    let (title, entity) = (position.game.title, field.get("entity")?);
    match field
        .get("entity_type")?
        .choice(&[("player", 0), ("corporation", 1), ("company", 2)])?
    {
        0 => {
            let id = entity
                .whole::<i64>()
                .map_or_else(|_| entity.words().into(), Value::from);
            let seat = position
                .setup
                .players
                .iter()
                .position(|player| player.id == id);
            seat.map(|seat| Actor::Player(Seat(seat as u8)))
                .ok_or_else(|| entity.expected("one of the players"))
        }
        1 => named(entity, "a corporation", |name| title.corp_named(name)).map(Actor::Corp),
        _ => named(entity, "a private", |name| title.private_named(name)).map(Actor::Private),
    }
}

/// `None` for what changes nothing.
pub fn read(field: Field, position: &Position) -> Result<Option<Action>, String> {
    let (game, title, kind) = (&position.game, position.game.title, field.get("type")?);
    let private = || {
        named(field.get("company")?, "a private", |name| {
            title.private_named(name)
        })
    };
    let (price, train) = (
        || money(field.get("price")?),
        || read_train(field.get("train")?, title),
    );
    let shares = || {
        field
            .get("shares")?
            .entries(9, |share| read_share(share, title))
    };
    let play = match kind.text()?.trim().to_ascii_lowercase().as_str() {
        "bid" => Move::Bid {
            private: private()?,
            price: price()?,
        },
        "par" => Move::Start {
            corp: named(field.get("corporation")?, "a corporation", |name| {
                title.corp_named(name)
            })?,
            square: named(
                field.get("share_price")?,
                "a price with its row and column, such as 65,5,3",
                |text| {
                    let numbers = text
                        .split(',')
                        .map(|number| number.trim().parse().ok())
                        .collect::<Option<Vec<i32>>>()?;
                    let [price, row, column] = numbers.try_into().ok()?;
                    title
                        .market
                        .at(column, row)
                        .filter(|&square| title.market.price(square) == price)
                },
            )?,
        },
        "buy_shares" => match shares()?[..] {
            [(corp, certificate)] if field.optional("percent").map_or(Ok(10), money)? == 10 => {
                Move::Buy { corp, certificate }
            }
            _ => return Err("illegal move: a purchase is of one 10% share".into()),
        },
        "sell_shares" => {
            let shares = shares()?;
            let corp = shares
                .first()
                .map(|&(corp, _)| corp)
                .filter(|&corp| shares.iter().all(|share| share.0 == corp));
            let listed = shares
                .iter()
                .map(|&(_, number)| if number == 0 { 20 } else { 10 })
                .sum();
            Move::Sell {
                corp: corp.ok_or("illegal move: a sale is of shares in one corporation")?,
                certificates: shares.iter().map(|&(_, number)| number).collect(),
                percent: field.optional("percent").map_or(Ok(listed), money)?,
            }
        }
        "lay_tile" => {
            let (tile, copy) = named(field.get("tile")?, "a tile, such as 57-1", |name| {
                tile_copy(name, title)
            })?;
            let turn = field.get("rotation")?;
            let rotation = turn
                .whole()
                .ok()
                .filter(|&turn| turn < 6)
                .ok_or_else(|| turn.expected("0 to 5"))?;
            Move::Lay {
                hex: named(field.get("hex")?, "a hex", |name| title.hex_named(name))?,
                laid: Laid {
                    tile,
                    copy,
                    rotation,
                },
            }
        }
        "place_token" => Move::Station(named(
            field.get("city")?,
            "a city that is on the map",
            |name| read_city(name, game),
        )?),
        "run_routes" => Move::Run(
            field
                .get("routes")?
                .entries(100, |route| read_route(route, title))?,
        ),
        "dividend" => {
            if field
                .get("kind")?
                .choice(&[("payout", true), ("withhold", false)])?
            {
                Move::PayOut
            } else {
                Move::Withhold
            }
        }
        "buy_train" => Move::BuyTrain {
            train: train()?,
            price: price()?,
            trade_in: field
                .optional("exchange")
                .map(|old| read_train(old, title))
                .transpose()?,
        },
        "discard_train" => Move::Discard(train()?),
        "buy_company" => Move::BuyPrivate {
            private: private()?,
            price: price()?,
        },
        "pass" => Move::Pass,
        "bankrupt" => Move::Bankrupt,
        "end_game" => Move::EndGame,
        "message" | "log" => return Ok(None),
        other if other.starts_with("program_") => return Ok(None),
        _ => return Err(kind.expected("a kind of action in this title")),
    };
    Ok(Some(Action {
        by: read_actor(field, position)?,
        play,
    }))
}

pub fn train_name(train: Train, title: &Title) -> String {
    format!("{}-{}", title[train.kind].id, train.serial)
}

pub fn tile_name(Laid { tile, copy, .. }: Laid, title: &Title) -> String {
    let tile = &title[tile];
    copy.checked_sub(tile.count).map_or_else(
        || format!("{}-{copy}", tile.id),
        |extra| format!("{EXTRA}{}-{extra}", tile.id),
    )
}

pub fn actor_id(actor: Actor, title: &Title, setup: &Setup) -> Value {
    match actor {
        Actor::Player(seat) => setup.players[seat.index()].id.clone(),
        Actor::Corp(corp) => title[corp].id.clone().into(),
        Actor::Private(private) => title[private].id.clone().into(),
    }
}

pub fn write_route(route: &Route, game: &Game) -> Value {
    let names = |hexes: &Vec<HexId>| {
        hexes
            .iter()
            .map(|&hex| &game.title[hex].id)
            .collect::<Vec<_>>()
    };
    json!({
        "train": train_name(route.train, game.title),
        "connections": route.legs.iter().map(names).collect::<Vec<_>>(),
        "hexes": names(&route.stops().collect()),
        "revenue": route.revenue.unwrap_or_else(|| game.earnings(route)),
    })
}

pub fn write(id: usize, Action { by, play }: &Action, game: &Game, setup: &Setup) -> Value {
    let title = game.title;
    let share = |corp: CorpId, number: &u8| format!("{}_{number}", title[corp].id);
    let (kind, details) = match *play {
        Move::Bid { private, price } => (
            "bid",
            json!({ "company": title[private].id, "price": price }),
        ),
        Move::Start { corp, square } => {
            let price = format!(
                "{},{},{}",
                title.market.price(square),
                square.row,
                square.column
            );
            (
                "par",
                json!({ "corporation": title[corp].id, "share_price": price }),
            )
        }
        Move::Buy { corp, certificate } => (
            "buy_shares",
            json!({ "shares": [share(corp, &certificate)], "percent": 10 }),
        ),
        Move::Sell {
            corp,
            ref certificates,
            percent,
        } => (
            "sell_shares",
            json!({ "shares": certificates.iter().map(|number| share(corp, number)).collect::<Vec<_>>(), "percent": percent }),
        ),
        Move::Lay { hex, laid } => (
            "lay_tile",
            json!({ "hex": title[hex].id, "tile": tile_name(laid, title), "rotation": laid.rotation }),
        ),
        Move::Station(hex) => {
            let tile = game.board.tile(hex).map_or_else(
                || format!("{}-0", title[hex].id),
                |laid| tile_name(laid, title),
            );
            (
                "place_token",
                json!({ "city": format!("{tile}-0"), "slot": game.board.stations(hex).len() }),
            )
        }
        Move::Run(ref routes) => (
            "run_routes",
            json!({ "routes": routes.iter().map(|route| write_route(route, game)).collect::<Vec<_>>() }),
        ),
        Move::PayOut => ("dividend", json!({ "kind": "payout" })),
        Move::Withhold => ("dividend", json!({ "kind": "withhold" })),
        Move::BuyTrain {
            train,
            price,
            trade_in,
        } => {
            let mut details = json!({ "train": train_name(train, title), "price": price });
            trade_in
                .into_iter()
                .for_each(|old| details["exchange"] = train_name(old, title).into());
            ("buy_train", details)
        }
        Move::Discard(train) => (
            "discard_train",
            json!({ "train": train_name(train, title) }),
        ),
        Move::BuyPrivate { private, price } => (
            "buy_company",
            json!({ "company": title[private].id, "price": price }),
        ),
        Move::Pass => ("pass", Value::Null),
        Move::Bankrupt => ("bankrupt", Value::Null),
        Move::EndGame => ("end_game", Value::Null),
    };
    let entity_type = match by {
        Actor::Player(_) => "player",
        Actor::Corp(_) => "corporation",
        Actor::Private(_) => "company",
    };
    let mut action = json!({ "type": kind, "entity": actor_id(*by, title, setup), "entity_type": entity_type, "id": id });
    details
        .as_object()
        .into_iter()
        .flatten()
        .for_each(|(key, value)| action[key] = value.clone());
    action
}
