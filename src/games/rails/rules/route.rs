//! What makes a route legal, and what it earns.

use serde::{Deserialize, Serialize};

use super::board::Trail;
use super::check::{Verdict, require};
use super::{Board, Game, Illegal, Train};
use crate::games::rails::title::{CorpId, HexId, TrainKind};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route {
    pub train: Train,
    /// The hexes from each stop to the next, both included. Each leg may be written either way.
    pub legs: Vec<Vec<HexId>>,
    /// It is believed only when the routes break a rule.
    pub revenue: Option<i32>,
}

impl Route {
    /// Each stop, once for each leg that it ends.
    fn ends(&self) -> impl Iterator<Item = HexId> + Clone {
        self.legs
            .iter()
            .flat_map(|leg| leg.first().into_iter().chain(leg.last()))
            .copied()
    }

    pub fn stops(&self) -> impl Iterator<Item = HexId> {
        let mut seen = Trail::default();
        self.ends().filter(move |&hex| {
            let is_new = !seen.has_stopped_at(hex);
            seen = seen.stopping_at(hex);
            is_new
        })
    }
}

impl Board {
    /// What a stop pays to a train in a phase.
    pub fn value(&self, hex: HexId, train: TrainKind, phase: TrainKind) -> i32 {
        let values = &self.face(hex).values;
        let column = self.title[train]
            .own_off_board
            .unwrap_or(self.title[phase].off_board);
        values.get(column).or(values.last()).copied().unwrap_or(0)
    }

    pub fn edge_towards(&self, from: HexId, to: HexId) -> Option<u8> {
        (0..6).find(|&edge| {
            self.title[from].across[usize::from(edge)].is_some_and(|(next, _)| next == to)
        })
    }

    /// Adds the leg's hex sides to `used`.
    fn check_leg(&self, leg: &[HexId], used: &mut Trail) -> Verdict {
        const BROKEN: &str =
            "a route must follow track from stop to stop, without reversing or skipping a stop";
        let mut came_by = None;
        for pair in leg.windows(2) {
            let (hex, edge) = (
                pair[0],
                self.edge_towards(pair[0], pair[1])
                    .ok_or(Illegal::rule(BROKEN))?,
            );
            let follows = came_by.map_or(self.arrives(hex, edge), |from: u8| {
                self.track(hex).joins[usize::from(from)].has(edge)
            });
            require(follows, BROKEN)?;
            let (_, entry, trail) = self
                .cross(hex, edge, *used)
                .ok_or(Illegal::rule("the routes cross the same hex side twice"))?;
            (came_by, *used) = (Some(entry), trail);
        }
        require(
            leg.last()
                .zip(came_by)
                .is_some_and(|(&hex, edge)| self.arrives(hex, edge)),
            BROKEN,
        )
    }
}

impl Game {
    pub fn earnings(&self, route: &Route) -> i32 {
        route
            .stops()
            .map(|hex| self.board.value(hex, route.train.kind, self.phase))
            .sum()
    }

    pub(super) fn check_routes(&self, corp: CorpId, routes: &[Route]) -> Verdict {
        let mut used = Trail::default();
        for (index, route) in routes.iter().enumerate() {
            require(
                self[corp].trains.contains(&route.train),
                "the corporation does not own that train",
            )?;
            require(
                routes[..index]
                    .iter()
                    .all(|other| other.train != route.train),
                "a train runs one route",
            )?;
            route
                .legs
                .iter()
                .try_for_each(|leg| self.board.check_leg(leg, &mut used))?;
            let stops = route.stops().count();
            let meet = |legs: &[Vec<HexId>]| {
                [legs[0].first(), legs[0].last()]
                    .iter()
                    .any(|&end| end == legs[1].first() || end == legs[1].last())
            };
            require(
                stops >= 2 && route.legs.windows(2).all(meet),
                "a route is one line with at least two stops",
            )?;
            require(
                stops == route.legs.len() + 1,
                "a route may not visit a stop twice",
            )?;
            let most = self.title[route.train.kind].stops;
            require(
                most.is_none_or(|most| stops <= most.into()),
                "the route has more stops than the train's number",
            )?;
            require(
                route.stops().any(|hex| self.board.stations(hex).has(corp)),
                "a route must include a station of the corporation",
            )?;
            for hex in route.stops() {
                let legs = route.ends().filter(|&end| end == hex).count();
                require(legs <= 2, "a route may not branch")?;
                require(
                    legs == 1 || self.board.lets_through(hex, corp),
                    "a route may not pass through an off-board or a blocked city",
                )?;
            }
        }
        Ok(())
    }
}
