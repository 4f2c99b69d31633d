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
/// How much a number that leads to a safe cell is worth, beyond surviving.
const PROGRESS_BONUS: f64 = 0.05;
/// Scores closer than this are equal, so that rounding cannot make two machines choose differently.
const GRAIN: f64 = 1e-9;

/// `notes` has no unknown cell that is certainly safe.
pub fn best_guess(
    notes: &Notes,
    odds: &Odds,
    allowed: impl Fn(Spot) -> bool,
    budget: &mut Budget,
) -> Option<Spot> {
    let mut notes = notes.clone();
    for cell in notes
        .all(Mark::Unknown)
        .filter(|&cell| odds.chances[cell] == 1.0)
        .collect::<Vec<_>>()
    {
        notes.mark(cell, Mark::Mine);
    }
    let mut best: Option<(f64, Spot)> = None;
    for cell in candidates(&notes, odds, allowed) {
        let ceiling = (1.0 - odds.chances[cell]) * (1.0 + PROGRESS_BONUS);
        if best.is_some_and(|(score, _)| ceiling <= score) {
            break;
        }
        let Ok(score) = score(&notes, odds, cell, budget) else {
            return Some(best.map_or(cell, |(_, best)| best));
        };
        if best.is_none_or(|(best, _)| score > best + GRAIN) {
            best = Some((score, cell));
        }
    }
    best.map(|(_, cell)| cell)
}

/// The safer cells, safest first. Cells far from any number are all alike, so only a few of them are kept:
/// corners and the like, which most often open an area, and those nearest to what is known.
fn candidates(notes: &Notes, odds: &Odds, allowed: impl Fn(Spot) -> bool) -> Vec<Spot> {
    let is_far = |cell: Spot| notes.around(cell, Mark::Clue).next().is_none();
    let far_neighbours = |cell: Spot| {
        notes
            .around(cell, Mark::Unknown)
            .filter(|&near| is_far(near))
            .count()
    };
    let (mut far, mut cells): (Vec<Spot>, Vec<Spot>) = notes
        .all(Mark::Unknown)
        .filter(|&cell| allowed(cell))
        .partition(|&cell| is_far(cell));
    far.sort_by_cached_key(|&cell| {
        (
            far_neighbours(cell),
            notes.around(cell, Mark::Unknown).count(),
        )
    });
    cells.extend(far.into_iter().take(MOST_CANDIDATES / 2));
    cells.sort_by_key(|&cell| (odds.chances[cell] / GRAIN).round() as u64);
    let least = cells
        .first()
        .map_or(0.0, |&safest| (1.0 - odds.chances[safest]) * NEARLY_AS_SAFE);
    cells
        .into_iter()
        .take_while(|&cell| 1.0 - odds.chances[cell] >= least - GRAIN)
        .take(MOST_CANDIDATES)
        .collect()
}

fn score(notes: &Notes, odds: &Odds, cell: Spot, budget: &mut Budget) -> Result<f64, NoOdds> {
    let (flags, unknown) = (
        notes.around(cell, Mark::Mine).count(),
        notes.around(cell, Mark::Unknown).count(),
    );
    let mut score = 0.0;
    for number in flags..=flags + unknown {
        let mut after = notes.clone();
        after.reveal(cell, number as u8);
        let outcome = match odds_of(after.clone(), budget) {
            Err(NoOdds::Impossible) => continue,
            outcome => outcome?,
        };
        let risk = after
            .all(Mark::Unknown)
            .map(|next| outcome.chances[next])
            .fold(1.0, f64::min);
        // With only mines left, the game is won.
        let next_move = if risk == 0.0 || risk == 1.0 {
            1.0 + PROGRESS_BONUS
        } else {
            1.0 - risk
        };
        score += (outcome.log_layouts - odds.log_layouts).exp() * next_move;
    }
    Ok(score)
}
