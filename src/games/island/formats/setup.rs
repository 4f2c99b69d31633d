//! The first line of a trace: the seats and the island.

use super::words::{read_land, read_resource_or, read_site};
use crate::files::json::{Field, FieldError};
use crate::games::island::rules::{Game, Island, Land, Lane, Lanes, Options, Port, Resource, pips};
use crate::grid::{Edge, HexPosition};

const PORTS: usize = 9;
/// A site on the coast touches fewer.
const LANDS_AT_AN_INLAND_SITE: u8 = 3;

/// What a tile gives, and on which roll. The desert has none.
type Produce = Option<(Resource, u8)>;

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error("`tiles` must have each of the {} tiles once", Land::COUNT)]
    WrongTiles,
    #[error("`ports` must have {PORTS} ports")]
    WrongPortCount,
    #[error("two `ports` are on one edge")]
    SharedEdge,
}

pub fn read_setup(line: Field) -> Result<Game, SetupError> {
    let seats = line.get("seats")?.whole_in(2..=4, "2, 3 or 4")?;
    let island = Island {
        lands: read_tiles(line.get("tiles")?)?,
        ports: read_ports(line.get("ports")?)?,
    };
    let mut game = Game::new(island, Options::standard(seats));
    if let Some(robber) = line.optional("robber") {
        game.robber = read_land(robber)?;
    }
    Ok(game)
}

fn read_tiles(list: Field) -> Result<[Produce; Land::COUNT], SetupError> {
    let mut tiles = list.list(read_tile)?;
    tiles.sort_by_key(|&(land, _)| land);
    let lands = tiles.iter().map(|&(land, _)| land);
    if !lands.eq(Land::all().iter()) {
        return Err(SetupError::WrongTiles);
    }
    Ok(std::array::from_fn(|index| tiles[index].1))
}

fn read_tile(tile: Field) -> Result<(Land, Produce), FieldError> {
    let land = read_land(tile.get("at")?)?;
    if let Some(resource) = read_resource_or(tile.get("resource")?, "desert")? {
        let number = read_number(tile.get("number")?)?;
        return Ok((land, Some((resource, number))));
    }
    match tile.optional("number") {
        Some(number) => Err(number.expected("null in the desert")),
        None => Ok((land, None)),
    }
}

fn read_number(field: Field) -> Result<u8, FieldError> {
    let is_on_a_tile = |&number: &u8| (1..=5).contains(&pips(number));
    let number = field.as_whole().filter(is_on_a_tile);
    number.ok_or_else(|| field.expected("2 to 12, but not 7"))
}

fn read_ports(list: Field) -> Result<[Port; PORTS], SetupError> {
    let ports = list.list(read_port)?;
    let ports: [Port; PORTS] = ports.try_into().map_err(|_| SetupError::WrongPortCount)?;
    let lanes: Lanes = ports.iter().map(|port| port.lane).collect();
    if usize::from(lanes.len()) < PORTS {
        return Err(SetupError::SharedEdge);
    }
    Ok(ports)
}

fn read_port(port: Field) -> Result<Port, FieldError> {
    Ok(Port {
        lane: read_coastal_lane(port.get("at")?)?,
        resource: read_resource_or(port.get("resource")?, "any")?,
    })
}

fn read_coastal_lane(ends: Field) -> Result<Lane, FieldError> {
    let edge = match ends.list(read_site)?[..] {
        [one, other] => Edge::between(one.position(), other.position()),
        _ => None,
    };
    let lane = edge.and_then(|edge| Lane::at(edge.coordinates()));
    lane.filter(is_coastal)
        .ok_or_else(|| ends.expected("the two ends of an edge on the coast"))
}

fn is_coastal(lane: &Lane) -> bool {
    let ends = lane.ends();
    ends.iter()
        .all(|site| site.lands().len() < LANDS_AT_AN_INLAND_SITE)
}
