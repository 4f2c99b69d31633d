//! A game as a match plays it: with its players' names, and with a move that waits for another player's word.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::illegal::require;
use super::route::Revenue;
use super::{Action, Actor, Game, Illegal, Move, Round, Seat};
use crate::Rng;
use crate::games::rails::title::{PrivateId, Title};
use crate::tabletop::{self, Entry, Place, Rules};

pub type Record = tabletop::Record<Position>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    /// As its log has it: most often a number.
    pub id: Value,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub title: String,
    pub players: Vec<Player>,
    /// Under the beginner option, each seat's private.
    pub deal: Option<Vec<PrivateId>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Position {
    pub setup: Arc<Setup>,
    pub game: Game,
    /// A purchase from another player, or a move that would skip one who could swap a private. They have yet to answer.
    pub proposal: Option<Action>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    /// A player agrees to a proposal by making its action.
    Act(Action),
    Propose(Action),
    Refuse,
}

impl Decision {
    pub fn action(&self) -> Option<&Action> {
        match self {
            Self::Act(action) => Some(action),
            Self::Propose(_) | Self::Refuse => None,
        }
    }
}

/// Nothing is hidden, so every seat learns all of a move.
pub struct Report {
    pub before: Game,
    pub entry: Entry<Position>,
    pub after: Game,
}

impl Position {
    /// `None` if the title has no game for these players and this deal.
    pub fn opening(
        title: &'static Title,
        players: Vec<Player>,
        deal: Option<Vec<PrivateId>>,
    ) -> Option<Self> {
        let game = Game::new(title, players.len(), deal.as_deref())?;
        let setup = Setup {
            title: title.id.clone(),
            players,
            deal,
        };
        Some(Self {
            setup: Arc::new(setup),
            game,
            proposal: None,
        })
    }

    /// The same with players who are only numbered, for self-play.
    pub fn nameless(title: &'static Title, seats: usize) -> Option<Self> {
        let players = (1..=seats).map(|id| Player {
            id: id.into(),
            name: id.to_string(),
        });
        Self::opening(title, players.collect(), None)
    }

    fn needs_consent(&self, action: &Action) -> bool {
        self.game.seller(action).is_some()
    }

    /// Who must answer if `action` is proposed.
    fn addressee(&self, action: &Action) -> Option<Seat> {
        let swapper = || self.game.seat_of(self.game.swap_skipped_by(action)?.by);
        self.game.seller(action).or_else(swapper)
    }

    /// The swap that is on offer before its owner is skipped.
    pub fn offered_swap(&self) -> Option<Action> {
        let action = self.proposal.as_ref()?;
        self.game
            .swap_skipped_by(action)
            .filter(|_| !self.needs_consent(action))
    }

    fn check_own(&self, seat: Seat, action: &Action) -> Result<(), Illegal> {
        self.game.check(action)?;
        require(
            self.game.seat_of(action.by) == Some(seat),
            "that is for another player to do",
        )
    }
}

impl Place for Seat {
    fn index(self) -> usize {
        Seat::index(self)
    }
}

impl Rules for Position {
    type Seat = Seat;
    type Move = Decision;
    type Luck = ();
    type Illegal = Illegal;
    type View = Self;
    type Report = Report;

    fn has_secrets(&self) -> bool {
        false
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.game.seats()
    }

    fn may_act(&self) -> impl Iterator<Item = Seat> {
        let awaited = match &self.proposal {
            Some(action) => self.addressee(action),
            None => self.on_turn(),
        };
        awaited.into_iter()
    }

    fn on_turn(&self) -> Option<Seat> {
        let (actor, _) = self.game.waiting_for()?;
        self.game.seat_of(actor)
    }

    /// A private's power can be used at almost any time.
    fn can_interrupt(&self, decision: &Decision) -> bool {
        let actor = decision.action().map(|action| action.by);
        matches!(actor, Some(Actor::Private(_)))
    }

    /// The rules skip a player who can neither buy nor sell, as 18xx.games does. A person is asked first.
    fn with_courtesy(&self, decision: Decision, people: &[Seat]) -> Decision {
        let is_asked = |action: &Action| {
            self.proposal.is_none()
                && !self.can_interrupt(&Decision::Act(action.clone()))
                && !self.needs_consent(action)
                && self
                    .addressee(action)
                    .is_some_and(|seat| people.contains(&seat))
        };
        match decision {
            Decision::Act(action) if is_asked(&action) => Decision::Propose(action),
            other => other,
        }
    }

    fn go_together(first: &Entry<Self>, second: &Entry<Self>) -> bool {
        let (Some(first), Some(second)) = (first.play.action(), second.play.action()) else {
            return false;
        };
        let is_pair = match (&first.play, &second.play) {
            (Move::Start { .. } | Move::Buy { .. }, Move::Pass)
            | (Move::Pass, Move::Run(_))
            | (Move::Run(_), _) => true,
            (Move::Pass, Move::Pass) => matches!(first.by, Actor::Corp(_)),
            _ => false,
        };
        is_pair && first.by == second.by
    }

    fn legal_moves(&self, _: Seat) -> Vec<Decision> {
        if let Some(purchase) = &self.proposal {
            return vec![Decision::Refuse, Decision::Act(purchase.clone())];
        }
        let mut choices = self.game.choices();
        choices.retain(|action| !self.needs_consent(action));
        choices.into_iter().map(Decision::Act).collect()
    }

    fn check(&self, seat: Seat, decision: &Decision) -> Result<(), Illegal> {
        match (&self.proposal, decision) {
            (Some(purchase), _) => {
                let is_answer =
                    *decision == Decision::Refuse || decision.action() == Some(purchase);
                let is_swap = decision.action().is_some()
                    && decision.action() == self.offered_swap().as_ref();
                require(is_answer || is_swap, "a player has yet to answer")
            }
            (None, Decision::Act(action)) => {
                self.check_own(seat, action)?;
                require(!self.needs_consent(action), "the seller must agree first")
            }
            (None, Decision::Propose(action)) => {
                self.check_own(seat, action)?;
                require(
                    self.addressee(action).is_some(),
                    "nobody else need agree to that",
                )
            }
            (None, Decision::Refuse) => Err(Illegal::rule("there is nothing to refuse")),
        }
    }

    fn draw_luck(&mut self, _: &Decision, _: &mut Rng) {}

    fn apply(&mut self, entry: &Entry<Self>) {
        self.proposal = None;
        match &entry.play {
            Decision::Act(action) => self.game.carry_out(action, Revenue::Counted),
            Decision::Propose(purchase) => self.proposal = Some(purchase.clone()),
            Decision::Refuse => {}
        }
    }

    /// An imported log may have actions that break a rule.
    fn reapply(&mut self, entry: &Entry<Self>) -> Result<(), Illegal> {
        match &entry.play {
            Decision::Act(action) => {
                self.game.play_leniently(action)?;
                self.proposal = None;
            }
            Decision::Propose(_) | Decision::Refuse => self.apply(entry),
        }
        Ok(())
    }

    /// There is no chance, and nothing to give away.
    fn can_take_back(&self, _: &Entry<Self>) -> bool {
        true
    }

    fn view(&self, _: Option<Seat>) -> Self {
        self.clone()
    }

    fn report(before: &Self, entry: &Entry<Self>, after: &Self, _: Option<Seat>) -> Report {
        Report {
            before: before.game.clone(),
            entry: entry.clone(),
            after: after.game.clone(),
        }
    }

    /// A tie goes to the earlier seat.
    fn winner(&self) -> Option<Seat> {
        let richest = self.game.seats().min_by_key(|&seat| -self.game.worth(seat));
        richest.filter(|_| matches!(self.game.round, Round::Over(_)))
    }
}
