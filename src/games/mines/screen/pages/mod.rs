//! Mines' pages. Each reads the [`Table`], and answers with a [`Wish`].

mod blast;
mod ending;
mod hint;
mod making;
mod overview;
mod playing;
mod setup;
mod statistics;

pub use blast::Blast;
pub use ending::Ending;
pub use hint::{HintPage, Pondering};
pub use making::Making;
pub use overview::Overview;
pub use playing::Playing;
pub use setup::Setup;
pub use statistics::records_page;

use super::table::Table;
use crate::Input;
use crate::console::pages::{self, Host};
use crate::games::mines::records::Level;
use crate::games::mines::rules::{Layout, Move, Spot};
use crate::games::mines::solver::Hint;
use crate::grid::Direction;

/// The name of every page that shows the plain board.
const BOARD_SCREEN: &str = "mines";

pub struct MinesScreens;

impl Host for MinesScreens {
    type View<'a> = Table;
    type Wish = Wish;
    /// The hint on offer. It is not saved: only a script's `state` reads it.
    type Draft = Hint;
}

type Reply = pages::Reply<MinesScreens>;

pub enum Wish {
    MoveCursor(Direction),
    /// Put the cursor on this cell.
    Jump(Spot),
    Play(Move),
    /// Lay the mines round this first click, and open it.
    LayMines(Spot),
    /// The same, but make the board a classic one.
    LayClassicMines(Spot),
    /// The wait for a layout round this first click is over.
    UseLayout(Spot, Layout),
    AskForHint,
    ShowHint(Hint),
    Follow(Hint),
    Undo,
    /// Show every mine of a lost game, which ends the offer to undo.
    Reveal,
    Start(Level),
    SetUp,
    ShowStatistics,
    ShowOverview,
    ShowBoard,
    ShowBoardAt(Spot),
    ShowOdds,
    HideOdds,
}

/// While a job runs, the player can look around or give up waiting.
fn press_while_waiting(input: Input) -> Reply {
    match input {
        Input::Move(direction) => Reply::Wish(Wish::MoveCursor(direction)),
        Input::A => Reply::Stay,
        Input::B => Reply::Close,
    }
}
