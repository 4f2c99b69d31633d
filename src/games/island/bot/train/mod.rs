//! Learns the network's weights from self-play, by temporal differences.
//!
//! The games are played with nothing hidden and no trades between seats, which is quick. The position at the
//! start of each turn is taught the chances of winning that the positions after it turned out to have.

mod descent;
mod lessons;

use std::collections::VecDeque;
use std::panic::resume_unwind;

use self::descent::{Adam, BATCH, add_gradient};
use self::lessons::{Lesson, lessons_of_a_game};
use super::net::Net;
use crate::Rng;

/// Fixed, so that the result does not depend on the machine.
const THREADS: usize = 2;
const GAMES_PER_THREAD: usize = 50;
const GAMES_PER_ROUND: usize = THREADS * GAMES_PER_THREAD;
const LESSONS_REMEMBERED: usize = 120_000;
/// How often each position is studied, on average.
const STUDIES: usize = 3;
/// The rate of learning begins this far above its floor, and falls to it.
const EXTRA_RATE_AT_FIRST: f32 = 1e-3;
const LOWEST_RATE: f32 = 2e-5;
/// A weight begins at up to this many steps either side of 0.
const FIRST_WEIGHT_STEPS: u32 = 1000;
const FIRST_WEIGHT_STEP: f32 = 1.5e-4;

/// Plays `games` games from a random network, and returns the weights file. `report` is given the file so
/// far, the games played and the mean number of turns in the latest ones.
pub fn train(games: usize, seed: u64, mut report: impl FnMut(&[u8], usize, f32)) -> Vec<u8> {
    let mut student = Student::new(Rng::new(seed));
    let rounds = games.div_ceil(GAMES_PER_ROUND);
    for round in 0..rounds {
        let lessons = student.play_round();
        let turns = lessons.len();
        student.remember(lessons);
        let rate = learning_rate(round as f32 / rounds as f32);
        for _ in 0..turns * STUDIES / BATCH {
            student.study_batch(rate);
        }
        let played = (round + 1) * GAMES_PER_ROUND;
        let mean_turns = turns as f32 / GAMES_PER_ROUND as f32;
        report(&student.net.to_bytes(), played, mean_turns);
    }
    student.net.to_bytes()
}

/// `progress` runs from 0 to 1.
fn learning_rate(progress: f32) -> f32 {
    LOWEST_RATE + EXTRA_RATE_AT_FIRST * (1.0 - progress).powi(2)
}

struct Student {
    net: Net,
    adam: Adam,
    memory: VecDeque<Lesson>,
    rng: Rng,
}

impl Student {
    fn new(mut rng: Rng) -> Self {
        Self {
            net: random_net(&mut rng),
            adam: Adam::AT_REST,
            memory: VecDeque::new(),
            rng,
        }
    }

    fn play_round(&mut self) -> Vec<Lesson> {
        let net = &self.net;
        let streams: [Rng; THREADS] = std::array::from_fn(|_| self.rng.fork());
        std::thread::scope(|scope| {
            let threads = streams.map(|rng| scope.spawn(move || play_games(net, rng)));
            let mut lessons = Vec::new();
            for thread in threads {
                lessons.extend(thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            lessons
        })
    }

    fn remember(&mut self, lessons: Vec<Lesson>) {
        self.memory.extend(lessons);
        let too_many = self.memory.len().saturating_sub(LESSONS_REMEMBERED);
        self.memory.drain(..too_many);
    }

    fn study_batch(&mut self, rate: f32) {
        let mut gradient = Net::ZERO;
        for _ in 0..BATCH {
            let index = self.rng.below(self.memory.len() as u32) as usize;
            add_gradient(&self.net, &self.memory[index], &mut gradient);
        }
        self.adam.step(&mut self.net, &mut gradient, rate);
    }
}

fn play_games(net: &Net, mut rng: Rng) -> Vec<Lesson> {
    let games = 0..GAMES_PER_THREAD;
    games
        .flat_map(|_| lessons_of_a_game(net, &mut rng))
        .collect()
}

fn random_net(rng: &mut Rng) -> Net {
    let mut net = Net::ZERO;
    for weight in net.weights() {
        let steps = rng.below(2 * FIRST_WEIGHT_STEPS + 1) as f32 - FIRST_WEIGHT_STEPS as f32;
        *weight = steps * FIRST_WEIGHT_STEP;
    }
    net
}
