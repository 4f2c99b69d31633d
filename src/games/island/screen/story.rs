//! What happened, in words.

use super::phrase::{Cards, icon};
use super::setup::Occupant;
use super::tiles::livery;
use crate::games::island::rules::*;

/// Tells the game to one watcher, who is shown only the cards that they may see.
#[derive(Clone, Copy)]
pub struct Narrator {
    /// The only person at the table, who is called "you".
    pub you: Option<Seat>,
    pub watcher: Option<Seat>,
}

pub fn card_name(card: Dev) -> &'static str {
    [
        "Knight",
        "Road Building",
        "Year of Plenty",
        "Monopoly",
        "Point",
    ][card as usize]
}

impl Narrator {
    pub fn new(occupants: &[Occupant], watcher: Option<Seat>) -> Self {
        let mut people = Seat::ALL
            .into_iter()
            .zip(occupants)
            .filter(|(_, occupant)| **occupant == Occupant::Person);
        Self {
            you: people
                .next()
                .filter(|_| people.next().is_none())
                .map(|(seat, _)| seat),
            watcher,
        }
    }

    pub fn name(self, seat: Seat) -> &'static str {
        if self.you == Some(seat) {
            "You"
        } else {
            livery(seat).name
        }
    }

    fn object(self, seat: Seat) -> &'static str {
        if self.you == Some(seat) {
            "you"
        } else {
            livery(seat).name
        }
    }

    /// `You roll`, `Red rolls`
    pub fn does(self, seat: Seat, verb: &str) -> String {
        format!(
            "{} {verb}{}",
            self.name(seat),
            if self.you == Some(seat) { "" } else { "s" }
        )
    }

    pub fn turn_of(self, seat: Seat) -> String {
        if self.you == Some(seat) {
            "Your turn".into()
        } else {
            format!("{}'s turn", self.name(seat))
        }
    }

    /// The first line says what was done, and any others what came of it.
    pub fn tell(self, before: &Game, action: Action) -> Vec<String> {
        let mut after = *before;
        after.play(action.play, action.luck);
        let (seat, does) = (action.seat, |verb| self.does(action.seat, verb));
        let mut lines = vec![match (action.play, action.seen_by(self.watcher).luck) {
            (Move::Settlement(_), _) => does("settle"),
            (Move::City(_), _) => format!("{} a city", does("build")),
            (Move::Road(_), _) => format!("{} a road", does("build")),
            (Move::Roll, Luck::Dice(one, other)) => format!("{} {}", does("roll"), one + other),
            (Move::Discard(card), _) => format!("{} {}", does("discard"), icon(card)),
            (
                Move::Robber {
                    victim: Some(victim),
                    ..
                },
                Luck::Stolen(card),
            ) => {
                format!("{} {} of {}", does("rob"), self.object(victim), icon(card))
            }
            (
                Move::Robber {
                    victim: Some(victim),
                    ..
                },
                _,
            ) => {
                format!("{} {}", does("rob"), self.object(victim))
            }
            (Move::Robber { .. }, _) => format!("{} the robber", does("move")),
            (Move::Buy, Luck::Drawn(card)) => format!("{} {}", does("draw"), card_name(card)),
            (Move::Buy, _) => format!("{} a card", does("buy")),
            (Move::Bank { give, get, rate }, _) => {
                format!("{} {rate}{} for {}", does("bank"), icon(give), icon(get))
            }
            (Move::Trade { with, .. }, _) => {
                format!("{} with {}", does("trade"), self.object(with))
            }
            (play, _) => play.card().map_or_else(
                || self.turn_of(after.turn),
                |card| format!("{} {}", does("play"), card_name(card)),
            ),
        }];
        match action.play {
            Move::Trade { offer, .. } => {
                lines.push(format!(" {} for {}", Cards(offer.give), Cards(offer.get)))
            }
            Move::Roll | Move::Settlement(_) | Move::Plenty(_) | Move::Monopoly(_) => {
                let gains = after
                    .seats()
                    .map(|seat| (seat, after[seat].hand - before[seat].hand))
                    .filter(|(_, gain)| !gain.is_empty());
                lines
                    .extend(gains.map(|(seat, gain)| {
                        format!(" {} {}", self.does(seat, "get"), Cards(gain))
                    }));
            }
            _ => {}
        }
        if let Luck::Dice(one, other) = action.luck {
            let owed = Game {
                bank: Hand::new([u8::MAX; 5]),
                ..*before
            }
            .production(one + other);
            let short = before.seats().fold(Hand::EMPTY, |short, seat| {
                short + (owed[seat.index()] + before[seat].hand - after[seat].hand)
            });
            lines.extend(
                short
                    .kinds()
                    .map(|kind| format!("The bank is short of {}", icon(kind))),
            );
        }
        for (award, old, new) in [
            ("Longest Road", before.longest, after.longest),
            ("Largest Army", before.army, after.army),
        ] {
            if old != new {
                lines.push(new.map_or(
                    format!("{} {award}", self.does(old.unwrap_or(seat), "lose")),
                    |new| format!("{} {award}", self.does(new, "take")),
                ));
            }
        }
        lines
    }
}
