//! Makes a board with no guessing by mending a random one. It stays as good as random, but must not be crowded.
//!
//! A random layout is played by deduction. Wherever that stalls, a mine is moved and play goes on. Moving
//! a mine can spoil an earlier deduction, so a layout is accepted only after a pass that moves nothing.

use super::notes::{Few, Mark, Notes};
use super::position::Links;
use super::sweep::Sweep;
use crate::games::mines::rules::{Layout, Shape, Spot};
use crate::{Cancel, Rng};

/// How many cells may be played, over all passes, before mending gives up.
const WORK: usize = 4_000_000;

/// A layout that is still being mended after this many passes is going round in circles.
const PASSES_BEFORE_STARTING_AFRESH: usize = 100;

const SWAPS_FOR_A_STALL: usize = 12;

/// How many random cells are tried, in search of one of some kind, before all of that kind are listed.
const DARTS: usize = 32;

pub struct Mender<'a> {
    pub shape: Shape,
    pub mines: usize,
    pub cells: usize,
    pub links: &'a Links,
}

impl Mender<'_> {
    /// A layout that deduction clears from `first`, unless the budget runs out or the job is cancelled.
    pub fn mend(&self, first: Spot, rng: &mut Rng, cancel: &Cancel) -> Option<Layout> {
        let blank = Notes::blank(self.links, self.mines, self.shape.outside());
        let mut mined = Vec::new();
        let passes = WORK / self.links.len();
        for pass in 0..passes {
            if cancel.is_cancelled() {
                break;
            }
            if pass % PASSES_BEFORE_STARTING_AFRESH == 0 {
                mined = self.random_layout(first, rng);
            }
            let mut sweep = Sweep::new(blank.clone(), mined, first);
            if sweep.run() {
                return Some(Layout::from_fn(self.shape, |spot| sweep.mined[spot]));
            }
            self.finish_pass(&mut sweep, first, rng);
            mined = sweep.mined;
        }
        None
    }

    fn random_layout(&self, first: Spot, rng: &mut Rng) -> Vec<bool> {
        let mut mined = vec![false; self.links.len()];
        for mine in self.shape.random_mines(self.mines, first, rng) {
            mined[mine] = true;
        }
        mined
    }

    /// Takes a stalled sweep as far as it will go, moving mines on the way.
    fn finish_pass(&self, sweep: &mut Sweep, first: Spot, rng: &mut Rng) {
        loop {
            let got_further = self.unstall(sweep, rng);
            if sweep.is_done() {
                return;
            }
            if !got_further {
                return mend_behind(sweep, first, rng);
            }
        }
    }

    /// Moves mines among the unknown cells until deduction gets further. Returns false if it does not.
    fn unstall(&self, sweep: &mut Sweep, rng: &mut Rng) -> bool {
        let unknown = sweep.notes.unknown_left;
        let is_crowded = self.is_rest_crowded(&sweep.notes);
        for _ in 0..SWAPS_FOR_A_STALL {
            let Some(swap) = swap_ahead(sweep, is_crowded, rng) else {
                continue;
            };
            for cell in swap {
                sweep.flip(cell);
            }
            let is_cleared = sweep.run();
            if is_cleared || sweep.notes.unknown_left < unknown {
                return true;
            }
        }
        false
    }

    /// Whether the unknown cells have more than their share of the mines.
    fn is_rest_crowded(&self, notes: &Notes) -> bool {
        notes.mines_left * self.cells as i64 > notes.unknown_left * self.mines as i64
    }
}

/// Two unknown cells, of which one has a mine: one beside a stalled number, and one elsewhere.
fn swap_ahead(sweep: &Sweep, is_crowded: bool, rng: &mut Rng) -> Option<[Spot; 2]> {
    let clue = pick(sweep, rng, |spot| sweep.notes.is_live(spot))?;
    let beside: Few = sweep.notes.around(clue, Mark::Unknown).collect();
    let (mines, safe): (Few, Few) = beside.iter().partition(|&&cell| sweep.mined[cell]);
    // Either way leads toward a number that settles its cells. Taking mines away keeps paths open, but doing
    // only that would herd them into a heap in the last corner.
    let ways = if is_crowded && safe.len() <= mines.len() {
        [safe, mines]
    } else {
        [mines, safe]
    };
    ways.iter().find_map(|cells| {
        let &cell = rng.choose(cells)?;
        let other = pick_opposite(sweep, cell, &beside, rng)?;
        Some([cell, other])
    })
}

/// An unknown cell, not one of `excluded`, that has a mine if `cell` has none, and none if it has.
fn pick_opposite(sweep: &Sweep, cell: Spot, excluded: &[Spot], rng: &mut Rng) -> Option<Spot> {
    let Sweep { notes, mined, .. } = sweep;
    let fits = |other| {
        notes.get(other) == Mark::Unknown
            && mined[other] != mined[cell]
            && !excluded.contains(&other)
    };
    // A cell that touches no number can change without spoiling anything.
    let far = pick(sweep, rng, |other| fits(other) && notes.is_far(other));
    far.or_else(|| pick(sweep, rng, fits))
}

/// Mends the last few unknown cells, or ones that are walled in, by a swap with a cell that has been played.
/// That makes the sweep's notes wrong, so it ends the pass.
fn mend_behind(sweep: &mut Sweep, first: Spot, rng: &mut Rng) {
    let is_walled_in = sweep.notes.live_clues().next().is_none();
    let swap = if is_walled_in {
        breach_wall(sweep, rng)
    } else {
        move_mine_back(sweep, first, rng)
    };
    if let Some((mine, safe)) = swap {
        sweep.mined.swap(mine, safe);
    }
}

/// A mine in the wall, and a safe cell behind it.
fn breach_wall(sweep: &Sweep, rng: &mut Rng) -> Option<(Spot, Spot)> {
    let Sweep { notes, mined, .. } = sweep;
    let is_wall = |cell| {
        notes.get(cell) == Mark::Mine
            && notes.touches(cell, Mark::Unknown)
            && notes.touches(cell, Mark::Clue)
    };
    let is_unknown_and_safe = |cell| notes.get(cell) == Mark::Unknown && !mined[cell];
    let mine = pick(sweep, rng, is_wall);
    let safe = pick(sweep, rng, is_unknown_and_safe);
    mine.zip(safe)
}

/// An unknown mine, and an open cell away from the first click.
fn move_mine_back(sweep: &Sweep, first: Spot, rng: &mut Rng) -> Option<(Spot, Spot)> {
    let Sweep { notes, mined, .. } = sweep;
    let is_unknown_mine = |cell| notes.get(cell) == Mark::Unknown && mined[cell];
    let must_stay_clear = |cell| cell == first || notes.links.touch(first, cell);
    let may_take_a_mine = |cell| notes.get(cell) == Mark::Clue && !must_stay_clear(cell);
    let mine = pick(sweep, rng, is_unknown_mine);
    let safe = pick(sweep, rng, may_take_a_mine);
    mine.zip(safe)
}

/// A random cell that is `wanted`, if there is one.
fn pick(sweep: &Sweep, rng: &mut Rng, wanted: impl Fn(Spot) -> bool) -> Option<Spot> {
    let area = sweep.mined.len();
    // Throwing darts is quickest while such cells are common.
    for _ in 0..DARTS {
        let spot = rng.below(area as u32) as usize;
        if wanted(spot) {
            return Some(spot);
        }
    }
    let all_wanted: Vec<Spot> = (0..area).filter(|&spot| wanted(spot)).collect();
    rng.choose(&all_wanted).copied()
}
