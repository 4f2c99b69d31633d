//! Rails on the console. It keeps several tables and games, and shows the current one under its own pages.

mod badge;
mod contents;
mod free_table;
mod game;
mod help;
mod kept;
mod loading;
mod lobby;
mod opening;
mod painting;
mod save_v1;
#[cfg(test)]
mod tests;
mod viewport;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::free_table::KeptTable;
use self::game::Choices;
pub use self::game::KeptGame;
pub use self::kept::Kept;
use self::loading::Opened;
use self::lobby::Entry;
use self::painting::Painting;
use super::boxes::{OWN_ID, Pictures};
use super::formats::position;
use super::rules::Position;
use super::table::Table;
use super::title::Title;
use crate::console::guests::{self, BadSeats, Hosting};
use crate::console::pages::{Host, Naming, Question, Stack};
use crate::console::records::RECORDS;
use crate::console::{HelpPage, Importer};
use crate::gfx::font::shortened;
use crate::gfx::{Frame, widgets};
use crate::tabletop::{Occupant, Results, SavedList};
use crate::{Context, Game, Input};

const NOTICE_SCREEN: &str = "rails-notice";
const NAMING_SCREEN: &str = "rails-name";
/// As much of a name as a dialog holds.
const NAME_IN_DIALOG: usize = 30;

#[derive(Serialize, Deserialize)]
pub struct Rails {
    current: Kept,
    /// The most recently used is first.
    others: SavedList<Kept>,
    #[serde(default)]
    results: Results,
    /// Those of the current table's box.
    #[serde(skip, default = "own_pictures")]
    pictures: Pictures,
    #[serde(skip)]
    painting: Painting,
    /// The current table or game waits while any of these is open.
    #[serde(skip)]
    pages: Stack<Self>,
}

impl Host for Rails {
    type View<'a> = ();
    type Wish = Order;
    type Draft = ();
}

/// What Rails' own pages can ask for.
pub enum Order {
    /// With the cursor on this row.
    ShowList(usize),
    Open(Entry),
    Show(Box<Opened>),
    Start(Choices),
    /// The same, now that the player has agreed to lose the current game.
    Replace(Choices),
    /// A game that does not count in the records.
    Add(Box<KeptGame>),
    Rename(String),
    Delete,
}

#[derive(Clone, Copy, PartialEq)]
enum PauseItem {
    /// One that every screen at a game has.
    OfSitting(&'static str),
    Options,
    TryOnTable,
    List,
    Rename,
    Delete,
    Records,
}

impl PauseItem {
    fn label(self) -> &'static str {
        match self {
            Self::OfSitting(label) => label,
            Self::Options => "Computer players",
            Self::TryOnTable => "Try on a free table",
            Self::List => "Tables and games",
            Self::Rename => "Rename",
            Self::Delete => "Delete",
            Self::Records => RECORDS,
        }
    }
}

/// The title that a new game is of.
fn title_to_play() -> &'static Title {
    Title::built_in()
}

fn own_pictures() -> Pictures {
    Pictures::own(title_to_play())
}

impl Rails {
    fn keeping(current: Kept) -> Self {
        Self {
            current,
            others: SavedList::default(),
            results: Results::default(),
            pictures: own_pictures(),
            painting: Painting::default(),
            pages: Stack::default(),
        }
    }

    pub fn into_current(self) -> Kept {
        self.current
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.all().filter_map(Kept::table)
    }

    fn all(&self) -> impl Iterator<Item = &Kept> {
        [&self.current].into_iter().chain(self.others.iter())
    }

    /// Whether the current table's own pictures are at hand.
    fn is_ready(&self) -> bool {
        self.pictures
            .game_box()
            .id
            .eq_ignore_ascii_case(self.current.box_id())
    }

    /// The current game, unless a page lies over it.
    fn game_on_show(&mut self) -> Option<&mut KeptGame> {
        match &mut self.current {
            Kept::Game(game) if self.pages.is_empty() => Some(game),
            _ => None,
        }
    }

    fn obey(&mut self, order: Order, cx: &mut Context) {
        match order {
            Order::ShowList(row) => self.show_list(row, cx),
            Order::Open(entry) => self.open(entry, cx),
            Order::Show(opened) => self.show(*opened, cx),
            Order::Start(choices) => self.ask_or_start(choices, cx),
            Order::Replace(choices) => self.start(&choices, cx),
            Order::Add(game) => self.add(game, cx),
            Order::Rename(name) => {
                self.current.rename(name);
                cx.save_soon();
            }
            Order::Delete => self.delete_current(cx),
        }
    }

    fn items_on_offer(&self) -> Vec<PauseItem> {
        let mut items = Vec::new();
        if let Kept::Game(game) = &self.current {
            items.extend(
                game.sitting
                    .pause_items()
                    .into_iter()
                    .map(PauseItem::OfSitting),
            );
            items.extend([PauseItem::Options, PauseItem::TryOnTable]);
        }
        items.extend([
            PauseItem::List,
            PauseItem::Rename,
            PauseItem::Delete,
            PauseItem::Records,
        ]);
        items
    }

    fn choose(&mut self, item: PauseItem, cx: &mut Context) {
        match (item, &mut self.current) {
            (PauseItem::Rename, kept) => {
                let naming = Naming::new(NAMING_SCREEN, item.label(), kept.name(), Order::Rename);
                self.pages.open(naming, cx.guard());
            }
            (PauseItem::Records, _) => self.show_records(cx),
            (PauseItem::Delete, kept) if !kept.is_worth_keeping() => self.delete_current(cx),
            (PauseItem::Delete, kept) => {
                let question = Question::notice(
                    NOTICE_SCREEN,
                    "Delete for good?",
                    &*shortened(kept.name(), NAME_IN_DIALOG),
                )
                .asking("Delete", Order::Delete, "Keep")
                .on_empty_page(Self::TITLE);
                self.pages.open(question, cx.guard());
            }
            (PauseItem::OfSitting(label), Kept::Game(game)) => game.sitting.pause_item(label, cx),
            (PauseItem::Options, Kept::Game(game)) => game.sitting.show_options(cx),
            (PauseItem::TryOnTable, Kept::Game(game)) => {
                let game = &game.position().game;
                let session = position::of(
                    game,
                    &format!("{} position", game.title.id),
                    self.pictures.game_box(),
                );
                self.open(
                    Entry::Table {
                        box_id: OWN_ID.into(),
                        session: Some(session),
                    },
                    cx,
                );
            }
            (PauseItem::List, _) | (_, Kept::Table(_)) => self.show_list(0, cx),
        }
    }

    fn count_result(&mut self, cx: &mut Context) {
        if let Kept::Game(game) = &mut self.current {
            self.results.count(&mut game.sitting, cx);
        }
    }

    fn show_records(&mut self, cx: &Context) {
        let latest = self.all().find_map(Kept::game).map(KeptGame::choices);
        let occupants = latest.unwrap_or_default().occupants();
        let page = self
            .results
            .page::<Position, _>("rails-records", &occupants);
        self.pages.open(page, cx.guard());
    }

    fn draw_missing_box(&self, frame: &mut Frame) {
        widgets::page(frame, Self::TITLE, "");
        widgets::dialog(
            frame,
            "Its box is not open",
            &shortened(self.current.box_id(), NAME_IN_DIALOG),
        );
        widgets::hint_bar(frame, PauseItem::List.label(), "");
    }
}

impl Game for Rails {
    const NAME: &str = "rails";
    const TITLE: &str = "Rails";
    const TAGLINE: &str = "Track, trains, stock";
    const ICON: &[u8] = include_bytes!("../../../../assets/rails/icon.png");
    const HELP: &[HelpPage] = help::PAGES;
    const SAVE_VERSION: u32 = 2;

    fn new(cx: &mut Context) -> Self {
        let mut rails = Self::keeping(Kept::new_game(&Choices::default(), cx.rng()));
        rails.take_up(cx);
        rails.offer_guided_game(cx);
        rails
    }

    fn loaded(&mut self, cx: &mut Context) {
        self.take_up(cx);
    }

    fn migrate(_: u32, save: Value) -> Value {
        save_v1::migrate(save)
    }

    fn press(&mut self, input: Input, cx: &mut Context) {
        if !self.pages.is_empty() {
            if let Some(order) = self.pages.press(input, &(), cx.guard()) {
                self.obey(order, cx);
            }
            // A bot may have finished thinking meanwhile.
            return self.job_done(cx);
        }
        if !self.is_ready() {
            return self.show_list(0, cx);
        }
        match &mut self.current {
            Kept::Table(table) => table.press(input, &self.pictures, &self.others, cx),
            Kept::Game(game) => {
                if let Some(order) = game.press(input, cx) {
                    self.obey(order, cx);
                }
            }
        }
        self.count_result(cx);
    }

    fn hint(&mut self, cx: &mut Context) {
        self.decline_guided_game(cx);
        match self.game_on_show() {
            Some(game) => game.sitting.hint(cx),
            None => cx.show_help(),
        }
    }

    fn job_done(&mut self, cx: &mut Context) {
        if let Some(order) = self.pages.job_done(&(), cx.guard()) {
            self.obey(order, cx);
        }
        if let Some(game) = self.game_on_show() {
            game.sitting.job_done(cx);
        }
        self.count_result(cx);
    }

    fn next_tick(&self) -> Option<u32> {
        let on_show = match &self.current {
            Kept::Game(game) if self.pages.is_empty() => game.sitting.next_tick(),
            _ => self.pages.next_tick(&()),
        };
        self.painting.next_tick(&self.pictures).or(on_show)
    }

    fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        self.painting.tick(&self.pictures, cx);
        if let Some(game) = self.game_on_show() {
            game.sitting.tick(elapsed, cx);
            self.count_result(cx);
        } else if let Some(order) = self.pages.tick(elapsed, &(), cx.guard()) {
            self.obey(order, cx);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        match &self.current {
            _ if !self.pages.is_empty() => self.pages.draw(frame, &()),
            _ if !self.is_ready() => self.draw_missing_box(frame),
            Kept::Table(table) => table.draw(frame, &self.pictures),
            Kept::Game(game) => game.sitting.draw(frame),
        }
    }

    fn new_game(&mut self, cx: &mut Context) {
        match self.current {
            Kept::Game(_) => self.open(Entry::NewGame, cx),
            Kept::Table(_) => self.show_list(0, cx),
        }
    }

    fn pause_items(&self) -> Vec<&'static str> {
        self.items_on_offer()
            .into_iter()
            .map(PauseItem::label)
            .collect()
    }

    fn pause_item(&mut self, label: &str, cx: &mut Context) {
        self.close_pages(cx);
        if let Some(item) = self
            .items_on_offer()
            .into_iter()
            .find(|item| item.label() == label)
        {
            self.choose(item, cx);
        }
        self.count_result(cx);
    }

    fn standing(&self) -> Option<String> {
        Some(match &self.current {
            Kept::Table(_) => self.current.name().to_owned(),
            Kept::Game(game) => game.standing(),
        })
    }

    fn screen_name(&self) -> &'static str {
        self.pages.name(&()).unwrap_or_else(|| match &self.current {
            _ if !self.is_ready() => NOTICE_SCREEN,
            Kept::Table(table) => table.screen_name(&self.pictures),
            Kept::Game(game) => game.sitting.screen_name(),
        })
    }

    fn summary(&self) -> Value {
        match &self.current {
            Kept::Table(table) => table.summary(),
            Kept::Game(game) => game.summary(),
        }
    }
}

impl Hosting for Rails {
    fn table(&self) -> Option<&dyn guests::Table> {
        self.current.game()?.sitting.as_table()
    }

    fn table_mut(&mut self) -> Option<&mut dyn guests::Table> {
        match &mut self.current {
            Kept::Game(game) => game.sitting.as_table_mut(),
            Kept::Table(_) => None,
        }
    }

    /// Like an import, it is kept however many there are.
    fn lay_table(&mut self, occupants: &[Occupant], cx: &mut Context) -> Result<(), BadSeats> {
        let choices = Choices::checked(occupants, Default::default())?;
        self.make_current(Kept::new_game(&choices, cx.rng()), cx);
        self.take_up(cx);
        Ok(())
    }
}

impl Importer for Rails {
    type Parcel = Kept;

    fn receive(&mut self, mut kept: Kept, cx: &mut Context) {
        // Somebody else may have played it so far, or it may have been counted before it was exported.
        if let Kept::Game(game) = &mut kept {
            game.sitting.leave_out_of_records();
        }
        self.make_current(kept, cx);
        self.take_up(cx);
    }

    fn migrate_parcel(_: u32, parcel: Value) -> Value {
        save_v1::migrate_kept(parcel)
    }
}
