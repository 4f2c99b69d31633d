//! A step of a plan in words: as a sentence, as a line of a list, and as one word.

use super::{Reason, Step};
use crate::games::island::rules::{Decision, Hand, Move, Reply, View};
use crate::games::island::screen::phrase::{Cards, in_words, noun};
use crate::games::island::screen::tiles::livery;

impl Step {
    pub fn sentence(&self, view: &View) -> String {
        let is_on_the_island = matches!(
            self.play(),
            Some(Move::Settlement(_) | Move::City(_) | Move::Road(_) | Move::Robber { .. })
        );
        let place = if is_on_the_island { " here" } else { "" };
        let instruction = self.instruction(view, in_words);
        match &self.reason {
            Reason::PaysFor(purchase) => format!("{instruction}, to pay for {}.", noun(*purchase)),
            Reason::Other(reason) => format!("{instruction}{place}: {reason}."),
        }
    }

    pub fn line(&self, view: &View) -> String {
        self.instruction(view, |cards| Cards(cards).to_string())
    }

    pub fn word(&self) -> &'static str {
        match self.play() {
            Some(Move::Settlement(_)) => "settle",
            Some(Move::City(_)) => "city",
            Some(Move::Road(_)) => "road",
            Some(Move::Roll) => "roll",
            Some(Move::Robber { .. }) => "robber",
            Some(Move::Buy) => "buy",
            Some(Move::Knight) => "knight",
            Some(Move::RoadBuilding | Move::Plenty(_) | Move::Monopoly(_)) => "card",
            Some(Move::Bank { .. }) => "bank",
            Some(Move::End) => "end",
            Some(Move::Discard(_) | Move::Trade { .. }) | None => "trade",
        }
    }

    fn instruction(&self, view: &View, cards: fn(Hand) -> String) -> String {
        let play = match self.decisions[0] {
            Decision::Play(play) => play,
            Decision::Offer(offer) => {
                return format!("Offer {} for {}", cards(offer.give), cards(offer.get));
            }
            Decision::Reply(Reply::Terms(terms)) => {
                if view.talks.is_some_and(|talks| talks.offer == terms) {
                    return "Accept".into();
                }
                return format!("Ask {} for {}", cards(terms.give), cards(terms.get));
            }
            Decision::Close(Some(seat)) => return format!("Trade with {}", livery(seat).name),
            Decision::Reply(Reply::Decline) | Decision::Close(None) => {
                return "Do not trade".into();
            }
        };
        match play {
            Move::Settlement(_) => "Settle".into(),
            Move::City(_) => "Build a city".into(),
            Move::Road(_) => "Build a road".into(),
            Move::Roll => "Roll".into(),
            Move::Discard(_) => format!("Discard {}", cards(self.discards())),
            Move::Robber { .. } => "Move the robber".into(),
            Move::Buy => "Buy a card".into(),
            Move::Knight => "Play a knight".into(),
            Move::RoadBuilding => "Play Road Building".into(),
            Move::Plenty(taken) => format!("Year of Plenty for {}", cards(taken)),
            Move::Monopoly(card) => format!("Monopoly on {}", card.name()),
            Move::Bank { give, get, rate } => {
                let given = cards(Hand::of(give, rate));
                format!("Bank {given} for {}", cards(Hand::of(get, 1)))
            }
            Move::End | Move::Trade { .. } => "End your turn".into(),
        }
    }
}
