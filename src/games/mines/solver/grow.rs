//! Makes a board with no guessing at any density, by digging outward from the first click through solid mines.
//!
//! Each cell that is dug *claims* those of its neighbours that no other has. They form a *clump*, which is dug
//! whole or stays all mines. A player who reaches the cell knows its other neighbours already, so its number
//! either has all its mines or needs the whole clump. That holds whichever clumps are dug, so nothing has to be
//! played through or taken back.

use super::notes::Few;
use super::position::Links;
use crate::Rng;
use crate::games::mines::rules::Spot;

type Clump = Few;

/// Which cells are safe. It fails if the clumps cannot make up exactly `safe_cells`.
pub fn grow(links: &Links, first: Spot, safe_cells: usize, rng: &mut Rng) -> Option<Vec<bool>> {
    let mut cave = Cave::new(links, first, safe_cells.checked_sub(1)?);
    let opening = cave.claim_around(first);
    if !cave.may_dig(&opening) {
        return None;
    }
    cave.dig(opening, rng);
    while cave.left_to_dig > 0 {
        let clump = cave.next_clump(rng)?;
        if cave.may_dig(&clump) {
            cave.dig(clump, rng);
        }
    }
    Some(cave.is_safe)
}

struct Cave<'a> {
    links: &'a Links,
    is_safe: Vec<bool>,
    is_claimed: Vec<bool>,
    left_to_dig: usize,
    /// Clumps of mines that may have unclaimed cells behind them.
    walls: Vec<Clump>,
    /// Clumps of mines that have none.
    pillars: Vec<Clump>,
}

impl<'a> Cave<'a> {
    /// A cave of one cell.
    fn new(links: &'a Links, first: Spot, left_to_dig: usize) -> Self {
        let mut is_safe = vec![false; links.len()];
        is_safe[first] = true;
        let is_claimed = is_safe.clone();
        Self {
            links,
            is_safe,
            is_claimed,
            left_to_dig,
            walls: Vec::new(),
            pillars: Vec::new(),
        }
    }

    /// Pillars are dug last: they are what fills the cave with numbers, where it would be one empty room.
    fn next_clump(&mut self, rng: &mut Rng) -> Option<Clump> {
        while let Some(clump) = take_any(&mut self.walls, rng) {
            if self.leads_on(&clump) {
                return Some(clump);
            }
            self.pillars.push(clump);
        }
        take_any(&mut self.pillars, rng)
    }

    fn leads_on(&self, clump: &Clump) -> bool {
        let has_unclaimed = |&cell: &Spot| self.unclaimed_around(cell).next().is_some();
        clump.iter().any(has_unclaimed)
    }

    fn may_dig(&self, clump: &Clump) -> bool {
        clump.len() <= self.left_to_dig
    }

    fn dig(&mut self, mut clump: Clump, rng: &mut Rng) {
        self.left_to_dig -= clump.len();
        // The cells with least to claim go first, so that clumps are small and the mines well mixed.
        rng.shuffle(&mut clump);
        clump.sort_by_key(|&cell| self.unclaimed_around(cell).count());
        for cell in clump {
            self.is_safe[cell] = true;
            let wall = self.claim_around(cell);
            if !wall.is_empty() {
                self.walls.push(wall);
            }
        }
    }

    fn claim_around(&mut self, cell: Spot) -> Clump {
        let clump: Clump = self.unclaimed_around(cell).collect();
        for &near in &clump {
            self.is_claimed[near] = true;
        }
        clump
    }

    fn unclaimed_around(&self, cell: Spot) -> impl Iterator<Item = Spot> {
        self.links.of(cell).filter(|&near| !self.is_claimed[near])
    }
}

fn take_any(clumps: &mut Vec<Clump>, rng: &mut Rng) -> Option<Clump> {
    if clumps.is_empty() {
        return None;
    }
    let index = rng.below(clumps.len() as u32) as usize;
    Some(clumps.swap_remove(index))
}
