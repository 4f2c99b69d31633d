//! A plain game's rules, as the match takes them.

use serde::{Deserialize, Serialize};

use super::Plain;
use crate::Rng;
use crate::tabletop::{Entry, Place, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat(pub usize);

impl Place for Seat {
    fn index(self) -> usize {
        self.0
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Position<P: Plain> {
    pub state: P,
    pub seats: usize,
    /// The latest move drew on chance.
    was_lucky: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("the rules do not allow it")]
pub struct Illegal;

impl<P: Plain> Position<P> {
    pub fn new(state: P, seats: usize) -> Self {
        Self {
            state,
            seats,
            was_lucky: false,
        }
    }

    /// Rules that name a seat that is not at the table name none.
    fn seat(&self, index: Option<usize>) -> Option<Seat> {
        index.filter(|&index| index < self.seats).map(Seat)
    }
}

impl<P: Plain> Rules for Position<P> {
    type Seat = Seat;
    type Move = P::Move;
    /// The seed of whatever the move draws.
    type Luck = u32;
    type Illegal = Illegal;
    type View = Self;
    /// Who is to move next.
    type Report = Option<Seat>;

    fn has_secrets(&self) -> bool {
        self.state.has_secrets()
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<P> {
        (0..self.seats).map(Seat)
    }

    fn may_act(&self) -> impl Iterator<Item = Seat> {
        self.seat(self.state.turn()).into_iter()
    }

    fn legal_moves(&self, _: Seat) -> Vec<P::Move> {
        self.state.moves()
    }

    fn check(&self, _: Seat, play: &P::Move) -> Result<(), Illegal> {
        self.state
            .moves()
            .contains(play)
            .then_some(())
            .ok_or(Illegal)
    }

    fn draw_luck(&mut self, _: &P::Move, chance: &mut Rng) -> u32 {
        chance.below(u32::MAX)
    }

    fn apply(&mut self, entry: &Entry<Self>) {
        let untouched = Rng::new(entry.luck.into());
        let mut luck = untouched.clone();
        self.state.apply(&entry.play, &mut luck);
        self.was_lucky = luck != untouched;
    }

    fn reapply(&mut self, entry: &Entry<Self>) -> Result<(), Illegal> {
        if self.on_turn() != Some(entry.seat) {
            return Err(Illegal);
        }
        self.check(entry.seat, &entry.play)?;
        self.apply(entry);
        Ok(())
    }

    fn can_take_back(&self, _: &Entry<Self>) -> bool {
        !self.was_lucky && !self.has_secrets()
    }

    /// At the end, the cards go on the table.
    fn view(&self, seat: Option<Seat>) -> Self {
        let mut view = self.clone();
        if self.has_secrets() && self.on_turn().is_some() {
            view.state.disguise(seat.map(Seat::index), &mut Rng::new(0));
        }
        view
    }

    fn report(_: &Self, _: &Entry<Self>, after: &Self, _: Option<Seat>) -> Option<Seat> {
        after.on_turn()
    }

    fn winner(&self) -> Option<Seat> {
        let is_over = self.state.turn().is_none();
        self.seat(is_over.then(|| self.state.winner())?)
    }
}
