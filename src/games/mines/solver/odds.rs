//! Every cell's exact chance of a mine, with all layouts that fit being equally likely.
//!
//! Sets of numbers that share no cell are counted apart, and tied together by the total of mines. Here every
//! list of *ways* holds [logarithms](super::logs), and its index counts *spare* mines: those beyond the fewest
//! that each set can hold.

use super::budget::{Budget, NoOdds, ROOM};
use super::count::{Tally, share};
use super::groups::connected_groups;
use super::logs::{self, NEVER, convolve, dot, weight};
use super::notes::{Mark, Notes};
use super::position::Position;
use crate::games::mines::rules::Spot;

/// What multiplying two counts costs from the budget, when they are logarithms.
const WORK_PER_PRODUCT: usize = 8;

/// Chances closer than this are equal, so that rounding cannot make two machines choose differently.
pub const GRAIN: f64 = 1e-9;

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

pub(super) fn odds_of(mut notes: Notes, budget: &mut Budget) -> Result<Odds, NoOdds> {
    notes.settle_singles();
    if notes.is_contradictory() {
        return Err(NoOdds::Impossible);
    }
    budget.spend(notes.links.len())?;
    let sets = count_each_set(&notes, budget)?;
    let spare = spare_mines(&notes, &sets)?;
    let pasts = ways_before_each(&sets, budget)?;
    let all_sets = &pasts[sets.len()];

    let far = FarCells::new(&notes, spare, all_sets.len());
    let log_layouts = dot(all_sets, &far.ways);
    if log_layouts == NEVER {
        return Err(NoOdds::Impossible);
    }

    let mut odds = Odds::of_known_mines(&notes, log_layouts);
    odds.set(&far.cells, far.chance(all_sets, log_layouts));
    let mut future = far.ways;
    for (set, past) in sets.iter().zip(&pasts).rev() {
        odds.fill_in(set, past, &future);
        future = set.ways_to_finish(&future, past.len());
    }
    Ok(odds)
}

impl Odds {
    pub(super) fn is_safe(&self, cell: Spot) -> bool {
        self.chances[cell] == 0.0
    }

    pub(super) fn is_mine(&self, cell: Spot) -> bool {
        self.chances[cell] == 1.0
    }

    /// The chance of what was supposed, to get from `before` to these odds.
    pub(super) fn share_of(&self, before: &Self) -> f64 {
        (self.log_layouts - before.log_layouts).exp()
    }

    fn of_known_mines(notes: &Notes, log_layouts: f64) -> Self {
        let mut chances = vec![0.0; notes.links.len()];
        for mine in notes.all(Mark::Mine) {
            chances[mine] = 1.0;
        }
        Self {
            chances,
            log_layouts,
        }
    }

    fn set(&mut self, cells: &[Spot], chance: f64) {
        for &cell in cells {
            self.chances[cell] = chance;
        }
    }

    /// `past` has the ways of the sets before this one, and `future` the ways to finish the board after it.
    fn fill_in(&mut self, set: &Set, past: &[f64], future: &[f64]) {
        let weight_of_using = |used: usize| {
            if set.ways[used] == NEVER {
                return 0.0;
            }
            weight(dot(past, &future[used..]) - self.log_layouts)
        };
        let weights: Vec<f64> = (0..set.ways.len()).map(weight_of_using).collect();
        let chances = set.tally.chances(&weights);
        for (group, chance) in set.tally.groups.iter().zip(chances) {
            self.set(&group.cells, chance);
        }
    }
}

/// Groups that are tied together by their numbers.
struct Set {
    tally: Tally,
    ways: Vec<f64>,
}

impl Set {
    /// The ways to fill this set and all after it, when the earlier ones have used each of `0..totals`.
    fn ways_to_finish(&self, future: &[f64], totals: usize) -> Vec<f64> {
        let after_using = |used| dot(&self.ways, &future[used..]);
        (0..totals).map(after_using).collect()
    }
}

fn count_each_set(notes: &Notes, budget: &mut Budget) -> Result<Vec<Set>, NoOdds> {
    let clues: Vec<Spot> = notes.live_clues().collect();
    let mut room = ROOM;
    let mut sets = Vec::new();
    for groups in connected_groups(notes, &clues) {
        let tally = Tally::new(notes, groups, budget, room)?;
        room = tally.room_left();
        let ways = tally.layouts().iter().map(|count| count.ln()).collect();
        sets.push(Set { tally, ways });
    }
    Ok(sets)
}

fn spare_mines(notes: &Notes, sets: &[Set]) -> Result<usize, NoOdds> {
    let fewest = sets.iter().map(|set| set.tally.fewest_mines()).sum();
    let mines = notes.mines_left as usize;
    mines.checked_sub(fewest).ok_or(NoOdds::Impossible)
}

/// For each set, the ways of all the sets before it. One more entry has the ways of them all.
fn ways_before_each(sets: &[Set], budget: &mut Budget) -> Result<Vec<Vec<f64>>, NoOdds> {
    let mut pasts = vec![vec![0.0]];
    for (index, set) in sets.iter().enumerate() {
        let past = &pasts[index];
        budget.spend(WORK_PER_PRODUCT * past.len() * set.ways.len())?;
        pasts.push(convolve(past, &set.ways));
    }
    Ok(pasts)
}

/// The cells that touch no number. They share whatever mines the sets leave.
struct FarCells {
    cells: Vec<Spot>,
    spare: usize,
    /// The ways to fill them, by how many spare mines the sets have used.
    ways: Vec<f64>,
}

impl FarCells {
    /// The sets may use each of `0..totals`.
    fn new(notes: &Notes, spare: usize, totals: usize) -> Self {
        let unknown = notes.all(Mark::Unknown);
        let cells: Vec<Spot> = unknown.filter(|&cell| notes.is_far(cell)).collect();
        let choices = logs::choices(cells.len(), spare);
        let after_using = |used| match spare.checked_sub(used) {
            Some(rest) if rest < choices.len() => choices[rest],
            _ => NEVER,
        };
        let ways = (0..totals).map(after_using).collect();
        Self { cells, spare, ways }
    }

    fn chance(&self, all_sets: &[f64], log_layouts: f64) -> f64 {
        let mut mined = 0.0;
        let mut safe = 0.0;
        for (used, ways_of_sets) in all_sets.iter().enumerate() {
            let layouts = ways_of_sets + self.ways[used];
            if layouts > NEVER {
                let likelihood = weight(layouts - log_layouts);
                let mines = self.spare - used;
                mined += likelihood * mines as f64;
                safe += likelihood * (self.cells.len() - mines) as f64;
            }
        }
        share(mined, safe)
    }
}
