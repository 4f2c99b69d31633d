//! What Hard thinks of the choices, for the screen to put the likeliest first.

use super::{Bot, Style, decide, scored};
use crate::Rng;
use crate::games::rails::rules::{Game, Move};
use crate::games::rails::title::CorpId;
use crate::tabletop::Level;

/// A position always gets the same suggestions.
const SEED: u64 = 0;

fn hard(game: &Game) -> Option<Bot<'_>> {
    Bot::new(game, Style::of(Level::Hard), &mut Rng::new(SEED))
}

/// Every tile that the corporation on turn can lay, and the pass, the best first.
pub fn tiles(game: &Game) -> Vec<Move> {
    let (Some(bot), Some(turn)) = (hard(game), game.operating()) else {
        return Vec::new();
    };
    let mut lays = bot.scored_lays(turn);
    lays.push(scored(bot.prospects(&game.board, turn.corp), Move::Pass));
    lays.sort_by(|one, other| other.score.total_cmp(&one.score));
    lays.into_iter().map(|lay| lay.item).collect()
}

/// What the corporation on turn would earn. With no train, it counts on the next one.
pub fn revenue(game: &Game) -> i32 {
    match (hard(game), game.operating()) {
        (Some(bot), Some(turn)) => bot.revenue_now(&game.board, turn.corp),
        _ => 0,
    }
}

/// Where the corporation on turn should open a station, if anywhere.
pub fn station(game: &Game) -> Option<Move> {
    hard(game)?.station(game.operating()?)
}

/// The corporation that the player on turn should start or buy into, if any.
pub fn purchase(game: &Game) -> Option<CorpId> {
    match decide(game, Style::of(Level::Hard), &mut Rng::new(SEED))?.play {
        Move::Start { corp, .. } | Move::Buy { corp, .. } => Some(corp),
        _ => None,
    }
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
