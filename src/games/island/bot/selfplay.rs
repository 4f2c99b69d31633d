//! Whole games between computer players.

use super::{Bot, Level, Market, View};
use crate::Rng;
use crate::games::island::rules::{Game, Island, Moves, Options, Reply, Table};

/// Players who never build could go on for ever.
const MOST_ACTIONS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entrant {
    /// Any legal move, and no trading with other seats.
    Random,
    Bot(Level),
}

/// Plays a game on a random island, with `entrants` in seat order, and returns the table at its end.
pub fn play_game(entrants: &[Entrant], rng: &mut Rng) -> Table {
    let game = Game::new(
        Island::random(false, rng),
        Options::standard(entrants.len() as u8),
    );
    let mut table = Table::new(game, false, rng.fork());
    let view = |(seat, entrant): (_, &Entrant)| {
        matches!(entrant, Entrant::Bot(_)).then(|| View::new(&game, seat))
    };
    let mut views: Vec<View> = game.seats().zip(entrants).filter_map(view).collect();
    let mut moves = Moves::new();
    while let Some(seat) = table
        .waiting_for()
        .filter(|_| table.history().len() < MOST_ACTIONS)
    {
        let seen = table.history().len();
        match (
            entrants[seat.index()],
            views.iter().find(|view| view.seat() == seat),
        ) {
            (Entrant::Bot(level), Some(view)) => {
                let decision = Bot::new(view, level, rng).decide(&Market::at(&table, true));
                decision
                    .carry_out(&mut table)
                    .expect("a bot decides only what is legal");
            }
            _ if table.talks().is_some() => _ = table.reply(Reply::Decline),
            _ => {
                moves.clear();
                table.game().list_moves(&mut moves);
                table.play_unchecked(if let [only] = moves[..] {
                    only
                } else {
                    moves[rng.below(moves.len() as u32) as usize]
                });
            }
        }
        if let Some(&action) = table.history().get(seen) {
            views
                .iter_mut()
                .for_each(|view| _ = view.watch(action, table.game()));
        }
    }
    table
}
