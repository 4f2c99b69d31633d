//! Upright hexes, with a corner at the top.
//!
//! Every hex, vertex and edge has an integer position `[s, t, u]` with `s + t + u = 0`. Hexes are 6 apart,
//! which leaves whole numbers for the vertices and edges between them.

use embedded_graphics::geometry::Point;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Cell, saving};

type Offset = (i32, i32);

/// From a hex to its neighbours, clockwise from the east. Its edges are half way.
const NEIGHBOURS: [Offset; 6] = [(6, -6), (0, -6), (-6, 0), (-6, 6), (0, 6), (6, 0)];
/// From a hex to its vertices, clockwise from the top.
const CORNERS: [Offset; 6] = [(2, 2), (4, -2), (2, -4), (-2, -2), (-4, 2), (-2, 4)];
/// From a vertex to its edges. Half of all vertices have one three, and half the other.
const SPOKES: [Offset; 6] = [(1, 1), (2, -1), (1, -2), (-1, -1), (-2, 1), (-1, 2)];

/// Keeps all arithmetic far from overflow.
const FARTHEST: u32 = 1 << 20;

/// What hexes, vertices and edges have in common.
///
/// ```
/// use tiledeck::grid::{Edge, Hex, HexPosition, Vertex};
///
/// let hex = Hex::new([6, -6, 0]).unwrap();
/// let [top, next, ..] = hex.vertices();
/// assert_eq!(top.coordinates(), [8, -4, -4]);
/// assert_eq!(Edge::between(top, next), Edge::new([9, -6, -3]));
/// assert_eq!(hex.distance(top), 4);
/// assert_eq!(Vertex::new([2, 2, 2]), None);
/// ```
pub trait HexPosition: Copy {
    /// `[s, t, u]`. On the screen x follows `s - t`, and y follows `u`.
    fn coordinates(self) -> [i32; 3];

    /// Half the sum of the differences. Touching hexes are 6 apart, touching vertices 4 and touching edges 3.
    fn distance(self, other: impl HexPosition) -> i32 {
        let pairs = self.coordinates().into_iter().zip(other.coordinates());
        let differences: i32 = pairs.map(|(one, other)| (one - other).abs()).sum();
        differences / 2
    }

    /// Its middle in pixels from the middle of [`Hex::CENTER`], for hexes `width` wide in rows `row` apart.
    /// They are regular when `row` is 0.87 of `width`.
    fn to_pixels(self, width: i32, row: i32) -> Point {
        let [s, t, u] = self.coordinates();
        Point::new((s - t) * width / 12, u * row / 6)
    }
}

macro_rules! position {
    ($(#[$doc:meta])* $name:ident, $is_valid:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(i32, i32);

        impl $name {
            /// The one at `[s, t, u]`, if that is the position of one.
            pub fn new(at: [i32; 3]) -> Option<Self> {
                let is_valid: fn([i32; 3]) -> bool = $is_valid;
                let is_near = at.iter().all(|part| part.unsigned_abs() <= FARTHEST);
                (is_near && at.iter().sum::<i32>() == 0 && is_valid(at)).then_some(Self(at[0], at[1]))
            }

            fn plus(self, (s, t): Offset) -> [i32; 3] {
                [self.0 + s, self.1 + t, -self.0 - s - self.1 - t]
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
                saving::write(&self.coordinates(), output)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let at = saving::read(input)?;
                Self::new(at).ok_or_else(|| de::Error::custom(format!("no {} lies at {at:?}", stringify!($name))))
            }
        }

        impl HexPosition for $name {
            fn coordinates(self) -> [i32; 3] {
                self.plus((0, 0))
            }
        }
    };
}

position! {
    /// One hex. Its coordinates are all multiples of 6.
    Hex, |at| at.iter().all(|part| part % 6 == 0)
}
position! {
    /// Where three hexes meet. Its coordinates are all even, and none is a multiple of 6.
    Vertex, |at| at.iter().all(|part| part % 2 == 0 && part % 6 != 0)
}
position! {
    /// Where two hexes meet. Its coordinates are all multiples of 3, and not all of 6.
    Edge, |at| at.iter().all(|part| part % 3 == 0) && at.iter().any(|part| part % 6 != 0)
}

impl Hex {
    /// The hex at `[0, 0, 0]`.
    pub const CENTER: Self = Self(0, 0);

    /// Every hex at most `radius` steps from the centre, in reading order.
    pub fn within(radius: u8) -> impl Iterator<Item = Self> + Clone {
        let radius = i32::from(radius);
        let row = move |u: i32| {
            let first = -radius.min(radius + u);
            let last = radius.min(radius - u);
            (first..=last).map(move |s| Self(6 * s, -6 * (s + u)))
        };
        (-radius..=radius).flat_map(row)
    }

    /// The hex in a column and row, where odd rows sit half a hex to the right.
    pub const fn from_cell(cell: Cell) -> Self {
        let s = cell.x - cell.y.div_euclid(2);
        Self(6 * s, -6 * (s + cell.y))
    }

    /// The column and row: the opposite of [`Hex::from_cell`].
    pub const fn to_cell(self) -> Cell {
        let row = (-self.0 - self.1) / 6;
        Cell::new(self.0 / 6 + row.div_euclid(2), row)
    }

    /// How many hexes away another one is.
    pub fn steps_to(self, other: Self) -> i32 {
        self.distance(other) / 6
    }

    /// The hexes that touch it, clockwise from the east.
    pub fn neighbours(self) -> [Self; 6] {
        NEIGHBOURS.map(|(s, t)| Self(self.0 + s, self.1 + t))
    }

    /// Its edges, clockwise from the east.
    pub fn edges(self) -> [Edge; 6] {
        NEIGHBOURS.map(|(s, t)| Edge(self.0 + s / 2, self.1 + t / 2))
    }

    /// Its vertices, clockwise from the top.
    pub fn vertices(self) -> [Vertex; 6] {
        CORNERS.map(|(s, t)| Vertex(self.0 + s, self.1 + t))
    }
}

impl Vertex {
    /// The three hexes that meet here.
    pub fn hexes(self) -> impl Iterator<Item = Hex> {
        CORNERS
            .into_iter()
            .filter_map(move |offset| Hex::new(self.plus(offset)))
    }

    /// The three edges that meet here.
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        SPOKES
            .into_iter()
            .filter_map(move |offset| Edge::new(self.plus(offset)))
    }

    /// The three vertices that are one edge away.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        CORNERS
            .into_iter()
            .filter_map(move |offset| Self::new(self.plus(offset)))
    }
}

impl Edge {
    /// The edge that joins two vertices, if they are neighbours.
    pub fn between(one: Vertex, other: Vertex) -> Option<Self> {
        one.edges()
            .find(|edge| one != other && edge.distance(other) == 2)
    }

    /// Its two ends.
    pub fn vertices(self) -> impl Iterator<Item = Vertex> {
        SPOKES
            .into_iter()
            .filter_map(move |offset| Vertex::new(self.plus(offset)))
    }

    /// The two hexes that it parts.
    pub fn hexes(self) -> impl Iterator<Item = Hex> {
        NEIGHBOURS
            .into_iter()
            .filter_map(move |(s, t)| Hex::new(self.plus((s / 2, t / 2))))
    }

    /// The four edges that share an end with it.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        self.vertices()
            .flat_map(Vertex::edges)
            .filter(move |&other| other != self)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_board_of_any_radius_has_the_right_numbers_of_everything() {
        for radius in 0..7 {
            let hexes = Hex::within(radius);
            let rings = usize::from(radius) + 1;
            assert_eq!(hexes.clone().count(), 3 * rings * (rings - 1) + 1);
            assert_eq!(
                BTreeSet::from_iter(hexes.clone().flat_map(Hex::vertices)).len(),
                6 * rings * rings
            );
            assert_eq!(
                BTreeSet::from_iter(hexes.flat_map(Hex::edges)).len(),
                9 * rings * rings - 3 * rings
            );
        }
        let rows: Vec<_> = Hex::within(3).map(|hex| hex.to_cell().y).collect();
        assert_eq!(
            rows.chunk_by(i32::eq).map(<[i32]>::len).collect::<Vec<_>>(),
            [4, 5, 6, 7, 6, 5, 4]
        );
    }

    #[test]
    fn things_touch_at_their_distances() {
        fn distances(
            from: impl HexPosition,
            to: impl IntoIterator<Item = impl HexPosition>,
        ) -> Vec<i32> {
            to.into_iter().map(|other| from.distance(other)).collect()
        }
        for hex in Hex::within(2) {
            assert_eq!(Hex::from_cell(hex.to_cell()), hex);
            assert_eq!(distances(hex, hex.neighbours()), [6; 6]);
            assert_eq!(distances(hex, hex.vertices()), [4; 6]);
            assert_eq!(distances(hex, hex.edges()), [3; 6]);
            for at in hex.vertices() {
                assert_eq!(distances(at, at.hexes()), [4; 3]);
                assert_eq!(distances(at, at.neighbours()), [4; 3]);
                assert_eq!(distances(at, at.edges()), [2; 3]);
            }
            for at in hex.edges() {
                assert_eq!(distances(at, at.hexes()), [3; 2]);
                assert_eq!(distances(at, at.vertices()), [2; 2]);
                assert_eq!(distances(at, at.neighbours()), [3; 4]);
            }
        }
    }

    #[test]
    fn a_position_is_at_most_one_kind_of_thing() {
        let kinds = |at| {
            (
                Hex::new(at).is_some(),
                Vertex::new(at).is_some(),
                Edge::new(at).is_some(),
            )
        };
        assert_eq!(
            [[0, 6, -6], [2, 2, -4], [3, 0, -3]].map(kinds),
            [
                (true, false, false),
                (false, true, false),
                (false, false, true)
            ]
        );
        for at in [
            [2, 2, 2],
            [6, 6, 6],
            [1, -1, 0],
            [2, -2, 0],
            [i32::MAX, i32::MAX, 2],
        ] {
            assert_eq!(kinds(at), (false, false, false));
        }
    }

    #[test]
    fn pixels_put_a_corner_at_the_top() {
        let corners = Hex::CENTER
            .vertices()
            .map(|vertex| vertex.to_pixels(36, 30))
            .map(|at| (at.x, at.y));
        assert_eq!(
            corners,
            [
                (0, -20),
                (18, -10),
                (18, 10),
                (0, 20),
                (-18, 10),
                (-18, -10)
            ]
        );
    }
}
