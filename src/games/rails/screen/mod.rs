//! Rails on the console. It keeps several tables and games, and the first of them is the current one.

mod desk;
mod help;
mod loading;
mod lobby;
mod opening;
mod play;
#[cfg(test)]
mod tests;
mod viewport;

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::desk::Desk;
use self::loading::Loading;
use self::lobby::{Entry, Lobby};
use self::play::Choices;
pub use self::play::Play;
use super::boxes::{OWN_ID, Pictures};
use super::formats::position;
use super::table::Table;
use crate::console::{Importer, Keyboard};
use crate::games::saved_list::SavedList;
use crate::gfx::font::transliterated;
use crate::gfx::widgets;
use crate::gfx::{Frame, Label};
use crate::{Context, Game, Input, Job, Page};

/// More can be imported, but not started on the console.
const MOST_KEPT: usize = 12;
/// How often the list looks for new files.
const WATCH_TICKS: u32 = 60;
const LIST: &str = "Tables and games";
const TRY: &str = "Try on a free table";
const RENAME: &str = "Rename";
const DELETE: &str = "Delete";

#[derive(Serialize, Deserialize)]
pub struct Rails {
    current: Kept,
    /// The most recently used is first.
    others: SavedList<Kept>,
    #[serde(skip, default = "Pictures::own")]
    pictures: Pictures,
    #[serde(skip)]
    art: Option<Job<()>>,
    #[serde(skip)]
    sheet: Option<Sheet>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kept {
    Table(Box<Desk>),
    Game(Box<Play>),
}

/// Something that takes the place of the current table or game.
enum Sheet {
    Lobby(Lobby),
    Setup(Choices),
    Loading(Loading),
    Notice(String),
    Renaming(Keyboard),
    Deleting,
}

/// A user's text in letters that can be drawn, cut to fit.
fn shortened(text: &str, most: usize) -> Label {
    const DOTS: &str = "..";
    let is_long = transliterated(text).nth(most).is_some();
    let mut label = Label::default();
    for letter in transliterated(text).take(if is_long { most - DOTS.len() } else { most }) {
        let _ = label.write_char(letter);
    }
    Label::of(format_args!("{label}{}", if is_long { DOTS } else { "" }))
}

impl Kept {
    fn name(&self) -> &str {
        match self {
            Self::Table(desk) => &desk.table.name,
            Self::Game(play) => &play.name,
        }
    }

    fn rename(&mut self, name: String) {
        match self {
            Self::Table(desk) => desk.table.name = name,
            Self::Game(play) => play.name = name,
        }
    }

    fn box_id(&self) -> &str {
        match self {
            Self::Table(desk) => &desk.table.box_id,
            Self::Game(_) => OWN_ID,
        }
    }
}

impl Rails {
    pub fn into_current(self) -> Kept {
        self.current
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.all().filter_map(|kept| {
            if let Kept::Table(desk) = kept {
                Some(&desk.table)
            } else {
                None
            }
        })
    }

    fn all(&self) -> impl Iterator<Item = &Kept> {
        [&self.current].into_iter().chain(self.others.iter())
    }

    fn is_full(&self) -> bool {
        self.all().count() >= MOST_KEPT
    }

    /// Whether the current table's own pictures are at hand.
    fn is_ready(&self) -> bool {
        self.pictures
            .kit()
            .id
            .eq_ignore_ascii_case(self.current.box_id())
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
            (Sheet::Lobby(lobby), Input::A) => self.choose(lobby.chosen(), cx),
            (Sheet::Setup(choices), Input::Move(direction)) => {
                choices.step(direction);
                self.sheet = Some(sheet);
            }
            (Sheet::Setup(choices), Input::A) => {
                if self.is_full() {
                    // The new game takes the place of the current one.
                    self.current = self.others.remove(0);
                }
                self.receive(Kept::Game(Box::new(choices.start(cx.rng()))), cx);
            }
            (Sheet::Deleting, Input::A) => {
                self.current = if self.others.is_empty() {
                    Self::new(cx).current
                } else {
                    self.others.remove(0)
                };
                cx.save_soon();
                self.take_up(cx);
            }
            (Sheet::Notice(_), Input::A | Input::B) | (Sheet::Loading(_), Input::B) => {
                self.show_list(cx)
            }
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

    fn new(cx: &mut Context) -> Self {
        let current = Kept::Game(Box::new(Choices::default().start(cx.rng())));
        let mut rails = Self {
            current,
            others: SavedList::default(),
            pictures: Pictures::own(),
            art: None,
            sheet: None,
        };
        rails.take_up(cx);
        rails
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
            Kept::Table(desk) => desk.press(input, &self.pictures, &self.others, cx),
            Kept::Game(play) if play.shows_score() && input == Input::A => self.new_game(cx),
            Kept::Game(play) => play.press(input, self.pictures.kit(), cx),
        }
    }

    fn hint(&mut self, cx: &mut Context) {
        match (&self.sheet, &mut self.current) {
            (None, Kept::Game(play)) => play.hint(self.pictures.kit(), cx),
            _ => cx.show_help(),
        }
    }

    fn job_done(&mut self, cx: &mut Context) {
        if let (true, Kept::Game(play)) = (self.pictures.is_own(), &mut self.current) {
            play.job_done(self.pictures.kit(), cx);
        }
        if let Some(Sheet::Loading(loading)) = &mut self.sheet {
            let new_table = &mut loading.new_table;
            match loading
                .thinking
                .take()
                .map(|opened| (opened, new_table.take()))
            {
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
            Some(_) => None,
            None => {
                if let Kept::Game(play) = &self.current {
                    play.next_tick()
                } else {
                    None
                }
            }
        }
    }

    fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        match &mut self.sheet {
            Some(Sheet::Loading(loading)) => loading.thinking.tick(elapsed),
            Some(Sheet::Lobby(lobby)) => lobby.refresh(
                [&self.current].into_iter().chain(self.others.iter()),
                cx.data_dir(),
            ),
            Some(_) => {}
            None => {
                if let Kept::Game(play) = &mut self.current {
                    play.tick(elapsed, self.pictures.kit(), cx);
                }
            }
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
            (Some(Sheet::Notice(problem)), _) => ask(
                frame,
                "It cannot be opened",
                &problem.chars().take(200).collect::<String>(),
                "OK",
                "",
            ),
            (Some(Sheet::Deleting), kept) => ask(
                frame,
                "Delete for good?",
                &shortened(kept.name(), 30),
                "Delete",
                "Keep",
            ),
            (None, kept) if !self.is_ready() => ask(
                frame,
                "Its box is not open",
                &shortened(kept.box_id(), 30),
                LIST,
                "",
            ),
            (Some(Sheet::Setup(choices)), _) => choices.draw(frame, self.is_full()),
            (None, Kept::Table(desk)) => desk.draw(frame, &self.pictures),
            (None, Kept::Game(play)) => play.draw(frame, &self.pictures),
        }
    }

    fn new_game(&mut self, cx: &mut Context) {
        match self.current {
            Kept::Game(_) => self.choose(Entry::NewGame, cx),
            Kept::Table(_) => self.show_list(cx),
        }
    }

    fn pause_items(&self) -> Vec<&'static str> {
        match &self.current {
            Kept::Game(play) => play
                .pause_items()
                .chain([TRY, LIST, RENAME, DELETE])
                .collect(),
            Kept::Table(_) => vec![LIST, RENAME, DELETE],
        }
    }

    fn pause_item(&mut self, item: &str, cx: &mut Context) {
        self.sheet = None;
        match (item, &mut self.current) {
            (RENAME, kept) => self.sheet = Some(Sheet::Renaming(Keyboard::new(kept.name()))),
            (DELETE, _) => self.sheet = Some(Sheet::Deleting),
            (LIST, _) | (_, Kept::Table(_)) => self.show_list(cx),
            (TRY, Kept::Game(play)) => {
                let session =
                    position::of(play.record.game(), "1889 position", self.pictures.kit());
                self.choose(
                    Entry::Table {
                        box_id: OWN_ID.into(),
                        session: Some(session),
                    },
                    cx,
                );
            }
            (_, Kept::Game(play)) => play.pause_item(item, self.pictures.kit(), cx),
        }
    }

    fn screen_name(&self) -> &'static str {
        match (&self.sheet, &self.current) {
            (Some(Sheet::Lobby(_)), _) => "rails-list",
            (Some(Sheet::Loading(_)), _) => "rails-loading",
            (Some(Sheet::Renaming(_)), _) => "rails-name",
            (Some(Sheet::Notice(_) | Sheet::Deleting), _) => "rails-notice",
            (None, _) if !self.is_ready() => "rails-notice",
            (Some(Sheet::Setup(_)), _) => "rails-setup",
            (None, Kept::Table(desk)) => desk.screen_name(),
            (None, Kept::Game(play)) => play.screen_name(),
        }
    }

    fn summary(&self) -> Value {
        match &self.current {
            Kept::Table(desk) => desk.summary(),
            Kept::Game(play) => play.summary(),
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
