//! Where a move is likely to lead.

use super::bidding;
use super::chance::Chance;
use super::sketch::{Cast, Ladder, Sketch, Survey};
use super::weights::Weights;
use crate::games::rails::rules::{Action, Game, MOST_SEATS, Round, Seat};

/// A rival who is this far behind the best one counts about a third as much.
const RIVALS_REACH: f32 = 400.0;
/// What a bid and a sketch take to make, in turns of a sketch.
const WORK_OF_A_BID: u32 = 4;
const WORK_OF_A_SKETCH: u32 = 30;

/// How one play-out ended for the seat that is deciding.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub worth: f32,
    /// Over its rivals, of whom the richest count the most.
    pub lead: f32,
}

/// What all the play-outs of one decision share.
pub struct Forecaster<'a> {
    pub seat: Seat,
    pub weights: &'a Weights,
    pub ladder: &'a Ladder,
    pub survey: Survey,
    /// So far, in turns of a sketch.
    pub work: u32,
}

/// The position after a move, ready to be played out many times.
pub enum Start<'a> {
    Auction(Box<Game>),
    Sketch(Box<Sketch<'a>>),
}

impl<'a> Forecaster<'a> {
    /// `None` if the action is not legal.
    pub fn after(&mut self, game: &Game, action: &Action) -> Option<Start<'a>> {
        let mut game = game.clone();
        game.play(action).ok()?;
        Some(if matches!(game.round, Round::Auction(_)) {
            Start::Auction(Box::new(game))
        } else if action.play.hex().is_some() {
            let mut survey = Survey::of(&game);
            Start::Sketch(Box::new(Sketch::of(&game, &mut survey, self.ladder, &self.weights.growth)))
        } else {
            Start::Sketch(Box::new(self.sketch(&game)))
        })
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
        let habits = [&self.weights.habits; MOST_SEATS];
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
        Self {
            worth,
            lead: { use super::weights::knob; let mut l = worth - weighted / weight;
              let n = knob("NORM", 0.0); if n > 0.0 { l *= (4000.0 + n) / (n + richest.max(worth)); }
              l / (1.0 + l.abs() / knob("SQ", 1e9)) },
        }
    }
}
