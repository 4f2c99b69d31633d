//! Scores guesses by the chance of surviving them and the next move.
//!
//! The safest cell is not always the best, because its number may tell nothing. So each of the safer cells
//! is tried with every number that it could show.

use std::cmp::Reverse;

use super::budget::{Budget, NoOdds};
use super::notes::{Mark, Notes};
use super::odds::{GRAIN, Odds, odds_of};
use super::toss::Toss;
use crate::games::mines::rules::Spot;

/// A cell is worth a look if it is at least this safe, compared with the safest.
const NEARLY_AS_SAFE: f64 = 0.88;
const MOST_CANDIDATES: usize = 32;
const MOST_FAR_CANDIDATES: usize = 12;
/// How much a number that leads to a safe cell is worth, beyond surviving.
const PROGRESS_BONUS: f64 = 0.01;
/// How much the second safest cell counts in the next move, since one cell may not be enough to go on with.
const SECOND_CHOICE_SHARE: f64 = 0.2;
/// How much of the risk that a toss holds anyway is forgiven.
const TOSS_DISCOUNT: f64 = 0.9;
const BEST_WORTH: f64 = 1.0 + PROGRESS_BONUS;

#[derive(Clone, Copy)]
struct Candidate {
    cell: Spot,
    safety: f64,
    /// Its safety, raised by the part of its risk that would be lost to a 50/50 anyway.
    promise: f64,
}

/// If the budget runs out, it is the best so far. If no cell tells anything, it is the safest.
pub fn best_in_two_moves(
    notes: &Notes,
    odds: &Odds,
    tosses: &[Toss],
    allowed: &[Spot],
    budget: &mut Budget,
) -> Option<Spot> {
    let candidates = candidates(notes, odds, tosses, allowed);
    let mut best = candidates.first()?.cell;
    let mut best_score = 0.0;
    for candidate in candidates {
        let to_beat = (best_score + GRAIN) / candidate.promise;
        match worth_of_opening(notes, odds, candidate, to_beat, budget) {
            Ok(Some(worth)) => {
                best = candidate.cell;
                best_score = candidate.promise * worth;
            }
            Ok(None) => {}
            Err(_) => break,
        }
    }
    Some(best)
}

/// The most promising cells first, and last those that seem dead.
fn candidates(notes: &Notes, odds: &Odds, tosses: &[Toss], allowed: &[Spot]) -> Vec<Candidate> {
    let (far, mut cells): (Vec<Spot>, Vec<Spot>) =
        allowed.iter().partition(|&&cell| notes.is_far(cell));
    cells.extend(most_promising(notes, far));
    let weigh = |cell| Candidate::new(cell, odds, tosses);
    let mut candidates: Vec<Candidate> = cells.into_iter().map(weigh).collect();
    candidates.sort_by_cached_key(|candidate| {
        let promise = (candidate.promise / GRAIN).round() as u64;
        (seems_dead(notes, odds, candidate.cell), Reverse(promise))
    });

    let best_promise = candidates.first().map_or(0.0, |best| best.promise);
    candidates.retain(|candidate| candidate.promise >= best_promise * NEARLY_AS_SAFE - GRAIN);
    candidates.truncate(MOST_CANDIDATES);
    candidates
}

impl Candidate {
    fn new(cell: Spot, odds: &Odds, tosses: &[Toss]) -> Self {
        let risk = odds.chances[cell];
        let safety = 1.0 - risk;
        let involves_it = |toss: &&Toss| toss.cells.contains(&cell) || toss.walls.contains(&cell);
        let its_tosses = tosses.iter().filter(involves_it);
        let tossed: f64 = its_tosses.map(|toss| toss.chance_of_each).sum();
        let promise = safety + TOSS_DISCOUNT * tossed.min(risk).min(safety);
        Self {
            cell,
            safety,
            promise,
        }
    }
}

/// Cells far from any number are all alike, so only a few of them are kept: corners and the like, which most
/// often open an area, and those nearest to what is known.
fn most_promising(notes: &Notes, mut far: Vec<Spot>) -> Vec<Spot> {
    far.sort_by_cached_key(|&cell| {
        let neighbours = notes.around(cell, Mark::Unknown);
        let far_neighbours = neighbours.clone().filter(|&near| notes.is_far(near));
        (far_neighbours.count(), neighbours.count())
    });
    far.truncate(MOST_FAR_CANDIDATES);
    far
}

/// The mean worth of the next move if the cell is safe, unless it can show only one number or is not above
/// `to_beat`.
fn worth_of_opening(
    notes: &Notes,
    odds: &Odds,
    Candidate { cell, safety, .. }: Candidate,
    to_beat: f64,
    budget: &mut Budget,
) -> Result<Option<f64>, NoOdds> {
    let mines = notes.around(cell, Mark::Mine).count();
    let unknown = notes.around(cell, Mark::Unknown).count();
    let mut worth = BEST_WORTH;
    let mut possible_numbers = 0;
    for number in mines..=mines + unknown {
        if worth <= to_beat {
            break;
        }
        let mut after = notes.clone();
        after.reveal(cell, number as u8);
        let outcome = match odds_of(after.clone(), budget) {
            Err(NoOdds::Impossible) => continue,
            outcome => outcome?,
        };
        let chance_of_number = outcome.share_of(odds) / safety;
        worth -= chance_of_number * (BEST_WORTH - worth_of_next_move(&after, &outcome));
        possible_numbers += 1;
    }
    Ok((possible_numbers > 1 && worth > to_beat).then_some(worth))
}

/// By the two safest cells that could tell something.
fn worth_of_next_move(notes: &Notes, odds: &Odds) -> f64 {
    let mut least_risk = 1.0;
    let mut second_risk = 1.0;
    for cell in notes.all(Mark::Unknown) {
        let risk = odds.chances[cell];
        if risk < second_risk && !seems_dead(notes, odds, cell) {
            second_risk = risk.max(least_risk);
            least_risk = risk.min(least_risk);
        }
    }
    if least_risk == 1.0 {
        // Nothing more can be learned, so one layout has to be picked.
        return BEST_WORTH * (-odds.log_layouts).exp();
    }
    if second_risk == 1.0 {
        second_risk = least_risk;
    }
    let risk = least_risk + SECOND_CHOICE_SHARE * (second_risk - least_risk);
    let bonus = if least_risk == 0.0 {
        PROGRESS_BONUS
    } else {
        0.0
    };
    1.0 - risk + bonus
}

/// A quick sign that a cell's number is known already: with its neighbours, it expects a whole number of mines.
pub fn seems_dead(notes: &Notes, odds: &Odds, cell: Spot) -> bool {
    let around = notes.around(cell, Mark::Unknown);
    let mines: f64 = around.chain([cell]).map(|near| odds.chances[near]).sum();
    (mines - mines.round()).abs() < GRAIN
}
