//! Plans, and choosing among them.

use std::cmp::Ordering;

use crate::Rng;
use crate::games::island::rules::{Game, Luck, Move};

/// Noise takes one of this many sizes.
const NOISE_STEPS: u32 = 1024;

#[derive(Clone, Default)]
pub struct Plan {
    /// The first moves, of which there is at least one.
    pub moves: heapless::Vec<Move, 8>,
    pub value: f32,
}

impl Plan {
    pub fn first_move(&self) -> Move {
        self.moves[0]
    }

    /// An order for sorting.
    pub fn best_first(&self, other: &Self) -> Ordering {
        other.value.total_cmp(&self.value)
    }
}

/// The plan that looks best once each has had up to `noise` log-odds added at random.
pub fn pick_with_noise(plans: Vec<Plan>, noise: f32, rng: &mut Rng) -> Option<Plan> {
    let add_noise = |mut plan: Plan| {
        plan.value += noise * rng.below(NOISE_STEPS) as f32 / NOISE_STEPS as f32;
        plan
    };
    let noisy = plans.into_iter().map(add_noise);
    noisy.max_by(|one, other| one.value.total_cmp(&other.value))
}

/// A plan, with the game that it leads to.
#[derive(Clone)]
pub(super) struct Node {
    pub game: Game,
    pub plan: Plan,
    /// A plan goes on from one outcome of each gamble. This makes up the difference from their average.
    pub correction: f32,
}

impl Node {
    pub fn root(game: &Game) -> Self {
        Self {
            game: *game,
            plan: Plan::default(),
            correction: 0.0,
        }
    }

    pub fn after(&self, play: Move, luck: Luck) -> Self {
        let mut next = self.clone();
        next.game.play(play, luck);
        // A long plan forgets its end, which is never played without planning again.
        let _ = next.plan.moves.push(play);
        next
    }
}

/// Leaves them best first.
pub(super) fn keep_best_of_each_first_move(nodes: &mut Vec<Node>) {
    // Nodes are large, so it is references that get sorted.
    let mut sorted: Vec<&Node> = nodes.iter().collect();
    sorted.sort_by(|one, other| one.plan.best_first(&other.plan));
    let mut best: Vec<Node> = Vec::new();
    for node in sorted {
        let first = node.plan.first_move();
        if best.iter().all(|better| better.plan.first_move() != first) {
            best.push(node.clone());
        }
    }
    *nodes = best;
}
