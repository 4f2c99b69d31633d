//! Whole games between computer players.

use super::Level;
use crate::Rng;
use crate::games::island::rules::{Game, Island, Options, Table};
use crate::tabletop::{Entry, selfplay};

/// Plays a game on a random island, and returns the table at its end. `levels` are in seat order, and a seat
/// with none plays at random. `see` gets each move with the table after it.
pub fn play_game(
    levels: &[Option<Level>],
    rng: &mut Rng,
    see: impl FnMut(&Entry<Table>, &Table),
) -> Table {
    let options = Options::standard(levels.len() as u8);
    let mut table = Table::new(Game::new(Island::random(false, rng), options));
    let mut chance = rng.fork();
    let mut players = selfplay::seat_players(&table, levels);
    selfplay::play_out(&mut table, &mut players, &mut chance, rng, see);
    table
}

/// Each action of a game among four Normals, with the game as it was before it.
#[cfg(test)]
pub fn history_of_normals(seed: u64) -> Vec<(Game, crate::games::island::rules::Action)> {
    let mut history = Vec::new();
    let mut before = None::<Table>;
    let record = |entry: &Entry<Table>, after: &Table| {
        let empty_table = || Table::new(Game::new(after.game.island, after.game.options));
        let table = before.replace(after.clone()).unwrap_or_else(empty_table);
        if let Some(action) = table.action_of(entry) {
            history.push((table.game, action));
        }
    };
    play_game(&[Some(Level::Normal); 4], &mut Rng::new(seed), record);
    history
}
