//! Who takes part: players, corporations and the bank.

use serde::{Deserialize, Serialize};

use crate::games::rails::title::CorpId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of corporations.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Corps(u8);

impl Corps {
    pub fn has(self, corp: CorpId) -> bool {
        self.0 >> corp.0 & 1 == 1
    }

    pub(super) fn add(&mut self, corp: CorpId) {
        self.0 |= 1 << corp.0;
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// Who has a private, or a purse.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Owner {
    /// The private is closed, or not in this game.
    Nobody,
    Bank,
    Player(Seat),
    Corp(CorpId),
}

impl Owner {
    pub fn is_player(self) -> bool {
        matches!(self, Self::Player(_))
    }
}
