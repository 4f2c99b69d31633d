//! Hexes and tiles.

use serde::Deserialize;

use super::{EDGES, Edges, HexId, TileId, Track, track};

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
    #[serde(default, deserialize_with = "track::at_each_rotation")]
    pub track: [Track; EDGES as usize],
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
    pub(super) upgrade_names: String,
    #[serde(skip)]
    pub upgrades: Vec<TileId>,
}

impl Face {
    /// How many of its rotations look different.
    pub fn rotations(&self) -> u8 {
        let looks_unturned = |&rotation: &u8| self.track[usize::from(rotation)] == self.track[0];
        (1..EDGES).find(looks_unturned).unwrap_or(EDGES)
    }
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
    /// What lies across each allowed edge.
    #[serde(skip)]
    pub across: [Option<Border>; EDGES as usize],
}

#[derive(Clone, Copy)]
pub struct Border {
    pub neighbour: HexId,
    /// The number that both hexes have for the side between them.
    pub side: u8,
}

impl Hex {
    /// Those that track can lead to.
    pub fn neighbours(&self) -> impl Iterator<Item = HexId> {
        self.across.iter().flatten().map(|border| border.neighbour)
    }

    /// In hexes, as the crow flies.
    pub fn distance_to(&self, other: &Self) -> i32 {
        let columns = (self.place.0 - other.place.0).abs();
        let half_rows = (self.place.1 - other.place.1).abs();
        columns + (half_rows - columns).max(0) / 2
    }

    /// A grey or red hex never changes, so it takes track only where it has some.
    pub(super) fn takes_track(&self, edge: u8) -> bool {
        self.face.colour < Colour::Grey || self.face.track[0].exits.has(edge)
    }

    pub(super) fn open(&mut self, edge: u8, border: Border) {
        self.allowed.add(edge);
        self.across[usize::from(edge)] = Some(border);
    }
}
