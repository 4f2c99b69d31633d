//! The questions round an undo that would take back a move made at another screen.

use super::screens::SeatOf;
use super::{Screens, Viewer, Wish};
use crate::Context;
use crate::console::pages::{AnyPage, Question};
use crate::sound::stock;
use crate::tabletop::Match;

/// This screen's part in a request to undo.
#[derive(Clone, PartialEq)]
pub enum Part<Seat> {
    Asking {
        awaited: Vec<Seat>,
        away: Option<Seat>,
    },
    Asked {
        by: Seat,
        moves_lost: usize,
    },
}

impl<S: Screens> Viewer<S> {
    pub(super) fn undo_or_ask(&mut self, game: &mut Match<S::Rules>, cx: &mut Context) {
        let losers = game.losers_by_undo(&self.sight.seating.own);
        if losers.is_empty() {
            return game.undo(&self.sight.seating.own);
        }
        let message = format!("{} would lose a move too.", self.names_of(&losers));
        let question = Question::notice("undo-ask", "Ask to undo?", message);
        self.open(question.asking("Ask", Wish::AskToUndo, "Back"), cx);
    }

    fn names_of(&self, seats: &[SeatOf<S>]) -> String {
        let name = |&seat| S::seat_name(seat, &self.sight).to_string();
        seats.iter().map(name).collect::<Vec<_>>().join(" and ")
    }

    /// Call it before the viewer takes in any new moves.
    pub(super) fn follow_undo_request(&mut self, game: &Match<S::Rules>, cx: &mut Context) {
        let part = self.part_in_request(game);
        if part == self.part_in_undo {
            return;
        }
        let page = part.as_ref().map(|part| self.page_for_part(part));
        self.undo_pages.reset(page, cx.guard());
        let was = std::mem::replace(&mut self.part_in_undo, part);
        match (was, &self.part_in_undo) {
            (_, Some(Part::Asked { .. })) => cx.play(&stock::YOUR_TURN),
            (Some(Part::Asking { .. }), None) if self.revision == game.revision() => {
                let reason = if self.heard < game.record().log().len() {
                    "Somebody has moved since."
                } else {
                    "The answer is no."
                };
                let notice = Question::notice("undo-refused", "Not undone", reason);
                self.undo_pages.open(notice, cx.guard());
            }
            _ => {}
        }
    }

    fn part_in_request(&self, game: &Match<S::Rules>) -> Option<Part<SeatOf<S>>> {
        let request = game.undo_request()?;
        let seating = &self.sight.seating;
        if seating.is_own(request.asker) {
            let awaited = request.awaited.clone();
            let away = awaited
                .iter()
                .copied()
                .find(|seat| game.away.contains(seat));
            return Some(Part::Asking { awaited, away });
        }
        let is_asked = request.awaited.iter().any(|&seat| seating.is_own(seat));
        is_asked.then(|| Part::Asked {
            by: request.asker,
            moves_lost: game.moves_at_stake(&seating.own),
        })
    }

    fn page_for_part(&self, part: &Part<SeatOf<S>>) -> AnyPage<S> {
        let question = match part {
            Part::Asking { awaited, away } => {
                let message = match away {
                    Some(seat) => format!("Waiting for {}, who is away.", self.names_of(&[*seat])),
                    None => format!("Waiting for {}.", self.names_of(awaited)),
                };
                let notice = Question::notice("undo-wait", "Undo", message);
                notice.asking("Withdraw", Wish::RefuseUndo, "")
            }
            Part::Asked { by, moves_lost } => {
                let asker = self.names_of(&[*by]);
                let loss = match moves_lost {
                    1 => "move".to_owned(),
                    several => format!("{several} moves"),
                };
                let message = format!("{asker} asks. You would lose your last {loss}.");
                let notice = Question::notice("undo-consent", "Allow an undo?", message);
                notice.asking("Allow", Wish::AgreeToUndo, "Refuse")
            }
        };
        Box::new(question.otherwise(Wish::RefuseUndo))
    }
}
