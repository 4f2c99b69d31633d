//! Lists every layout that fits, when few cells are unknown.

use super::budget::{Budget, NoOdds};
use super::groups::connected_groups;
use super::notes::{Mark, Notes};
use crate::games::mines::rules::Spot;

/// A set of unknown cells, with a bit for each of [`Layouts::cells`].
pub type Cells = u64;

/// What it costs from the budget to try a cell as a mine and as safe.
const WORK_PER_CHOICE: usize = 16;

pub struct Layouts {
    pub cells: Vec<Spot>,
    /// For each of `cells`.
    pub neighbours: Vec<Cells>,
    /// The mines of each layout.
    pub all: Vec<Cells>,
}

/// So many of these cells are mines.
struct Demand {
    cells: Cells,
    mines: u32,
}

impl Demand {
    fn can_be_met(&self, mines: Cells, undecided: Cells) -> bool {
        let fewest = (self.cells & mines).count_ones();
        let most = fewest + (self.cells & undecided).count_ones();
        (fewest..=most).contains(&self.mines)
    }
}

impl Layouts {
    pub fn of(notes: &Notes, budget: &mut Budget) -> Result<Self, NoOdds> {
        if notes.unknown_left > i64::from(Cells::BITS) {
            return Err(NoOdds::TooTangled);
        }
        let mut layouts = Self {
            cells: in_counting_order(notes),
            neighbours: Vec::new(),
            all: Vec::new(),
        };
        let around = |&cell: &Spot| layouts.set_of(notes.around(cell, Mark::Unknown));
        layouts.neighbours = layouts.cells.iter().map(around).collect();
        let demands_on = |&cell: &Spot| layouts.demands_on(notes, cell);
        let demands: Vec<_> = layouts.cells.iter().map(demands_on).collect();
        layouts.complete(0, 0, &demands, budget)?;
        Ok(layouts)
    }

    fn set_of(&self, spots: impl Iterator<Item = Spot>) -> Cells {
        let places = spots.filter_map(|spot| self.cells.iter().position(|&cell| cell == spot));
        places.fold(0, |set, place| set | 1 << place)
    }

    /// Those of a cell's numbers, and of the total.
    fn demands_on(&self, notes: &Notes, cell: Spot) -> Vec<Demand> {
        let of_number = |clue| Demand {
            cells: self.set_of(notes.around(clue, Mark::Unknown)),
            mines: notes.need(clue) as u32,
        };
        let total = Demand {
            cells: Cells::MAX >> (Cells::BITS as usize - self.cells.len()),
            mines: notes.mines_left as u32,
        };
        let numbers = notes.around(cell, Mark::Clue).map(of_number);
        numbers.chain([total]).collect()
    }

    /// Adds the layouts that have just these `mines` in the cells before `place`.
    fn complete(
        &mut self,
        mines: Cells,
        place: usize,
        demands: &[Vec<Demand>],
        budget: &mut Budget,
    ) -> Result<(), NoOdds> {
        let Some(on_this_cell) = demands.get(place) else {
            self.all.push(mines);
            return Ok(());
        };
        budget.spend(WORK_PER_CHOICE)?;
        let undecided = Cells::MAX << place << 1;
        for mines in [mines, mines | 1 << place] {
            let can_be_met = |demand: &Demand| demand.can_be_met(mines, undecided);
            if on_this_cell.iter().all(can_be_met) {
                self.complete(mines, place + 1, demands, budget)?;
            }
        }
        Ok(())
    }
}

/// Cells that share numbers come together, so that a wrong choice soon shows.
fn in_counting_order(notes: &Notes) -> Vec<Spot> {
    let clues: Vec<Spot> = notes.live_clues().collect();
    let groups = connected_groups(notes, &clues).into_iter().flatten();
    let far = notes.all(Mark::Unknown).filter(|&cell| notes.is_far(cell));
    groups.flat_map(|group| group.cells).chain(far).collect()
}
