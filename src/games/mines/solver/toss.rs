//! Finds 50/50s, both those that are there and those that may yet turn out to be.
//!
//! A *toss* is a few cells whose mines can lie in two ways that no number outside them will ever tell apart.
//! That is so when every cell that would show the difference is a mine. Such cells that are still unknown are
//! its *walls*.

use super::budget::{Budget, NoOdds};
use super::notes::{Mark, Notes};
use super::odds::{GRAIN, Odds, odds_of};
use crate::games::mines::rules::Spot;

/// A toss that needs more walls is too unlikely to matter.
const MOST_WALLS: usize = 2;
/// What it costs from the budget to list the swaps that start at a cell and find their walls.
const WORK_PER_CELL: usize = 200;

pub struct Toss {
    pub cells: Vec<Spot>,
    pub walls: Vec<Spot>,
    /// The chance that the walls are mines and the cells lie in the first way. The second is as likely.
    pub chance_of_each: f64,
}

impl Toss {
    pub fn is_unavoidable(&self) -> bool {
        self.chance_of_each > 0.5 - GRAIN
    }

    /// Its cells that can have a mine in no other way.
    pub fn sole_risks(&self, odds: &Odds) -> impl Iterator<Item = Spot> {
        let cells = self.cells.iter().copied();
        cells.filter(|&cell| self.chance_of_each > odds.chances[cell] * (1.0 - GRAIN))
    }
}

/// As many as the budget can find.
pub fn tosses(notes: &Notes, odds: &Odds, budget: &mut Budget) -> Vec<Toss> {
    let mut swaps = Vec::new();
    let mut tosses = Vec::new();
    for cell in notes.all(Mark::Unknown) {
        let Ok(found) = swaps_from(notes, cell, budget) else {
            break;
        };
        for swap in found {
            if !swaps.contains(&swap) {
                tosses.extend(swap.toss(notes, odds, budget));
                swaps.push(swap);
            }
        }
    }
    tosses
}

/// Those with few enough walls. Cells that touch no number are left out, as their tosses are unlikely.
fn swaps_from(notes: &Notes, cell: Spot, budget: &mut Budget) -> Result<Vec<Swap>, NoOdds> {
    if notes.is_far(cell) {
        return Ok(Vec::new());
    }
    budget.spend(WORK_PER_CELL)?;
    let mut swaps = Vec::new();
    for other in notes.around(cell, Mark::Unknown) {
        swaps.extend(Swap::new(notes, vec![cell], vec![other]));
        swaps.extend(square(notes, cell, other));
    }
    if notes
        .around(cell, Mark::Clue)
        .any(|clue| is_either_or(notes, clue))
    {
        budget.spend(notes.links.len())?;
        swaps.extend(chain(notes, cell));
    }
    Ok(swaps)
}

fn is_either_or(notes: &Notes, clue: Spot) -> bool {
    notes.around(clue, Mark::Unknown).count() == 2
}

/// Two cells that touch at a corner, against the other diagonal of their square.
fn square(notes: &Notes, cell: Spot, opposite: Spot) -> Option<Swap> {
    let links = notes.links;
    let between = links.of(cell).filter(|&near| links.touch(opposite, near));
    let diagonal: Vec<Spot> = between.collect();
    let is_unknown = |&near: &Spot| notes.get(near) == Mark::Unknown;
    if diagonal.len() != 2 || !diagonal.iter().all(is_unknown) {
        return None;
    }
    Swap::new(notes, vec![cell, opposite], diagonal)
}

/// All the cells that single numbers settle one way if `cell` is a mine, and the other way if it is safe.
fn chain(notes: &Notes, cell: Spot) -> Option<Swap> {
    let supposing = |mark| {
        let mut supposed = notes.clone();
        supposed.mark(cell, mark);
        supposed.settle_singles();
        supposed
    };
    let if_mined = supposing(Mark::Mine);
    let if_safe = supposing(Mark::Safe);
    let only_in = |one: &Notes, other: &Notes| {
        let mines = one.all(Mark::Mine);
        mines
            .filter(|&mine| other.get(mine) == Mark::Safe)
            .collect()
    };
    let first = only_in(&if_mined, &if_safe);
    let second = only_in(&if_safe, &if_mined);
    Swap::new(notes, first, second)
}

/// Mines in the cells of one side or in those of the other. Everything is sorted, so that it has one form.
#[derive(PartialEq)]
struct Swap {
    sides: [Vec<Spot>; 2],
    walls: Vec<Spot>,
}

impl Swap {
    /// There is none if the total or a number tells the sides apart, or if it takes too many walls.
    fn new(notes: &Notes, mut one: Vec<Spot>, mut other: Vec<Spot>) -> Option<Self> {
        if one.len() != other.len() {
            return None;
        }
        let walls = walls(notes, &one, &other)?;
        one.sort_unstable();
        other.sort_unstable();
        let mut sides = [one, other];
        sides.sort_unstable();
        Some(Self { sides, walls })
    }

    fn toss(&self, notes: &Notes, odds: &Odds, budget: &mut Budget) -> Option<Toss> {
        let [mined, safe] = &self.sides;
        let mut supposed = notes.clone();
        for &cell in mined.iter().chain(&self.walls) {
            supposed.mark(cell, Mark::Mine);
        }
        for &cell in safe {
            supposed.mark(cell, Mark::Safe);
        }
        let outcome = odds_of(supposed, budget).ok()?;
        Some(Toss {
            cells: self.sides.concat(),
            walls: self.walls.clone(),
            chance_of_each: outcome.share_of(odds),
        })
    }
}

/// The unknown cells whose numbers would tell two sides apart.
fn walls(notes: &Notes, one: &[Spot], other: &[Spot]) -> Option<Vec<Spot>> {
    let links = notes.links;
    let touched = |near, side: &[Spot]| links.of(near).filter(|cell| side.contains(cell)).count();
    let mut walls = Vec::new();
    for near in one.iter().chain(other).flat_map(|&cell| links.of(cell)) {
        let is_listed = one.contains(&near) || other.contains(&near) || walls.contains(&near);
        let is_mine = notes.get(near) == Mark::Mine;
        if is_listed || is_mine || touched(near, one) == touched(near, other) {
            continue;
        }
        if notes.get(near) != Mark::Unknown || walls.len() == MOST_WALLS {
            return None;
        }
        walls.push(near);
    }
    walls.sort_unstable();
    Some(walls)
}
