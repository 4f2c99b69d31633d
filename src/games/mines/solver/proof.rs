//! Finds the fewest numbers that prove a cell, for a hint that no one or two numbers can give.

use super::budget::{Budget, ROOM};
use super::count::Tally;
use super::groups::connected_groups;
use super::notes::{Mark, Notes};
use crate::games::mines::rules::Spot;

/// Beyond this many numbers a proof teaches nothing, so no effort goes into trimming it.
const MOST_TO_TRIM: usize = 60;

/// Numbers that settle `cell` without the total of mines, none of which can be left out.
pub fn numbers_that_settle(notes: &Notes, cell: Spot, budget: &mut Budget) -> Option<Vec<Spot>> {
    let mut clues: Vec<Spot> = notes.around(cell, Mark::Clue).collect();
    while !settles(notes, &clues, cell, budget) {
        if !add_partners(notes, &mut clues) {
            return None;
        }
    }
    trim(notes, &mut clues, cell, budget);
    Some(clues)
}

/// Adds every number that shares a cell with one of `clues`. Returns whether there was any.
fn add_partners(notes: &Notes, clues: &mut Vec<Spot>) -> bool {
    let known = clues.len();
    for index in 0..known {
        for partner in notes.partners(clues[index]) {
            if !clues.contains(&partner) {
                clues.push(partner);
            }
        }
    }
    clues.len() > known
}

/// Takes out the numbers that the proof can do without. The farthest came last, and are tried first.
fn trim(notes: &Notes, clues: &mut Vec<Spot>, cell: Spot, budget: &mut Budget) {
    for index in (0..clues.len().min(MOST_TO_TRIM)).rev() {
        let clue = clues.remove(index);
        if !settles(notes, clues, cell, budget) {
            clues.insert(index, clue);
        }
    }
}

fn settles(notes: &Notes, clues: &[Spot], cell: Spot, budget: &mut Budget) -> bool {
    let chance = chance_by(notes, clues, cell, budget);
    chance == Some(0.0) || chance == Some(1.0)
}

/// A cell's chance of a mine by these numbers alone, if they touch it and the budget lasts.
fn chance_by(notes: &Notes, clues: &[Spot], cell: Spot, budget: &mut Budget) -> Option<f64> {
    budget.spend(notes.links.len()).ok()?;
    for groups in connected_groups(notes, clues) {
        if let Some(index) = groups.iter().position(|group| group.cells.contains(&cell)) {
            let tally = Tally::new(notes, groups, budget, ROOM).ok()?;
            let equal_weights = vec![1.0; tally.layouts().len()];
            return Some(tally.chances(&equal_weights)[index]);
        }
    }
    None
}
