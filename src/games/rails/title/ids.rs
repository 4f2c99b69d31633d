//! Places in a title's lists.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{Corporation, Hex, Private, Tile, Title, TrainSpec};

/// Makes an id, and lets a title be indexed by it, list them all and find one by name.
macro_rules! id {
    ($name:ident, $all:ident, $named:ident, $list:ident: $item:ty) => {
        #[derive(
            Clone,
            Copy,
            Debug,
            Default,
            PartialEq,
            Eq,
            PartialOrd,
            Ord,
            Hash,
            Serialize,
            Deserialize,
        )]
        pub struct $name(pub u8);

        impl $name {
            pub fn index(self) -> usize {
                self.0.into()
            }
        }

        impl Index<$name> for Title {
            type Output = $item;

            fn index(&self, id: $name) -> &$item {
                &self.$list[id.index()]
            }
        }

        impl Title {
            pub fn $all(&self) -> impl DoubleEndedIterator<Item = $name> + Clone + use<> {
                (0..self.$list.len() as u8).map($name)
            }

            pub fn $named(&self, name: &str) -> Option<$name> {
                self.$all()
                    .find(|&id| self[id].id.eq_ignore_ascii_case(name))
            }
        }
    };
}

id!(HexId, hex_ids, hex_named, hexes: Hex);
id!(TileId, tile_ids, tile_named, tiles: Tile);
id!(CorpId, corp_ids, corp_named, corporations: Corporation);
id!(PrivateId, private_ids, private_named, privates: Private);
id!(TrainKind, train_kinds, train_named, trains: TrainSpec);

impl TrainKind {
    pub const FIRST: Self = Self(0);

    /// The title may have no such kind.
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Copy, Default)]
pub struct HexSet(u64);

impl HexSet {
    pub fn has(self, hex: HexId) -> bool {
        self.0 >> hex.0 & 1 == 1
    }

    pub fn add(&mut self, hex: HexId) {
        self.0 |= 1 << hex.0;
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(mut self) -> impl Iterator<Item = HexId> + Clone {
        std::iter::from_fn(move || {
            if self.0 == 0 {
                return None;
            }
            let lowest = HexId(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}
