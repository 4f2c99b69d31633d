//! The tiles and stations on the map.

use serde::{Deserialize, Serialize};

use super::illegal::{Verdict, require};
use super::{Corps, MOST_KINDS};
use crate::games::rails::title::{
    self, CorpId, Face, HexId, HexSet, MOST_HEXES, MOST_TILES, Stop, TileId, Title, Track,
    TrainKind,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Laid {
    pub tile: TileId,
    pub copy: u8,
    pub rotation: u8,
}

impl Laid {
    pub(super) fn track(self, title: &Title) -> &Track {
        &title[self.tile].face.track[usize::from(self.rotation)]
    }
}

/// Small enough to copy for each tile that a computer player tries.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "SavedBoard", into = "SavedBoard")]
pub struct Board {
    pub(super) title: &'static Title,
    tiles: [Option<Laid>; MOST_HEXES],
    stations: [Corps; MOST_HEXES],
    /// Where each corporation has a station.
    bases: [HexSet; MOST_KINDS],
    /// A bit for each copy of a tile that is on the map.
    copies_laid: [u8; MOST_TILES],
}

#[derive(Serialize, Deserialize)]
struct SavedBoard {
    #[serde(with = "title::by_id")]
    title: &'static Title,
    /// The tile and the stations on each.
    hexes: Vec<(Option<Laid>, Corps)>,
}

impl From<Board> for SavedBoard {
    fn from(board: Board) -> Self {
        let pieces_on = |hex| (board.tile(hex), board.stations(hex));
        Self {
            title: board.title,
            hexes: board.title.hex_ids().map(pieces_on).collect(),
        }
    }
}

impl From<SavedBoard> for Board {
    fn from(saved: SavedBoard) -> Self {
        let title = saved.title;
        let mut board = Self::new(title);
        for (hex, (tile, stations)) in title.hex_ids().zip(saved.hexes) {
            if let Some(laid) = tile {
                board.lay(hex, laid);
            }
            for corp in title.corp_ids().filter(|&corp| stations.has(corp)) {
                board.place(hex, corp);
            }
        }
        board
    }
}

impl Board {
    pub(super) fn new(title: &'static Title) -> Self {
        Self {
            title,
            tiles: [None; MOST_HEXES],
            stations: [Corps::default(); MOST_HEXES],
            bases: [HexSet::default(); MOST_KINDS],
            copies_laid: [0; MOST_TILES],
        }
    }

    pub fn tile(&self, hex: HexId) -> Option<Laid> {
        self.tiles[hex.index()]
    }

    pub fn face(&self, hex: HexId) -> &'static Face {
        match self.tile(hex) {
            Some(laid) => &self.title[laid.tile].face,
            None => &self.title[hex].face,
        }
    }

    pub fn track(&self, hex: HexId) -> &'static Track {
        match self.tile(hex) {
            Some(laid) => laid.track(self.title),
            None => &self.title[hex].face.track[0],
        }
    }

    pub fn has_stop(&self, hex: HexId) -> bool {
        self.face(hex).stop.is_some()
    }

    /// What a stop pays to a train in a phase.
    pub fn value(&self, hex: HexId, train: TrainKind, phase: TrainKind) -> i32 {
        let values = &self.face(hex).values;
        let usual = self.title[phase].off_board;
        let column = self.title[train].own_off_board.unwrap_or(usual);
        values.get(column).or(values.last()).copied().unwrap_or(0)
    }

    pub fn stations(&self, hex: HexId) -> Corps {
        self.stations[hex.index()]
    }

    pub fn bases(&self, corp: CorpId) -> impl Iterator<Item = HexId> + Clone + use<> {
        self.bases[corp.index()].iter()
    }

    pub fn is_laid(&self, tile: TileId, copy: u8) -> bool {
        self.copies_laid[tile.index()] >> copy & 1 == 1
    }

    pub(super) fn check_shape(&self, hex: HexId, laid: Laid) -> Verdict {
        let track = laid.track(self.title);
        require(
            track.keeps(self.track(hex)),
            "a tile must keep all the track that is there",
        )?;
        let stray_exits = track.exits.without(self.title[hex].allowed);
        require(
            stray_exits.is_empty(),
            "track may not run off the map, or into a blank side",
        )
    }

    pub fn lay(&mut self, hex: HexId, laid: Laid) {
        if let Some(old) = self.tiles[hex.index()].replace(laid) {
            self.copies_laid[old.tile.index()] &= !(1 << old.copy);
        }
        self.copies_laid[laid.tile.index()] |= 1 << laid.copy;
    }

    pub fn place(&mut self, hex: HexId, corp: CorpId) {
        self.stations[hex.index()].add(corp);
        self.bases[corp.index()].add(hex);
    }

    /// Whether a corporation's trains may go on through a stop.
    pub fn lets_through(&self, hex: HexId, corp: CorpId) -> bool {
        let face = self.face(hex);
        let stations = self.stations(hex);
        match face.stop {
            Some(Stop::Town) => true,
            Some(Stop::City) => stations.has(corp) || stations.len() < face.slots,
            Some(Stop::OffBoard) | None => false,
        }
    }

    /// Whether a train that comes in by this edge arrives at a stop.
    pub fn arrives(&self, hex: HexId, edge: u8) -> bool {
        self.has_stop(hex) && self.track(hex).exits.has(edge)
    }

    pub fn edge_towards(&self, from: HexId, to: HexId) -> Option<u8> {
        let borders = &self.title[from].across;
        let edge = borders
            .iter()
            .position(|border| border.is_some_and(|border| border.neighbour == to))?;
        Some(edge as u8)
    }
}
