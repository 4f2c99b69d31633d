//! Hexes, tiles and the track on them. Hexes have flat tops, and edges count clockwise from the bottom.

use serde::{Deserialize, Deserializer};

use super::{HexId, TileId, Title};

/// The step in columns and half rows across each edge.
const ACROSS: [(i32, i32); 6] = [(0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1), (1, 1)];

/// A set of a hex's edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edges(pub u8);

impl Edges {
    pub const ALL: Self = Self(0b11_1111);

    pub fn has(self, edge: u8) -> bool {
        self.0 >> edge & 1 == 1
    }

    pub fn add(&mut self, edge: u8) {
        self.0 |= 1 << edge;
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        std::iter::from_fn(move || {
            let edge = (self.0 != 0).then(|| self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(edge)
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Track {
    /// Every edge with track. On a hex with a stop, they all run to the stop.
    pub exits: Edges,
    /// The edges that plain track joins to each edge.
    pub joins: [Edges; 6],
}

impl Track {
    /// Whether all of `old` is still here.
    pub fn keeps(&self, old: &Self) -> bool {
        old.exits.without(self.exits).is_empty()
            && old
                .joins
                .iter()
                .zip(self.joins)
                .all(|(old, new)| old.without(new).is_empty())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    White,
    Yellow,
    Green,
    Brown,
    Grey,
    Red,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    Town,
    City,
    OffBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    Mountain,
    River,
    RiverAndMountain,
}

/// What is printed on a hex or a tile.
#[derive(Deserialize)]
pub struct Face {
    pub colour: Colour,
    pub stop: Option<Stop>,
    /// At each rotation.
    #[serde(default, deserialize_with = "rotations")]
    pub track: [Track; 6],
    /// One for a city or a town, and several for an off-board.
    #[serde(default)]
    pub values: Vec<i32>,
    #[serde(default)]
    pub slots: usize,
    pub label: Option<String>,
    /// What it costs to lay a tile over this.
    #[serde(default)]
    pub cost: i32,
    #[serde(default, rename = "upgrades")]
    upgrade_names: String,
    #[serde(skip)]
    pub upgrades: Vec<TileId>,
}

impl Face {
    /// How many of its rotations look different.
    pub fn rotations(&self) -> u8 {
        (1..6)
            .find(|&turn| self.track[usize::from(turn)] == self.track[0])
            .unwrap_or(6)
    }
}

/// Reads `0 2 4` as edges that run to the stop, and `0-3` as plain track.
fn rotations<'de, D: Deserializer<'de>>(input: D) -> Result<[Track; 6], D::Error> {
    let text = String::deserialize(input)?;
    Ok(std::array::from_fn(|turn| {
        let mut track = Track::default();
        for piece in text.split(' ') {
            let edges: Vec<u8> = piece
                .bytes()
                .filter(u8::is_ascii_digit)
                .map(|digit| (digit - b'0' + turn as u8) % 6)
                .collect();
            edges.iter().for_each(|&edge| track.exits.add(edge));
            if let [from, to] = edges[..] {
                track.joins[usize::from(from)].add(to);
                track.joins[usize::from(to)].add(from);
            }
        }
        track
    }))
}

#[derive(Deserialize)]
pub struct Tile {
    pub id: String,
    pub count: u8,
    #[serde(default)]
    pub beginner_extra: u8,
    pub face: Face,
}

#[derive(Deserialize)]
pub struct Hex {
    /// A letter for the column and a number for the half row, such as `B7`.
    pub id: String,
    pub name: Option<String>,
    pub face: Face,
    pub terrain: Option<Terrain>,
    #[serde(default)]
    pub port: bool,
    /// The column, from 0, and the half row.
    #[serde(skip)]
    pub place: (i32, i32),
    /// The edges that track may leave by.
    #[serde(skip)]
    pub allowed: Edges,
    /// Across each allowed edge: the neighbour, and a number below 128 that both hexes have for that side.
    #[serde(skip)]
    pub across: [Option<(HexId, u8)>; 6],
}

impl Title {
    pub fn hex_at(&self, place: (i32, i32)) -> Option<HexId> {
        self.hex_ids().find(|&hex| self[hex].place == place)
    }

    /// Works out what the file leaves unsaid. The rules keep hexes in 64 bits and sides in 128, so a larger map fails.
    pub(super) fn join_up_map(&mut self) -> Option<()> {
        let names: Vec<String> = self.tiles.iter().map(|tile| tile.id.clone()).collect();
        for face in self
            .hexes
            .iter_mut()
            .map(|hex| &mut hex.face)
            .chain(self.tiles.iter_mut().map(|tile| &mut tile.face))
        {
            let find = |name| {
                names
                    .iter()
                    .position(|known| known == name)
                    .map(|index| TileId(index as u8))
            };
            face.upgrades = face
                .upgrade_names
                .split_whitespace()
                .map(find)
                .collect::<Option<_>>()?;
        }
        for hex in &mut self.hexes {
            hex.place = (
                i32::from(hex.id.bytes().next()? - b'A'),
                hex.id[1..].parse().ok()?,
            );
        }
        let is_open =
            |hex: &Hex, edge| hex.face.colour < Colour::Grey || hex.face.track[0].exits.has(edge);
        let mut sides = 0;
        for (hex, edge) in self
            .hex_ids()
            .flat_map(|hex| (0..3).map(move |edge| (hex, edge)))
        {
            let ((column, row), (east, south)) = (self[hex].place, ACROSS[usize::from(edge)]);
            let Some(other) = self.hex_at((column + east, row + south)) else {
                continue;
            };
            if is_open(&self[hex], edge) && is_open(&self[other], edge + 3) {
                for (from, edge, to) in [(hex, edge, other), (other, edge + 3, hex)] {
                    self.hexes[from.index()].allowed.add(edge);
                    self.hexes[from.index()].across[usize::from(edge)] = Some((to, sides));
                }
                sides += 1;
            }
        }
        (sides <= 128 && self.hexes.len() <= 64).then_some(())
    }
}
