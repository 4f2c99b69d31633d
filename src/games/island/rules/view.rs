//! What one seat may see of the game, and of each move.

use super::{
    Action, Decision, DevCard, DevCards, Game, Hand, Luck, Move, Offer, Resource, Seat, Table,
    Talks,
};
use crate::tabletop::Entry;

/// A game with every card that one seat may not see turned face down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Masked {
    /// A face-down resource is a brick here, and a face-down development card a knight. Only their numbers mean
    /// anything.
    pub game: Game,
    /// The development cards that really are in the deck or in rivals' hands, all together.
    pub unseen: DevCards,
}

impl Game {
    /// With no seat, as a bystander sees it.
    pub fn seen_by(&self, seat: Option<Seat>) -> Masked {
        let face_down = |cards: DevCards| DevCards::of(DevCard::Knight, cards.total() as u8);
        let mut game = *self;
        let mut unseen = self.deck;
        game.deck = face_down(self.deck);
        for rival in self.seats().filter(|&rival| Some(rival) != seat) {
            // Points are turned up at the end, for the score.
            let points = if self.winner().is_some() {
                self[rival].dev_cards[DevCard::Point]
            } else {
                0
            };
            let shown = DevCards::of(DevCard::Point, points);
            let hidden = self[rival].dev_cards - shown;
            unseen += hidden;
            game[rival].dev_cards = face_down(hidden) + shown;
            game[rival].hand = Hand::of(Resource::Brick, self[rival].hand.total() as u8);
        }
        if Some(self.turn) != seat {
            game.bought = face_down(self.bought);
        }
        Masked { game, unseen }
    }
}

/// The table, from one seat.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub seat: Option<Seat>,
    pub masked: Masked,
    /// All that is said across the table is public.
    pub talks: Option<Talks>,
    /// The offers made this turn.
    pub offered: Vec<Offer>,
    pub traded_with: Vec<Seat>,
}

impl View {
    pub fn of(table: &Table, seat: Option<Seat>) -> Self {
        Self {
            seat,
            masked: table.game.seen_by(seat),
            talks: table.talks,
            offered: table.offered.clone(),
            traded_with: table.traded_with.clone(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.masked.game
    }

    /// The seat's own cards. A bystander has none.
    pub fn hand(&self) -> Hand {
        self.seat.map_or(Hand::EMPTY, |seat| self.game()[seat].hand)
    }
}

/// What one seat learns from a move.
pub struct Report {
    pub event: Event,
    pub after: Masked,
}

/// A move, and what plainly came of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub seat: Seat,
    pub decision: Decision,
    /// `None` for mere talk.
    pub action: Option<Action>,
    /// What each seat was seen to get.
    pub gains: [Hand; 4],
    /// What a roll would have paid, had the bank not run short.
    pub shortage: Hand,
    pub longest_road: Handover,
    pub largest_army: Handover,
    /// Whose turn it is afterwards.
    pub turn: Seat,
    pub is_last: bool,
}

/// Who held an award before a move, and who after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Handover {
    pub from: Option<Seat>,
    pub to: Option<Seat>,
}

impl Report {
    pub fn of(before: &Table, entry: &Entry<Table>, after: &Table, to: Option<Seat>) -> Self {
        let action = before.action_of(entry);
        let gains = public_gains(&before.game, action, &after.game);
        let event = Event {
            seat: entry.seat,
            decision: entry.play,
            action: action.map(|action| action.seen_by(to)),
            gains,
            shortage: shortage(&before.game, entry.luck, gains),
            longest_road: Handover {
                from: before.game.longest_road,
                to: after.game.longest_road,
            },
            largest_army: Handover {
                from: before.game.largest_army,
                to: after.game.largest_army,
            },
            turn: after.game.turn,
            is_last: after.game.winner().is_some(),
        };
        Self {
            event,
            after: after.game.seen_by(to),
        }
    }
}

fn public_gains(before: &Game, action: Option<Action>, after: &Game) -> [Hand; 4] {
    match action.map(|action| action.play) {
        Some(Move::Roll | Move::Settlement(_) | Move::Plenty(_) | Move::Monopoly(_)) => {
            Seat::ALL.map(|seat| after[seat].hand - before[seat].hand)
        }
        _ => [Hand::EMPTY; 4],
    }
}

fn shortage(before: &Game, luck: Luck, gains: [Hand; 4]) -> Hand {
    let Luck::Dice(one, other) = luck else {
        return Hand::EMPTY;
    };
    let owed = before.claims(one + other);
    owed.into_iter()
        .zip(gains)
        .fold(Hand::EMPTY, |short, (owed, gained)| short + (owed - gained))
}
