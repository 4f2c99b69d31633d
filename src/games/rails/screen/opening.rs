//! Starting, opening and switching between tables and games.

use std::path::Path;
use std::sync::Arc;

use super::contents::{Contents, ContentsError, read_file};
use super::game::{self, Choices};
use super::loading::{Loading, NewTable, Opened};
use super::lobby::{Entry, Lobby};
use super::{
    Kept, KeptGame, KeptTable, NAME_IN_DIALOG, NOTICE_SCREEN, Order, Rails, own_pictures,
    shortened, title_to_play,
};
use crate::console::pages::{AnyPage, Page, Question};
use crate::console::{Importer, saves};
use crate::games::rails::boxes::{BoxError, FitError, Library, OWN_ID};
use crate::games::rails::rules::Record;
use crate::games::rails::table::{Misfit, Session, Table};
use crate::tabletop::{Occupant, Speed};
use crate::{Context, Game};

const WELCOME_SCREEN: &str = "rails-welcome";
/// More can be imported, but not started on the console.
const MOST_KEPT: usize = 12;
/// As much as a dialog holds.
const LONGEST_NOTICE: usize = 200;

/// Why something in the list cannot be opened.
#[derive(Debug, thiserror::Error)]
enum OpenError {
    #[error("{MOST_KEPT} tables and games can be kept. Delete some, each in its pause menu.")]
    TooMany,
    #[error("The save has no room for it. Delete a table or a game, in its pause menu.")]
    NoRoom,
    #[error("{file}: {cause}")]
    BadFile { file: String, cause: ContentsError },
    #[error("{}", .0.brief())]
    BadBox(#[from] BoxError),
    /// The same for a box that the list already shows as bad.
    #[error("{}", .0.brief())]
    ListedAsBad(Arc<BoxError>),
    #[error("Its box has changed. {0}")]
    BoxChanged(#[from] Misfit),
    #[error(transparent)]
    NoFit(#[from] FitError),
}

impl Rails {
    pub(super) fn close_pages(&mut self, cx: &Context) {
        self.pages.close_down_to(0, cx.guard());
    }

    fn show_only(&mut self, page: impl Page<Self> + 'static, cx: &Context) {
        let page: AnyPage<Self> = Box::new(page);
        self.pages.reset([page], cx.guard());
    }

    pub(super) fn show_list(&mut self, row: usize, cx: &Context) {
        self.show_only(Lobby::new(self.all(), row, cx), cx);
    }

    /// The list lies under it.
    fn show_problem(&mut self, error: &OpenError, cx: &Context) {
        let message: String = error.to_string().chars().take(LONGEST_NOTICE).collect();
        let notice = Question::notice(NOTICE_SCREEN, "It cannot be opened", message)
            .on_empty_page(Self::TITLE);
        self.show_list(0, cx);
        self.pages.open(notice, cx.guard());
    }

    fn is_full(&self) -> bool {
        self.all().count() >= MOST_KEPT
    }

    /// Puts the current one in the list, and gives the new one a name that no other has.
    pub(super) fn make_current(&mut self, kept: Kept, cx: &mut Context) {
        let mut old = std::mem::replace(&mut self.current, kept);
        old.put_down();
        if old.is_worth_keeping() {
            self.others.push_front(old);
        }
        self.current.rename(self.free_name(self.current.name()));
        cx.save_soon();
    }

    fn free_name(&self, wanted: &str) -> String {
        let is_taken = |name: &str| self.others.iter().any(|other| other.name() == name);
        let mut name = wanted.to_owned();
        let mut copy = 1;
        while is_taken(&name) {
            copy += 1;
            name = format!("{wanted} {copy}");
        }
        name
    }

    pub(super) fn offer_guided_game(&mut self, cx: &Context) {
        let message = "A short guided game shows you how to run a railway, one idea at a time.";
        let question = Question::notice(WELCOME_SCREEN, "New to Rails?", message)
            .asking("Teach me", Order::Start(game::guided()), "Just play")
            .on_empty_page(Self::TITLE);
        self.pages.open(question, cx.guard());
    }

    /// Someone who asks for a hint about the game under the offer means to play that one.
    pub(super) fn decline_guided_game(&mut self, cx: &Context) {
        if self.pages.name(&()) == Some(WELCOME_SCREEN) {
            self.close_pages(cx);
        }
    }

    pub(super) fn add(&mut self, game: Box<KeptGame>, cx: &mut Context) {
        if self.is_full() {
            self.show_problem(&OpenError::TooMany, cx);
        } else {
            self.receive(Kept::Game(game), cx);
        }
    }

    /// The current game is lost only if the list has no room for it.
    pub(super) fn ask_or_start(&mut self, choices: Choices, cx: &mut Context) {
        if !self.is_full() || !self.current.is_worth_keeping() {
            return self.start(&choices, cx);
        }
        let name = shortened(self.current.name(), NAME_IN_DIALOG);
        let message = format!("No more can be kept, so \"{name}\" will be lost.");
        let question = Question::notice(NOTICE_SCREEN, "Replace this game?", message)
            .asking("Replace", Order::Replace(choices), "Back")
            .on_empty_page("New game");
        self.pages.open(question, cx.guard());
    }

    pub(super) fn start(&mut self, choices: &Choices, cx: &mut Context) {
        if self.is_full() {
            // The new game takes the place of the current one.
            self.current = self.others.remove(0);
        }
        self.make_current(Kept::new_game(choices, cx.rng()), cx);
        self.take_up(cx);
    }

    pub(super) fn delete_current(&mut self, cx: &mut Context) {
        self.current = if self.others.is_empty() {
            Kept::new_game(&Choices::default(), cx.rng())
        } else {
            self.others.remove(0)
        };
        cx.save_soon();
        self.take_up(cx);
    }

    /// Puts the current table or game on the screen.
    pub(super) fn take_up(&mut self, cx: &mut Context) {
        let box_id = self.current.box_id().to_owned();
        // Those of the last table may be of another box with the same id.
        if self.pictures.title().is_none() {
            self.pictures = own_pictures();
        }
        self.open_box(&box_id, None, cx);
    }

    fn open_box(&mut self, id: &str, new_table: Option<NewTable>, cx: &mut Context) {
        if id == OWN_ID {
            let pictures = Ok(own_pictures());
            return self.show(
                Opened {
                    pictures,
                    new_table,
                },
                cx,
            );
        }
        let reopened = self.current.table().filter(|_| new_table.is_none());
        let edition = reopened.and_then(|table| table.edition.clone());
        let loading = Loading::start(id, edition, new_table, cx);
        self.show_only(loading, cx);
    }

    /// Goes on from a box that has been opened.
    pub(super) fn show(&mut self, opened: Opened, cx: &mut Context) {
        if let Err(error) = self.try_to_show(opened, cx) {
            self.show_problem(&error, cx);
        }
    }

    fn try_to_show(&mut self, opened: Opened, cx: &mut Context) -> Result<(), OpenError> {
        let pictures = opened.pictures?;
        let game_box = pictures.game_box();
        if let Some(new_table) = opened.new_table {
            let table = Table::of(new_table.session(game_box), game_box);
            let kept = KeptTable::new(table, game_box);
            self.make_current(Kept::Table(Box::new(kept)), cx);
        }
        self.close_pages(cx);
        match &mut self.current {
            Kept::Game(game) => game.sitting.take_up(cx),
            Kept::Table(kept) => {
                kept.table.session().check_pieces(game_box)?;
                kept.table.pin_to(game_box);
            }
        }
        self.pictures = pictures;
        Ok(())
    }

    pub(super) fn open(&mut self, entry: Entry, cx: &mut Context) {
        if let Err(error) = self.try_to_open(entry, cx) {
            self.show_problem(&error, cx);
        }
    }

    fn try_to_open(&mut self, entry: Entry, cx: &mut Context) -> Result<(), OpenError> {
        match entry {
            Entry::Kept(index) => self.resume(index, cx),
            Entry::Fault(fault) => return Err(OpenError::ListedAsBad(fault)),
            // A new game can take the place of the current one.
            Entry::NewGame if self.current.game().is_some() || !self.is_full() => {
                self.show_set_up(cx)
            }
            Entry::Table { box_id, session } if !self.is_full() => {
                let new_table = session.map_or(NewTable::Empty, NewTable::With);
                self.open_box(&box_id, Some(new_table), cx);
            }
            Entry::File(path) if !self.is_full() => self.open_file(&path, cx)?,
            Entry::NewGame | Entry::Table { .. } | Entry::File(_) => {
                return Err(OpenError::TooMany);
            }
        }
        Ok(())
    }

    /// `index` counts the current one as 0.
    fn resume(&mut self, index: usize, cx: &mut Context) {
        if let Some(other) = index.checked_sub(1) {
            let kept = self.others.remove(other);
            self.make_current(kept, cx);
        }
        self.take_up(cx);
    }

    fn show_set_up(&mut self, cx: &Context) {
        let latest = self.all().find_map(Kept::game).map(KeptGame::choices);
        self.show_only(game::set_up(latest.unwrap_or_default(), self.is_full()), cx);
    }

    fn open_file(&mut self, path: &Path, cx: &mut Context) -> Result<(), OpenError> {
        let contents = read_file(path).map_err(|cause| OpenError::BadFile {
            file: path.file_name().unwrap_or_default().display().to_string(),
            cause,
        })?;
        match contents {
            Contents::Log(record) => self.open_log(*record, cx),
            Contents::Session(session) => self.open_session(session, cx),
        }
    }

    fn open_log(&mut self, record: Record, cx: &mut Context) -> Result<(), OpenError> {
        self.check_room(&record)?;
        let people = vec![Occupant::Person; record.position().setup.players.len()];
        let game = KeptGame::new(record, people, cx.rng().fork(), Speed::default());
        self.receive(Kept::Game(Box::new(game)), cx);
        Ok(())
    }

    fn open_session(&mut self, session: Session, cx: &mut Context) -> Result<(), OpenError> {
        // A table holds its first position too.
        self.check_room(&[&session, &session])?;
        let library = Library::scan(cx.data_dir(), title_to_play());
        let fitting = library.fitting(&session);
        if fitting.len() > 1 {
            self.show_only(Lobby::of_boxes(&fitting, &session), cx);
        } else {
            let game_box = library.only_fit(&session)?;
            self.open_box(&game_box.id, Some(NewTable::With(session)), cx);
        }
        Ok(())
    }

    fn check_room(&self, added: &impl serde::Serialize) -> Result<(), OpenError> {
        if saves::has_room_for(&(self, added)) {
            Ok(())
        } else {
            Err(OpenError::NoRoom)
        }
    }
}
