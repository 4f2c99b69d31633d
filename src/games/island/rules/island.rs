//! What lies where: terrain, numbers and ports. It does not change during a game.

use serde::{Deserialize, Serialize};

use super::map::Lands;
use super::{Hand, Land, Lane, Resource, Site, Sites};

pub const PORTS: usize = 9;

/// How many cards buy one: with no port, at a port for any resource, and at a port for that resource.
pub const BANK_RATE: u8 = 4;
pub const GENERAL_PORT_RATE: u8 = 3;
pub const RESOURCE_PORT_RATE: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Island {
    /// Each land's resource and number, in reading order. The desert has neither.
    pub lands: [Option<(Resource, u8)>; Land::COUNT],
    pub ports: [Port; PORTS],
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
    pub fn land(&self, land: Land) -> Option<(Resource, u8)> {
        self.lands[land.index()]
    }

    pub fn lands_numbered(&self, number: u8) -> Lands {
        Lands::matching(|index| self.lands[index].is_some_and(|(_, its)| its == number))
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

    pub fn ports_at(&self, sites: Sites) -> impl Iterator<Item = Port> {
        let is_at_one = move |port: &Port| !(port.lane.ends() & sites).is_empty();
        self.ports.iter().copied().filter(is_at_one)
    }

    /// How many of each resource buy one card from the bank, for someone with these buildings.
    pub fn rates(&self, buildings: Sites) -> Hand {
        let mut rates = Hand::new([BANK_RATE; 5]);
        for port in self.ports_at(buildings) {
            match port.resource {
                Some(resource) => rates[resource] = RESOURCE_PORT_RATE,
                None => rates.0 = rates.0.map(|rate| rate.min(GENERAL_PORT_RATE)),
            }
        }
        rates
    }
}
