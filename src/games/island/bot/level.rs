//! How the three levels differ. Island offers no Expert.

pub use crate::tabletop::Level;

use super::judge::NumberSense;
use super::search::Effort;

impl Level {
    pub(super) fn number_sense(self) -> NumberSense {
        match self {
            Self::Easy => NumberSense::Rough,
            Self::Normal | Self::Hard | Self::Expert => NumberSense::Exact,
        }
    }

    pub(super) fn effort(self) -> Effort {
        match self {
            Self::Easy => Effort {
                beam: 1,
                depth: 1,
                trades_ahead: false,
                opening_lines: 0,
            },
            Self::Normal => Effort {
                beam: 1,
                depth: 2,
                trades_ahead: false,
                opening_lines: 0,
            },
            Self::Hard | Self::Expert => Effort {
                beam: 6,
                depth: 6,
                trades_ahead: true,
                opening_lines: 8,
            },
        }
    }

    /// How many guesses at the hidden cards it thinks through.
    pub(super) fn guesses(self) -> usize {
        if self >= Self::Hard { 4 } else { 1 }
    }

    /// The most that chance adds to the value of a plan. Plans that are closer than this look alike to it.
    pub(super) fn noise(self) -> f32 {
        match self {
            Self::Easy => 1.8,
            Self::Normal => 0.9,
            Self::Hard | Self::Expert => 0.0,
        }
    }
}
