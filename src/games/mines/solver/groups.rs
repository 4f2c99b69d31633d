//! Sorts the unknown cells beside some numbers into groups, and the groups into sets that can be counted apart.

use super::notes::{Few, Mark, Notes};
use super::position::Links;
use crate::games::mines::rules::Spot;

/// Unknown cells that touch exactly the same numbers, and so have the same odds.
#[derive(Clone)]
pub struct Group {
    pub cells: Few,
    pub clues: Few,
}

/// Splits the unknown cells beside `clues` into sets of groups that share no number. Each set comes in an
/// order that keeps few numbers partly decided at a time.
pub fn connected_groups(notes: &Notes, clues: &[Spot]) -> Vec<Vec<Group>> {
    let mut grouping = Grouping::new(notes.links, clues);
    for cell in cells_beside(notes, clues) {
        grouping.add(cell);
    }
    Walk::new(grouping).all_sets()
}

/// In reading order.
fn cells_beside(notes: &Notes, clues: &[Spot]) -> Vec<Spot> {
    let beside = |&clue: &Spot| notes.around(clue, Mark::Unknown);
    let mut cells: Vec<Spot> = clues.iter().flat_map(beside).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

struct Grouping<'a> {
    links: &'a Links,
    groups: Vec<Group>,
    /// For each cell, an index into `groups`.
    group_of: Vec<Option<usize>>,
    /// For each of the numbers, how many of its groups are in no set yet. Other cells have `None`.
    groups_left: Vec<Option<u8>>,
}

impl<'a> Grouping<'a> {
    fn new(links: &'a Links, clues: &[Spot]) -> Self {
        let mut groups_left = vec![None; links.len()];
        for &clue in clues {
            groups_left[clue] = Some(0);
        }
        Self {
            links,
            groups: Vec::new(),
            group_of: vec![None; links.len()],
            groups_left,
        }
    }

    fn add(&mut self, cell: Spot) {
        let is_clue = |&near: &Spot| self.groups_left[near].is_some();
        let clues: Few = self.links.of(cell).filter(is_clue).collect();
        let index = match self.find_group(&clues) {
            Some(index) => index,
            None => self.start_group(clues),
        };
        self.groups[index].cells.extend([cell]);
        self.group_of[cell] = Some(index);
    }

    fn find_group(&self, clues: &Few) -> Option<usize> {
        let mut nearby = self.groups_around(clues[0]);
        nearby.find(|&index| self.groups[index].clues == *clues)
    }

    fn start_group(&mut self, clues: Few) -> usize {
        for &clue in &clues {
            if let Some(count) = &mut self.groups_left[clue] {
                *count += 1;
            }
        }
        let cells = Few::new();
        self.groups.push(Group { cells, clues });
        self.groups.len() - 1
    }

    /// A group comes once for each of its cells.
    fn groups_around(&self, clue: Spot) -> impl Iterator<Item = usize> {
        self.links.of(clue).filter_map(|near| self.group_of[near])
    }
}

/// Goes from group to group by the numbers that they share.
struct Walk<'a> {
    grouping: Grouping<'a>,
    /// For each group.
    is_reached: Vec<bool>,
    /// For each number, whether one of its groups is in a set.
    is_begun: Vec<bool>,
    /// The groups that have been reached and are in no set yet, oldest first.
    waiting: Vec<usize>,
}

impl<'a> Walk<'a> {
    fn new(grouping: Grouping<'a>) -> Self {
        Self {
            is_reached: vec![false; grouping.groups.len()],
            is_begun: vec![false; grouping.links.len()],
            waiting: Vec::new(),
            grouping,
        }
    }

    fn all_sets(mut self) -> Vec<Vec<Group>> {
        let mut sets = Vec::new();
        for first in 0..self.is_reached.len() {
            if !self.is_reached[first] {
                sets.push(self.set_from(first));
            }
        }
        sets
    }

    fn set_from(&mut self, first: usize) -> Vec<Group> {
        self.is_reached[first] = true;
        self.waiting.push(first);
        let mut set = Vec::new();
        while let Some(group) = self.take_next() {
            for &clue in &group.clues {
                self.pass_through(clue);
            }
            set.push(group);
        }
        set
    }

    /// Finishes numbers rather than begins them. Among equals, takes the group that has waited longest.
    fn take_next(&mut self) -> Option<Group> {
        let places = 0..self.waiting.len();
        let place = places.min_by_key(|&place| self.widening(self.waiting[place]))?;
        let index = self.waiting.remove(place);
        Some(self.grouping.groups[index].clone())
    }

    /// How many more numbers would be partly decided after this group.
    fn widening(&self, index: usize) -> i32 {
        let mut change = 0;
        for &clue in &self.grouping.groups[index].clues {
            let begins = !self.is_begun[clue];
            let finishes = self.grouping.groups_left[clue] == Some(1);
            change += i32::from(begins) - i32::from(finishes);
        }
        change
    }

    /// One of this number's groups has joined the set, which brings the others within reach.
    fn pass_through(&mut self, clue: Spot) {
        self.is_begun[clue] = true;
        if let Some(count) = &mut self.grouping.groups_left[clue] {
            *count -= 1;
        }
        for other in self.grouping.groups_around(clue) {
            if !self.is_reached[other] {
                self.is_reached[other] = true;
                self.waiting.push(other);
            }
        }
    }
}
