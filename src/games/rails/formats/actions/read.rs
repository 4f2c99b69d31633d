//! From a log's action to the rules' own.

use super::names::{self, CERTIFICATES};
use super::{ActionError, SHARE};
use crate::files::json::{Field, FieldError};
use crate::games::rails::rules::{
    Action, Actor, Game, Laid, Move, Position, Route, Seat, Setup, Train,
};
use crate::games::rails::title::{CorpId, HexId, PrivateId, Title};

const MOST_MONEY: i32 = 100_000;
const MOST_ROUTES: usize = 100;
const MOST_LEGS: usize = 200;
const MOST_HEXES_IN_A_LEG: usize = 200;

/// `None` for what changes nothing.
pub fn read(action: Field, position: &Position) -> Result<Option<Action>, ActionError> {
    let kind = action.get("type")?.text()?.trim().to_ascii_lowercase();
    if kind == "message" || kind == "log" || kind.starts_with("program_") {
        return Ok(None);
    }
    let play = read_move(&kind, action, &position.game)?;
    let by = read_actor(action, position)?;
    Ok(Some(Action { by, play }))
}

fn read_move(kind: &str, action: Field, game: &Game) -> Result<Move, ActionError> {
    let title = game.title;
    Ok(match kind {
        "bid" => Move::Bid {
            private: read_private(action.get("company")?, title)?,
            price: read_money(action.get("price")?)?,
        },
        "par" => read_start(action, title)?,
        "buy_shares" => read_share_purchase(action, title)?,
        "sell_shares" => read_sale(action, title)?,
        "lay_tile" => read_lay(action, title)?,
        "place_token" => Move::Station(read_city(action.get("city")?, game)?),
        "run_routes" => read_run(action, title)?,
        "dividend" => read_dividend(action)?,
        "buy_train" => read_train_purchase(action, title)?,
        "discard_train" => Move::Discard(read_train(action.get("train")?, title)?),
        "buy_company" => Move::BuyPrivate {
            private: read_private(action.get("company")?, title)?,
            price: read_money(action.get("price")?)?,
        },
        "pass" => Move::Pass,
        "bankrupt" => Move::Bankrupt,
        "end_game" => Move::EndGame,
        _ => {
            let kind = action.get("type")?;
            return Err(kind.expected("a kind of action in this title").into());
        }
    })
}

fn read_start(action: Field, title: &Title) -> Result<Move, FieldError> {
    let corp = read_corp(action.get("corporation")?, title)?;
    let wanted = "a price with its row and column, such as 65,5,3";
    let price = action.get("share_price")?;
    let square = read_name(price, wanted, |name| names::square_named(name, title))?;
    Ok(Move::Start { corp, square })
}

fn read_share_purchase(action: Field, title: &Title) -> Result<Move, ActionError> {
    let [(corp, certificate)] = read_shares(action, title)?[..] else {
        return Err(ActionError::NotOneShare);
    };
    let percent = action.read_optional("percent", read_money)?;
    if percent.is_some_and(|percent| percent != SHARE) {
        return Err(ActionError::NotOneShare);
    }
    Ok(Move::Buy { corp, certificate })
}

fn read_sale(action: Field, title: &Title) -> Result<Move, ActionError> {
    let shares = read_shares(action, title)?;
    let &(corp, _) = shares.first().ok_or(ActionError::NotOneCorporation)?;
    if shares.iter().any(|&(other, _)| other != corp) {
        return Err(ActionError::NotOneCorporation);
    }
    let certificates = shares.iter().map(|&(_, certificate)| certificate);
    let listed = certificates.clone().map(percent_of).sum();
    let percent = action.read_optional("percent", read_money)?;
    Ok(Move::Sell {
        corp,
        certificates: certificates.collect(),
        percent: percent.unwrap_or(listed),
    })
}

fn percent_of(certificate: u8) -> i32 {
    let is_presidents = certificate == 0;
    if is_presidents { 2 * SHARE } else { SHARE }
}

fn read_shares(action: Field, title: &Title) -> Result<Vec<(CorpId, u8)>, FieldError> {
    action.get("shares")?.entries(CERTIFICATES.into(), |share| {
        read_name(share, "a share, such as IR_1", |name| {
            names::share_named(name, title)
        })
    })
}

fn read_lay(action: Field, title: &Title) -> Result<Move, FieldError> {
    let find_tile = |name: &str| names::tile_named(name, title);
    let (tile, copy) = read_name(action.get("tile")?, "a tile, such as 57-1", find_tile)?;
    let rotation = action.get("rotation")?.whole_in(0..=5, "0 to 5")?;
    Ok(Move::Lay {
        hex: read_hex(action.get("hex")?, title)?,
        laid: Laid {
            tile,
            copy,
            rotation,
        },
    })
}

fn read_run(action: Field, title: &Title) -> Result<Move, ActionError> {
    let list = action.get("routes")?;
    let routes = list.entries(MOST_ROUTES, |route| read_route(route, title))?;
    Ok(Move::Run(routes))
}

fn read_route(route: Field, title: &Title) -> Result<Route, ActionError> {
    let legs = route
        .optional("connections")
        .ok_or(ActionError::OnlyStops)?;
    let read_leg = |leg: Field| leg.entries(MOST_HEXES_IN_A_LEG, |hex| read_hex(hex, title));
    Ok(Route {
        train: read_train(route.get("train")?, title)?,
        legs: legs.entries(MOST_LEGS, read_leg)?,
        revenue: route.read_optional("revenue", read_money)?,
    })
}

fn read_dividend(action: Field) -> Result<Move, FieldError> {
    let kind = action.get("kind")?;
    let pays_out = kind.choice(&[("payout", true), ("withhold", false)])?;
    Ok(if pays_out {
        Move::PayOut
    } else {
        Move::Withhold
    })
}

fn read_train_purchase(action: Field, title: &Title) -> Result<Move, FieldError> {
    Ok(Move::BuyTrain {
        train: read_train(action.get("train")?, title)?,
        price: read_money(action.get("price")?)?,
        trade_in: action.read_optional("exchange", |old| read_train(old, title))?,
    })
}

#[derive(Clone, Copy)]
enum EntityType {
    Player,
    Corporation,
    Company,
}

fn read_actor(action: Field, position: &Position) -> Result<Actor, FieldError> {
    let title = position.game.title;
    let entity = action.get("entity")?;
    let entity_type = action.get("entity_type")?.choice(&[
        ("player", EntityType::Player),
        ("corporation", EntityType::Corporation),
        ("company", EntityType::Company),
    ])?;
    Ok(match entity_type {
        EntityType::Player => Actor::Player(read_seat(entity, &position.setup)?),
        EntityType::Corporation => Actor::Corp(read_corp(entity, title)?),
        EntityType::Company => Actor::Private(read_private(entity, title)?),
    })
}

fn read_seat(field: Field, setup: &Setup) -> Result<Seat, FieldError> {
    let id = names::player_id(field);
    match setup.players.iter().position(|player| player.id == id) {
        Some(index) => Ok(Seat(index as u8)),
        None => Err(field.expected("one of the players")),
    }
}

fn read_money(field: Field) -> Result<i32, FieldError> {
    field.whole_in(0..=MOST_MONEY, "an amount from 0 to 100000")
}

fn read_corp(field: Field, title: &Title) -> Result<CorpId, FieldError> {
    read_name(field, "a corporation", |name| title.corp_named(name))
}

fn read_private(field: Field, title: &Title) -> Result<PrivateId, FieldError> {
    read_name(field, "a private", |name| title.private_named(name))
}

fn read_hex(field: Field, title: &Title) -> Result<HexId, FieldError> {
    read_name(field, "a hex", |name| title.hex_named(name))
}

fn read_city(field: Field, game: &Game) -> Result<HexId, FieldError> {
    read_name(field, "a city that is on the map", |name| {
        names::city_named(name, game)
    })
}

fn read_train(field: Field, title: &Title) -> Result<Train, FieldError> {
    read_name(field, "a train, such as 2-0", |name| {
        names::train_named(name, title)
    })
}

/// A string that `find` knows.
fn read_name<T>(
    field: Field,
    wanted: &str,
    find: impl FnOnce(&str) -> Option<T>,
) -> Result<T, FieldError> {
    let name = field.value().as_str().map(str::trim);
    name.and_then(find).ok_or_else(|| field.expected(wanted))
}
