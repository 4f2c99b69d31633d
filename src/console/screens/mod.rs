//! The console's own pages.

mod battery;
mod button_test;
mod guests;
mod launcher;
mod levels;
mod pause;
mod reader;
mod remap;
mod settings;
mod test_card;

#[cfg(feature = "link")]
pub use guests::Seats;
pub use guests::{KNOCK_SCREEN, Knock, draw_strip, lobby};
pub use launcher::Launcher;
pub use pause::Pause;
pub use reader::Reader;

use super::Settings;
use super::cartridge::Call;
use super::guests::VisitorId;
use super::pages::{AnyPage, Host, Question};
use super::seats::Level;
use super::shelf::{Services, Slot};

/// The console, as its own pages know it.
pub struct Shell;

impl Host for Shell {
    type View<'a> = View<'a>;
    type Wish = Request;
    type Draft = ();
}

/// What a page can read of the console.
pub struct View<'a> {
    pub slots: &'a [Slot],
    pub services: &'a Services,
    /// Why saving fails, for as long as it does.
    pub save_fault: Option<&'a str>,
}

/// What a page can ask of the console.
pub enum Request {
    /// Remember that the launcher is on this game.
    Select(usize),
    Play(usize),
    /// Go back to the game, and tell it this.
    Resume(Call<'static>),
    Launcher,
    Settings(Settings),
    Open(AnyPage<Shell>),
    /// Make no sound for this press.
    #[cfg_attr(
        not(feature = "link"),
        expect(dead_code, reason = "only a guest's presses sound elsewhere")
    )]
    Hush,
    AnswerKnock(VisitorId, bool),
    /// To a computer player, or else to the next guest who comes.
    GiveSeatAway(usize, Option<Level>),
    Quit,
}

/// The question before *Quit* or *Power off*.
fn ask_before_leaving(view: &View) -> Question<Shell> {
    let label = view.services.quit_label;
    let message = match view.save_fault {
        Some(fault) => format!("{fault}. Your latest moves would be lost."),
        None => "Your games are saved, and will open where you left them.".to_owned(),
    };
    Question::notice("quit", format!("{label}?"), message)
        .asking(label, Request::Quit, "Stay")
        .on_empty_page("tiledeck")
}

/// For a game that leaves *New game* to the console.
pub fn ask_before_new_game() -> Question<Shell> {
    let start = Request::Resume(Call::NewGameAgreed);
    Question::before_losing_game("new-game", start).on_empty_page("New game")
}
