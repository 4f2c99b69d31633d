//! Every cell's exact chance of a mine, with all layouts that fit being equally likely.
//!
//! Sets of numbers that share no cell are counted apart, and tied together by the total of mines. Those
//! counts outgrow a float on a large board, so this file works with their logarithms.

use super::budget::{Budget, NoOdds, ROOM};
use super::count::{Tally, connected_groups, share};
use super::notes::{Mark, Notes};
use super::position::Position;
use crate::games::mines::rules::Spot;

#[derive(Clone, Debug)]
pub struct Odds {
    /// For each cell. It is exactly 0 or 1 only when that is certain, and 0 for a cell that is not covered.
    pub chances: Vec<f64>,
    /// The logarithm of the number of layouts that fit.
    pub(super) log_layouts: f64,
}

pub fn odds(position: &Position, mut budget: Budget) -> Result<Odds, NoOdds> {
    odds_of(Notes::of(position), &mut budget)
}

/// The logarithm of 0.
const NEVER: f64 = f64::NEG_INFINITY;

pub(super) fn odds_of(mut notes: Notes, budget: &mut Budget) -> Result<Odds, NoOdds> {
    notes.settle_singles();
    if notes.is_contradictory() {
        return Err(NoOdds::Impossible);
    }
    budget.spend(notes.links.len())?;
    let tallies = tally_each_set(&notes, budget)?;
    let logs: Vec<Vec<f64>> = tallies
        .iter()
        .map(|tally| tally.layouts().iter().map(|count| count.ln()).collect())
        .collect();

    // From here on an index counts *spare* mines: those beyond the fewest that each set can hold.
    let spare = (notes.mines_left as usize)
        .checked_sub(tallies.iter().map(Tally::fewest_mines).sum())
        .ok_or(NoOdds::Impossible)?;
    // `pasts[i][n]`: the ways in which the sets before set `i` use `n` spare mines.
    let mut pasts = vec![vec![0.0]];
    for layouts in &logs {
        let past = &pasts[pasts.len() - 1];
        budget.spend(8 * past.len() * layouts.len())?;
        pasts.push(convolve(past, layouts));
    }

    // The cells that touch no number share whatever is left.
    let far: Vec<Spot> = notes
        .all(Mark::Unknown)
        .filter(|&cell| notes.around(cell, Mark::Clue).next().is_none())
        .collect();
    let all_sets = &pasts[tallies.len()];
    // `future[n]`: the ways to finish the board once `n` spare mines are used.
    let mut future = far_layouts(far.len(), spare, all_sets.len());
    let log_layouts = dot(all_sets, &future);
    if log_layouts == NEVER {
        return Err(NoOdds::Impossible);
    }

    let mut chances = vec![0.0; notes.links.len()];
    notes.all(Mark::Mine).for_each(|spot| chances[spot] = 1.0);
    let (mut mined, mut safe) = (0.0, 0.0);
    for (used, log) in all_sets
        .iter()
        .zip(&future)
        .map(|(past, future)| past + future)
        .enumerate()
        .filter(|(_, log)| *log > NEVER)
    {
        mined += weight(log - log_layouts) * (spare - used) as f64;
        safe += weight(log - log_layouts) * (far.len() + used - spare) as f64;
    }
    far.into_iter()
        .for_each(|cell| chances[cell] = share(mined, safe));

    for ((tally, layouts), past) in tallies.iter().zip(&logs).zip(&pasts).rev() {
        let of_total = |used: usize| {
            if layouts[used] == NEVER {
                0.0
            } else {
                weight(dot(past, &future[used..]) - log_layouts)
            }
        };
        let weights: Vec<f64> = (0..layouts.len()).map(of_total).collect();
        for (group, chance) in tally.groups.iter().zip(tally.chances(&weights)) {
            group.cells.iter().for_each(|&cell| chances[cell] = chance);
        }
        future = (0..past.len())
            .map(|used| dot(layouts, &future[used..]))
            .collect();
    }
    Ok(Odds {
        chances,
        log_layouts,
    })
}

fn tally_each_set(notes: &Notes, budget: &mut Budget) -> Result<Vec<Tally>, NoOdds> {
    let clues: Vec<Spot> = notes.live_clues().collect();
    let mut room = ROOM;
    let mut tallies = Vec::new();
    for groups in connected_groups(notes, &clues) {
        let tally = Tally::new(notes, groups, budget, room)?;
        room = tally.room_left();
        tallies.push(tally);
    }
    Ok(tallies)
}

/// The ways to put the rest of `spare` mines in `cells` cells, when 0, 1, 2… are used elsewhere.
fn far_layouts(cells: usize, spare: usize, count: usize) -> Vec<f64> {
    let mut log_choose = vec![0.0];
    for taken in 0..spare.min(cells) {
        log_choose.push(log_choose[taken] + ((cells - taken) as f64 / (taken + 1) as f64).ln());
    }
    (0..count)
        .map(|used| {
            spare
                .checked_sub(used)
                .and_then(|rest| log_choose.get(rest).copied())
                .unwrap_or(NEVER)
        })
        .collect()
}

/// Leaves logarithms behind, without letting what is merely rare become impossible.
fn weight(log: f64) -> f64 {
    if log == NEVER {
        0.0
    } else {
        log.exp().max(1e-290)
    }
}

fn sum(logs: impl Iterator<Item = f64> + Clone) -> f64 {
    let largest = logs.clone().fold(NEVER, f64::max);
    if largest == NEVER {
        NEVER
    } else {
        largest + logs.map(|log| (log - largest).exp()).sum::<f64>().ln()
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    sum(one.iter().zip(other).map(|(one, other)| one + other))
}

fn convolve(long: &[f64], short: &[f64]) -> Vec<f64> {
    let term = |total: usize| {
        sum(short
            .iter()
            .enumerate()
            .filter_map(move |(used, log)| Some(log + long.get(total.checked_sub(used)?)?)))
    };
    (0..long.len() + short.len() - 1).map(term).collect()
}
