//! An offer of trade, from when it is made until its maker takes a reply or walks away.

use serde::{Deserialize, Serialize};

use super::{Game, Offer, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Decline,
    /// Ready to trade on these terms: the offer's own, or a counter-offer. They are as the seat on turn sees them.
    Terms(Offer),
}

/// Each rival replies at most once and the maker decides, so talks always end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Talks {
    pub offer: Offer,
    pub replies: [Option<Reply>; 4],
}

impl Talks {
    pub fn about(offer: Offer) -> Self {
        Self {
            offer,
            replies: [None; 4],
        }
    }

    /// Those who have yet to reply. They may do so in any order.
    pub fn awaited(&self, game: &Game) -> impl Iterator<Item = Seat> {
        game.rivals(game.turn)
            .filter(|seat| self.replies[seat.index()].is_none())
    }

    /// The terms on which a seat would trade.
    pub fn terms_of(&self, seat: Seat) -> Option<Offer> {
        match self.replies[seat.index()]? {
            Reply::Terms(terms) => Some(terms),
            Reply::Decline => None,
        }
    }

    /// The seats that would trade, and on what terms.
    pub fn deals(&self) -> impl Iterator<Item = (Seat, Offer)> {
        Seat::ALL
            .into_iter()
            .filter_map(|seat| Some((seat, self.terms_of(seat)?)))
    }
}
