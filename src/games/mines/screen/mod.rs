//! Mines on the console: the table, and the pages that show it.

mod advice;
mod cursor;
mod field;
mod help;
mod overlay;
mod pages;
mod panels;
mod pause;
mod risks;
mod round;
mod sounds;
mod standing;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod tiles;
mod wishes;
mod wording;

use serde::{Deserialize, Serialize};

use self::overlay::Overlay;
use self::pages::{MinesScreens, Playing, Wish};
use self::pause::PauseItem;
use self::round::Round;
use self::table::Table;
use super::formats::Puzzle;
use super::records::Level;
use super::rules::Shape;
use crate::console::pages::{MenuPress, Stack};
use crate::console::{HelpPage, Importer};
use crate::gfx::Frame;
use crate::{Context, Game, Input};

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Mines {
    table: Table,
    /// The pages that show the board.
    #[serde(skip)]
    pages: Stack<MinesScreens>,
    /// The set-up and the statistics. They hide the board, so the clock waits while one is open.
    #[serde(skip)]
    menus: Stack<MinesScreens>,
}

/// Why the console cannot play a board.
#[derive(Debug, thiserror::Error)]
pub enum Unplayable {
    #[error("the board is {0}, and the console plays up to {side}×{side}", side = Level::LARGEST_SIDE)]
    TooLarge(Shape),
    #[error("its first click is on a mine")]
    StartsOnMine,
    #[error("every cell is a mine")]
    AllMines,
}

impl Mines {
    fn with(round: Round) -> Self {
        Self {
            table: Table::new(round),
            pages: Stack::with(Playing),
            menus: Stack::default(),
        }
    }

    /// The current board, once its mines are laid.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let round = &self.table.round;
        let layout = round.board.layout()?.clone();
        let first = round.first.and_then(|cell| layout.shape().spot(cell));
        Some(Puzzle { layout, first })
    }

    pub fn check_playable(Puzzle { layout, first }: &Puzzle) -> Result<(), Unplayable> {
        let grid = layout.shape().grid();
        if grid.width().max(grid.height()) > Level::LARGEST_SIDE.into() {
            Err(Unplayable::TooLarge(layout.shape()))
        } else if first.is_some_and(|spot| layout.is_mine(spot)) {
            Err(Unplayable::StartsOnMine)
        } else if layout.bbbv() == 0 {
            Err(Unplayable::AllMines)
        } else {
            Ok(())
        }
    }

    fn shows_board(&self) -> bool {
        self.menus.is_empty()
    }

    fn stack_in_front(&self) -> &Stack<MinesScreens> {
        if self.shows_board() {
            &self.pages
        } else {
            &self.menus
        }
    }
}

impl Game for Mines {
    const NAME: &str = "mines";
    const TITLE: &str = "Mines";
    const TAGLINE: &str = "No guessing needed";
    const ICON: &[u8] = include_bytes!("../../../../assets/mines/icon.png");
    const HELP: &[HelpPage] = help::PAGES;

    fn new(cx: &mut Context) -> Self {
        Self::with(Round::new(Level::STANDARD, cx.screen()))
    }

    fn loaded(&mut self, cx: &mut Context) {
        self.show_board(cx);
    }

    fn press(&mut self, input: Input, cx: &mut Context) {
        let wish = if self.shows_board() {
            self.pages.press(input, &self.table, cx.guard())
        } else {
            self.menus.press(input, &self.table, cx.guard())
        };
        self.grant_any(wish, cx);
    }

    fn hint(&mut self, cx: &mut Context) {
        if !self.shows_board() {
            return cx.show_help();
        }
        let guard = cx.guard();
        let wish = self.pages.menu_button(MenuPress::Hold, &self.table, guard);
        self.grant_any(wish, cx);
    }

    fn job_done(&mut self, cx: &mut Context) {
        if let Some(overlay) = &mut self.table.overlay {
            overlay.job_done();
        }
        let wish = self.pages.job_done(&self.table, cx.guard());
        self.grant_any(wish, cx);
    }

    fn next_tick(&self) -> Option<u32> {
        let page = self.pages.next_tick(&self.table);
        let odds = self.table.overlay.as_ref().and_then(Overlay::next_tick);
        let clock = self.table.round.next_tick().filter(|_| self.shows_board());
        [page, odds, clock].into_iter().flatten().min()
    }

    fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        if self.shows_board() {
            self.table.round.tick(elapsed);
        }
        if let Some(overlay) = &mut self.table.overlay {
            overlay.tick(elapsed);
        }
        let wish = self.pages.tick(elapsed, &self.table, cx.guard());
        self.grant_any(wish, cx);
    }

    fn draw(&self, frame: &mut Frame) {
        self.stack_in_front().draw(frame, &self.table);
    }

    fn new_game(&mut self, cx: &mut Context) {
        self.grant(Wish::SetUp, cx);
    }

    fn pause_items(&self) -> Vec<&'static str> {
        PauseItem::ALL
            .into_iter()
            .filter(|item| item.is_on_offer(&self.table))
            .map(PauseItem::label)
            .collect()
    }

    fn pause_item(&mut self, label: &str, cx: &mut Context) {
        let wish = PauseItem::labelled(label).map(PauseItem::wish);
        self.grant_any(wish, cx);
    }

    fn standing(&self) -> Option<String> {
        standing::of(&self.table.round)
    }

    fn screen_name(&self) -> &'static str {
        let name = self.stack_in_front().name(&self.table);
        name.unwrap_or(Self::NAME)
    }

    fn summary(&self) -> serde_json::Value {
        summary::summary(&self.table.round, self.pages.draft())
    }
}

impl Importer for Mines {
    type Parcel = Puzzle;

    fn receive(&mut self, puzzle: Puzzle, cx: &mut Context) {
        self.start(Round::imported(puzzle, cx.screen()), cx);
    }
}
