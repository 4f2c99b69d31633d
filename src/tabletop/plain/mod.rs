//! Games in which one seat moves at a time, and that bring only their rules and a picture. Makers' games in Rust and
//! in Lua both come this way.

mod bot;
mod game;
mod position;
mod screens;
#[cfg(test)]
mod tests;

pub use game::TableGame;

use super::rules::Data;
use crate::console::HelpPage;
use crate::gfx::Frame;
use crate::{Context, Input, Rng};

/// A game of random moves that lasts longer counts as a draw.
pub const LONGEST_PLAY_OUT: u32 = 300;

/// A position. [`table::Rules`](crate::table::Rules) describes most of this.
pub trait Plain: Data {
    type Move: Data + PartialEq;
    /// What one screen keeps to itself.
    type Cursor: Default;

    const NAME: &'static str;
    const TITLE: &'static str;
    const TAGLINE: &'static str;
    const ICON: &'static [u8];
    const HELP: &'static [HelpPage];
    /// How many moves the strongest computer player tries out for one decision.
    const WORK: u32;

    fn opening(seats: usize, cx: &mut Context) -> Self;

    fn screen_name(&self) -> &'static str;

    fn seat_names(&self) -> Vec<String>;

    fn has_secrets(&self) -> bool;

    fn turn(&self) -> Option<usize>;

    fn moves(&self) -> Vec<Self::Move>;

    fn apply(&mut self, play: &Self::Move, luck: &mut Rng);

    fn winner(&self) -> Option<usize>;

    fn disguise(&mut self, seat: Option<usize>, luck: &mut Rng);

    /// Plays random moves to the end.
    fn play_out(mut self, rng: &mut Rng) -> PlayOut {
        let mut moves = 0;
        while self.turn().is_some() {
            let play = rng.choose(&self.moves()).cloned();
            let Some(play) = play.filter(|_| moves < LONGEST_PLAY_OUT) else {
                return PlayOut {
                    winner: None,
                    moves,
                };
            };
            self.apply(&play, rng);
            moves += 1;
        }
        let winner = self.winner();
        PlayOut { winner, moves }
    }

    fn press(&self, cursor: &mut Self::Cursor, input: Input) -> Answer<Self::Move>;

    fn draw(&self, cursor: &Self::Cursor, frame: &mut Frame, you: Option<usize>);

    fn suggest(&self, cursor: &mut Self::Cursor, play: &Self::Move);
}

pub struct PlayOut {
    pub winner: Option<usize>,
    pub moves: u32,
}

/// What came of a press.
pub enum Answer<Move> {
    Stay,
    /// Something else is on the screen now, so a second tap may be a stray one.
    NewPage,
    Play(Move),
}
