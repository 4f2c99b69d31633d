//! The questions round an undo that would take back a move made at another screen.

use super::screens::SeatOf;
use super::{Screens, Viewer, Wish};
use crate::Context;
use crate::console::pages::{AnyPage, Question};
use crate::sound::stock;
use crate::tabletop::Match;

/// This screen's part in a request to undo.
#[derive(Clone, Copy, PartialEq)]
pub enum Part<Seat> {
    Asking,
    AskedBy(Seat),
}

impl<S: Screens> Viewer<S> {
    pub(super) fn undo_or_ask(&mut self, game: &mut Match<S::Rules>, cx: &mut Context) {
        let losers = game.losers_by_undo(&self.sight.seating.own);
        if losers.is_empty() {
            return game.undo(&self.sight.seating.own);
        }
        let message = format!("It takes back a move of {} too.", self.names_of(&losers));
        let question = Question::notice("undo-ask", "Ask to undo?", message);
        self.open(question.asking("Ask", Wish::AskToUndo, "Back"), cx);
    }

    fn names_of(&self, seats: &[SeatOf<S>]) -> String {
        let name = |&seat| S::seat_name(seat, &self.sight).to_string();
        seats.iter().map(name).collect::<Vec<_>>().join(" and ")
    }

    pub(super) fn follow_undo_request(&mut self, game: &Match<S::Rules>, cx: &mut Context) {
        let part = self.part_in_request(game);
        let was = std::mem::replace(&mut self.part_in_undo, part);
        if part == was {
            return;
        }
        self.undo_pages
            .reset(part.map(|part| self.page_for_part(part)), cx.guard());
        match (was, part) {
            (_, Some(Part::AskedBy(_))) => cx.play(&stock::YOUR_TURN),
            (Some(Part::Asking), None) if self.revision == game.revision() => {
                let notice = Question::notice("undo-refused", "Not undone", "The moves stand.");
                self.undo_pages.open(notice, cx.guard());
            }
            _ => {}
        }
    }

    fn part_in_request(&self, game: &Match<S::Rules>) -> Option<Part<SeatOf<S>>> {
        let request = game.undo_request()?;
        let seating = &self.sight.seating;
        if seating.is_own(request.asker) {
            return Some(Part::Asking);
        }
        let is_asked = request.awaited.iter().any(|&seat| seating.is_own(seat));
        is_asked.then_some(Part::AskedBy(request.asker))
    }

    fn page_for_part(&self, part: Part<SeatOf<S>>) -> AnyPage<S> {
        let question =
            match part {
                Part::Asking => Question::notice("undo-wait", "Undo", "Waiting for an answer.")
                    .asking("Withdraw", Wish::RefuseUndo, ""),
                Part::AskedBy(asker) => {
                    let asker = self.names_of(&[asker]);
                    let message = format!("{asker} asks to undo. You would lose a move too.");
                    Question::notice("undo-consent", "Allow an undo?", message).asking(
                        "Allow",
                        Wish::AgreeToUndo,
                        "Refuse",
                    )
                }
            };
        Box::new(question.otherwise(Wish::RefuseUndo))
    }
}
