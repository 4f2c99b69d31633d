//! Expert. It takes Hard's move as the one to beat, and plays the others out to the end in many rough
//! [sketches](sketch) of the game.

mod bidding;
mod candidates;
mod chance;
mod forecast;
mod race;
mod sketch;
#[cfg(feature = "internals")]
pub mod train;
pub mod weights;

use self::forecast::Forecaster;
use self::race::Runner;
use self::sketch::{Ladder, Survey};
use self::weights::{Weights, knob};
use super::{Bot, Style};
use crate::Rng;
use crate::games::rails::rules::{Action, Game};
use crate::tabletop::Level;

pub fn decide(game: &Game, rng: &mut Rng) -> Option<Action> {
    let style = Style::of(Level::Hard);
    let usual = super::decide(game, style, rng)?;
    let (actor, step) = game.waiting_for()?;
    let bot = Bot::new(game, style, rng)?;
    let mut others: Vec<Action> = Vec::new();
    let skip = knob("SKIP", 0.0) as u32;
    if skip >> (step as u32) & 1 == 1 { return Some(usual); }
    for action in bot.candidates(actor, step) {
        if action != usual && !others.contains(&action) && game.allows(&action) {
            others.push(action);
        }
    }
    if others.is_empty() {
        return Some(usual);
    }
    let ladder = Ladder::of(game.title);
    let mut forecaster = Forecaster {
        seat: bot.seat,
        weights: Weights::built_in(),
        ladder: &ladder,
        survey: Survey::of(game),
        work: 0,
    };
    let mut enter = |action: Action| {
        let start = forecaster.after(game, &action)?;
        Some(Runner::new(action, start))
    };
    let mut holder = enter(usual)?;
    let challengers = others.into_iter().filter_map(enter).collect();
    let best = race::run(&mut holder, challengers, &mut forecaster, knob("BUDGET", 50000.0) as u32, rng)?;
    let margin = best.margin_over(&holder);
    Some(if margin.lead > knob("Z", 1.0) * margin.doubt + if matches!(best.action.play, crate::games::rails::rules::Move::Sell{..}) { knob("SM", 2.0) } else { knob("M", 2.0) } { best.action } else { holder.action })
}
