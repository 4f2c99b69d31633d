//! The lines of a trace, checked and turned into the rules' own types.

use crate::files::json::Field;
use crate::games::island::rules::*;
use crate::grid::{Edge, HexPosition};

pub fn read_setup(line: Field) -> Result<Game, String> {
    let seats = line.get("seats")?;
    let seats = seats
        .whole()
        .ok()
        .filter(|seats| (2..=4).contains(seats))
        .ok_or_else(|| seats.expected("2, 3 or 4"))?;

    let mut tiles = line.get("tiles")?.list(read_tile)?;
    tiles.sort_by_key(|&(land, _)| land);
    if !tiles.iter().map(|&(land, _)| land).eq(Land::all().iter()) {
        return Err(format!(
            "`tiles` must have each of the {} tiles once",
            Land::COUNT
        ));
    }
    let ports: [Port; 9] = line
        .get("ports")?
        .list(read_port)?
        .try_into()
        .map_err(|_| "`ports` must have 9 ports")?;
    if ports.iter().map(|port| port.lane).collect::<Lanes>().len() < 9 {
        return Err("two `ports` are on one edge".into());
    }

    let mut game = Game::new(
        Island {
            lands: std::array::from_fn(|index| tiles[index].1),
            ports,
        },
        Options::standard(seats),
    );
    game.robber = line.optional("robber").map_or(Ok(game.robber), land)?;
    Ok(game)
}

fn read_tile(tile: Field) -> Result<(Land, Option<(Resource, u8)>), String> {
    let at = land(tile.get("at")?)?;
    let Some(resource) = resource_or(tile.get("resource")?, "desert")? else {
        return tile.optional("number").map_or(Ok((at, None)), |number| {
            Err(number.expected("null in the desert"))
        });
    };
    let field = tile.get("number")?;
    let number = field
        .whole()
        .ok()
        .filter(|&number| (1..=5).contains(&pips(number)));
    Ok((
        at,
        Some((
            resource,
            number.ok_or_else(|| field.expected("2 to 12, but not 7"))?,
        )),
    ))
}

fn read_port(port: Field) -> Result<Port, String> {
    let at = port.get("at")?;
    let lane = match at.list(site)?[..] {
        [one, other] => Edge::between(one.position(), other.position())
            .and_then(|edge| Lane::at(edge.coordinates())),
        _ => None,
    };
    Ok(Port {
        lane: lane
            .filter(|lane| lane.ends().iter().all(|site| site.lands().len() < 3))
            .ok_or_else(|| at.expected("the two ends of an edge on the coast"))?,
        resource: resource_or(port.get("resource")?, "any")?,
    })
}

pub fn read_action(line: Field) -> Result<Action, String> {
    let play = read_move(line)?;
    let luck = match (play, line.optional("card")) {
        (Move::Roll, _) => line
            .get("dice")?
            .wholes()
            .map(|[one, other]| Luck::Dice(one, other))?,
        (Move::Buy | Move::Robber { .. }, Some(card)) if card.choice(&[("hidden", ())]).is_ok() => {
            Luck::Hidden
        }
        (Move::Buy, _) => Luck::Drawn(
            line.get("card")?
                .choice(&Dev::ALL.map(|card| (card.name(), card)))?,
        ),
        (Move::Robber { .. }, Some(card)) => Luck::Stolen(resource(card)?),
        _ => Luck::None,
    };
    Ok(Action {
        seat: line.get("seat")?.whole()?,
        play,
        luck,
    })
}

pub fn read_move(line: Field) -> Result<Move, String> {
    let verb = line.get("do")?;
    Ok(match verb.text()?.trim().to_lowercase().as_str() {
        "settlement" => Move::Settlement(site(line.get("at")?)?),
        "city" => Move::City(site(line.get("at")?)?),
        "road" => Move::Road(place(line.get("at")?, Lane::at, "an edge of the island")?),
        "roll" => Move::Roll,
        "discard" => Move::Discard(resource(line.get("card")?)?),
        "robber" => Move::Robber {
            to: land(line.get("at")?)?,
            victim: line.optional("victim").map(Field::whole).transpose()?,
        },
        "buy" => Move::Buy,
        "knight" => Move::Knight,
        "road_building" => Move::RoadBuilding,
        "plenty" => Move::Plenty(line.get("cards")?.list(resource)?.into_iter().collect()),
        "monopoly" => Move::Monopoly(resource(line.get("card")?)?),
        "bank" => Move::Bank {
            give: resource(line.get("give")?)?,
            get: resource(line.get("get")?)?,
            rate: line.get("rate")?.whole()?,
        },
        "trade" => {
            let offer = Offer {
                give: Hand::new(line.get("give")?.wholes()?),
                get: Hand::new(line.get("get")?.wholes()?),
            };
            Move::Trade {
                with: line.get("with")?.whole()?,
                offer,
            }
        }
        "end" => Move::End,
        _ => return Err(verb.expected("the name of a move")),
    })
}

fn place<T>(field: Field, at: fn([i32; 3]) -> Option<T>, wanted: &str) -> Result<T, String> {
    at(field.wholes()?).ok_or_else(|| field.expected(wanted))
}

fn land(field: Field) -> Result<Land, String> {
    place(field, Land::at, "a tile of the island")
}

fn site(field: Field) -> Result<Site, String> {
    place(field, Site::at, "a vertex of the island")
}

fn resource(field: Field) -> Result<Resource, String> {
    field.choice(&Resource::ALL.map(|resource| (resource.name(), resource)))
}

/// A resource, or the word that stands for none.
fn resource_or(field: Field, none: &str) -> Result<Option<Resource>, String> {
    let choices = Resource::ALL
        .into_iter()
        .map(|resource| (resource.name(), Some(resource)))
        .chain([(none, None)]);
    field.choice(&choices.collect::<Vec<_>>())
}
