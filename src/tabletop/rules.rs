//! What the engine needs to know of a game's rules.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Rng;

/// Can be saved, and handed to a job.
pub trait Data: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// A game's own name for a seat.
pub trait Place: Data + Copy + PartialEq + Debug {
    /// Counting from 0.
    fn index(self) -> usize;
}

/// A position in a game. It is pure: chance arrives as part of an [`Entry`], so any game can be replayed.
pub trait Rules: Data {
    type Seat: Place;
    /// What a seat can ask to do.
    type Move: Data;
    /// What chance makes of a move.
    type Luck: Data;
    /// Why a move is not allowed.
    type Illegal: std::error::Error;
    /// The position, with nothing in it that its seat may not see.
    type View: Send + 'static;
    /// What one seat learns from a move.
    type Report;

    /// Whether seats see different things. If so, people who share a screen take turns behind a cover.
    fn has_secrets(&self) -> bool;

    fn seats(&self) -> impl Iterator<Item = Self::Seat> + use<Self>;

    /// The seats that the game is waiting for: several in a trade, and none once it is over.
    fn may_act(&self) -> impl Iterator<Item = Self::Seat>;

    /// Whose turn it is, even while others are answering.
    fn on_turn(&self) -> Option<Self::Seat> {
        self.may_act().next()
    }

    /// Whether a move is of a kind that can be made out of turn.
    fn can_interrupt(&self, _play: &Self::Move) -> bool {
        false
    }

    /// The move to make in place of `play`, where it should first be put to one of the `people`.
    fn with_courtesy(&self, play: Self::Move, _people: &[Self::Seat]) -> Self::Move {
        play
    }

    /// Whether one press makes both of these moves, so that one undo takes both back.
    fn go_together(_first: &Entry<Self>, _second: &Entry<Self>) -> bool {
        false
    }

    /// What a seat that may act can do without bargaining.
    fn legal_moves(&self, seat: Self::Seat) -> Vec<Self::Move>;

    fn random_move(&self, seat: Self::Seat, rng: &mut Rng) -> Option<Self::Move> {
        rng.choose(&self.legal_moves(seat)).cloned()
    }

    fn check(&self, seat: Self::Seat, play: &Self::Move) -> Result<(), Self::Illegal>;

    /// Rolls the dice for a move, or draws its card.
    fn draw_luck(&mut self, play: &Self::Move, chance: &mut Rng) -> Self::Luck;

    /// Makes a move that has passed [`Rules::check`].
    fn apply(&mut self, entry: &Entry<Self>);

    /// Makes a move from a log again. It fails only where a rule has been corrected since.
    fn reapply(&mut self, entry: &Entry<Self>) -> Result<(), Self::Illegal>;

    /// Whether the move that has just led to this position can be undone.
    fn can_take_back(&self, entry: &Entry<Self>) -> bool;

    /// With no seat, it is a bystander's.
    fn view(&self, seat: Option<Self::Seat>) -> Self::View;

    fn report(
        before: &Self,
        entry: &Entry<Self>,
        after: &Self,
        to: Option<Self::Seat>,
    ) -> Self::Report;

    /// `None` until the game is over, and after a draw.
    fn winner(&self) -> Option<Self::Seat>;
}

/// A move that was made.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Entry<R: Rules> {
    pub seat: R::Seat,
    pub play: R::Move,
    pub luck: R::Luck,
}
