//! How long each move stays on the screen.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub fn name(self) -> &'static str {
        match self {
            Self::Slow => "Slow",
            Self::Normal => "Normal",
            Self::Fast => "Fast",
        }
    }

    fn ticks_in_a_beat(self) -> u32 {
        match self {
            Self::Slow => 110,
            Self::Normal => 60,
            Self::Fast => 24,
        }
    }
}

/// How long some news takes to read. A beat is the time for an ordinary move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Dwell {
    half_beats: u32,
}

impl Dwell {
    pub const NONE: Self = Self { half_beats: 0 };
    pub const HALF_A_BEAT: Self = Self { half_beats: 1 };
    pub const A_BEAT_AND_A_HALF: Self = Self { half_beats: 3 };

    pub const fn beats(beats: u32) -> Self {
        Self {
            half_beats: 2 * beats,
        }
    }
}

/// Holds the game up while news is read.
#[derive(Default)]
pub struct Pace {
    ticks_left: u32,
    /// Nothing is waited for until a person must act.
    is_skipping: bool,
}

impl Pace {
    pub fn ticks_left(&self) -> u32 {
        self.ticks_left
    }

    /// Of several viewers, the one with the most to read sets the time.
    pub fn linger(&mut self, dwell: Dwell, speed: Speed) {
        if !self.is_skipping {
            self.ticks_left = self
                .ticks_left
                .max(speed.ticks_in_a_beat() * dwell.half_beats / 2);
        }
    }

    pub fn tick(&mut self, elapsed: u32) {
        self.ticks_left = self.ticks_left.saturating_sub(elapsed);
    }

    pub fn skip(&mut self) {
        self.ticks_left = 0;
        self.is_skipping = true;
    }

    pub fn stop_skipping(&mut self) {
        self.is_skipping = false;
    }
}
