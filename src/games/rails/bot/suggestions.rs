//! What Hard thinks of the choices, for the screen to put the likeliest first.

use super::{Bot, Style, decide};
use crate::Rng;
use crate::games::rails::rules::{Action, Actor, Game};
use crate::games::rails::title::CorpId;
use crate::tabletop::Level;

/// A position always gets the same suggestions.
const SEED: u64 = 0;

fn hard(game: &Game) -> Option<Bot<'_>> {
    Bot::new(game, Style::of(Level::Hard), &mut Rng::new(SEED))
}

pub fn action(game: &Game) -> Option<Action> {
    decide(game, Style::of(Level::Hard), &mut Rng::new(SEED))
}

/// Every tile that the corporation on turn can lay, the best first.
pub fn tiles(game: &Game) -> Vec<Action> {
    let (Some(bot), Some(turn)) = (hard(game), game.operating()) else {
        return Vec::new();
    };
    let mut lays = bot.scored_lays(turn);
    lays.sort_by(|one, other| other.score.total_cmp(&one.score));
    let by = Actor::Corp(turn.corp);
    lays.into_iter().map(|lay| by.does(lay.item)).collect()
}

/// The corporations that are not started, the most promising first.
pub fn unstarted(game: &Game) -> Vec<CorpId> {
    let corps = game.title.corp_ids();
    let mut corps: Vec<_> = corps.filter(|&corp| !game[corp].is_started()).collect();
    if let Some(bot) = hard(game) {
        corps.sort_by_cached_key(|&corp| -bot.promise_of_home(corp) as i32);
    }
    corps
}
