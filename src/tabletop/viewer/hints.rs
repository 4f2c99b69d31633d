//! Asking the strongest computer player what it would do.

use super::pondering::Pondering;
use super::screens::SeatOf;
use super::{Screens, Stage, Viewer, Wish};
use crate::Context;
use crate::tabletop::{Match, Opponents};

impl<S: Screens> Viewer<S> {
    /// The seat that a hint would be for.
    fn seat_to_advise(&self, game: &Match<S::Rules>) -> Option<SeatOf<S>> {
        self.seat_to_act(game.record().position())
            .filter(|&seat| !self.needs_cover(seat))
    }

    pub fn can_advise(&self, game: &Match<S::Rules>) -> bool {
        self.seat_to_advise(game).is_some()
    }

    /// Asks what the strongest level would do. With no decision to make, it shows the help.
    pub fn hint(&mut self, game: &mut Match<S::Rules>, cx: &mut Context) {
        let Some(seat) = self.seat_to_advise(game) else {
            return cx.show_help();
        };
        if self.hint_depth.is_some() {
            return;
        }
        if game.lingers_for() > 0 {
            self.grant(Wish::Skip, game, cx);
        }
        // The decision may have been a foregone one, which skipping has made.
        if self.stage != Some(Stage::Deciding(seat)) {
            return;
        }
        let rng = game.bot_stream().clone();
        let thinking = game.consult(seat, S::Rules::STRONGEST, rng, S::advise, cx);
        self.open(Pondering::<S>(thinking), cx);
        self.hint_depth = Some(self.pages.depth());
    }

    pub(super) fn go_on_advising(&mut self, game: &mut Match<S::Rules>, cx: &mut Context) {
        let stage = self.stage;
        let is_due = |(seat, _): &mut (_, _)| stage == Some(Stage::Deciding(*seat));
        let Some((_, rest)) = self.advice_in_hand.take_if(is_due) else {
            return;
        };
        match S::resume_advice(rest, &self.sight) {
            Some(advice) => {
                self.pages
                    .open_boxed(S::advice(advice, &self.sight), cx.guard());
                self.hint_depth = Some(self.pages.depth());
            }
            None => self.hint(game, cx),
        }
    }
}
