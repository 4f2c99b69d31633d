//! What differs from one play-out to the next. Every candidate move meets the same, so that they are compared fairly.

use crate::Rng;
use crate::games::rails::rules::{MOST_KINDS, MOST_SEATS};

/// The most by which each strays from the usual.
const FORTUNE: f32 = 0.25;
const TASTE: f32 = 12.0;
const TEMPER: f32 = 0.6;
const KEENNESS: f32 = 0.3;
/// The part of all seats that would strip a company.
const PART_RUTHLESS: f32 = 0.25;
const STEPS: u32 = 1000;

pub struct Chance {
    /// How well each company's track turns out.
    pub fortunes: [f32; MOST_KINDS],
    /// What each seat adds to a share of each company, for no reason.
    pub tastes: [[f32; MOST_KINDS]; MOST_SEATS],
    /// How readily each seat withholds.
    pub tempers: [f32; MOST_SEATS],
    /// How high each seat bids.
    pub keenness: [f32; MOST_SEATS],
    /// Who would strip a company in order to dump it.
    pub is_ruthless: [bool; MOST_SEATS],
}

impl Chance {
    pub fn draw(rng: &mut Rng) -> Self {
        let mut within = |reach: f32| reach * (2.0 * rng.below(STEPS) as f32 / STEPS as f32 - 1.0);
        Self {
            fortunes: std::array::from_fn(|_| 1.0 + within(FORTUNE)),
            tastes: std::array::from_fn(|_| std::array::from_fn(|_| within(TASTE))),
            tempers: std::array::from_fn(|_| 1.0 + within(TEMPER)),
            keenness: std::array::from_fn(|_| 1.0 + within(KEENNESS)),
            is_ruthless: std::array::from_fn(|_| within(1.0).abs() < PART_RUTHLESS),
        }
    }
}
