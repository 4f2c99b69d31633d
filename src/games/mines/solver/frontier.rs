//! The numbers that are partly decided during a count, and their needs packed into one integer.

use std::ops::RangeInclusive;

use super::budget::NoOdds;
use super::groups::Group;
use super::notes::{Mark, Notes};
use super::position::MOST_NEIGHBOURS;
use crate::games::mines::rules::Spot;

/// How many mines each partly decided number still needs, with a slot for each.
pub type Needs = u128;

const SLOT_BITS: usize = 4;
const SLOT_MASK: Needs = (1 << SLOT_BITS) - 1;
const SLOTS: usize = Needs::BITS as usize / SLOT_BITS;

/// Which number has each slot.
#[derive(Default)]
pub struct Frontier([Option<Slot>; SLOTS]);

#[derive(Clone, Copy)]
struct Slot {
    clue: Spot,
    cells_left: usize,
}

/// The choice of how many mines to put in one group.
#[derive(Default)]
pub struct Choice {
    /// How many cells the group has.
    pub size: usize,
    /// The needs of the numbers that begin with this group.
    pub new_needs: Needs,
    /// What each mine in the group takes off the needs.
    pub one_mine: Needs,
    limits: heapless::Vec<Limit, MOST_NEIGHBOURS>,
}

/// One of the group's numbers.
struct Limit {
    /// The lowest bit of its slot.
    shift: usize,
    /// How many cells it has after this group.
    cells_left: usize,
}

impl Frontier {
    /// Moves on past a group.
    pub fn advance(&mut self, notes: &Notes, group: &Group) -> Result<Choice, NoOdds> {
        let mut choice = Choice {
            size: group.cells.len(),
            ..Choice::default()
        };
        for &clue in &group.clues {
            let index = self.slot_for(clue).ok_or(NoOdds::TooTangled)?;
            let shift = SLOT_BITS * index;
            let slot = self.0[index].get_or_insert_with(|| {
                choice.new_needs |= (notes.need(clue) as Needs) << shift;
                let cells_left = notes.around(clue, Mark::Unknown).count();
                Slot { clue, cells_left }
            });
            slot.cells_left -= choice.size;
            let cells_left = slot.cells_left;
            choice.limits.extend([Limit { shift, cells_left }]);
            choice.one_mine += 1 << shift;
        }
        self.free_finished_slots();
        Ok(choice)
    }

    /// The slot that a number has already, or else a free one.
    fn slot_for(&self, clue: Spot) -> Option<usize> {
        let is_its_own = |slot: &Option<Slot>| slot.is_some_and(|slot| slot.clue == clue);
        let own = self.0.iter().position(is_its_own);
        own.or_else(|| self.0.iter().position(Option::is_none))
    }

    fn free_finished_slots(&mut self) {
        for slot in &mut self.0 {
            slot.take_if(|slot| slot.cells_left == 0);
        }
    }
}

impl Choice {
    /// The counts of mines that give no number too many, and leave each enough cells for the rest.
    pub fn allowed_mines(&self, needs: Needs) -> RangeInclusive<usize> {
        let mut fewest = 0;
        let mut most = self.size;
        for limit in &self.limits {
            let need = (needs >> limit.shift & SLOT_MASK) as usize;
            fewest = fewest.max(need.saturating_sub(limit.cells_left));
            most = most.min(need);
        }
        fewest..=most
    }
}
