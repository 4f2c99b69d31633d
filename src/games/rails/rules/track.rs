//! Laying tiles and placing stations.

use super::board::Trail;
use super::check::{Verdict, require};
use super::{Game, Laid, Owner};
use crate::games::rails::title::{CorpId, Edges, HexId, Power, PrivateId, Stop, TileId};

impl Game {
    pub fn copies(&self, tile: TileId) -> u8 {
        self.title[tile].count
            + if self.beginner {
                self.title[tile].beginner_extra
            } else {
                0
            }
    }

    /// Every rotation of a copy that is in the supply.
    pub fn rotations(&self, tile: TileId) -> impl Iterator<Item = Laid> + use<> {
        let copy = (0..self.copies(tile)).find(|&copy| !self.board.is_laid(tile, copy));
        copy.into_iter().flat_map(move |copy| {
            (0..6).map(move |rotation| Laid {
                tile,
                copy,
                rotation,
            })
        })
    }

    pub fn lay_cost(&self, corp: CorpId, hex: HexId) -> i32 {
        let is_free = |private: PrivateId| matches!(self.power(private), Some(&Power::FreeTerrain(terrain)) if self.title[hex].terrain == Some(terrain));
        if self.privates_of(Owner::Corp(corp)).any(is_free) {
            0
        } else {
            self.board.face(hex).cost
        }
    }

    pub fn is_blocked(&self, hex: HexId) -> bool {
        let blocks =
            |private: PrivateId| self.title[private].blocks.as_ref() == Some(&self.title[hex].id);
        !self.beginner
            && self
                .title
                .private_ids()
                .any(|private| matches!(self.owner(private), Owner::Player(_)) && blocks(private))
    }

    pub(super) fn check_shape(&self, hex: HexId, laid: Laid) -> Verdict {
        let track = &self.title[laid.tile].face.track[usize::from(laid.rotation)];
        require(
            track.keeps(self.board.track(hex)),
            "a tile must keep all the track that is there",
        )?;
        require(
            track.exits.without(self.title[hex].allowed).is_empty(),
            "track may not run off the map, or into a blank side",
        )
    }

    /// All but reach and cost.
    pub fn check_fit(&self, hex: HexId, laid: Laid) -> Verdict {
        require(
            self.title[laid.tile].face.colour <= self.era().tiles,
            "this phase does not allow tiles of that colour",
        )?;
        require(
            self.board.face(hex).upgrades.contains(&laid.tile),
            "that tile is not an upgrade of what is on the hex",
        )?;
        self.check_shape(hex, laid)?;
        require(
            !self.is_blocked(hex),
            "the hex is blocked while a player owns its private",
        )
    }

    /// The edges of a hex that a trail has not been over.
    fn unused_edges(&self, hex: HexId, trail: Trail) -> Edges {
        let mut edges = Edges::default();
        Edges::ALL
            .iter()
            .filter(|&edge| self.board.cross(hex, edge, trail).is_some())
            .for_each(|edge| edges.add(edge));
        edges
    }

    /// Whether a train that comes in by `edge`, and may still leave by `onward`, gains from the tile.
    fn serves(&self, hex: HexId, laid: Laid, edge: u8, onward: Edges) -> bool {
        let (face, old) = (&self.title[laid.tile].face, self.board.track(hex));
        let track = &face.track[usize::from(laid.rotation)];
        if face.stop.is_some() || old.exits.is_empty() {
            return track.exits.has(edge);
        }
        track.joins[usize::from(edge)]
            .without(old.joins[usize::from(edge)])
            .meets(onward)
    }

    pub(super) fn check_lay(&self, corp: CorpId, hex: HexId, laid: Laid) -> Verdict {
        require(
            self.operating().is_some_and(|turn| !turn.laid),
            "a corporation lays one tile a turn",
        )?;
        self.check_fit(hex, laid)?;
        require(
            self.lay_cost(corp, hex) <= self[corp].cash,
            "the corporation cannot pay the cost of the hex",
        )?;
        let mut gains = |at, edge, trail| {
            at == hex && self.serves(hex, laid, edge, self.unused_edges(hex, trail))
        };
        let is_reached = self.board.stations(hex).has(corp) || self.board.explore(corp, &mut gains);
        require(
            is_reached,
            "the corporation must reach the tile's city, or some of its new track",
        )
    }

    /// In the order of the hexes. Rotations that look the same are all listed.
    pub fn legal_lays(&self, corp: CorpId) -> Vec<(HexId, Laid)> {
        // For each edge that a train can come in by, the edges that it may not have used yet.
        let mut ways_in = [[None::<Edges>; 6]; 64];
        self.board.explore(corp, &mut |hex, edge, trail| {
            let onward = ways_in[hex.index()][usize::from(edge)].get_or_insert_default();
            onward.0 |= self.unused_edges(hex, trail).0;
            false
        });
        let mut lays = Vec::new();
        for hex in self.title.hex_ids().filter(|_| {
            self.operating()
                .is_none_or(|turn| turn.corp != corp || !turn.laid)
        }) {
            let (ways, is_base) = (ways_in[hex.index()], self.board.stations(hex).has(corp));
            if (is_base || ways.iter().any(Option::is_some))
                && self.lay_cost(corp, hex) <= self[corp].cash
            {
                let is_reached = |laid| {
                    is_base
                        || (0..).zip(ways).any(|(edge, way)| {
                            way.is_some_and(|way| self.serves(hex, laid, edge, way))
                        })
                };
                let tiles = self
                    .board
                    .face(hex)
                    .upgrades
                    .iter()
                    .flat_map(|&tile| self.rotations(tile));
                lays.extend(
                    tiles
                        .filter(|&laid| self.check_fit(hex, laid).is_ok() && is_reached(laid))
                        .map(|laid| (hex, laid)),
                );
            }
        }
        lays
    }

    pub fn stations_left(&self, corp: CorpId) -> usize {
        self.title[corp]
            .stations
            .saturating_sub(self.board.bases(corp).count())
    }

    fn can_afford_station(&self, corp: CorpId) -> bool {
        self.stations_left(corp) > 0 && self[corp].cash >= self.title.station_price
    }

    pub fn has_room(&self, corp: CorpId, hex: HexId) -> bool {
        let (face, stations) = (self.board.face(hex), self.board.stations(hex));
        let reserved = || {
            usize::from(
                self.title
                    .home_of(hex)
                    .is_some_and(|owner| !stations.has(owner)),
            )
        };
        face.stop == Some(Stop::City)
            && !stations.has(corp)
            && stations.len() + reserved() < face.slots
    }

    pub(super) fn check_station(&self, corp: CorpId, hex: HexId) -> Verdict {
        require(
            self.has_room(corp, hex),
            "a station needs a free slot that is not reserved, in a city new to the corporation",
        )?;
        let is_reached = self.board.explore(corp, &mut |at, edge, _| {
            at == hex && self.board.arrives(hex, edge)
        });
        require(is_reached, "the corporation must reach the city")
    }

    pub(super) fn can_place_station(&self, corp: CorpId) -> bool {
        let mut is_open = |hex, edge, _| self.board.arrives(hex, edge) && self.has_room(corp, hex);
        self.can_afford_station(corp) && self.board.explore(corp, &mut is_open)
    }

    pub fn legal_stations(&self, corp: CorpId) -> Vec<HexId> {
        self.title
            .hex_ids()
            .filter(|&hex| self.can_afford_station(corp) && self.check_station(corp, hex).is_ok())
            .collect()
    }
}
