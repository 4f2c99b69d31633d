//! Finds the decisions in a finished game that cost a seat the most.
//!
//! A quick look at every decision finds the suspects. Expert then decides those in earnest, and the two moves are
//! compared with fresh luck, so that being picked does not flatter the cost.

use std::cmp::Reverse;

use super::forecast::Forecaster;
use super::race::{self, Margin, Runner};
use super::sketch::Ladder;
use super::{BUDGET, decide};
use crate::games::rails::bot::{self, Bot, Style};
use crate::games::rails::rules::{Action, Actor, Game, Move, Record, Seat};
use crate::tabletop::Level;
use crate::{Cancel, Rng};

const SLIPS: usize = 3;
const SUSPECTS: usize = 12;
const QUICK_BUDGET: u32 = BUDGET / 10;

/// A decision in which Expert would have done better.
#[derive(Clone)]
pub struct Slip {
    pub decision: PastDecision,
    pub better: Action,
    pub margin: Margin,
}

#[derive(Clone)]
pub struct PastDecision {
    /// How many moves of the log came before it.
    pub moves: usize,
    pub seat: Seat,
    pub game: Game,
    pub made: Action,
}

/// The costliest first.
pub fn costliest(record: &Record, seat: Seat, rng: &mut Rng, cancel: &Cancel) -> Vec<Slip> {
    let mut suspects = decisions_of(record, seat);
    suspects.sort_by_cached_key(|decision| {
        let cost = (!cancel.is_cancelled()).then(|| decision.quick_cost(rng));
        Reverse(cost.flatten())
    });
    let worst = suspects.into_iter().take(SUSPECTS);
    let mut slips: Vec<_> = worst
        .take_while(|_| !cancel.is_cancelled())
        .filter_map(|decision| decision.into_slip(rng))
        .collect();
    slips.sort_by_key(|slip| Reverse(slip.margin.extra_lead()));
    slips.truncate(SLIPS);
    slips
}

/// Runs are left out, as the screen chooses them.
fn decisions_of(record: &Record, seat: Seat) -> Vec<PastDecision> {
    let mut decisions = Vec::new();
    let mut moves = 0;
    record.review(0, |before, entry, _| {
        let game = &before.game;
        let is_on_turn = |action: &&Action| {
            let deciding = game
                .waiting_for()
                .and_then(|(actor, _)| game.seat_of(actor));
            deciding == Some(seat) && !matches!(action.by, Actor::Private(_))
        };
        if let Some(made) = entry.play.action().filter(is_on_turn)
            && !matches!(made.play, Move::Run(_) | Move::EndGame)
        {
            // A move that waited for somebody's answer was decided one step earlier.
            let asked = usize::from(before.proposal.is_some());
            decisions.push(PastDecision {
                moves: moves - asked.min(moves),
                seat,
                game: game.clone(),
                made: made.clone(),
            });
        }
        moves += 1;
    });
    decisions
}

impl PastDecision {
    fn quick_cost(&self, rng: &mut Rng) -> Option<i32> {
        let style = Style::of(Level::Hard);
        let usual = bot::decide(&self.game, style, rng)?;
        let mut others = Bot::new(&self.game, style, rng)?.other_candidates(&self.made);
        if usual != self.made && !others.contains(&usual) {
            others.push(usual);
        }
        let margin = self.margin_of_best(others, QUICK_BUDGET, rng)?;
        Some((margin.gain - margin.doubt) as i32)
    }

    fn into_slip(self, rng: &mut Rng) -> Option<Slip> {
        let better = decide(&self.game, rng).filter(|better| *better != self.made)?;
        let margin = self.margin_of_best(vec![better.clone()], BUDGET, rng)?;
        (margin.is_clear() && margin.extra_lead() > 0).then_some(Slip {
            decision: self,
            better,
            margin,
        })
    }

    /// Over the move that was made.
    fn margin_of_best(&self, others: Vec<Action>, budget: u32, rng: &mut Rng) -> Option<Margin> {
        others.first()?;
        let ladder = Ladder::of(self.game.title);
        let mut forecaster = Forecaster::new(&self.game, self.seat, &ladder);
        let mut made = Runner::enter(self.made.clone(), &mut forecaster)?;
        let enter = |action| Runner::enter(action, &mut forecaster);
        let others = others.into_iter().filter_map(enter).collect();
        let best = race::run(&mut made, others, &mut forecaster, budget, rng)?;
        Some(best.margin_over(&made))
    }
}
