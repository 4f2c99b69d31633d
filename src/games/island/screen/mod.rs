//! Island on the console: a match, and over it the records and the pages for starting another.

mod advice;
mod chart;
mod fortunes;
mod help;
mod pages;
mod panels;
mod phrase;
mod recap;
mod save_v1;
mod setup;
mod sounds;
mod standing;
mod story;
#[cfg(test)]
mod tests;
mod tiles;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::pages::{Bookmark, Errand, IslandScreens};
use self::setup::{Choices, NewGame, Order, Preview};
use super::rules::Table;
use crate::console::HelpPage;
use crate::console::guests::{self, BadSeats, Hosting};
use crate::console::pages::Stack;
use crate::console::records::RECORDS;
use crate::gfx::Frame;
use crate::tabletop::{Occupant, Results, Sitting};
use crate::{Context, Game, Input};

#[derive(Serialize, Deserialize)]
pub struct IslandGame {
    /// What the match was started with, and what the next one is offered.
    choices: Choices,
    sitting: Sitting<IslandScreens>,
    #[serde(default)]
    results: Results,
    /// The match waits while any of these is open.
    #[serde(skip)]
    new_game: Stack<NewGame>,
}

/// The host's own line in the pause menu, beside the records.
const OPTIONS: &str = "Computer players";

impl IslandGame {
    fn run_errand(&mut self, errand: Errand, cx: &mut Context) {
        self.new_game(cx);
        if errand == Errand::AnotherBoard {
            self.obey(Order::Deal(self.choices.clone()), cx);
        }
    }

    fn obey(&mut self, order: Order, cx: &mut Context) {
        match order {
            Order::Deal(choices) => {
                let replaces_a_game = self.sitting.game().is_in_progress();
                let preview = Preview::deal(choices, replaces_a_game, cx.rng());
                self.new_game.open(preview, cx.guard());
            }
            Order::Start(deal) => {
                self.choices = deal.choices.clone();
                self.sitting.begin(deal.follow(self.sitting.game()));
                self.close_set_up(cx);
                self.sitting.take_up(cx);
                cx.save_soon();
            }
        }
    }

    fn close_set_up(&mut self, cx: &Context) {
        self.new_game.close_down_to(0, cx.guard());
    }

    fn show_records(&mut self, cx: &Context) {
        let occupants = self.sitting.game().occupants();
        let page = self.results.page::<Table, _>("island-records", occupants);
        self.new_game.open(page, cx.guard());
    }

    fn is_setting_up(&self) -> bool {
        !self.new_game.is_empty()
    }
}

impl Game for IslandGame {
    const NAME: &str = "island";
    const TITLE: &str = "Island";
    const TAGLINE: &str = "Settle, trade, build";
    const ICON: &[u8] = include_bytes!("../../../../assets/island/icon.png");
    const HELP: &[HelpPage] = help::PAGES;
    const SAVE_VERSION: u32 = 2;

    fn new(cx: &mut Context) -> Self {
        let choices = Choices::default();
        let deal = setup::Deal::new(choices.clone(), cx.rng());
        let mut sitting = Sitting::new(deal.start(cx.rng().fork()), None);
        sitting.take_up(cx);
        Self {
            choices,
            sitting,
            results: Results::default(),
            new_game: Stack::default(),
        }
    }

    fn loaded(&mut self, cx: &mut Context) {
        self.sitting.take_up(cx);
    }

    fn migrate(_: u32, save: Value) -> Value {
        save_v1::migrate(save)
    }

    fn press(&mut self, input: Input, cx: &mut Context) {
        if self.is_setting_up() {
            if let Some(order) = self.new_game.press(input, &(), cx.guard()) {
                self.obey(order, cx);
            }
            // A bot may have finished thinking meanwhile.
            return self.job_done(cx);
        }
        if let Some(errand) = self.sitting.press(input, cx) {
            self.run_errand(errand, cx);
        }
        self.results.count(&mut self.sitting, cx);
        // A half-made offer or discard is worth as much as a move.
        if let Some(Bookmark::Draft(_) | Bookmark::Pick(_)) = self.sitting.bookmark() {
            cx.save_soon();
        }
    }

    fn hint(&mut self, cx: &mut Context) {
        if self.is_setting_up() {
            cx.show_help();
        } else {
            self.sitting.hint(cx);
        }
    }

    fn job_done(&mut self, cx: &mut Context) {
        if !self.is_setting_up() {
            self.sitting.job_done(cx);
            self.results.count(&mut self.sitting, cx);
        }
    }

    fn next_tick(&self) -> Option<u32> {
        self.sitting.next_tick().filter(|_| !self.is_setting_up())
    }

    fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        if !self.is_setting_up() {
            self.sitting.tick(elapsed, cx);
            self.results.count(&mut self.sitting, cx);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        if self.is_setting_up() {
            self.new_game.draw(frame, &());
        } else {
            self.sitting.draw(frame);
        }
    }

    fn new_game(&mut self, cx: &mut Context) {
        self.close_set_up(cx);
        self.new_game
            .open(setup::page(self.choices.clone()), cx.guard());
    }

    fn pause_items(&self) -> Vec<&'static str> {
        let mut items = self.sitting.pause_items();
        items.extend([OPTIONS, RECORDS]);
        items
    }

    fn pause_item(&mut self, label: &str, cx: &mut Context) {
        self.close_set_up(cx);
        match label {
            OPTIONS => self.sitting.show_options(cx),
            RECORDS => self.show_records(cx),
            _ => self.sitting.pause_item(label, cx),
        }
        self.results.count(&mut self.sitting, cx);
    }

    fn standing(&self) -> Option<String> {
        Some(standing::of(self.sitting.game()))
    }

    fn screen_name(&self) -> &'static str {
        self.new_game
            .name(&())
            .unwrap_or_else(|| self.sitting.screen_name())
    }

    fn summary(&self) -> Value {
        self.sitting.summary()
    }
}

impl Hosting for IslandGame {
    fn table(&self) -> Option<&dyn guests::Table> {
        self.sitting.as_table()
    }

    fn table_mut(&mut self) -> Option<&mut dyn guests::Table> {
        self.sitting.as_table_mut()
    }

    fn lay_table(&mut self, occupants: &[Occupant], cx: &mut Context) -> Result<(), BadSeats> {
        let choices = Choices::checked(occupants, self.choices.options)?;
        self.obey(
            Order::Start(Box::new(setup::Deal::new(choices, cx.rng()))),
            cx,
        );
        Ok(())
    }
}
