//! Random numbers that are the same on every machine.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// A PCG32 generator. It only ever draws 32-bit numbers, so a seed means the same on a 32-bit Pi and a
/// 64-bit desktop. It can be saved with a game.
///
/// ```
/// let mut rng = tiledeck::Rng::new(7);
/// let die = 1 + rng.below(6);
/// assert!((1..=6).contains(&die));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rng(Pcg32);

impl Rng {
    /// The generator for a seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// One of many independent generators for a seed, told apart by name.
    pub(crate) fn named(seed: u64, name: &str) -> Self {
        Self::new(seed ^ u64::from(crc32fast::hash(name.as_bytes())) << 32)
    }

    /// A new, independent generator: for a job, for bots, or to keep in a save.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.random())
    }

    /// A number from 0 up to but not including `limit`, or 0 if `limit` is 0.
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.random_range(0..limit.max(1))
    }

    /// One of `items`, if there are any.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// Players' seeds and scripts depend on these values, so an upgrade of `rand` must not change them.
#[test]
fn a_seed_keeps_its_meaning() {
    let mut rng = Rng::named(1, "mines");
    assert_eq!(
        [rng.below(1000), rng.below(1000), rng.fork().below(1000)],
        [795, 561, 620]
    );
}
