//! Games of turns. Give the [`Rules`] and a [`Page`], and get seats, computer players, hints, undo, saves and guests
//! on their own phones. `examples/boxes.rs` is a whole game.
//!
//! ```no_run
//! use tiledeck::gfx::{Frame, widgets};
//! use tiledeck::table::{self, Page, Reply, Rules};
//! use tiledeck::{Input, Rng};
//!
//! #[derive(Clone, serde::Serialize, serde::Deserialize)]
//! struct Nim {
//!     sticks: u8,
//!     next: usize,
//! }
//!
//! impl Rules for Nim {
//!     type Move = u8;
//!     type Page = Heap;
//!     const NAME: &str = "nim";
//!     const TITLE: &str = "Nim";
//!     const ICON: &[u8] = include_bytes!("../../examples/boxes.png");
//!     const HELP: &[tiledeck::Page] = &[tiledeck::Page::new("Nim", "Take the last stick.")];
//!     const SEATS: &[&str] = &["North", "South"];
//!
//!     fn new(_seats: usize, _: &mut Rng) -> Self {
//!         Self { sticks: 13, next: 0 }
//!     }
//!     fn turn(&self) -> Option<usize> {
//!         (self.sticks > 0).then_some(self.next)
//!     }
//!     fn moves(&self) -> Vec<u8> {
//!         (1..=self.sticks.min(2)).collect()
//!     }
//!     fn apply(&mut self, taken: &u8, _: &mut Rng) {
//!         self.sticks -= taken;
//!         self.next = 1 - self.next;
//!     }
//!     fn winner(&self) -> Option<usize> {
//!         Some(1 - self.next)
//!     }
//! }
//!
//! #[derive(Default)]
//! struct Heap;
//!
//! impl Page<Nim> for Heap {
//!     fn press(&mut self, input: Input, _: &Nim) -> Reply<Nim> {
//!         match input {
//!             Input::A => Reply::Play(1),
//!             Input::B => Reply::Play(2),
//!             Input::Move(_) => Reply::Stay,
//!         }
//!     }
//!     fn draw(&self, frame: &mut Frame, nim: &Nim, _you: Option<usize>) {
//!         widgets::dialog(frame, "Sticks", &nim.sticks.to_string());
//!         widgets::hint_bar(frame, "Take 1", "Take 2");
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     tiledeck::run([table::cartridge::<Nim>()])
//! }
//! ```

mod made;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::gfx::Frame;
use crate::tabletop::plain::TableGame;
use crate::{Cartridge, Input, Rng};

/// A position in a game. It is the save, and it must depend on nothing but its moves and the `Rng` that it is lent.
/// Seats count from 0.
pub trait Rules: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What a player can do on their turn.
    type Move: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// The page that each screen at the table starts with.
    type Page: Page<Self> + Default + 'static;

    /// As [`Game::NAME`](crate::Game::NAME).
    const NAME: &'static str;
    /// As [`Game::TITLE`](crate::Game::TITLE).
    const TITLE: &'static str;
    /// As [`Game::TAGLINE`](crate::Game::TAGLINE).
    const TAGLINE: &'static str = "";
    /// As [`Game::ICON`](crate::Game::ICON).
    const ICON: &'static [u8];
    /// As [`Game::HELP`](crate::Game::HELP).
    const HELP: &'static [crate::Page];
    /// A name for each of two to six seats. A game is played with the first two, or more.
    const SEATS: &'static [&'static str];
    /// Whether [`Rules::disguise`] has anything to hide. If so there is no undo, and a shared screen is covered
    /// between turns.
    const HAS_SECRETS: bool = false;

    /// The position before the first move.
    fn new(seats: usize, luck: &mut Rng) -> Self;

    /// The seat that is to move, or `None` once the game is over.
    fn turn(&self) -> Option<usize>;

    /// What that seat may do: at least one move. No other is ever applied.
    fn moves(&self) -> Vec<Self::Move>;

    /// Makes a move. One that draws on `luck` cannot be undone.
    fn apply(&mut self, play: &Self::Move, luck: &mut Rng);

    /// Asked only once the game is over. `None` is a draw.
    fn winner(&self) -> Option<usize>;

    /// Deals again, at random, all that `seat` may not see. Pages and computer players get only a disguised copy.
    /// With no seat, it is for a bystander.
    fn disguise(&mut self, _seat: Option<usize>, _luck: &mut Rng) {}
}

/// One screen of a game, with its cursor. Every screen at the table has its own, and none is saved.
pub trait Page<R: Rules> {
    /// Handles a press, on anybody's turn.
    fn press(&mut self, input: Input, game: &R) -> Reply<R>;

    /// Draws all but the title bar, which says whose turn it is. `you` is the seat that is looking.
    fn draw(&self, frame: &mut Frame, game: &R, you: Option<usize>);

    /// Shows the move that a hint found, as by putting the cursor on it.
    fn suggest(&mut self, _play: &R::Move, _game: &R) {}
}

/// What a [`Page`] wants.
#[non_exhaustive]
pub enum Reply<R: Rules> {
    /// Nothing more.
    Stay,
    /// Make this move, and close all but the first page. It is refused if it is illegal, or out of turn.
    Play(R::Move),
    /// Show another page until it closes.
    Open(Box<dyn Page<R>>),
    /// Go back to the page before.
    Close,
}

/// The game `R`, ready to be given to [`run`](crate::run).
pub fn cartridge<R: Rules>() -> Cartridge {
    Cartridge::of::<TableGame<R>>().hosting::<TableGame<R>>()
}
