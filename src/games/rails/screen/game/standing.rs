//! Where a game stands, for the launcher, and what it scores in the records.

use crate::games::rails::formats::state::round_name;
use crate::games::rails::rules::{Position, Seat};
use crate::gfx::font::shortened;
use crate::tabletop::{Match, Rules, Scored};

/// As much of a player's name as leaves room for the round.
const LONGEST_NAME: usize = 7;

impl Scored for Position {
    const BEST_SCORE: &str = "Best worth";

    fn final_score(&self, seat: Seat) -> i32 {
        self.game.worth(seat)
    }
}

pub fn of(game: &Match<Position>) -> String {
    let position = game.record().position();
    let name = |seat: Seat| shortened(&position.setup.players[seat.index()].name, LONGEST_NAME);
    let round = round_name(&position.game);
    match (position.winner(), position.may_act().next()) {
        (Some(winner), _) => format!("{} won, ¥{}", name(winner), position.game.worth(winner)),
        (None, Some(next)) if game.hosts() == [next] => format!("Your turn, {round}"),
        (None, Some(next)) => format!("{} next, {round}", name(next)),
        (None, None) => round,
    }
}
