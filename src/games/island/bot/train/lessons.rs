//! Games of the network against itself, and what each position in them should be taught.

use std::ops::RangeInclusive;

use crate::Rng;
use crate::games::island::bot::judge::{Description, Judge, NumberSense};
use crate::games::island::bot::net::Net;
use crate::games::island::bot::search::{Effort, Search, pick_with_noise};
use crate::games::island::rules::{Decision, Game, Island, Luck, Options, Phase, Seat, Table};
use crate::tabletop::Rules;

/// In turns.
const LONGEST_GAME: usize = 400;
/// How far into the future a position looks for its lesson.
const LAMBDA: f32 = 0.85;
const EFFORT: Effort = Effort {
    beam: 1,
    depth: 4,
    trades_ahead: true,
    opening_lines: 0,
};

/// Each is as likely as any other.
const TABLE_SIZES: [u8; 8] = [2, 2, 2, 3, 4, 4, 4, 4];
/// One game in this many is played to any of [`GOALS`] points.
const ODD_GOAL_ONE_IN: u32 = 8;
const GOALS: RangeInclusive<u8> = 8..=13;
/// Each seat is careless in one game of this many. That shows the network positions that good play avoids.
const CARELESS_ONE_IN: u32 = 24;
const CARELESS_NOISE: f32 = 0.8;
const OPENING_NOISE: f32 = 0.15;
const USUAL_NOISE: f32 = 0.04;

/// Each seat's chance of winning.
pub type Chances = [f32; 4];

pub struct Lesson {
    pub seats: Vec<Description>,
    pub target: Chances,
}

pub fn lessons_of_a_game(net: &Net, rng: &mut Rng) -> Vec<Lesson> {
    let options = random_options(rng);
    let mut table = Table::new(Game::new(Island::random(false, rng), options));
    let mut chance = rng.fork();
    let judge = Judge::new(net, &table.game, NumberSense::Exact);
    let mut search = Search::new(judge, Seat::default(), EFFORT);
    let careless = Seat::ALL.get(rng.below(CARELESS_ONE_IN) as usize).copied();

    let mut lessons = Vec::new();
    while let Some(seat) = table.game.actor()
        && lessons.len() < LONGEST_GAME
    {
        if is_start_of_turn(&table.game) {
            lessons.push(first_impression(&mut search.judge, &table.game));
        }
        search.seat = seat;
        let noise = noise(&table.game, careless == Some(seat));
        play_a_plan(&mut table, &mut search, noise, rng, &mut chance);
    }
    apply_hindsight(&mut lessons, table.game.winner());
    lessons
}

fn random_options(rng: &mut Rng) -> Options {
    let seats = TABLE_SIZES[rng.below(TABLE_SIZES.len() as u32) as usize];
    let mut options = Options::standard(seats);
    if rng.below(ODD_GOAL_ONE_IN) == 0 {
        options.points_to_win = GOALS.start() + rng.below(GOALS.len() as u32) as u8;
    }
    options
}

fn is_start_of_turn(game: &Game) -> bool {
    match game.phase {
        Phase::OpeningSettlement => true,
        Phase::Roll => !game.has_played_card,
        _ => false,
    }
}

/// A lesson whose target is still the network's own opinion.
fn first_impression(judge: &mut Judge, game: &Game) -> Lesson {
    let scores = judge.scores(game);
    Lesson {
        seats: game
            .seats()
            .map(|seat| judge.describe(game, seat))
            .collect(),
        target: softmax(&scores[..game.seats().len()]),
    }
}

fn noise(game: &Game, is_careless: bool) -> f32 {
    if is_careless {
        CARELESS_NOISE
    } else if game.is_opening() {
        OPENING_NOISE
    } else {
        USUAL_NOISE
    }
}

/// Plays as far as the first move that chance has a part in.
fn play_a_plan(
    table: &mut Table,
    search: &mut Search,
    noise: f32,
    rng: &mut Rng,
    chance: &mut Rng,
) {
    let legal = table.game.legal_moves();
    let plan = if legal.len() > 1 {
        pick_with_noise(search.plans(&table.game), noise, rng)
    } else {
        None
    };
    let moves = plan.as_ref().map_or(&legal[..], |plan| &plan.moves);
    for &play in moves {
        let luck = table.draw_luck(&Decision::Play(play), chance);
        table.game.play(play, luck);
        if luck != Luck::None {
            break;
        }
    }
}

/// Replaces each lesson's target with a blend of the opinions after it and of the result.
fn apply_hindsight(lessons: &mut [Lesson], winner: Option<Seat>) {
    let mut future = match (winner, lessons.last()) {
        (Some(winner), _) => Seat::ALL.map(|seat| f32::from(seat == winner)),
        (None, Some(last)) => last.target,
        (None, None) => return,
    };
    for lesson in lessons.iter_mut().rev() {
        let opinion = std::mem::replace(&mut lesson.target, future);
        future = std::array::from_fn(|seat| LAMBDA * future[seat] + (1.0 - LAMBDA) * opinion[seat]);
    }
}

pub fn softmax(scores: &[f32]) -> Chances {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let mut weights = [0.0; 4];
    for (weight, score) in weights.iter_mut().zip(scores) {
        *weight = libm::expf(score - best);
    }
    let sum: f32 = weights.iter().sum();
    weights.map(|weight| weight / sum)
}
