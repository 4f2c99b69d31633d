//! Where a move is likely to lead.

use super::bidding;
use super::chance::Chance;
use super::sketch::{Cast, Ladder, Sketch, Survey};
use super::weights::Weights;
use crate::games::rails::rules::{Action, Game, MOST_SEATS, Round, Seat};

/// A rival who is this far behind the best one counts about a third as much.
const RIVALS_REACH: f32 = 400.0;
/// A lead counts for ever less as it nears this, since a win is a win.
const SAFE_LEAD: f32 = 3000.0;
/// Leads are scaled to a game in which the richest ends with this, so that an early end is neither sought nor shunned.
const USUAL_WORTH: f32 = 4500.0;
/// Keeps that scale in bounds when everyone is poor.
const CUSHION: f32 = 500.0;
/// What a bid, a sketch and a survey take to make, in turns of a sketch.
const WORK_OF_A_BID: u32 = 4;
const WORK_OF_A_SKETCH: u32 = 30;
const WORK_OF_A_SURVEY: u32 = 3000;

/// How one play-out ended for the seat that is deciding.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub worth: f32,
    /// Over its rivals, of whom the richest count the most.
    pub lead: f32,
    /// What that lead is worth to it. The search goes by this.
    pub score: f32,
    pub wins: bool,
}

/// What all the play-outs of one decision share.
pub struct Forecaster<'a> {
    game: &'a Game,
    seat: Seat,
    weights: &'a Weights,
    ladder: &'a Ladder,
    survey: Survey,
    /// So far, in turns of a sketch.
    pub work: u32,
}

/// The position after a move, ready to be played out many times.
pub enum Start<'a> {
    Auction(Box<Game>),
    Sketch(Box<Sketch<'a>>),
}

impl<'a> Forecaster<'a> {
    pub fn new(game: &'a Game, seat: Seat, ladder: &'a Ladder) -> Self {
        Self {
            game,
            seat,
            weights: Weights::built_in(),
            ladder,
            survey: Survey::of(game),
            work: WORK_OF_A_SURVEY,
        }
    }

    /// `None` if the action is not legal.
    pub fn after(&mut self, action: &Action) -> Option<Start<'a>> {
        let game = self.game.after(action)?;
        if matches!(game.round, Round::Auction(_)) {
            return Some(Start::Auction(Box::new(game)));
        }
        let changes_map = action.play.hex().is_some();
        let sketch = if changes_map {
            self.work += WORK_OF_A_SURVEY;
            Sketch::of(
                &game,
                &mut Survey::of(&game),
                self.ladder,
                &self.weights.growth,
            )
        } else {
            self.sketch(&game)
        };
        Some(Start::Sketch(Box::new(sketch)))
    }

    fn sketch(&mut self, game: &Game) -> Sketch<'a> {
        self.work += WORK_OF_A_SKETCH;
        Sketch::of(game, &mut self.survey, self.ladder, &self.weights.growth)
    }

    pub fn play_out(&mut self, start: &Start<'a>, chance: &Chance) -> Outcome {
        let sketch = match start {
            Start::Sketch(sketch) => Sketch::clone(sketch),
            Start::Auction(game) => {
                let mut game = Game::clone(game);
                self.work += WORK_OF_A_BID * bidding::play_out(&mut game, chance);
                self.sketch(&game)
            }
        };
        let mut habits = [&self.weights.rivals; MOST_SEATS];
        habits[self.seat.index()] = self.weights.own_habits(self.game.seat_count());
        let ending = sketch.play_out(&Cast { habits, chance });
        self.work += 1 + ending.turns;
        Outcome::of(self.seat, &ending.worths)
    }
}

impl Outcome {
    pub fn of(seat: Seat, worths: &[i32]) -> Self {
        let worth = worths[seat.index()] as f32;
        let rivals = (0..worths.len()).filter(|&other| other != seat.index());
        let rivals = rivals.map(|other| worths[other] as f32);
        let richest = rivals.clone().fold(f32::MIN, f32::max);
        let closeness = |rival: f32| libm::expf((rival - richest) / RIVALS_REACH);
        let weighted: f32 = rivals.clone().map(|rival| rival * closeness(rival)).sum();
        let weight: f32 = rivals.map(closeness).sum();
        let lead = worth - weighted / weight;
        let scaled = lead * (USUAL_WORTH + CUSHION) / (richest.max(worth) + CUSHION);
        Self {
            worth,
            lead,
            score: scaled / (1.0 + scaled.abs() / SAFE_LEAD),
            wins: worth > richest,
        }
    }
}
