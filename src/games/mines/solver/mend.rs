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
        for pass in (0..WORK / self.links.len()).take_while(|_| !cancel.is_cancelled()) {
            if pass % PASSES_BEFORE_STARTING_AFRESH == 0 {
                mined = vec![false; self.links.len()];
                self.shape
                    .random_mines(self.mines, first, rng)
                    .for_each(|spot| mined[spot] = true);
            }
            let mut sweep = Sweep::new(blank.clone(), mined, first);
            if sweep.run() {
                return Some(Layout::new(
                    self.shape,
                    self.shape.spots().filter(|&spot| sweep.mined[spot]),
                ));
            }
            while self.unstall(&mut sweep, rng) && !sweep.is_done() {}
            if !sweep.is_done() {
                mend_behind(&mut sweep, first, rng);
            }
            mined = sweep.mined;
        }
        None
    }

    /// Moves mines among the unknown cells until deduction gets further. Returns false if it does not.
    fn unstall(&self, sweep: &mut Sweep, rng: &mut Rng) -> bool {
        let unknown = sweep.notes.unknown_left;
        let is_crowded = sweep.notes.mines_left * self.cells as i64 > unknown * self.mines as i64;
        (0..SWAPS_FOR_A_STALL).any(|_| {
            mend_ahead(sweep, is_crowded, rng)
                && (sweep.run() || sweep.notes.unknown_left < unknown)
        })
    }
}

/// Swaps one cell beside a stalled number with an unknown cell elsewhere. Returns false if there is none.
fn mend_ahead(sweep: &mut Sweep, is_crowded: bool, rng: &mut Rng) -> bool {
    let (notes, mined, area) = (&sweep.notes, &sweep.mined, sweep.mined.len());
    let Some(clue) = pick(area, rng, |spot| notes.is_live(spot)) else {
        return false;
    };
    let beside: Few = notes.around(clue, Mark::Unknown).collect();
    let (mines, safe): (Few, Few) = beside.iter().partition(|&&cell| mined[cell]);
    // Either way leads toward a number that settles its cells. Taking mines away keeps paths open, but doing
    // only that would herd them into a heap in the last corner.
    let ways = if is_crowded && safe.len() <= mines.len() {
        [safe, mines]
    } else {
        [mines, safe]
    };
    let swap = ways.iter().find_map(|cells| {
        let &cell = rng.choose(cells)?;
        let fits = |other| {
            notes.get(other) == Mark::Unknown
                && mined[other] != mined[cell]
                && !beside.contains(&other)
        };
        // A cell that touches no number can change without spoiling anything.
        let unseen = pick(area, rng, |other| {
            fits(other) && notes.around(other, Mark::Clue).next().is_none()
        });
        unseen
            .or_else(|| pick(area, rng, fits))
            .map(|other| [cell, other])
    });
    swap.into_iter().flatten().for_each(|cell| sweep.flip(cell));
    swap.is_some()
}

/// Mends the last few unknown cells, or ones that are walled in, by a swap with a cell that has been played.
/// That makes the sweep's notes wrong, so it ends the pass.
fn mend_behind(sweep: &mut Sweep, first: Spot, rng: &mut Rng) {
    let (notes, mined, area) = (&sweep.notes, &sweep.mined, sweep.mined.len());
    let touches = |cell, mark| notes.around(cell, mark).next().is_some();
    let swap = if notes.live_clues().next().is_some() {
        let may_take_a_mine = |cell| {
            notes.get(cell) == Mark::Clue
                && cell != first
                && notes.links.of(first).all(|near| near != cell)
        };
        pick(area, rng, |cell| {
            notes.get(cell) == Mark::Unknown && mined[cell]
        })
        .zip(pick(area, rng, may_take_a_mine))
    } else {
        let is_wall = |cell| {
            notes.get(cell) == Mark::Mine
                && touches(cell, Mark::Unknown)
                && touches(cell, Mark::Clue)
        };
        pick(area, rng, is_wall).zip(pick(area, rng, |cell| {
            notes.get(cell) == Mark::Unknown && !mined[cell]
        }))
    };
    if let Some((mine, safe)) = swap {
        sweep.mined.swap(mine, safe);
    }
}

/// A random cell that is `wanted`, if there is one.
fn pick(area: usize, rng: &mut Rng, wanted: impl Fn(Spot) -> bool) -> Option<Spot> {
    // Throwing darts is quickest while such cells are common.
    let hit = (0..32)
        .map(|_| rng.below(area as u32) as usize)
        .find(|&spot| wanted(spot));
    hit.or_else(|| {
        rng.choose(&(0..area).filter(|&spot| wanted(spot)).collect::<Vec<_>>())
            .copied()
    })
}
