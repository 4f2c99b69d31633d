//! What a seat can do, and what chance makes of it.

use serde::{Deserialize, Serialize};

use super::{DevCard, Hand, Land, Lane, Purchase, Resource, Seat, Site};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Settlement(Site),
    City(Site),
    Road(Lane),
    Roll,
    Discard(Resource),
    Robber {
        to: Land,
        victim: Option<Seat>,
    },
    Buy,
    Knight,
    RoadBuilding,
    /// Two cards from the bank, or one if it has no more.
    Plenty(Hand),
    Monopoly(Resource),
    Bank {
        give: Resource,
        get: Resource,
        rate: u8,
    },
    /// A trade that both sides have agreed to.
    Trade {
        with: Seat,
        offer: Offer,
    },
    End,
}

/// The terms of a trade, as the seat on turn sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub give: Hand,
    pub get: Hand,
}

impl Offer {
    /// With one side left blank, it is a question: what would you give for this, or want for that?
    pub fn is_open(self) -> bool {
        self.give.is_empty() != self.get.is_empty()
    }

    /// The same terms from the other side.
    pub fn reversed(self) -> Self {
        Self {
            give: self.get,
            get: self.give,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Luck {
    None,
    Dice(u8, u8),
    Stolen(Resource),
    Drawn(DevCard),
    /// A card that the one who is told of the action did not see.
    Hidden,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Action {
    pub seat: Seat,
    pub play: Move,
    pub luck: Luck,
}

impl Action {
    /// The action with any card that `watcher` may not see hidden. `None` is a bystander.
    pub fn seen_by(self, watcher: Option<Seat>) -> Self {
        let is_a_card = matches!(self.luck, Luck::Stolen(_) | Luck::Drawn(_));
        let takes_part = |seat| seat == self.seat || Some(seat) == self.play.victim();
        let is_secret = is_a_card && !watcher.is_some_and(takes_part);
        Self {
            luck: if is_secret { Luck::Hidden } else { self.luck },
            ..self
        }
    }
}

impl Move {
    /// The development card that it plays.
    pub fn card(self) -> Option<DevCard> {
        match self {
            Self::Knight => Some(DevCard::Knight),
            Self::RoadBuilding => Some(DevCard::RoadBuilding),
            Self::Plenty(_) => Some(DevCard::Plenty),
            Self::Monopoly(_) => Some(DevCard::Monopoly),
            _ => None,
        }
    }

    /// The seat that it steals from.
    pub fn victim(self) -> Option<Seat> {
        match self {
            Self::Robber { victim, .. } => victim,
            _ => None,
        }
    }

    pub fn purchase(self) -> Option<Purchase> {
        match self {
            Self::Road(_) => Some(Purchase::Road),
            Self::Settlement(_) => Some(Purchase::Settlement),
            Self::City(_) => Some(Purchase::City),
            Self::Buy => Some(Purchase::Card),
            _ => None,
        }
    }
}
