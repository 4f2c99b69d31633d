//! The track on a hex. Hexes have flat tops, and edges count clockwise from the bottom.

use serde::{Deserialize, Deserializer};

/// Of a hex, and so also the rotations of a tile.
pub const EDGES: u8 = 6;

pub fn opposite(edge: u8) -> u8 {
    (edge + EDGES / 2) % EDGES
}

/// A set of a hex's edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Edges(pub u8);

impl Edges {
    pub fn only(edge: u8) -> Self {
        Self(1 << edge)
    }

    pub fn has(self, edge: u8) -> bool {
        self.0 >> edge & 1 == 1
    }

    pub fn add(&mut self, edge: u8) {
        self.0 |= 1 << edge;
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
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
            if self.is_empty() {
                return None;
            }
            let lowest = self.0.trailing_zeros() as u8;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Track {
    /// Every edge with track. On a hex with a stop, they all run to the stop.
    pub exits: Edges,
    /// The edges that plain track joins to each edge.
    pub joins: [Edges; EDGES as usize],
}

impl Track {
    pub fn joined_to(&self, edge: u8) -> Edges {
        self.joins[usize::from(edge)]
    }

    /// Whether all of `old` is still here.
    pub fn keeps(&self, old: &Self) -> bool {
        let keeps_joins = |edge| old.joined_to(edge).without(self.joined_to(edge)).is_empty();
        old.exits.without(self.exits).is_empty() && (0..EDGES).all(keeps_joins)
    }

    /// Reads `0 2 4` as edges that run to the stop, and `0-3` as plain track.
    fn read(text: &str, rotation: u8) -> Self {
        let mut track = Self::default();
        for piece in text.split(' ') {
            let digits = piece.bytes().filter(u8::is_ascii_digit);
            let edges: Vec<u8> = digits
                .map(|digit| (digit - b'0' + rotation) % EDGES)
                .collect();
            track.add_piece(&edges);
        }
        track
    }

    fn add_piece(&mut self, edges: &[u8]) {
        for &edge in edges {
            self.exits.add(edge);
        }
        if let [from, to] = *edges {
            self.joins[usize::from(from)].add(to);
            self.joins[usize::from(to)].add(from);
        }
    }
}

pub fn at_each_rotation<'de, D: Deserializer<'de>>(
    input: D,
) -> Result<[Track; EDGES as usize], D::Error> {
    let text = String::deserialize(input)?;
    Ok(std::array::from_fn(|rotation| {
        Track::read(&text, rotation as u8)
    }))
}
