//! The cell to try when nothing is certain.

use super::budget::Budget;
use super::endgame::best_finish;
use super::hint::Merit;
use super::lookahead::{best_in_two_moves, seems_dead};
use super::notes::Notes;
use super::odds::Odds;
use super::toss::{Toss, tosses};
use crate::games::mines::rules::Spot;

/// The most that the first two methods may take from a guess's budget. Looking ahead has what they leave.
const WORK_FOR_TOSSES: usize = 300_000;
const WORK_FOR_ENDGAME: usize = 2_400_000;

#[derive(Clone, Copy)]
pub struct Guess {
    pub cell: Spot,
    pub merit: Merit,
}

/// No unknown cell of `notes` is certain. The guess is one of `allowed`, if there are any.
pub fn best_guess(notes: &Notes, odds: &Odds, allowed: &[Spot]) -> Option<Guess> {
    let mut budget = Budget::GAME;
    let tosses = budget.lend(WORK_FOR_TOSSES, |part| tosses(notes, odds, part));
    if let Some(guess) = fifty_fifty(&tosses, allowed) {
        return Some(guess);
    }
    let finish = budget.lend(WORK_FOR_ENDGAME, |part| best_finish(notes, odds, part));
    if let Some(finish) = finish.filter(|finish| allowed.contains(&finish.cell)) {
        return Some(finish);
    }
    let cell = safe_or_tossed(notes, odds, &tosses, allowed)
        .or_else(|| best_in_two_moves(notes, odds, &tosses, allowed, &mut budget))?;
    let merit = Merit::Promising;
    Some(Guess { cell, merit })
}

/// Waiting cannot improve its odds, and its number may help elsewhere.
fn fifty_fifty(tosses: &[Toss], allowed: &[Spot]) -> Option<Guess> {
    let unavoidable = tosses.iter().filter(|toss| toss.is_unavoidable());
    let mut cells = unavoidable.flat_map(|toss| &toss.cells);
    let &cell = cells.find(|cell| allowed.contains(cell))?;
    let merit = Merit::FiftyFifty;
    Some(Guess { cell, merit })
}

/// A cell that has a mine only as part of a 50/50, so that its risk would have to be run anyway.
fn safe_or_tossed(notes: &Notes, odds: &Odds, tosses: &[Toss], allowed: &[Spot]) -> Option<Spot> {
    let cells = tosses.iter().flat_map(|toss| toss.sole_risks(odds));
    let mut useful = cells.filter(|&cell| !seems_dead(notes, odds, cell));
    useful.find(|cell| allowed.contains(cell))
}
