//! A train's route, and what it earns.

use serde::{Deserialize, Serialize};

use super::{Game, Train};
use crate::games::rails::title::{HexId, HexSet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route {
    pub train: Train,
    /// The hexes from each stop to the next, both included. Each leg may be written either way.
    pub legs: Vec<Vec<HexId>>,
    /// It is believed only when the routes break a rule.
    pub revenue: Option<i32>,
}

/// Where a run's revenue comes from.
#[derive(Clone, Copy)]
pub enum Revenue {
    Counted,
    /// For routes that break a rule, which cannot be counted.
    AsClaimed,
}

/// The first hex of a leg and its last.
pub fn ends_of(leg: &[HexId]) -> impl Iterator<Item = HexId> + Clone {
    leg.first().into_iter().chain(leg.last()).copied()
}

impl Route {
    /// Each stop, once for each leg that it ends.
    pub(super) fn ends(&self) -> impl Iterator<Item = HexId> + Clone {
        self.legs.iter().flat_map(|leg| ends_of(leg))
    }

    pub fn stops(&self) -> impl Iterator<Item = HexId> {
        let mut seen = HexSet::default();
        self.ends().filter(move |&hex| {
            let is_new = !seen.has(hex);
            seen.add(hex);
            is_new
        })
    }
}

impl Game {
    pub fn earnings(&self, route: &Route) -> i32 {
        let value = |hex| self.board.value(hex, route.train.kind, self.phase);
        route.stops().map(value).sum()
    }
}
