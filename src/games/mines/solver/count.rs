//! Counts the ways to put mines beside a connected set of numbers, without listing them.
//!
//! The cells are decided group by group. Two partial layouts that leave every number with the same need
//! have the same futures, so they are kept as one *state*, with a count for each total of mines so far.
//! A second pass, backwards, shares the final weights out among the groups.

use std::ops::Range;

use super::budget::{Budget, NoOdds};
use super::frontier::{Choice, Frontier, Needs};
use super::groups::Group;
use super::notes::Notes;

/// What a move costs from the budget, besides a unit for each count that it carries.
const WORK_PER_MOVE: usize = 8;

/// Counts beyond this could overflow later.
const LARGEST_COUNT: f64 = 1e250;

/// What a tally's parts can take on a 64-bit machine. A growing list may reserve twice what it holds, and the
/// backward pass has a number for each count. They are fixed so that every machine gives up at the same point.
const STATE_BYTES: usize = 2 * 48;
const COUNT_BYTES: usize = 3 * 8;
const STEP_BYTES: usize = 12;
const MOVE_BYTES: usize = 2 * 32;

struct State {
    needs: Needs,
    /// The totals of mines so far that can lead here.
    totals: Range<usize>,
    /// Where their counts start in [`Tally::counts`].
    at: usize,
}

impl State {
    fn span(&self) -> Range<usize> {
        self.at..self.at + self.totals.len()
    }
}

/// A way out of a state, before the state that it leads to has been made.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    needs_after: Needs,
    from: usize,
    mines: usize,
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

impl Tally {
    pub fn new(
        notes: &Notes,
        groups: Vec<Group>,
        budget: &mut Budget,
        room: usize,
    ) -> Result<Self, NoOdds> {
        let mut tally = Self::with_nothing_decided(room);
        let mut frontier = Frontier::default();
        let mut layer = 0..1;
        for group in &groups {
            let choice = frontier.advance(notes, group)?;
            layer = tally.decide(layer, &choice, budget)?;
        }
        if tally.counts.iter().any(|&count| count > LARGEST_COUNT) {
            return Err(NoOdds::TooTangled);
        }
        tally.groups = groups;
        Ok(tally)
    }

    /// There is one way to decide nothing, and it takes no mines.
    fn with_nothing_decided(room: usize) -> Self {
        let start = State {
            needs: 0,
            totals: 0..1,
            at: 0,
        };
        Self {
            groups: Vec::new(),
            states: vec![start],
            steps: Vec::new(),
            counts: vec![1.0],
            room,
        }
    }

    /// Adds the states that follow from those in `layer` when a group is decided. They are the next layer.
    fn decide(
        &mut self,
        layer: Range<usize>,
        choice: &Choice,
        budget: &mut Budget,
    ) -> Result<Range<usize>, NoOdds> {
        let mut moves = self.moves_from(layer, choice, budget)?;
        if moves.is_empty() {
            return Err(NoOdds::Impossible);
        }
        moves.sort_unstable();

        let first_new = self.states.len();
        let mut steps = Vec::with_capacity(moves.len());
        for arrivals in moves.chunk_by(|one, other| one.needs_after == other.needs_after) {
            let to = self.add_state(arrivals)?;
            for arrival in arrivals {
                steps.push(self.carry_counts(arrival, to, choice.size));
            }
        }
        self.steps.push(steps);
        // The moves are dropped here, and only their steps stay.
        self.room += MOVE_BYTES * moves.len();
        Ok(first_new..self.states.len())
    }

    fn moves_from(
        &mut self,
        layer: Range<usize>,
        choice: &Choice,
        budget: &mut Budget,
    ) -> Result<Vec<Move>, NoOdds> {
        let mut moves = Vec::new();
        for from in layer {
            let needs = self.states[from].needs | choice.new_needs;
            for mines in choice.allowed_mines(needs) {
                budget.spend(WORK_PER_MOVE + self.states[from].totals.len())?;
                self.take_room(MOVE_BYTES + STEP_BYTES)?;
                let needs_after = needs - choice.one_mine * mines as Needs;
                moves.push(Move {
                    needs_after,
                    from,
                    mines,
                });
            }
        }
        Ok(moves)
    }

    /// Makes the state that all of `arrivals` lead to, with its counts at 0, and returns its index.
    fn add_state(&mut self, arrivals: &[Move]) -> Result<usize, NoOdds> {
        let mut start = usize::MAX;
        let mut end = 0;
        for arrival in arrivals {
            let before = &self.states[arrival.from].totals;
            start = start.min(before.start + arrival.mines);
            end = end.max(before.end + arrival.mines);
        }
        let totals = start..end;
        self.take_room(STATE_BYTES + COUNT_BYTES * totals.len())?;

        let needs = arrivals[0].needs_after;
        let at = self.counts.len();
        self.counts.resize(at + totals.len(), 0.0);
        self.states.push(State { needs, totals, at });
        Ok(self.states.len() - 1)
    }

    /// Adds the layouts that come by one move, in a group of `size` cells, to the counts of state `to`.
    fn carry_counts(&mut self, arrival: &Move, to: usize, size: usize) -> Step {
        let step = Step {
            from: arrival.from as u32,
            to: to as u32,
            mines: arrival.mines as u8,
        };
        let ways = choose(size, arrival.mines);
        for (before, after) in self.joined(step) {
            self.counts[after] += self.counts[before] * ways;
        }
        step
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
        let from = &self.states[step.from as usize];
        let to = &self.states[step.to as usize];
        let lowest_total = from.totals.start + usize::from(step.mines);
        let first_place = to.at + lowest_total - to.totals.start;
        from.span().zip(first_place..)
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
        for (index, chance) in chances.iter_mut().enumerate().rev() {
            *chance = self.step_back(index, &mut futures);
        }
        chances
    }

    /// Carries `futures`, the weight of all the ways on from each count, back past a group. Returns its chance.
    fn step_back(&self, group: usize, futures: &mut [f64]) -> f64 {
        let size = self.groups[group].cells.len();
        let mut mined = 0.0;
        let mut safe = 0.0;
        for &step in &self.steps[group] {
            let mines = usize::from(step.mines);
            let ways = choose(size, mines);
            for (before, after) in self.joined(step) {
                let future = futures[after] * ways;
                futures[before] += future;
                let weight = self.counts[before] * future;
                mined += weight * mines as f64;
                safe += weight * (size - mines) as f64;
            }
        }
        share(mined, safe)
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
