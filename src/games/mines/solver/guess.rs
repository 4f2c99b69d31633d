//! The best cell to try when nothing is certain.
//!
//! The safest cell is not always the best, because its number may tell nothing. So each of the safer cells
//! is tried with every number that it could show, and scored by the chance of surviving it and the next move.

use super::budget::{Budget, NoOdds};
use super::notes::{Mark, Notes};
use super::odds::{Odds, odds_of};
use crate::games::mines::rules::Spot;

/// A cell is worth a look if it is at least this safe, compared with the safest.
const NEARLY_AS_SAFE: f64 = 0.9;
const MOST_CANDIDATES: usize = 16;
const MOST_FAR_CANDIDATES: usize = MOST_CANDIDATES / 2;
/// How much a number that leads to a safe cell is worth, beyond surviving.
const PROGRESS_BONUS: f64 = 0.05;
/// Scores closer than this are equal, so that rounding cannot make two machines choose differently.
const GRAIN: f64 = 1e-9;

#[derive(Clone, Copy)]
struct Scored {
    cell: Spot,
    score: f64,
}

/// `notes` has no unknown cell that is certainly safe.
pub fn best_guess(
    notes: &Notes,
    odds: &Odds,
    allowed: impl Fn(Spot) -> bool,
    budget: &mut Budget,
) -> Option<Spot> {
    let notes = with_certain_mines(notes, odds);
    let mut best: Option<Scored> = None;
    for cell in candidates(&notes, odds, allowed) {
        let highest_possible = safety(odds, cell) * (1.0 + PROGRESS_BONUS);
        if best.is_some_and(|best| highest_possible <= best.score) {
            break;
        }
        let Ok(score) = score(&notes, odds, cell, budget) else {
            return Some(best.map_or(cell, |best| best.cell));
        };
        if best.is_none_or(|best| score > best.score + GRAIN) {
            best = Some(Scored { cell, score });
        }
    }
    best.map(|best| best.cell)
}

fn with_certain_mines<'a>(notes: &Notes<'a>, odds: &Odds) -> Notes<'a> {
    let mut marked = notes.clone();
    for cell in notes.all(Mark::Unknown) {
        if odds.is_mine(cell) {
            marked.mark(cell, Mark::Mine);
        }
    }
    marked
}

fn safety(odds: &Odds, cell: Spot) -> f64 {
    1.0 - odds.chances[cell]
}

/// The safer cells, safest first.
fn candidates(notes: &Notes, odds: &Odds, allowed: impl Fn(Spot) -> bool) -> Vec<Spot> {
    let unknown = notes.all(Mark::Unknown).filter(|&cell| allowed(cell));
    let (far, mut cells): (Vec<Spot>, Vec<Spot>) = unknown.partition(|&cell| notes.is_far(cell));
    cells.extend(most_promising(notes, far));
    cells.sort_by_key(|&cell| (odds.chances[cell] / GRAIN).round() as u64);

    let best_safety = cells.first().map_or(0.0, |&safest| safety(odds, safest));
    let least_safety = best_safety * NEARLY_AS_SAFE - GRAIN;
    cells
        .into_iter()
        .take_while(|&cell| safety(odds, cell) >= least_safety)
        .take(MOST_CANDIDATES)
        .collect()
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

fn score(notes: &Notes, odds: &Odds, cell: Spot, budget: &mut Budget) -> Result<f64, NoOdds> {
    let mines = notes.around(cell, Mark::Mine).count();
    let unknown = notes.around(cell, Mark::Unknown).count();
    let mut score = 0.0;
    for number in mines..=mines + unknown {
        let mut after = notes.clone();
        after.reveal(cell, number as u8);
        let outcome = match odds_of(after.clone(), budget) {
            Err(NoOdds::Impossible) => continue,
            outcome => outcome?,
        };
        let chance_of_number = (outcome.log_layouts - odds.log_layouts).exp();
        score += chance_of_number * worth_of_next_move(&after, &outcome);
    }
    Ok(score)
}

fn worth_of_next_move(notes: &Notes, odds: &Odds) -> f64 {
    let risks = notes.all(Mark::Unknown).map(|cell| odds.chances[cell]);
    let least_risk = risks.fold(1.0, f64::min);
    let has_safe_cell = least_risk == 0.0;
    let has_only_mines_left = least_risk == 1.0;
    if has_safe_cell || has_only_mines_left {
        1.0 + PROGRESS_BONUS
    } else {
        1.0 - least_risk
    }
}
