//! How much a save may be made to hold.

use std::ops::Add;

use serde::Serialize;

use super::envelope::LARGEST_FILE;
use crate::files::json::marks_in;

/// The other half is for whatever is played afterwards.
const MOST_BYTES: usize = LARGEST_FILE / 2;
pub const MOST_MEGABYTES: usize = MOST_BYTES >> 20;
/// A save with this many opens in the memory of a Pi Zero.
const MOST_MARKS: usize = 1_000_000;

/// What some JSON takes up, on the disk and in memory.
#[derive(Clone, Copy, Default)]
pub struct Bulk {
    bytes: usize,
    marks: usize,
}

impl Bulk {
    pub fn of(json: &[u8]) -> Self {
        Self {
            bytes: json.len(),
            marks: marks_in(json),
        }
    }

    pub fn fits(self) -> bool {
        self.bytes <= MOST_BYTES && self.marks <= MOST_MARKS
    }
}

impl Add for Bulk {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            bytes: self.bytes + other.bytes,
            marks: self.marks + other.marks,
        }
    }
}

/// Whether a save could hold all of this. Ask before adding something that has no small bound.
pub fn has_room_for(contents: &impl Serialize) -> bool {
    serde_json::to_vec(contents).is_ok_and(|json| Bulk::of(&json).fits())
}
