//! What lies where: terrain, numbers and ports. It does not change during a game.

use serde::{Deserialize, Serialize};

use super::map::Lands;
use super::{Hand, Land, Lane, Resource, Site, Sites};
use crate::Rng;
use crate::grid::{Hex, HexPosition};

const TERRAIN: Hand = Hand::new([3, 4, 4, 4, 3]);
const NUMBERS: [u8; 18] = [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Island {
    /// Each land's resource and number, in reading order. The desert has neither.
    pub lands: [Option<(Resource, u8)>; Land::COUNT],
    pub ports: [Port; 9],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Port {
    pub lane: Lane,
    /// The resource that it takes at 2:1, or `None` for any at 3:1.
    pub resource: Option<Resource>,
}

/// In how many of the 36 rolls a number comes up.
pub fn pips(number: u8) -> u8 {
    6u8.saturating_sub(number.abs_diff(7))
}

impl Island {
    /// A random island with no 6 or 8 beside another. A `balanced` one also has no resource or number beside
    /// itself, gives each resource its fair share of the rolls, and has no site that is far too rich.
    pub fn random(balanced: bool, rng: &mut Rng) -> Self {
        let mut terrain: Vec<Option<Resource>> = TERRAIN.cards().map(Some).chain([None]).collect();
        rng.shuffle(&mut terrain);
        while balanced && any_neighbours(|one, other| terrain[one] == terrain[other]) {
            rng.shuffle(&mut terrain);
        }
        let mut island = Self {
            lands: [None; Land::COUNT],
            ports: random_ports(rng),
        };
        let mut numbers = NUMBERS;
        loop {
            rng.shuffle(&mut numbers);
            let mut next = numbers.into_iter();
            island.lands = std::array::from_fn(|land| {
                terrain[land].and_then(|resource| Some((resource, next.next()?)))
            });
            let number = |land: usize| island.lands[land].map_or(0, |(_, number)| number);
            let reds_touch =
                any_neighbours(|one, other| pips(number(one)) == 5 && pips(number(other)) == 5);
            if !reds_touch
                && (!balanced
                    || !any_neighbours(|one, other| number(one) == number(other))
                        && island.is_even())
            {
                return island;
            }
        }
    }

    fn is_even(&self) -> bool {
        let share = |resource| {
            self.lands
                .iter()
                .flatten()
                .filter(|land| land.0 == resource)
                .map(|land| pips(land.1))
                .sum::<u8>()
        };
        // The average land has 58/18 pips.
        let is_fair = |resource| {
            (18 * i32::from(share(resource)) - 58 * i32::from(TERRAIN[resource])).abs() <= 27
        };
        Resource::ALL.into_iter().all(is_fair)
            && Site::all()
                .iter()
                .all(|site| self.income(site).total() <= 12)
    }

    pub fn land(&self, land: Land) -> Option<(Resource, u8)> {
        self.lands[land.index()]
    }

    pub fn lands_numbered(&self, number: u8) -> Lands {
        Lands::matching(|index| self.lands[index].is_some_and(|land| land.1 == number))
    }

    pub fn desert(&self) -> Land {
        Land::all()
            .iter()
            .find(|&land| self.land(land).is_none())
            .unwrap_or(Land::FIRST)
    }

    /// The resources and numbers round a site.
    pub fn yields(&self, site: Site) -> impl Iterator<Item = (Resource, u8)> + Clone {
        site.lands().iter().filter_map(|land| self.land(land))
    }

    /// What a settlement there collects in 36 rolls.
    pub fn income(&self, site: Site) -> Hand {
        self.yields(site)
            .fold(Hand::EMPTY, |sum, (resource, number)| {
                sum + Hand::of(resource, pips(number))
            })
    }

    pub fn port_at(&self, site: Site) -> Option<Port> {
        self.ports
            .into_iter()
            .find(|port| port.lane.ends().has(site))
    }

    /// How many of each resource buy one card from the bank, for someone with these buildings.
    pub fn rates(&self, buildings: Sites) -> Hand {
        let mut rates = Hand::new([4; 5]);
        for port in self
            .ports
            .iter()
            .filter(|port| !(port.lane.ends() & buildings).is_empty())
        {
            match port.resource {
                Some(resource) => rates[resource] = 2,
                None => rates.0 = rates.0.map(|rate| rate.min(3)),
            }
        }
        rates
    }
}

fn any_neighbours(clash: impl Fn(usize, usize) -> bool) -> bool {
    Land::all().iter().any(|land| {
        land.neighbours()
            .iter()
            .any(|other| clash(land.index(), other.index()))
    })
}

/// Every second hex of the ring of sea has a port, facing the island.
fn random_ports(rng: &mut Rng) -> [Port; 9] {
    let mut kinds: Vec<Option<Resource>> = Resource::ALL
        .into_iter()
        .map(Some)
        .chain([None; 4])
        .collect();
    rng.shuffle(&mut kinds);
    let mut ports = [Port {
        lane: Lane::FIRST,
        resource: None,
    }; 9];
    // Walk clockwise round the ring from its north-east corner, three hexes to a side.
    let mut sea = (0..3).fold(Hex::CENTER, |hex, _| hex.neighbours()[5]);
    for step in 0..18 {
        if step % 2 == 0 {
            let coast = sea
                .edges()
                .into_iter()
                .filter_map(|edge| Lane::at(edge.coordinates()));
            let from_middle = |lane: &Lane| {
                lane.position()
                    .coordinates()
                    .map(|part| part * part)
                    .iter()
                    .sum::<i32>()
            };
            ports[step / 2] = Port {
                lane: coast.min_by_key(from_middle).unwrap_or(Lane::FIRST),
                resource: kinds[step / 2],
            };
        }
        sea = sea.neighbours()[(1 + step / 3) % 6];
    }
    ports
}
