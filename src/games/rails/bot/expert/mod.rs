//! Expert. It takes Hard's move as the one to beat, and plays the others out to the end in many rough
//! [sketches](sketch) of the game.

mod bidding;
mod candidates;
mod chance;
mod forecast;
mod race;
mod review;
mod sketch;
#[cfg(feature = "internals")]
pub mod train;
mod weights;

use self::forecast::Forecaster;
use self::race::Runner;
pub use self::race::{Margin, Prospect};
pub use self::review::{Slip, costliest};
use self::sketch::Ladder;
use super::{Bot, Style};
use crate::Rng;
use crate::games::rails::rules::{Action, Game, Move, Seat};
use crate::tabletop::Level;

/// The work for one decision, in turns of a sketch. Unit tests play whole games on its hints, so they get less.
const BUDGET: u32 = if cfg!(test) { 10_000 } else { 300_000 };
/// Another move must beat Hard's by this many standard errors, since the best of many is flattered by luck.
const DOUBTS_TO_OVERRULE: f32 = 1.5;
/// And by this much more. A sale has to show more, as a sketch does not know what Expert itself would do later.
const LEAST_GAIN: f32 = 2.0;
const LEAST_GAIN_OF_SALE: f32 = 15.0;

pub struct Verdict {
    pub action: Action,
    /// `None` where it had no other move to weigh.
    pub over: Option<Comparison>,
}

/// How much better a move did than another.
pub struct Comparison {
    pub other: Action,
    pub margin: Margin,
}

pub fn decide(game: &Game, rng: &mut Rng) -> Option<Action> {
    Some(weigh(game, rng)?.action)
}

/// The action for whoever must decide, and how it compares with the next best.
pub fn weigh(game: &Game, rng: &mut Rng) -> Option<Verdict> {
    let style = Style::of(Level::Hard);
    let usual = super::decide(game, style, rng)?;
    let bot = Bot::new(game, style, rng)?;
    let others = bot.other_candidates(&usual);
    weigh_for(bot.seat, game, usual, others, rng)
}

/// The same for a seat that need not be on turn. `usual` stands unless one of `others` is clearly better.
pub fn weigh_for(
    seat: Seat,
    game: &Game,
    usual: Action,
    others: Vec<Action>,
    rng: &mut Rng,
) -> Option<Verdict> {
    if others.is_empty() {
        return Some(Verdict {
            action: usual,
            over: None,
        });
    }
    let ladder = Ladder::of(game.title);
    let mut forecaster = Forecaster::new(game, seat, &ladder);
    let mut holder = Runner::enter(usual, &mut forecaster)?;
    let enter = |action| Runner::enter(action, &mut forecaster);
    let challengers = others.into_iter().filter_map(enter).collect();
    let challenger = race::run(&mut holder, challengers, &mut forecaster, BUDGET, rng)?;

    let (winner, loser) = if overrules(&challenger, &holder) {
        (challenger, holder)
    } else {
        (holder, challenger)
    };
    let margin = winner.margin_over(&loser);
    Some(Verdict {
        action: winner.action,
        over: Some(Comparison {
            other: loser.action,
            margin,
        }),
    })
}

fn overrules(challenger: &Runner, holder: &Runner) -> bool {
    let least_gain = match challenger.action.play {
        Move::Sell { .. } => LEAST_GAIN_OF_SALE,
        _ => LEAST_GAIN,
    };
    let margin = challenger.margin_over(holder);
    margin.gain > DOUBTS_TO_OVERRULE * margin.doubt + least_gain
}
