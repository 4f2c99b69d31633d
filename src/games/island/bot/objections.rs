//! The reasons for which a bot refuses a trade that anyone at the table could work out.

use crate::games::island::rules::{Game, Offer, Seat};

/// Nobody trades with a seat that shows this few points short of winning.
const DANGER: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    CloseToWinning,
    /// One trade a turn keeps a patient player from chaining a bot's misjudgements.
    HasTraded,
    NoCards,
    Lopsided,
}

impl Objection {
    /// Whether no other terms would do either.
    pub fn ends_the_talk(self) -> bool {
        self != Self::Lopsided
    }
}

/// Why `seat` will not take an offer from the one on turn, whatever it holds.
pub fn objection(game: &Game, traded_with: &[Seat], seat: Seat, offer: Offer) -> Option<Objection> {
    if is_about_to_win(game, game.turn) {
        Some(Objection::CloseToWinning)
    } else if traded_with.contains(&seat) {
        Some(Objection::HasTraded)
    } else if game[seat].hand.is_empty() {
        Some(Objection::NoCards)
    } else if !offer.is_open() && asks_more_than_it_gives(offer) {
        Some(Objection::Lopsided)
    } else {
        None
    }
}

/// Accepting such offers is how a bot would be fleeced, so it never does.
pub fn asks_more_than_it_gives(offer: Offer) -> bool {
    offer.get.total() > offer.give.total()
}

/// Face-down cards may be points, so two of them count as one.
pub fn is_about_to_win(game: &Game, seat: Seat) -> bool {
    let suspected = game[seat].dev_cards.total() as u8 / 2;
    game.shown_points(seat) + suspected + DANGER >= game.options.points_to_win
}
