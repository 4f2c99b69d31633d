//! Counts the ways to put mines beside a connected set of numbers, without listing them.
//!
//! The cells are decided group by group. Two partial layouts that leave every number with the same need
//! have the same futures, so they are kept as one *state*, with a count for each total of mines so far.
//! A second pass, backwards, shares the final weights out among the groups.

use std::ops::Range;

use super::budget::{Budget, NoOdds};
use super::notes::{Few, Mark, Notes};
use crate::games::mines::rules::Spot;

/// The needs of the numbers that are partly decided, 4 bits each.
type Key = u128;
const SLOTS: usize = 32;

/// Counts beyond this could overflow later.
const LARGEST_COUNT: f64 = 1e250;

/// What a tally's parts can take on a 64-bit machine. A growing list may reserve twice what it holds, and the
/// backward pass has a number for each count. They are fixed so that every machine gives up at the same point.
const STATE_BYTES: usize = 2 * 48;
const COUNT_BYTES: usize = 3 * 8;
const STEP_BYTES: usize = 12;
const MOVE_BYTES: usize = 2 * 32;

/// Unknown cells that touch exactly the same numbers, and so have the same odds.
#[derive(Clone)]
pub struct Group {
    pub cells: Few,
    clues: Few,
}

/// Splits the unknown cells beside `clues` into sets of groups that share no number. Each set comes in an
/// order that keeps few numbers partly decided at a time.
pub fn connected_groups(notes: &Notes, clues: &[Spot]) -> Vec<Vec<Group>> {
    // For each of `clues`, how many of its groups are in no set yet.
    let mut undecided = vec![None::<u8>; notes.links.len()];
    clues.iter().for_each(|&clue| undecided[clue] = Some(0));
    let mut cells: Vec<Spot> = clues
        .iter()
        .flat_map(|&clue| notes.around(clue, Mark::Unknown))
        .collect();
    cells.sort_unstable();
    cells.dedup();

    let (mut groups, mut group_of) = (Vec::<Group>::new(), vec![None::<usize>; notes.links.len()]);
    for cell in cells {
        let clues: Few = notes
            .links
            .of(cell)
            .filter(|&clue| undecided[clue].is_some())
            .collect();
        let twin = notes
            .links
            .of(clues[0])
            .filter_map(|near| group_of[near])
            .find(|&group| groups[group].clues == clues);
        group_of[cell] = Some(twin.unwrap_or(groups.len()));
        match twin {
            Some(group) => groups[group].cells.extend([cell]),
            None => {
                clues
                    .iter()
                    .for_each(|&clue| undecided[clue] = undecided[clue].map(|count| count + 1));
                groups.push(Group {
                    cells: Few::from_iter([cell]),
                    clues,
                });
            }
        }
    }

    let (mut sets, mut reached, mut begun) = (
        Vec::new(),
        vec![false; groups.len()],
        vec![false; notes.links.len()],
    );
    for first in 0..groups.len() {
        if std::mem::replace(&mut reached[first], true) {
            continue;
        }
        let (mut set, mut edge) = (Vec::new(), vec![first]);
        while !edge.is_empty() {
            // Finish numbers rather than begin them. Among equals, take the group that has waited longest.
            let widening =
                |&clue: &Spot| i32::from(!begun[clue]) - i32::from(undecided[clue] == Some(1));
            let next = (0..edge.len())
                .min_by_key(|&at| groups[edge[at]].clues.iter().map(widening).sum::<i32>());
            let group = &groups[edge.remove(next.unwrap_or(0))];
            for &clue in &group.clues {
                (begun[clue], undecided[clue]) = (true, undecided[clue].map(|count| count - 1));
                let others = notes.links.of(clue).filter_map(|near| group_of[near]);
                edge.extend(others.filter(|&other| !std::mem::replace(&mut reached[other], true)));
            }
            set.push(group.clone());
        }
        sets.push(set);
    }
    sets
}

#[derive(Clone)]
struct State {
    key: Key,
    /// The totals of mines so far that can lead here. Their counts start at `counts[at]`.
    totals: Range<usize>,
    at: usize,
}

impl State {
    fn span(&self) -> Range<usize> {
        self.at..self.at + self.totals.len()
    }
}

/// Putting `mines` in a group leads from one state to another.
#[derive(Clone, Copy)]
struct Step {
    from: u32,
    to: u32,
    mines: u8,
}

/// The result of the forward pass.
pub struct Tally {
    pub groups: Vec<Group>,
    states: Vec<State>,
    /// For each group.
    steps: Vec<Vec<Step>>,
    counts: Vec<f64>,
    /// How many more bytes it may take.
    room: usize,
}

/// A number that is partly decided.
#[derive(Clone, Copy)]
struct Slot {
    clue: Spot,
    cells_left: usize,
}

impl Tally {
    pub fn new(
        notes: &Notes,
        groups: Vec<Group>,
        budget: &mut Budget,
        room: usize,
    ) -> Result<Self, NoOdds> {
        let start = State {
            key: 0,
            totals: 0..1,
            at: 0,
        };
        let mut tally = Self {
            groups: Vec::new(),
            states: vec![start],
            steps: Vec::new(),
            counts: vec![1.0],
            room,
        };
        let (mut slots, mut layer) = ([None::<Slot>; SLOTS], 0..1);
        for group in &groups {
            // Each of the group's numbers: where it is in a key, and how many cells it has after these.
            let (mut limits, mut new_needs) = (heapless::Vec::<(usize, usize), 8>::new(), 0);
            for &clue in &group.clues {
                let begun = slots
                    .iter()
                    .position(|slot| slot.is_some_and(|slot| slot.clue == clue));
                let index = begun
                    .or(slots.iter().position(Option::is_none))
                    .ok_or(NoOdds::TooTangled)?;
                let slot = slots[index].get_or_insert_with(|| {
                    new_needs |= (notes.need(clue) as Key) << (4 * index);
                    Slot {
                        clue,
                        cells_left: notes.around(clue, Mark::Unknown).count(),
                    }
                });
                slot.cells_left -= group.cells.len();
                limits.extend([(4 * index, slot.cells_left)]);
            }
            slots
                .iter_mut()
                .for_each(|slot| _ = slot.take_if(|slot| slot.cells_left == 0));
            layer = tally.decide(layer, group.cells.len(), &limits, new_needs, budget)?;
        }
        tally.groups = groups;
        if tally.counts.iter().any(|&count| count > LARGEST_COUNT) {
            Err(NoOdds::TooTangled)
        } else {
            Ok(tally)
        }
    }

    /// Adds the states that follow from those in `layer` when a group of `size` cells is decided.
    fn decide(
        &mut self,
        layer: Range<usize>,
        size: usize,
        limits: &[(usize, usize)],
        new_needs: Key,
        budget: &mut Budget,
    ) -> Result<Range<usize>, NoOdds> {
        let one_mine: Key = limits.iter().map(|&(shift, _)| 1 << shift).sum();
        let mut moves = Vec::new();
        for from in layer {
            let key = self.states[from].key | new_needs;
            let needs = limits
                .iter()
                .map(|&(shift, cells_left)| ((key >> shift & 15) as usize, cells_left));
            let (fewest, most) = needs.fold((0, size), |(fewest, most), (need, left)| {
                (need.saturating_sub(left).max(fewest), need.min(most))
            });
            for mines in fewest..=most {
                budget.spend(8 + self.states[from].totals.len())?;
                self.take_room(MOVE_BYTES + STEP_BYTES)?;
                moves.push((key - one_mine * mines as Key, from, mines));
            }
        }
        moves.sort_unstable();

        let (first, mut steps) = (self.states.len(), Vec::with_capacity(moves.len()));
        for arrivals in moves.chunk_by(|one, other| one.0 == other.0) {
            let reach = arrivals.iter().map(|&(_, from, mines)| {
                (
                    self.states[from].totals.start + mines,
                    self.states[from].totals.end + mines,
                )
            });
            let (start, end) = reach.fold((usize::MAX, 0), |(start, end), (low, high)| {
                (start.min(low), end.max(high))
            });
            self.take_room(STATE_BYTES + COUNT_BYTES * (end - start))?;
            let to = self.states.len() as u32;
            self.states.push(State {
                key: arrivals[0].0,
                totals: start..end,
                at: self.counts.len(),
            });
            self.counts.resize(self.counts.len() + end - start, 0.0);
            for &(_, from, mines) in arrivals {
                let step = Step {
                    from: from as u32,
                    to,
                    mines: mines as u8,
                };
                for (before, after) in self.joined(step) {
                    self.counts[after] += self.counts[before] * choose(size, mines);
                }
                steps.push(step);
            }
        }
        self.steps.push(steps);
        self.room += MOVE_BYTES * moves.len();
        if self.states.len() == first {
            Err(NoOdds::Impossible)
        } else {
            Ok(first..self.states.len())
        }
    }

    fn take_room(&mut self, bytes: usize) -> Result<(), NoOdds> {
        self.room = self.room.checked_sub(bytes).ok_or(NoOdds::TooTangled)?;
        Ok(())
    }

    pub fn room_left(&self) -> usize {
        self.room
    }

    /// The places in `counts` that a step leads from and to.
    fn joined(&self, step: Step) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (from, to) = (
            &self.states[step.from as usize],
            &self.states[step.to as usize],
        );
        from.span()
            .zip(to.at + from.totals.start + usize::from(step.mines) - to.totals.start..)
    }

    /// When every number is met there is one state, and it is the last.
    fn end(&self) -> &State {
        &self.states[self.states.len() - 1]
    }

    pub fn fewest_mines(&self) -> usize {
        self.end().totals.start
    }

    /// How many layouts use the fewest mines, one more, two more, and so on.
    pub fn layouts(&self) -> &[f64] {
        &self.counts[self.end().span()]
    }

    /// Each group's chance of a mine in a cell, when a layout has the weight that its total has in `weights`.
    pub fn chances(&self, weights: &[f64]) -> Vec<f64> {
        let mut futures = vec![0.0; self.counts.len()];
        futures[self.end().span()].copy_from_slice(weights);
        let mut chances = vec![0.0; self.groups.len()];
        for ((group, steps), chance) in self.groups.iter().zip(&self.steps).zip(&mut chances).rev()
        {
            let (size, mut mined, mut safe) = (group.cells.len(), 0.0, 0.0);
            for &step in steps {
                let mines = usize::from(step.mines);
                for (before, after) in self.joined(step) {
                    let future = futures[after] * choose(size, mines);
                    futures[before] += future;
                    mined += self.counts[before] * future * mines as f64;
                    safe += self.counts[before] * future * (size - mines) as f64;
                }
            }
            *chance = share(mined, safe);
        }
        chances
    }
}

/// `mined` as a share of both. It is 0 or 1 only for a certainty, and never through rounding.
pub fn share(mined: f64, safe: f64) -> f64 {
    let share = mined / (mined + safe);
    if mined > 0.0 && safe > 0.0 {
        share.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
    } else {
        share
    }
}

fn choose(from: usize, take: usize) -> f64 {
    const FACTORIALS: [f64; 9] = [1.0, 1.0, 2.0, 6.0, 24.0, 120.0, 720.0, 5040.0, 40320.0];
    FACTORIALS[from] / (FACTORIALS[take] * FACTORIALS[from - take])
}
