//! The free table, which works as BOARD18's does: it knows pictures and positions, and no rules.

mod apply;
mod fit;
mod game_box;
mod geometry;
mod moves;
mod session;
mod stack;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::fit::Misfit;
pub use self::game_box::{Edition, GameBox, Kind, Piece, Sprite, Supply, Tray};
pub use self::geometry::{Lattice, Layout, Pixel, Surface};
pub use self::moves::{Move, Refusal};
pub use self::session::{Count, Session, Tile, Token};
pub use self::stack::Restack;

/// How far back undo reaches.
const MOST_MOVES: usize = 200;
pub const MOST_SNAPSHOTS: usize = 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct Table {
    pub name: String,
    pub box_id: String,
    /// `None` on the built-in box, and until a table from an older save is opened.
    pub edition: Option<Edition>,
    session: Session,
    /// The position before the oldest of `moves`.
    start: Session,
    moves: Vec<Move>,
    /// How many of `moves` lead to `session`. The rest can be redone.
    done: usize,
    pub snapshots: Vec<(String, Session)>,
}

impl Table {
    pub fn of(session: Session, game_box: &GameBox) -> Self {
        Self {
            name: session.name().unwrap_or(&game_box.name).to_owned(),
            box_id: game_box.id.clone(),
            edition: game_box.edition(),
            start: session.clone(),
            session,
            moves: Vec::new(),
            done: 0,
            snapshots: Vec::new(),
        }
    }

    /// Notes the box that the table has been opened with, as it is now.
    pub fn pin_to(&mut self, game_box: &GameBox) {
        self.box_id.clone_from(&game_box.id);
        self.edition = game_box.edition();
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn play(&mut self, play: Move, game_box: &GameBox) -> Result<(), Refusal> {
        self.session.apply(&play, game_box)?;
        self.moves.truncate(self.done);
        self.moves.push(play);
        if self.moves.len() > MOST_MOVES {
            // Here and below, a move that worked once is refused only if the box has since been changed.
            let _ = self.start.apply(&self.moves.remove(0), game_box);
        }
        self.done = self.moves.len();
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.moves.len()
    }

    pub fn undo(&mut self, game_box: &GameBox) {
        self.go_to(self.done.saturating_sub(1), game_box);
    }

    pub fn redo(&mut self, game_box: &GameBox) {
        self.go_to(self.moves.len().min(self.done + 1), game_box);
    }

    fn go_to(&mut self, done: usize, game_box: &GameBox) {
        self.done = done;
        self.session = self.start.clone();
        for play in self.moves.iter().take(done) {
            let _ = self.session.apply(play, game_box);
        }
    }
}
