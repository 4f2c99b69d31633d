//! Boards that need no guess. Roomy ones are [mended](super::mend), and crowded ones are [grown](super::grow).

use super::budget::{Budget, NoOdds};
use super::grow::grow;
use super::mend::Mender;
use super::notes::{Mark, Notes};
use super::odds::odds_of;
use super::position::Links;
use super::sweep::Sweep;
use crate::games::mines::rules::{Layout, Shape, Spot};
use crate::{Cancel, Rng};

/// Growing fails only when no clump has the size that its last few safe cells need, which is rare.
const TRIES_AT_GROWING: usize = 1000;

pub struct Generator {
    shape: Shape,
    mines: usize,
    cells: usize,
    links: Links,
}

impl Generator {
    pub fn new(shape: Shape, mines: usize) -> Self {
        Self {
            shape,
            mines,
            cells: shape.spots().count(),
            links: Links::new(shape),
        }
    }

    /// A layout that deduction clears from `first`, unless the job is cancelled or the shape has none: two
    /// columns of squares, for one, cannot hold an odd number of mines without a guess.
    pub fn no_guess(&self, first: Spot, rng: &mut Rng, cancel: &Cancel) -> Option<Layout> {
        if self.is_crowded() {
            self.grown(first, rng, cancel)
                .or_else(|| self.mended(first, rng, cancel))
        } else {
            self.mended(first, rng, cancel)
                .or_else(|| self.grown(first, rng, cancel))
        }
    }

    fn is_crowded(&self) -> bool {
        100 * self.mines > self.most_percent_to_mend() * self.cells
    }

    /// Above these measured densities, mending soon becomes slow and then fails. Mines wall off a strip sooner.
    fn most_percent_to_mend(&self) -> usize {
        let grid = self.shape.grid();
        let short_side = grid.width().min(grid.height());
        let long_side = grid.width().max(grid.height());
        if long_side > 2 * short_side {
            return if short_side < 5 { 36 } else { 40 };
        }
        match self.cells {
            ..=18 => 38,
            19..=100 => 60,
            101..=256 => 50,
            257..=480 => 45,
            _ => 40,
        }
    }

    fn mended(&self, first: Spot, rng: &mut Rng, cancel: &Cancel) -> Option<Layout> {
        let mender = Mender {
            shape: self.shape,
            mines: self.mines,
            cells: self.cells,
            links: &self.links,
        };
        mender.mend(first, rng, cancel)
    }

    fn grown(&self, first: Spot, rng: &mut Rng, cancel: &Cancel) -> Option<Layout> {
        let safe_cells = self.cells.checked_sub(self.mines)?;
        let mut tries = (0..TRIES_AT_GROWING).take_while(|_| !cancel.is_cancelled());
        let is_safe = tries.find_map(|_| grow(&self.links, first, safe_cells, rng))?;
        Some(Layout::from_fn(self.shape, |spot| !is_safe[spot]))
    }
}

/// Whether a layout can be cleared from `first` by opening only cells that are certainly safe.
pub fn needs_no_guess(layout: &Layout, first: Spot, mut budget: Budget) -> Result<bool, NoOdds> {
    if layout.is_mine(first) {
        return Ok(false);
    }
    let links = Links::new(layout.shape());
    let blank = Notes::blank(&links, layout.mines().count(), layout.shape().outside());
    let mined = (0..links.len()).map(|spot| layout.is_mine(spot)).collect();
    let mut sweep = Sweep::new(blank, mined, first);
    while !sweep.run() {
        let odds = odds_of(sweep.notes.clone(), &mut budget)?;
        let unknown = sweep.notes.all(Mark::Unknown);
        let safe: Vec<Spot> = unknown.filter(|&cell| odds.is_safe(cell)).collect();
        if safe.is_empty() {
            return Ok(false);
        }
        sweep.settle_all(&safe, Mark::Safe);
    }
    Ok(true)
}
