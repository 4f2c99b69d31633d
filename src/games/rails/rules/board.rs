//! The tiles and stations on the map, and how far a corporation's track reaches.

use serde::{Deserialize, Serialize};

use super::Corps;
use crate::games::rails::title::{CorpId, Edges, Face, HexId, Stop, TileId, Title, Track};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Laid {
    pub tile: TileId,
    pub copy: u8,
    pub rotation: u8,
}

/// Small enough to copy for each tile that a computer player tries.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "Pieces", into = "Pieces")]
pub struct Board {
    pub(super) title: &'static Title,
    tiles: [Option<Laid>; 64],
    stations: [Corps; 64],
    /// A bit for each hex where a corporation has a station.
    bases: [u64; 8],
    /// A bit for each copy of a tile that is on the map.
    copies_laid: [u8; 64],
}

/// A board as it is saved: the tile and the stations on each hex.
#[derive(Serialize, Deserialize)]
struct Pieces(Vec<(Option<Laid>, Corps)>);

impl From<Board> for Pieces {
    fn from(board: Board) -> Self {
        Self(
            board
                .title
                .hex_ids()
                .map(|hex| (board.tile(hex), board.stations(hex)))
                .collect(),
        )
    }
}

impl From<Pieces> for Board {
    fn from(Pieces(hexes): Pieces) -> Self {
        let (title, mut board) = (Title::built_in(), Self::new(Title::built_in()));
        for (hex, (laid, stations)) in title.hex_ids().zip(hexes) {
            laid.into_iter().for_each(|laid| board.lay(hex, laid));
            title
                .corp_ids()
                .filter(|&corp| stations.has(corp))
                .for_each(|corp| board.place(hex, corp));
        }
        board
    }
}

/// Where a train has been: a bit for each hex side, and for each stop.
#[derive(Clone, Copy, Default)]
pub struct Trail {
    pub sides: u128,
    pub stops: u64,
}

impl Trail {
    pub fn has_stopped_at(self, hex: HexId) -> bool {
        self.stops >> hex.0 & 1 == 1
    }

    pub fn stopping_at(self, hex: HexId) -> Self {
        Self {
            stops: self.stops | 1 << hex.0,
            ..self
        }
    }
}

impl Board {
    pub(super) fn new(title: &'static Title) -> Self {
        Self {
            title,
            tiles: [None; 64],
            stations: [Corps::default(); 64],
            bases: [0; 8],
            copies_laid: [0; 64],
        }
    }

    pub fn tile(&self, hex: HexId) -> Option<Laid> {
        self.tiles[hex.index()]
    }

    pub fn face(&self, hex: HexId) -> &'static Face {
        self.tile(hex)
            .map_or(&self.title[hex].face, |laid| &self.title[laid.tile].face)
    }

    pub fn track(&self, hex: HexId) -> &'static Track {
        &self.face(hex).track[self.tile(hex).map_or(0, |laid| laid.rotation.into())]
    }

    pub fn stations(&self, hex: HexId) -> Corps {
        self.stations[hex.index()]
    }

    pub fn bases(&self, corp: CorpId) -> impl Iterator<Item = HexId> + Clone + use<> {
        let mut bits = self.bases[corp.index()];
        std::iter::from_fn(move || {
            let hex = (bits != 0).then(|| HexId(bits.trailing_zeros() as u8))?;
            bits &= bits - 1;
            Some(hex)
        })
    }

    pub fn is_laid(&self, tile: TileId, copy: u8) -> bool {
        self.copies_laid[tile.index()] >> copy & 1 == 1
    }

    pub fn lay(&mut self, hex: HexId, laid: Laid) {
        if let Some(old) = self.tiles[hex.index()].replace(laid) {
            self.copies_laid[old.tile.index()] &= !(1 << old.copy);
        }
        self.copies_laid[laid.tile.index()] |= 1 << laid.copy;
    }

    pub fn place(&mut self, hex: HexId, corp: CorpId) {
        self.stations[hex.index()].add(corp);
        self.bases[corp.index()] |= 1 << hex.0;
    }

    /// Whether a corporation's trains may go on through a stop.
    pub fn lets_through(&self, hex: HexId, corp: CorpId) -> bool {
        let (face, stations) = (self.face(hex), self.stations(hex));
        face.stop == Some(Stop::Town)
            || face.stop == Some(Stop::City) && (stations.has(corp) || stations.len() < face.slots)
    }

    /// Goes over a hex side, unless the trail has. It gives the next hex and the edge that the train comes in by.
    pub fn cross(&self, hex: HexId, edge: u8, trail: Trail) -> Option<(HexId, u8, Trail)> {
        let (next, side) = self.title[hex].across[usize::from(edge)]?;
        (trail.sides >> side & 1 == 0).then(|| {
            (
                next,
                (edge + 3) % 6,
                Trail {
                    sides: trail.sides | 1 << side,
                    ..trail
                },
            )
        })
    }

    /// Follows every line that a train of any length could, and shows `found` each hex that it comes into, with
    /// the edge and the trail so far. It stops as soon as `found` says so.
    ///
    /// A flood fill would not do: a train cannot reverse at a junction, or turn round in a city.
    pub fn explore(&self, corp: CorpId, found: &mut impl FnMut(HexId, u8, Trail) -> bool) -> bool {
        self.bases(corp).any(|hex| {
            self.leave(
                corp,
                hex,
                self.track(hex).exits,
                Trail::default().stopping_at(hex),
                found,
            )
        })
    }

    fn leave(
        &self,
        corp: CorpId,
        hex: HexId,
        by: Edges,
        trail: Trail,
        found: &mut impl FnMut(HexId, u8, Trail) -> bool,
    ) -> bool {
        by.iter()
            .filter_map(|edge| self.cross(hex, edge, trail))
            .any(|(hex, edge, trail)| {
                let track = self.track(hex);
                if found(hex, edge, trail) {
                    true
                } else if self.face(hex).stop.is_none() {
                    self.leave(corp, hex, track.joins[usize::from(edge)], trail, found)
                } else {
                    // What lies beyond its own station is found by starting there.
                    let goes_on = track.exits.has(edge)
                        && !trail.has_stopped_at(hex)
                        && !self.stations(hex).has(corp);
                    goes_on
                        && self.lets_through(hex, corp)
                        && self.leave(corp, hex, track.exits, trail.stopping_at(hex), found)
                }
            })
    }

    /// Whether a train that comes in by this edge arrives at a stop.
    pub fn arrives(&self, hex: HexId, edge: u8) -> bool {
        self.face(hex).stop.is_some() && self.track(hex).exits.has(edge)
    }

    pub fn has_route(&self, corp: CorpId) -> bool {
        self.explore(corp, &mut |hex, edge, trail| {
            self.arrives(hex, edge) && !trail.has_stopped_at(hex)
        })
    }
}
