//! The island's 19 lands, 54 sites and 72 lanes: its hexes, vertices and edges, numbered so that a set of
//! them is one integer.

use std::collections::BTreeSet;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::{Edge, Hex, HexPosition, Vertex};

const RADIUS: u8 = 2;

/// Where everything is and what touches what, worked out once from the grid.
struct Map {
    hexes: Vec<Hex>,
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    land_sites: Vec<Sites>,
    site_lands: Vec<Lands>,
    site_lanes: Vec<Lanes>,
    site_neighbours: Vec<Sites>,
    lane_ends: Vec<Sites>,
}

static MAP: LazyLock<Map> = LazyLock::new(Map::new);

impl Map {
    fn new() -> Self {
        let island = Hex::within(RADIUS);
        let hexes: Vec<Hex> = island.clone().collect();
        let vertices = sorted_once_each(island.clone().flat_map(Hex::vertices));
        let edges = sorted_once_each(island.flat_map(Hex::edges));
        Self {
            land_sites: touching(&hexes, Hex::vertices, &vertices, Site),
            site_lands: touching(&vertices, Vertex::hexes, &hexes, Land),
            site_lanes: touching(&vertices, Vertex::edges, &edges, Lane),
            site_neighbours: touching(&vertices, Vertex::neighbours, &vertices, Site),
            lane_ends: touching(&edges, Edge::vertices, &vertices, Site),
            hexes,
            vertices,
            edges,
        }
    }
}

fn sorted_once_each<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    BTreeSet::from_iter(items).into_iter().collect()
}

/// For each of `positions`, the set of the things `around` it that are on the island. A thing's number is
/// where it comes in `on_island`.
fn touching<
    Position: Copy,
    Around: IntoIterator<Item: PartialEq>,
    Place,
    Set: FromIterator<Place>,
>(
    positions: &[Position],
    around: impl Fn(Position) -> Around,
    on_island: &[Around::Item],
    place: impl Fn(u8) -> Place,
) -> Vec<Set> {
    let find = |wanted: Around::Item| {
        let number = on_island.iter().position(|other| *other == wanted)?;
        Some(place(number as u8))
    };
    let set_around = |&position| around(position).into_iter().filter_map(&find).collect();
    positions.iter().map(set_around).collect()
}

/// A place and a set of such places. Both are saved as coordinates, so the numbering is free to change.
macro_rules! place {
    ($place:ident, $set:ident, $bits:ty, $count:literal, $position:ident, $list:ident) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $place(u8);

        // Not every kind of place or set needs every method.
        #[allow(dead_code)]
        impl $place {
            pub const COUNT: usize = $count;

            pub fn all() -> $set {
                $set((1 << Self::COUNT) - 1)
            }

            /// The one at `[s, t, u]`, if there is one on the island.
            pub fn at(coordinates: [i32; 3]) -> Option<Self> {
                let position = $position::new(coordinates)?;
                let index = MAP.$list.iter().position(|&other| other == position)?;
                Some(Self(index as u8))
            }

            pub fn position(self) -> $position {
                MAP.$list[self.index()]
            }

            pub fn index(self) -> usize {
                self.0.into()
            }
        }

        impl Serialize for $place {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.position().coordinates().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $place {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::at(Deserialize::deserialize(deserializer)?)
                    .ok_or_else(|| D::Error::custom("a place is off the island"))
            }
        }

        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $set($bits);

        #[allow(dead_code)]
        impl $set {
            /// The places whose index passes a test.
            pub fn matching(test: impl Fn(usize) -> bool) -> Self {
                let bit = |index| <$bits>::from(test(index)) << index;
                Self((0..$count).map(bit).sum())
            }

            pub fn has(self, place: $place) -> bool {
                self.0 >> place.0 & 1 == 1
            }

            pub fn len(self) -> u8 {
                self.0.count_ones() as u8
            }

            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub fn iter(self) -> impl Iterator<Item = $place> + Clone {
                let mut bits = self.0;
                std::iter::from_fn(move || {
                    let lowest = (bits != 0).then(|| $place(bits.trailing_zeros() as u8));
                    bits &= bits.wrapping_sub(1);
                    lowest
                })
            }
        }

        impl From<$place> for $set {
            fn from(place: $place) -> Self {
                Self(1 << place.0)
            }
        }

        impl<T: Into<$set>> FromIterator<T> for $set {
            fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
                items.into_iter().fold(Self(0), |all, item| all | item)
            }
        }

        impl Serialize for $set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter())
            }
        }

        impl<'de> Deserialize<'de> for $set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Vec::<$place>::deserialize(deserializer).map(Self::from_iter)
            }
        }

        impl<T: Into<$set>> BitOr<T> for $set {
            type Output = Self;

            fn bitor(self, other: T) -> Self {
                Self(self.0 | other.into().0)
            }
        }

        impl<T: Into<$set>> BitOrAssign<T> for $set {
            fn bitor_assign(&mut self, other: T) {
                *self = *self | other;
            }
        }

        impl BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl<T: Into<$set>> Sub<T> for $set {
            type Output = Self;

            fn sub(self, other: T) -> Self {
                Self(self.0 & !other.into().0)
            }
        }
    };
}

place!(Land, Lands, u32, 19, Hex, hexes);
place!(Site, Sites, u64, 54, Vertex, vertices);
place!(Lane, Lanes, u128, 72, Edge, edges);

impl Land {
    pub const FIRST: Self = Self(0);

    pub fn sites(self) -> Sites {
        MAP.land_sites[self.index()]
    }

    pub fn neighbours(self) -> Lands {
        self.sites().iter().map(Site::lands).collect::<Lands>() - self
    }
}

impl Site {
    pub fn lands(self) -> Lands {
        MAP.site_lands[self.index()]
    }

    pub fn lanes(self) -> Lanes {
        MAP.site_lanes[self.index()]
    }

    pub fn neighbours(self) -> Sites {
        MAP.site_neighbours[self.index()]
    }
}

impl Lane {
    pub const FIRST: Self = Self(0);

    pub fn ends(self) -> Sites {
        MAP.lane_ends[self.index()]
    }
}

impl Sites {
    pub fn lanes(self) -> Lanes {
        self.iter().map(Site::lanes).collect()
    }

    pub fn neighbours(self) -> Sites {
        self.iter().map(Site::neighbours).collect()
    }
}

impl Lanes {
    pub fn ends(self) -> Sites {
        self.iter().map(Lane::ends).collect()
    }
}
