//! Rails on the console. It keeps several tables and games, and the first of them is the current one.

mod desk;
mod help;
mod loading;
mod lobby;
#[cfg(test)]
mod tests;
mod viewport;

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::desk::Desk;
use self::loading::{Loading, NewTable};
use self::lobby::{Entry, Lobby};
use super::boxes::{Library, OWN_ID, Pictures};
use super::formats::{self, session};
use super::table::Table;
use crate::console::{Importer, Keyboard};
use crate::gfx::widgets;
use crate::gfx::{Frame, Label};
use crate::{Context, Game, Input, Page, files};

/// More can be imported, but not started on the console.
const MOST_KEPT: usize = 12;
/// How often the list looks for new files.
const WATCH_TICKS: u32 = 60;
const LIST: &str = "Tables and games";
const RENAME: &str = "Rename";
const DELETE: &str = "Delete";

#[derive(Serialize, Deserialize)]
pub struct Rails {
    current: Kept,
    /// The most recently used is first.
    others: Vec<Kept>,
    #[serde(skip, default = "Pictures::own")]
    pictures: Pictures,
    #[serde(skip)]
    sheet: Option<Sheet>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kept {
    Table(Box<Desk>),
}

/// Something that takes the place of the current table or game.
enum Sheet {
    Lobby(Lobby),
    Loading(Loading),
    Notice(String),
    Renaming(Keyboard),
    Deleting,
}

/// A user's text, cut to fit.
fn shortened(text: &str, most: usize) -> Label {
    let is_long = text.chars().count() > most;
    let end = text.char_indices().nth(most - 2).filter(|_| is_long).map_or(text.len(), |(end, _)| end);
    Label::of(format_args!("{}{}", &text[..end], if is_long { ".." } else { "" }))
}

impl Kept {
    fn name(&self) -> &str {
        match self {
            Self::Table(desk) => &desk.table.name,
        }
    }

    fn rename(&mut self, name: String) {
        match self {
            Self::Table(desk) => desk.table.name = name,
        }
    }

    fn box_id(&self) -> &str {
        match self {
            Self::Table(desk) => &desk.table.box_id,
        }
    }
}

impl Rails {
    pub fn into_current(self) -> Kept {
        self.current
    }

    fn all(&self) -> impl Iterator<Item = &Kept> {
        [&self.current].into_iter().chain(&self.others)
    }

    /// Whether the current table's own pictures are at hand.
    fn is_ready(&self) -> bool {
        self.pictures.kit().id.eq_ignore_ascii_case(self.current.box_id())
    }

    fn show_list(&mut self, cx: &Context) {
        self.sheet = Some(Sheet::Lobby(Lobby::new(self.all(), cx.data_dir())));
    }

    /// Makes it the current one, under a name that no other has.
    fn keep(&mut self, mut kept: Kept, cx: &mut Context) {
        let names = (1..)
            .map(|copy| if copy == 1 { kept.name().to_owned() } else { format!("{} {copy}", kept.name()) });
        let name = names.into_iter().find(|name| self.all().all(|other| other.name() != name));
        kept.rename(name.unwrap_or_default());
        self.others.insert(0, std::mem::replace(&mut self.current, kept));
        cx.save_soon();
    }

    fn take_up(&mut self, cx: &mut Context) {
        let box_id = self.current.box_id().to_owned();
        self.open_box(&box_id, None, cx);
    }

    fn open_box(&mut self, id: &str, new_table: Option<NewTable>, cx: &mut Context) {
        match id {
            OWN_ID => self.opened(Pictures::own(), new_table, cx),
            _ => self.sheet = Some(Sheet::Loading(Loading::start(id, new_table, cx))),
        }
    }

    fn opened(&mut self, pictures: Pictures, new_table: Option<NewTable>, cx: &mut Context) {
        let kit = pictures.kit();
        let session = match new_table {
            Some(NewTable::Empty) => Some(session::blank(&format!("{} table", kit.name), kit)),
            Some(NewTable::With(session)) => Some(session),
            None => None,
        };
        if let Some(session) = session {
            self.keep(Kept::Table(Box::new(Desk::new(Table::of(session, kit), kit))), cx);
        }
        (self.pictures, self.sheet) = (pictures, None);
    }

    fn open_entry(&mut self, entry: Entry, cx: &mut Context) -> Result<(), String> {
        match entry {
            Entry::Kept(index) => {
                if let Some(other) = index.checked_sub(1) {
                    let kept = self.others.remove(other);
                    self.keep(kept, cx);
                }
                self.take_up(cx);
            }
            Entry::Fault(problem) => return Err(problem),
            _ if self.all().count() >= MOST_KEPT => {
                return Err(format!(
                    "{MOST_KEPT} tables and games are kept already. Delete one in its pause menu."
                ));
            }
            Entry::Table { box_id, session } => {
                self.open_box(&box_id, Some(session.map_or(NewTable::Empty, NewTable::With)), cx)
            }
            Entry::File(path) => self.open_file(&path, cx)?,
        }
        Ok(())
    }

    fn open_file(&mut self, path: &Path, cx: &mut Context) -> Result<(), String> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let json = files::json::read_document(path, formats::MEGABYTES);
        let json = json.map_err(|error| error.to_string().replace(&files::name_of(path), &name))?;
        let session = session::read(&json).map_err(|problem| format!("{name}: {problem}"))?;
        let library = Library::scan(cx.data_dir());
        match &library.fitting(&session)[..] {
            several @ [_, _, ..] => {
                self.sheet = Some(Sheet::Lobby(Lobby::of_boxes(
                    several.iter().map(|kit| kit.id.clone()).collect(),
                    &session,
                )));
            }
            _ => self.open_box(&library.only_fit(&session)?.id, Some(NewTable::With(session)), cx),
        }
        Ok(())
    }

    fn press_on_sheet(&mut self, mut sheet: Sheet, input: Input, cx: &mut Context) {
        match (&mut sheet, input) {
            (Sheet::Renaming(keyboard), _) => match keyboard.press(input) {
                Some(name) => {
                    name.into_iter().for_each(|name| self.current.rename(name));
                    cx.save_soon();
                }
                None => self.sheet = Some(sheet),
            },
            (Sheet::Lobby(lobby), Input::Move(direction)) => {
                lobby.step(direction);
                self.sheet = Some(sheet);
            }
            (Sheet::Lobby(lobby), Input::A) => {
                if let Err(problem) = self.open_entry(lobby.chosen(), cx) {
                    self.sheet = Some(Sheet::Notice(problem));
                }
            }
            (Sheet::Deleting, Input::A) => {
                self.current =
                    if self.others.is_empty() { Self::new(cx).current } else { self.others.remove(0) };
                cx.save_soon();
                self.take_up(cx);
            }
            (Sheet::Notice(_), Input::A | Input::B) | (Sheet::Loading(_), Input::B) => self.show_list(cx),
            (_, Input::B) => {}
            _ => self.sheet = Some(sheet),
        }
    }
}

impl Game for Rails {
    const NAME: &str = "rails";
    const TITLE: &str = "Rails";
    const TAGLINE: &str = "Track, trains, stock";
    const ICON: &[u8] = include_bytes!("../../../../assets/rails/icon.png");
    const HELP: &[Page] = help::PAGES;

    fn new(_: &mut Context) -> Self {
        let pictures = Pictures::own();
        let table = Table::of(session::blank("1889 table", pictures.kit()), pictures.kit());
        let current = Kept::Table(Box::new(Desk::new(table, pictures.kit())));
        Self { current, others: Vec::new(), pictures, sheet: None }
    }

    fn loaded(&mut self, cx: &mut Context) {
        self.take_up(cx);
    }

    fn press(&mut self, input: Input, cx: &mut Context) {
        if let Some(sheet) = self.sheet.take() {
            return self.press_on_sheet(sheet, input, cx);
        }
        if !self.is_ready() {
            return self.show_list(cx);
        }
        match &mut self.current {
            Kept::Table(desk) => desk.press(input, &self.pictures, cx),
        }
    }

    fn job_done(&mut self, cx: &mut Context) {
        if let Some(Sheet::Loading(loading)) = &mut self.sheet {
            let new_table = &mut loading.new_table;
            match loading.thinking.take().map(|opened| (opened, new_table.take())) {
                Some((Ok(pictures), new_table)) => self.opened(pictures, new_table, cx),
                Some((Err(problem), _)) => self.sheet = Some(Sheet::Notice(problem)),
                None => {}
            }
        }
    }

    fn next_tick(&self) -> Option<u32> {
        match &self.sheet {
            Some(Sheet::Loading(loading)) => Some(loading.thinking.next_tick()),
            Some(Sheet::Lobby(_)) => Some(WATCH_TICKS),
            _ => None,
        }
    }

    fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        match &mut self.sheet {
            Some(Sheet::Loading(loading)) => loading.thinking.tick(elapsed),
            Some(Sheet::Lobby(lobby)) => {
                lobby.refresh([&self.current].into_iter().chain(&self.others), cx.data_dir())
            }
            _ => {}
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let ask = |frame: &mut Frame, title, message: &str, a, b| {
            widgets::page(frame, Self::TITLE, "");
            widgets::dialog(frame, title, message);
            widgets::hint_bar(frame, a, b);
        };
        match (&self.sheet, &self.current) {
            (Some(Sheet::Lobby(lobby)), _) => lobby.draw(frame),
            (Some(Sheet::Loading(loading)), _) => loading.draw(frame),
            (Some(Sheet::Renaming(keyboard)), _) => keyboard.draw(frame, RENAME),
            (Some(Sheet::Notice(problem)), _) => {
                ask(frame, "It cannot be opened", &problem.chars().take(200).collect::<String>(), "OK", "")
            }
            (Some(Sheet::Deleting), kept) => {
                ask(frame, "Delete for good?", &shortened(kept.name(), 30), "Delete", "Keep")
            }
            (None, kept) if !self.is_ready() => {
                ask(frame, "Its box is not open", &shortened(kept.box_id(), 30), LIST, "")
            }
            (None, Kept::Table(desk)) => desk.draw(frame, &self.pictures),
        }
    }

    fn new_game(&mut self, cx: &mut Context) {
        self.show_list(cx);
    }

    fn pause_items(&self) -> Vec<&'static str> {
        vec![LIST, RENAME, DELETE]
    }

    fn pause_item(&mut self, item: &str, cx: &mut Context) {
        match item {
            RENAME => self.sheet = Some(Sheet::Renaming(Keyboard::new(self.current.name()))),
            DELETE => self.sheet = Some(Sheet::Deleting),
            _ => self.show_list(cx),
        }
    }

    fn screen_name(&self) -> &'static str {
        match (&self.sheet, &self.current) {
            (Some(Sheet::Lobby(_)), _) => "rails-list",
            (Some(Sheet::Loading(_)), _) => "rails-loading",
            (Some(Sheet::Renaming(_)), _) => "rails-name",
            (Some(Sheet::Notice(_) | Sheet::Deleting), _) => "rails-notice",
            (None, _) if !self.is_ready() => "rails-notice",
            (None, Kept::Table(desk)) => desk.screen_name(),
        }
    }

    fn summary(&self) -> Value {
        match &self.current {
            Kept::Table(desk) => desk.summary(),
        }
    }
}

impl Importer for Rails {
    type Parcel = Kept;

    fn receive(&mut self, kept: Kept, cx: &mut Context) {
        self.keep(kept, cx);
        self.take_up(cx);
    }
}
