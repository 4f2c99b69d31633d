//! What Hard would do with the rest of the player's turn, and why.

mod foresight;
mod reasons;
#[cfg(test)]
mod tests;
mod wording;

use self::foresight::{Foreseen, Horizon};
pub use self::reasons::richest_free_site;
use crate::Rng;
use crate::games::island::bot::{self, Knowledge};
use crate::games::island::rules::{Decision, Hand, Move, Purchase, View};

#[derive(Clone)]
pub struct Advice {
    /// There is at least one.
    pub steps: Vec<Step>,
    /// How many of them have been taken.
    pub taken: usize,
    /// What follows the last step hangs on chance or on another seat, so there will be more to say.
    pub is_open_ended: bool,
}

#[derive(Clone)]
pub struct Step {
    /// Only a discard has several.
    pub decisions: Vec<Decision>,
    reason: Reason,
}

#[derive(Clone)]
enum Reason {
    /// This comes later in the plan, and could not be paid for without the step.
    PaysFor(Purchase),
    Other(String),
}

/// It knows no more than the player does.
pub fn advise(knowledge: &Knowledge, view: &View, rng: &Rng) -> Advice {
    let (foreseen, horizon) = foresight::foresee(knowledge, view, rng);
    let mut steps: Vec<_> = (0..foreseen.len())
        .map(|index| Step::first_of(&foreseen[index..], view))
        .collect();
    steps.dedup_by(|later, earlier| earlier.absorb_discard(later));
    Advice {
        steps,
        taken: 0,
        is_open_ended: horizon == Horizon::Unsure,
    }
}

impl Advice {
    pub fn current(&self) -> &Step {
        &self.steps[self.taken]
    }

    pub fn later(&self) -> &[Step] {
        &self.steps[self.taken + 1..]
    }

    /// What is left after the current step, if there will be anything more to say.
    pub fn rest(&self) -> Option<Self> {
        let has_more = self.is_open_ended || !self.later().is_empty();
        has_more.then(|| Self {
            taken: self.taken + 1,
            ..self.clone()
        })
    }

    /// `None` when the plan has run out, or has been overtaken by a refusal.
    pub fn resumed(mut self, view: &View) -> Option<Self> {
        if let Some(talks) = view.talks {
            let accepts = |&(seat, terms): &_| {
                terms == talks.offer && !bot::is_about_to_win(view.game(), seat)
            };
            let partners = talks.deals().filter(accepts).map(|(seat, _)| seat);
            let partner = partners.min_by_key(|&seat| view.game().shown_points(seat))?;
            let offer = &self.steps[self.taken - 1];
            let closing = Step {
                decisions: vec![Decision::Close(Some(partner))],
                ..offer.clone()
            };
            self.steps.insert(self.taken, closing);
        }
        (self.taken < self.steps.len()).then_some(self)
    }
}

impl Step {
    fn first_of(plan: &[Foreseen], view: &View) -> Self {
        Self {
            decisions: vec![plan[0].decision],
            reason: match reasons::purchase_paid_for(plan) {
                Some(purchase) => Reason::PaysFor(purchase),
                None => Reason::Other(reasons::explain(&plan[0], view)),
            },
        }
    }

    pub fn play(&self) -> Option<Move> {
        match self.decisions[0] {
            Decision::Play(play) => Some(play),
            _ => None,
        }
    }

    fn discards(&self) -> Hand {
        let discard = |decision: &Decision| match decision {
            Decision::Play(Move::Discard(card)) => Some(*card),
            _ => None,
        };
        self.decisions.iter().filter_map(discard).collect()
    }

    /// Returns whether both are discards.
    fn absorb_discard(&mut self, later: &Self) -> bool {
        let are_both = !self.discards().is_empty() && !later.discards().is_empty();
        if are_both {
            self.decisions.extend(&later.decisions);
        }
        are_both
    }
}
