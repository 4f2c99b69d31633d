//! A computer player for any plain game. It takes a win, avoids a loss, and otherwise plays each move out at random,
//! giving more and more of its work to those that win most.

use super::Plain;
use super::position::Position;
use crate::Rng;
use crate::tabletop::{Bot, Level, Opponents};

/// Of more moves than this, a random few are tried.
const MOST_CANDIDATES: usize = 64;
const POINTS_FOR_A_WIN: u32 = 2;
const POINTS_FOR_A_DRAW: u32 = 1;

impl<P: Plain> Opponents for Position<P> {
    type Bot = Sampler;
    type Manners = ();

    const STRONGEST: Level = Level::Hard;
}

pub struct Sampler(Level);

impl<P: Plain> Bot<Position<P>> for Sampler {
    fn new(level: Level, (): (), _: &Position<P>) -> Self {
        Self(level)
    }

    fn decide(&mut self, view: &Position<P>, rng: &mut Rng) -> Option<P::Move> {
        let work = match self.0 {
            Level::Easy => P::WORK / 100,
            Level::Normal => P::WORK / 10,
            Level::Hard | Level::Expert => P::WORK,
        };
        let mut search = Search {
            view: &view.state,
            seat: view.state.turn()?,
            rng,
        };
        let mut moves = view.state.moves();
        search.rng.shuffle(&mut moves);
        if let Some(win) = search.certain_win(&moves) {
            return Some(win);
        }
        moves.truncate(MOST_CANDIDATES);
        let sees_replies = self.0 > Level::Easy;
        let moves = search.without_blunders(moves, sees_replies);
        search.best_of(moves, work)
    }
}

struct Search<'a, P> {
    view: &'a P,
    seat: usize,
    rng: &'a mut Rng,
}

impl<P: Plain> Search<'_, P> {
    fn certain_win(&self, moves: &[P::Move]) -> Option<P::Move> {
        let wins = |play: &&P::Move| {
            let after = for_certain(self.view, play);
            after.is_some_and(|after| victor(&after) == Some(self.seat))
        };
        moves.iter().find(wins).cloned()
    }

    /// If every move loses, they are all kept.
    fn without_blunders(&self, moves: Vec<P::Move>, sees_replies: bool) -> Vec<P::Move> {
        let is_blunder =
            |after: P| self.is_lost(&after) || (sees_replies && self.can_be_beaten(&after));
        let is_safe = |play: &&P::Move| !for_certain(self.view, play).is_some_and(is_blunder);
        let safe: Vec<P::Move> = moves.iter().filter(is_safe).cloned().collect();
        if safe.is_empty() { moves } else { safe }
    }

    fn is_lost(&self, state: &P) -> bool {
        victor(state).is_some_and(|winner| winner != self.seat)
    }

    fn can_be_beaten(&self, state: &P) -> bool {
        let Some(rival) = state.turn().filter(|&next| next != self.seat) else {
            return false;
        };
        let replies = state.moves();
        let tried = replies.iter().take(MOST_CANDIDATES);
        let mut results = tried.filter_map(|reply| for_certain(state, reply));
        results.any(|after| victor(&after) == Some(rival))
    }

    /// Each round gets an equal share of the work, and drops the worse half.
    fn best_of(&mut self, moves: Vec<P::Move>, work: u32) -> Option<P::Move> {
        let mut scored: Vec<(u32, P::Move)> = moves.into_iter().map(|play| (0, play)).collect();
        let rounds = scored.len().next_power_of_two().ilog2();
        for _ in 0..rounds {
            let mut spent = 0;
            while spent <= work / rounds {
                for (points, play) in &mut scored {
                    let (won, moves) = self.try_out(play);
                    *points += won;
                    spent += 1 + moves;
                }
            }
            scored.sort_by_key(|&(points, _)| std::cmp::Reverse(points));
            scored.truncate(scored.len().div_ceil(2));
        }
        scored.into_iter().next().map(|(_, play)| play)
    }

    /// Returns the points that one random game gave, and its length.
    fn try_out(&mut self, play: &P::Move) -> (u32, u32) {
        let mut state = self.view.clone();
        if state.has_secrets() {
            state.disguise(Some(self.seat), self.rng);
        }
        state.apply(play, self.rng);
        let ending = state.play_out(self.rng);
        let points = match ending.winner {
            Some(winner) if winner == self.seat => POINTS_FOR_A_WIN,
            Some(_) => 0,
            None => POINTS_FOR_A_DRAW,
        };
        (points, ending.moves)
    }
}

/// The position after a move, unless it hangs on chance or on something hidden.
fn for_certain<P: Plain>(state: &P, play: &P::Move) -> Option<P> {
    if state.has_secrets() {
        return None;
    }
    let mut luck = Rng::new(0);
    let mut after = state.clone();
    after.apply(play, &mut luck);
    (luck == Rng::new(0)).then_some(after)
}

fn victor<P: Plain>(state: &P) -> Option<usize> {
    state.turn().is_none().then(|| state.winner())?
}
