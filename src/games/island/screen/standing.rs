//! Where a game stands, for the launcher, and what it scores in the records.

use super::tiles::livery;
use crate::games::island::rules::{Seat, Table};
use crate::tabletop::{Match, Rules, Scored};

impl Scored for Table {
    const BEST_SCORE: &str = "Most points";

    fn final_score(&self, seat: Seat) -> i32 {
        self.game.points(seat).into()
    }
}

/// Point cards are counted only for someone who has the handheld to themselves.
pub fn of(game: &Match<Table>) -> String {
    let table = game.record().position();
    let state = &table.game;
    let goal = state.options.points_to_win;
    let next = table.may_act().next().unwrap_or(state.turn);
    match (&game.hosts()[..], table.winner()) {
        (&[you], Some(winner)) if winner == you => "You won".to_owned(),
        (_, Some(winner)) => format!("{} won", livery(winner).name),
        (&[you], None) if next == you => format!("Your turn, {}/{goal} pts", state.points(you)),
        (&[you], None) => format!("You have {}/{goal} pts", state.points(you)),
        (_, None) => {
            let shown = state.shown_points(next);
            format!("{} next, {shown}/{goal}", livery(next).name)
        }
    }
}
