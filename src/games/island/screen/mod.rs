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
use serde_json::{Value, json};

use self::chart::Spot;
use self::pages::{Bookmark, Errand, Info, IslandScreens, Looking, Tab};
use self::setup::{Choices, NewGame, Order, Preview};
use super::rules::Table;
use crate::console::HelpPage;
use crate::console::pages::Stack;
use crate::console::records::RECORDS;
use crate::gfx::Frame;
use crate::tabletop::{OptionsPage, Results, Rules, Sitting};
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

#[derive(Clone, Copy, PartialEq)]
enum PauseItem {
    Suggest,
    /// Of the island while placing, or else to look round it.
    CloseView,
    WholeIsland,
    Log,
    Options,
    Records,
}

impl PauseItem {
    const ALL: [Self; 6] = [
        Self::Suggest,
        Self::CloseView,
        Self::WholeIsland,
        Self::Log,
        Self::Options,
        Self::Records,
    ];

    fn label(self) -> &'static str {
        match self {
            Self::Suggest => "Suggest a move",
            Self::CloseView => "Close view",
            Self::WholeIsland => "Whole island",
            Self::Log => "Log and rolls",
            Self::Options => "Computer players",
            Self::Records => RECORDS,
        }
    }
}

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

    /// Whether something is being placed, and if so whether in the close view.
    fn is_placing_closely(&self) -> Option<bool> {
        let sight = self.sitting.sight()?;
        let is_placing = matches!(self.sitting.bookmark(), Some(Bookmark::Place(_)));
        is_placing.then(|| sight.preferences.is_close(sight.view.game()))
    }

    fn change_view(&mut self, cx: &mut Context) {
        match self
            .sitting
            .sight()
            .filter(|_| self.is_placing_closely().is_some())
        {
            Some(sight) => {
                let other_view = sight.preferences.toggled(sight.view.game());
                self.sitting.prefer(other_view);
                cx.save_soon();
            }
            None => self.sitting.open(Looking::new, cx),
        }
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
        let is_close = self.is_placing_closely() == Some(true);
        let is_on_offer = |item: &PauseItem| match item {
            PauseItem::Suggest => self.sitting.can_advise(),
            PauseItem::CloseView => !is_close,
            PauseItem::WholeIsland => is_close,
            PauseItem::Log | PauseItem::Options | PauseItem::Records => true,
        };
        PauseItem::ALL
            .into_iter()
            .filter(is_on_offer)
            .map(PauseItem::label)
            .collect()
    }

    fn pause_item(&mut self, label: &str, cx: &mut Context) {
        self.close_set_up(cx);
        self.sitting.close_extras(cx);
        match PauseItem::ALL
            .into_iter()
            .find(|item| item.label() == label)
        {
            Some(PauseItem::Suggest) => self.sitting.hint(cx),
            Some(PauseItem::CloseView | PauseItem::WholeIsland) => self.change_view(cx),
            Some(PauseItem::Log) => self.sitting.open(|sight| Info::new(Tab::Log, sight), cx),
            Some(PauseItem::Options) => self.sitting.open(|_| OptionsPage::default(), cx),
            Some(PauseItem::Records) => self.show_records(cx),
            None => {}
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

    /// Only what the screen could show.
    fn summary(&self) -> Value {
        let Some(sight) = self.sitting.sight() else {
            return Value::Null;
        };
        let record = self.sitting.game().record();
        let game = sight.view.game();
        let cursor = match self.sitting.bookmark() {
            Some(Bookmark::Place(placing)) => Spot::of(placing.play()),
            _ => None,
        };
        json!({
            "phase": game.phase.name(),
            "turn": game.turn,
            "next": record.position().may_act().next(),
            "winner": game.winner(),
            "points": game.seats().map(|seat| game.points(seat)).collect::<Vec<_>>(),
            "cards": game.seats().map(|seat| game[seat].hand.total()).collect::<Vec<_>>(),
            "viewer": sight.view.seat,
            "hand": sight.view.seat.map(|seat| game[seat].hand),
            "actions": record.log().iter().filter(|entry| entry.play.is_action()).count(),
            "cursor": cursor,
        })
    }
}
