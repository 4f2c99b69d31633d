//! Shares the work out among the candidates: the poorer half drops out after each heat.

use super::chance::Chance;
use super::forecast::{Forecaster, Outcome, Start};
use crate::Rng;
use crate::games::rails::rules::Action;

/// However dear they are, each candidate gets this many play-outs in a heat.
const FEWEST_RUNS: usize = 4;
/// However cheap they are, it gets no more than this.
const MOST_RUNS: usize = 400;
/// A candidate that trails by this many standard errors drops out at once.
const HOPELESS: f32 = 2.5;
/// Nobody is judged hopeless on fewer play-outs than this.
const RUNS_TO_JUDGE: usize = 8;

pub struct Runner<'a> {
    pub action: Action,
    start: Start<'a>,
    outcomes: Vec<Outcome>,
}

/// How much better one candidate did than another, in the play-outs that both had.
#[derive(Clone, Copy)]
pub struct Margin {
    /// In [score](Outcome::score), with its standard error.
    pub gain: f32,
    pub doubt: f32,
    pub own: Prospect,
    pub other: Prospect,
    pub runs: usize,
}

/// The means of a candidate's play-outs.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub worth: i32,
    pub lead: i32,
    pub percent_won: i32,
}

impl<'a> Runner<'a> {
    /// `None` if the action is not legal.
    pub fn enter(action: Action, forecaster: &mut Forecaster<'a>) -> Option<Self> {
        Some(Self {
            start: forecaster.after(&action)?,
            action,
            outcomes: Vec::new(),
        })
    }

    fn mean(&self, of: fn(&Outcome) -> f32) -> f32 {
        self.outcomes.iter().map(of).sum::<f32>() / self.outcomes.len().max(1) as f32
    }

    fn prospect(&self) -> Prospect {
        let rounded = |of| self.mean(of).round() as i32;
        Prospect {
            worth: rounded(|outcome| outcome.worth),
            lead: rounded(|outcome| outcome.lead),
            percent_won: rounded(|outcome| 100.0 * f32::from(outcome.wins)),
        }
    }

    pub fn margin_over(&self, other: &Self) -> Margin {
        let pairs = self.outcomes.iter().zip(&other.outcomes);
        let runs = pairs.len().max(1);
        let gains = pairs.map(|(own, other)| own.score - other.score);
        let gain = gains.clone().sum::<f32>() / runs as f32;
        let spread: f32 = gains.map(|one| (one - gain) * (one - gain)).sum();
        Margin {
            gain,
            doubt: spread.sqrt() / runs as f32,
            own: self.prospect(),
            other: other.prospect(),
            runs,
        }
    }
}

impl Margin {
    /// Whether luck cannot well account for it.
    pub fn is_clear(&self) -> bool {
        self.gain > self.doubt
    }

    /// How much further ahead the better one ends.
    pub fn extra_lead(&self) -> i32 {
        self.own.lead - self.other.lead
    }
}

/// The first runner is the one to beat, and stays in to the end. Answers with the best of the others.
pub fn run<'a>(
    holder: &mut Runner<'a>,
    mut challengers: Vec<Runner<'a>>,
    forecaster: &mut Forecaster<'a>,
    budget: u32,
    rng: &mut Rng,
) -> Option<Runner<'a>> {
    let heats = challengers.len().checked_ilog2()? + 1;
    for heats_left in (1..=heats).rev() {
        let allowance = budget.saturating_sub(forecaster.work) / heats_left;
        let end = forecaster.work + allowance;
        for runs in 1..=MOST_RUNS {
            let chance = Chance::draw(rng);
            for runner in challengers.iter_mut().chain([&mut *holder]) {
                let outcome = forecaster.play_out(&runner.start, &chance);
                runner.outcomes.push(outcome);
            }
            if holder.outcomes.len().is_multiple_of(RUNS_TO_JUDGE) {
                drop_hopeless(&mut challengers, holder);
                if is_settled(&challengers, holder) {
                    return challengers.into_iter().next();
                }
            }
            if runs >= FEWEST_RUNS && forecaster.work >= end {
                break;
            }
        }
        rank(&mut challengers);
        challengers.truncate(1 << (heats_left.max(2) - 2));
    }
    challengers.into_iter().next()
}

fn rank(runners: &mut [Runner]) {
    runners.sort_by_cached_key(|runner| -runner.mean(|outcome| outcome.score) as i32);
}

fn is_clearly_ahead(one: &Runner, other: &Runner) -> bool {
    let margin = one.margin_over(other);
    margin.gain >= HOPELESS * margin.doubt
}

/// The best challenger stays, to be compared with.
fn drop_hopeless(challengers: &mut Vec<Runner>, holder: &Runner) {
    rank(challengers);
    let mut rest = challengers.split_off(1);
    let best = &challengers[0];
    rest.retain(|other| !is_clearly_ahead(best, other) && !is_clearly_ahead(holder, other));
    challengers.append(&mut rest);
}

fn is_settled(challengers: &[Runner], holder: &Runner) -> bool {
    match challengers {
        [last] => is_clearly_ahead(last, holder) || is_clearly_ahead(holder, last),
        _ => false,
    }
}
