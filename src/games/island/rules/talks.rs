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

/// Each rival replies once and the maker then decides, so talks always end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Talks {
    pub offer: Offer,
    pub replies: [Option<Reply>; 4],
}

impl Talks {
    /// Who has yet to reply.
    pub fn awaited(&self, game: &Game) -> Option<Seat> {
        game.rivals(game.turn)
            .find(|seat| self.replies[seat.index()].is_none())
    }

    /// The seats that would trade, and on what terms.
    pub fn deals(&self) -> impl Iterator<Item = (Seat, Offer)> + Clone + use<> {
        Seat::ALL
            .into_iter()
            .zip(self.replies)
            .filter_map(|(seat, reply)| match reply? {
                Reply::Terms(terms) => Some((seat, terms)),
                Reply::Decline => None,
            })
    }
}
