//! How far a corporation's track reaches.

use super::Board;
use crate::games::rails::title::{CorpId, Edges, HexId, HexSet, opposite};

/// Where a train has been.
#[derive(Clone, Copy, Default)]
pub struct Trail {
    /// A bit for each hex side.
    pub sides: u128,
    pub stops: HexSet,
}

impl Trail {
    pub fn starting_at(hex: HexId) -> Self {
        Self::default().stopping_at(hex)
    }

    pub fn stopping_at(mut self, hex: HexId) -> Self {
        self.stops.add(hex);
        self
    }
}

/// A train that has just come into a hex.
pub struct Arrival {
    pub hex: HexId,
    pub edge: u8,
    pub trail: Trail,
}

impl Board {
    /// Goes over a hex side, unless the trail has.
    pub(super) fn cross(&self, hex: HexId, edge: u8, trail: Trail) -> Option<Arrival> {
        let border = self.title[hex].across[usize::from(edge)]?;
        let side = 1 << border.side;
        if trail.sides & side != 0 {
            return None;
        }
        Some(Arrival {
            hex: border.neighbour,
            edge: opposite(edge),
            trail: Trail {
                sides: trail.sides | side,
                ..trail
            },
        })
    }

    /// Follows every line that a train of any length could, and shows `found` each hex that it comes into. It stops
    /// as soon as `found` says so.
    ///
    /// A flood fill would not do: a train cannot reverse at a junction, or turn round in a city.
    pub(super) fn reaches(&self, corp: CorpId, mut found: impl FnMut(&Arrival) -> bool) -> bool {
        self.bases(corp).any(|hex| {
            let exits = self.track(hex).exits;
            self.follow(corp, hex, exits, Trail::starting_at(hex), &mut found)
        })
    }

    /// Shows `see` every way in which a corporation's trains can come into a hex.
    pub fn explore(&self, corp: CorpId, mut see: impl FnMut(&Arrival)) {
        self.reaches(corp, |arrival| {
            see(arrival);
            false
        });
    }

    fn follow(
        &self,
        corp: CorpId,
        hex: HexId,
        exits: Edges,
        trail: Trail,
        found: &mut impl FnMut(&Arrival) -> bool,
    ) -> bool {
        for edge in exits.iter() {
            if let Some(arrival) = self.cross(hex, edge, trail)
                && (found(&arrival) || self.go_on(corp, &arrival, found))
            {
                return true;
            }
        }
        false
    }

    fn go_on(
        &self,
        corp: CorpId,
        arrival: &Arrival,
        found: &mut impl FnMut(&Arrival) -> bool,
    ) -> bool {
        let Arrival { hex, edge, trail } = *arrival;
        let track = self.track(hex);
        if !self.has_stop(hex) {
            return self.follow(corp, hex, track.joined_to(edge), trail, found);
        }
        let is_new_stop = track.exits.has(edge) && !trail.stops.has(hex);
        // What lies beyond its own station is found by starting there.
        let goes_through =
            is_new_stop && !self.stations(hex).has(corp) && self.lets_through(hex, corp);
        goes_through && self.follow(corp, hex, track.exits, trail.stopping_at(hex), found)
    }

    pub fn has_route(&self, corp: CorpId) -> bool {
        self.reaches(corp, |arrival| {
            self.arrives(arrival.hex, arrival.edge) && !arrival.trail.stops.has(arrival.hex)
        })
    }
}
