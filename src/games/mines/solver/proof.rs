//! Finds the fewest numbers that prove a cell, for a hint that no one or two numbers can give.

use super::budget::{Budget, ROOM};
use super::count::{Tally, connected_groups};
use super::notes::{Mark, Notes};
use crate::games::mines::rules::Spot;

/// Beyond this many numbers a proof teaches nothing, so no effort goes into trimming it.
const MOST_TO_TRIM: usize = 60;

/// Numbers that settle `cell` without the total of mines, none of which can be left out.
pub fn numbers_that_settle(notes: &Notes, cell: Spot, budget: &mut Budget) -> Option<Vec<Spot>> {
    let mut clues: Vec<Spot> = notes.around(cell, Mark::Clue).collect();
    while !settles(notes, &clues, cell, budget) {
        let known = clues.len();
        for partner in clues
            .clone()
            .into_iter()
            .flat_map(|clue| notes.partners(clue))
        {
            if !clues.contains(&partner) {
                clues.push(partner);
            }
        }
        if clues.len() == known {
            return None;
        }
    }
    // The farthest numbers came last, and are tried first.
    for index in (0..clues.len().min(MOST_TO_TRIM)).rev() {
        let clue = clues.remove(index);
        if !settles(notes, &clues, cell, budget) {
            clues.insert(index, clue);
        }
    }
    Some(clues)
}

fn settles(notes: &Notes, clues: &[Spot], cell: Spot, budget: &mut Budget) -> bool {
    if budget.spend(notes.links.len()).is_err() {
        return false;
    }
    connected_groups(notes, clues).into_iter().any(|groups| {
        let Some(index) = groups.iter().position(|group| group.cells.contains(&cell)) else {
            return false;
        };
        let chance = Tally::new(notes, groups, budget, ROOM)
            .map(|tally| tally.chances(&vec![1.0; tally.layouts().len()])[index]);
        chance == Ok(0.0) || chance == Ok(1.0)
    })
}
