//! Learns the network's weights from self-play, by temporal differences.
//!
//! The games are played with nothing hidden and no trades between seats, which is quick. The position at the
//! start of each turn is taught the chances of winning that the positions after it turned out to have.

use super::features::Features;
use super::judge::{Judge, Outlook};
use super::net::{NARROW, Net, WIDE};
use super::search::{Effort, Search, pick};
use crate::Rng;
use crate::games::island::rules::*;
use crate::tabletop::Rules;

/// Fixed, so that the result does not depend on the machine.
const THREADS: usize = 2;
const GAMES_PER_THREAD: usize = 50;
const LONGEST_GAME: usize = 400;
/// How far into the future a position looks for its lesson.
const LAMBDA: f32 = 0.85;
const REMEMBERED: usize = 120_000;
const BATCH: usize = 128;
/// How often each position is studied, on average.
const STUDIES: usize = 3;
const EFFORT: Effort = Effort {
    beam: 1,
    depth: 4,
    trades_ahead: true,
    opening_lines: 0,
};

struct Lesson {
    seats: Vec<(Features, f32)>,
    target: [f32; 4],
}

/// Plays `games` games from a random network, and returns the weights file. `report` is given the file so
/// far, the games played and the mean number of turns in the latest ones.
pub fn train(games: usize, seed: u64, mut report: impl FnMut(&[u8], usize, f32)) -> Vec<u8> {
    let mut rng = Rng::new(seed);
    let (mut net, mut adam) = (
        random_net(&mut rng),
        Adam {
            mean: Net::ZERO,
            square: Net::ZERO,
        },
    );
    let (mut memory, rounds) = (
        std::collections::VecDeque::new(),
        games.div_ceil(THREADS * GAMES_PER_THREAD),
    );
    let file = |net: &mut Net| {
        net.weights()
            .flat_map(|weight| weight.to_le_bytes())
            .collect::<Vec<u8>>()
    };
    for round in 0..rounds {
        let lessons = in_parallel(&mut rng, |rng| {
            (0..GAMES_PER_THREAD)
                .flat_map(|_| play(&net, rng))
                .collect::<Vec<_>>()
        });
        let fresh: usize = lessons.iter().map(Vec::len).sum();
        memory.extend(lessons.into_iter().flatten());
        memory.drain(..memory.len().saturating_sub(REMEMBERED));

        let rate = 2e-5 + 1e-3 * (1.0 - round as f32 / rounds as f32).powi(2);
        for _ in 0..fresh * STUDIES / BATCH {
            let mut gradient = Net::ZERO;
            (0..BATCH).for_each(|_| {
                study(
                    &net,
                    &memory[rng.below(memory.len() as u32) as usize],
                    &mut gradient,
                )
            });
            adam.step(&mut net, &mut gradient, rate);
        }
        report(
            &file(&mut net),
            (round + 1) * THREADS * GAMES_PER_THREAD,
            fresh as f32 / (THREADS * GAMES_PER_THREAD) as f32,
        );
    }
    file(&mut net)
}

fn in_parallel<T: Send>(rng: &mut Rng, work: impl Fn(&mut Rng) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let start = |mut rng: Rng| {
            let work = &work;
            scope.spawn(move || work(&mut rng))
        };
        let threads: Vec<_> = (0..THREADS).map(|_| start(rng.fork())).collect();
        threads
            .into_iter()
            .map(|thread| {
                thread
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    })
}

fn random_net(rng: &mut Rng) -> Net {
    let mut net = Net::ZERO;
    net.weights()
        .for_each(|weight| *weight = (rng.below(2001) as f32 - 1000.0) * 1.5e-4);
    net
}

fn play(net: &Net, rng: &mut Rng) -> Vec<Lesson> {
    let mut options = Options::standard([2, 2, 2, 3, 4, 4, 4, 4][rng.below(8) as usize]);
    if rng.below(8) == 0 {
        options.points_to_win = 8 + rng.below(6) as u8;
    }
    let mut table = Table::new(Game::new(Island::random(false, rng), options));
    let mut chance = rng.fork();
    let mut search = Search::new(
        Judge::new(net, &table.game, Outlook::True),
        Seat::default(),
        EFFORT,
    );
    // A careless seat now and then shows the network positions that good play avoids.
    let careless = Seat::ALL.get(rng.below(24) as usize).copied();
    let mut lessons = Vec::new();
    while let Some(seat) = table.game.actor().filter(|_| lessons.len() < LONGEST_GAME) {
        let game = table.game;
        if game.phase == Phase::Settle || game.phase == Phase::Roll && !game.has_played_card {
            let seats = game
                .seats()
                .map(|seat| search.judge.describe(&game, seat))
                .collect();
            lessons.push(Lesson {
                seats,
                target: softmax(&search.judge.scores(&game)[..game.seats().len()]),
            });
        }
        let haze = if careless == Some(seat) {
            0.8
        } else if game.is_opening() {
            0.15
        } else {
            0.04
        };
        search.seat = seat;
        let legal = game.legal_moves();
        let plan = (legal.len() > 1)
            .then(|| pick(search.plans(&game), haze, rng))
            .flatten();
        for &play in plan.as_ref().map_or(&legal[..], |plan| &plan.moves) {
            let luck = table.draw_luck(&Decision::Play(play), &mut chance);
            table.game.play(play, luck);
            if luck != Luck::None {
                break;
            }
        }
    }
    let won = table
        .game
        .winner()
        .map(|winner| Seat::ALL.map(|seat| f32::from(u8::from(seat == winner))));
    let mut future = won
        .or(lessons.last().map(|lesson| lesson.target))
        .unwrap_or_default();
    for lesson in lessons.iter_mut().rev() {
        let guess = std::mem::replace(&mut lesson.target, future);
        future = std::array::from_fn(|seat| LAMBDA * future[seat] + (1.0 - LAMBDA) * guess[seat]);
    }
    lessons
}

fn softmax(scores: &[f32]) -> [f32; 4] {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; 4] = std::array::from_fn(|seat| {
        scores
            .get(seat)
            .map_or(0.0, |score| libm::expf(score - best))
    });
    weights.map(|weight| weight / weights.iter().sum::<f32>())
}

/// Adds one lesson's gradient of the cross-entropy.
fn study(net: &Net, lesson: &Lesson, gradient: &mut Net) {
    let runs: heapless::Vec<_, 4> = lesson
        .seats
        .iter()
        .map(|(features, _)| net.run(features))
        .collect();
    let scores: heapless::Vec<f32, 4> = runs
        .iter()
        .zip(&lesson.seats)
        .map(|(run, (_, head_start))| run.score + head_start)
        .collect();
    for (((run, (features, _)), chance), target) in runs
        .iter()
        .zip(&lesson.seats)
        .zip(softmax(&scores))
        .zip(lesson.target)
    {
        let at_score = [(chance - target) / BATCH as f32];
        let at_narrow: [f32; NARROW] = blame(&run.narrow, &net.last, &at_score);
        let at_wide: [f32; WIDE] = blame(&run.wide, &net.second, &at_narrow);
        accumulate(&run.narrow, &at_score, &mut gradient.last);
        accumulate(&run.wide, &at_narrow, &mut gradient.second);
        accumulate(features, &at_wide, &mut gradient.first);
    }
}

/// Passes a layer's errors back to those of its inputs that were active.
fn blame<const INPUTS: usize, const OUTPUTS: usize>(
    inputs: &[f32; INPUTS],
    rows: &[[f32; OUTPUTS]],
    errors: &[f32; OUTPUTS],
) -> [f32; INPUTS] {
    std::array::from_fn(|index| {
        if inputs[index] > 0.0 {
            rows[index]
                .iter()
                .zip(errors)
                .map(|(weight, error)| weight * error)
                .sum()
        } else {
            0.0
        }
    })
}

fn accumulate<const OUTPUTS: usize>(
    inputs: &[f32],
    errors: &[f32; OUTPUTS],
    rows: &mut [[f32; OUTPUTS]],
) {
    for (&input, row) in inputs
        .iter()
        .chain(&[1.0])
        .zip(rows)
        .filter(|&(&input, _)| input != 0.0)
    {
        row.iter_mut()
            .zip(errors)
            .for_each(|(sum, error)| *sum += input * error);
    }
}

/// Running averages of each weight's gradient and of its square.
struct Adam {
    mean: Net,
    square: Net,
}

impl Adam {
    fn step(&mut self, net: &mut Net, gradient: &mut Net, rate: f32) {
        for (((weight, slope), mean), square) in net
            .weights()
            .zip(gradient.weights())
            .zip(self.mean.weights())
            .zip(self.square.weights())
        {
            // The tiny terms keep an idle weight's averages out of the subnormal range, which is very slow.
            *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
            *square = 0.99 * *square + 0.01 * *slope * *slope + 1e-14;
            *weight -= rate * *mean / square.sqrt();
        }
    }
}
