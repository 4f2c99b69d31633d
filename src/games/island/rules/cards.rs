//! Resource cards, development cards and prices.

use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Index, IndexMut, Sub, SubAssign};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Resource {
    Brick,
    Lumber,
    Wool,
    Grain,
    Ore,
}

/// A development card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DevCard {
    Knight,
    RoadBuilding,
    Plenty,
    Monopoly,
    Point,
}

/// One of five kinds of card.
pub trait Kind: Copy {
    const KINDS: [Self; 5];
    fn index(self) -> usize;
}

macro_rules! kinds {
    ($name:ident: $($kind:ident $word:literal),+) => {
        impl $name {
            pub const ALL: [Self; 5] = [$(Self::$kind),+];

            /// Its word in traces.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $word),+
                }
            }
        }

        impl Kind for $name {
            const KINDS: [Self; 5] = Self::ALL;

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}

kinds!(Resource: Brick "brick", Lumber "lumber", Wool "wool", Grain "grain", Ore "ore");
kinds!(DevCard: Knight "knight", RoadBuilding "road_building", Plenty "plenty", Monopoly "monopoly", Point "point");

/// How many there are of each of five kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Counts<K>(pub [u8; 5], #[serde(skip)] PhantomData<K>);

pub type Hand = Counts<Resource>;
pub type DevCards = Counts<DevCard>;

impl<K: Kind> Counts<K> {
    pub const EMPTY: Self = Self::new([0; 5]);

    pub const fn new(counts: [u8; 5]) -> Self {
        Self(counts, PhantomData)
    }

    pub fn of(kind: K, count: u8) -> Self {
        let mut counts = Self::EMPTY;
        counts[kind] = count;
        counts
    }

    pub fn total(self) -> u32 {
        self.0.iter().map(|&count| u32::from(count)).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; 5]
    }

    /// Whether it has at least as many of every kind. With no early exit, all five are compared at once.
    pub fn covers(self, other: Self) -> bool {
        (0..5).fold(true, |all, index| all & (self.0[index] >= other.0[index]))
    }

    /// The kinds that there are any of.
    pub fn kinds(self) -> impl Iterator<Item = K> + Clone {
        K::KINDS.into_iter().filter(move |&kind| self[kind] > 0)
    }

    /// Every card, one by one.
    pub fn cards(self) -> impl Iterator<Item = K> + Clone {
        K::KINDS
            .into_iter()
            .flat_map(move |kind| std::iter::repeat_n(kind, self[kind].into()))
    }

    /// One card, with each as likely as any other.
    pub fn draw(self, rng: &mut crate::Rng) -> Option<K> {
        self.cards().nth(rng.below(self.total()) as usize)
    }
}

impl<K: Kind> FromIterator<K> for Counts<K> {
    fn from_iter<I: IntoIterator<Item = K>>(cards: I) -> Self {
        cards
            .into_iter()
            .fold(Self::EMPTY, |counts, card| counts + Self::of(card, 1))
    }
}

impl<K: Kind> Default for Counts<K> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<K: Kind> Index<K> for Counts<K> {
    type Output = u8;

    fn index(&self, kind: K) -> &u8 {
        &self.0[kind.index()]
    }
}

impl<K: Kind> IndexMut<K> for Counts<K> {
    fn index_mut(&mut self, kind: K) -> &mut u8 {
        &mut self.0[kind.index()]
    }
}

impl<K: Kind> Add for Counts<K> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(std::array::from_fn(|index| {
            self.0[index].saturating_add(other.0[index])
        }))
    }
}

/// It stops at 0, so `cost - hand` is what is missing.
impl<K: Kind> Sub for Counts<K> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(std::array::from_fn(|index| {
            self.0[index].saturating_sub(other.0[index])
        }))
    }
}

impl<K: Kind> AddAssign for Counts<K> {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<K: Kind> SubAssign for Counts<K> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Hand {
    pub const BANK: Self = Self::new([19; 5]);
}

impl DevCards {
    pub const DECK: Self = Self::new([14, 2, 2, 2, 5]);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    Road,
    Settlement,
    City,
    Card,
}

impl Purchase {
    pub const ALL: [Self; 4] = [Self::Road, Self::Settlement, Self::City, Self::Card];

    /// In brick, lumber, wool, grain and ore.
    /// The one that is most worth having comes first.
    pub const BEST_FIRST: [Self; 4] = [Self::City, Self::Settlement, Self::Card, Self::Road];

    pub const fn cost(self) -> Hand {
        Hand::new(match self {
            Self::Road => [1, 1, 0, 0, 0],
            Self::Settlement => [1, 1, 1, 1, 0],
            Self::City => [0, 0, 0, 2, 3],
            Self::Card => [0, 0, 1, 1, 1],
        })
    }
}
