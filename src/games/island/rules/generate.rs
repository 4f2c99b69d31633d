//! Random islands.

use super::island::PORTS;
use super::{Hand, Island, Land, Lane, Port, Resource, Site, pips};
use crate::Rng;
use crate::grid::{Hex, HexPosition};

/// How many lands there are of each resource.
const TERRAIN: Hand = Hand::new([3, 4, 4, 4, 3]);
const NUMBERS: [u8; 18] = [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12];
const PIPS_PER_LAND: f32 = 58.0 / 18.0;
const RED_NUMBERS: [u8; 2] = [6, 8];
const GENERAL_PORTS: usize = 4;

/// On a balanced island, each resource is within this many pips of its share, and no site has more than so many.
const FAIR_WITHIN: f32 = 1.5;
const RICHEST_FAIR_SITE: u32 = 12;

/// The ring of sea has this many hexes to a side.
const SEA_RADIUS: usize = 3;
/// Places in [`Hex::neighbours`].
const SOUTH_EAST: usize = 1;
const NORTH_EAST: usize = 5;

/// Each land's resource. The desert has none.
type Terrain = Vec<Option<Resource>>;

impl Island {
    /// A random island with no 6 or 8 beside another. A `balanced` one also has no resource or number beside
    /// itself, gives each resource its fair share of the rolls, and has no site that is far too rich.
    pub fn random(balanced: bool, rng: &mut Rng) -> Self {
        let terrain = random_terrain(balanced, rng);
        let ports = random_ports(rng);
        let mut numbers = NUMBERS;
        loop {
            rng.shuffle(&mut numbers);
            let lands = numbered(&terrain, numbers);
            let island = Self { lands, ports };
            if !island.red_numbers_touch() && (!balanced || island.has_balanced_numbers()) {
                return island;
            }
        }
    }

    fn number_at(&self, land: Land) -> Option<u8> {
        self.land(land).map(|(_, number)| number)
    }

    fn red_numbers_touch(&self) -> bool {
        let is_red = |land| {
            self.number_at(land)
                .is_some_and(|number| RED_NUMBERS.contains(&number))
        };
        any_neighbours(|one, other| is_red(one) && is_red(other))
    }

    fn has_balanced_numbers(&self) -> bool {
        let is_too_rich = |site| self.income(site).total() > RICHEST_FAIR_SITE;
        !any_neighbours(|one, other| self.number_at(one) == self.number_at(other))
            && Resource::ALL
                .into_iter()
                .all(|resource| self.has_fair_share(resource))
            && !Site::all().iter().any(is_too_rich)
    }

    fn has_fair_share(&self, resource: Resource) -> bool {
        let lands = self.lands.iter().flatten();
        let its_lands = lands.filter(|&&(kind, _)| kind == resource);
        let its_pips: u8 = its_lands.map(|&(_, number)| pips(number)).sum();
        let share = PIPS_PER_LAND * f32::from(TERRAIN[resource]);
        (f32::from(its_pips) - share).abs() <= FAIR_WITHIN
    }
}

fn random_terrain(balanced: bool, rng: &mut Rng) -> Terrain {
    let mut terrain: Terrain = TERRAIN.cards().map(Some).collect();
    terrain.push(None);
    rng.shuffle(&mut terrain);
    while balanced && any_neighbours(|one, other| terrain[one.index()] == terrain[other.index()]) {
        rng.shuffle(&mut terrain);
    }
    terrain
}

/// Lays the numbers in reading order, passing over the desert.
fn numbered(terrain: &Terrain, numbers: [u8; 18]) -> [Option<(Resource, u8)>; Land::COUNT] {
    let mut numbers = numbers.into_iter();
    std::array::from_fn(|land| {
        let resource = terrain[land]?;
        Some((resource, numbers.next()?))
    })
}

fn any_neighbours(clash: impl Fn(Land, Land) -> bool) -> bool {
    let clashes_with_one = |land: Land| land.neighbours().iter().any(|other| clash(land, other));
    Land::all().iter().any(clashes_with_one)
}

/// Every second hex of the ring of sea has a port.
fn random_ports(rng: &mut Rng) -> [Port; PORTS] {
    let mut kinds = Resource::ALL.map(Some).to_vec();
    kinds.extend([None; GENERAL_PORTS]);
    rng.shuffle(&mut kinds);
    let sea = ring_of_sea();
    std::array::from_fn(|nth| Port {
        lane: shore_of(sea[2 * nth]),
        resource: kinds[nth],
    })
}

/// Clockwise from its north-east corner.
fn ring_of_sea() -> [Hex; 6 * SEA_RADIUS] {
    let mut hex = Hex::CENTER;
    for _ in 0..SEA_RADIUS {
        hex = hex.neighbours()[NORTH_EAST];
    }
    std::array::from_fn(|step| {
        let heading = (SOUTH_EAST + step / SEA_RADIUS) % 6;
        let next = hex.neighbours()[heading];
        std::mem::replace(&mut hex, next)
    })
}

/// The edge of a sea hex that faces the middle of the island.
fn shore_of(sea: Hex) -> Lane {
    let from_middle = |lane: &Lane| -> i32 {
        let coordinates = lane.position().coordinates();
        coordinates.iter().map(|part| part * part).sum()
    };
    let edges = sea.edges().into_iter();
    let coast = edges.filter_map(|edge| Lane::at(edge.coordinates()));
    coast.min_by_key(from_middle).unwrap_or(Lane::FIRST)
}
