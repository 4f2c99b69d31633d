//! Mines on the console: which of its screens is showing, and the way from one to the next.

mod ending;
mod field;
mod help;
mod round;
mod setup;
#[cfg(test)]
mod tests;
mod tiles;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::ending::Ending;
use self::round::Round;
use self::setup::Setup;
use super::records::{Level, Records};
use super::rules::Status;
use crate::gfx::Frame;
use crate::gfx::widgets::{self, Menu, Row};
use crate::{Context, Game, Input, Page, TICKS_PER_SECOND};

#[derive(Serialize, Deserialize)]
pub struct Mines {
    round: Round,
    records: Records,
    #[serde(skip)]
    view: View,
}

#[derive(Default)]
enum View {
    #[default]
    Playing,
    Ended(Ending),
    Setup(Setup),
    BestTimes(Menu),
}

impl Mines {
    fn start(&mut self, level: Level, cx: &mut Context) {
        (self.round, self.view) = (Round::new(level, cx.screen()), View::Playing);
        cx.save_soon();
    }

    fn show_board(&mut self) {
        self.view = if self.round.board.is_over() { View::Ended(Ending::long_past()) } else { View::Playing };
    }

    fn play(&mut self, input: Input, cx: &mut Context) {
        self.round.press(input, cx);
        let status = self.round.board.status();
        if status == Status::Won {
            self.records.add_win(self.round.level(), self.round.time);
        }
        if self.round.board.is_over() {
            self.view = View::Ended(Ending::new(status, cx.reduced_motion()));
        }
    }
}

impl Game for Mines {
    const NAME: &str = "mines";
    const TITLE: &str = "Mines";
    const TAGLINE: &str = "Clear the minefield";
    const ICON: &[u8] = include_bytes!("../../../../assets/mines/icon.png");
    const HELP: &[Page] = help::PAGES;

    fn new(cx: &mut Context) -> Self {
        Self {
            round: Round::new(Level::STANDARD, cx.screen()),
            records: Records::default(),
            view: View::Playing,
        }
    }

    fn loaded(&mut self, _: &mut Context) {
        self.show_board();
    }

    fn press(&mut self, input: Input, cx: &mut Context) {
        match (&mut self.view, input) {
            (View::Playing, _) => self.play(input, cx),

            (View::Ended(ending), _) if !ending.takes_presses() => {}
            (View::Ended(ending), Input::Move(direction)) => {
                ending.shows_card = false;
                self.round.move_cursor(direction, cx.screen());
            }
            (View::Ended(_), Input::A) => self.start(self.round.level(), cx),
            (View::Ended(ending), Input::B) if self.round.board.status() == Status::Won => {
                ending.shows_card ^= true
            }
            (View::Ended(_), Input::B) => self.new_game(cx),

            (View::Setup(setup), Input::Move(direction)) => setup.step(direction, cx.repeats()),
            (&mut View::Setup(Setup { level, .. }), Input::A) => self.start(level, cx),

            (View::BestTimes(menu), Input::Move(direction)) => {
                menu.step(direction, self.records.levels().count())
            }
            (View::BestTimes(menu), Input::A) => {
                self.view = View::Setup(Setup::new(
                    self.records.levels().nth(menu.selected()).unwrap_or(Level::STANDARD),
                ));
            }
            (View::Setup(_) | View::BestTimes(_), Input::B) => self.show_board(),
        }
    }

    fn next_tick(&self) -> Option<u32> {
        match &self.view {
            View::Playing => self.round.next_tick(),
            View::Ended(ending) => ending.next_tick(),
            View::Setup(_) | View::BestTimes(_) => None,
        }
    }

    fn tick(&mut self, elapsed: u32, _: &mut Context) {
        match &mut self.view {
            View::Playing => self.round.tick(elapsed),
            View::Ended(ending) => ending.tick(elapsed),
            View::Setup(_) | View::BestTimes(_) => {}
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let best = self.records.best(self.round.level());
        match &self.view {
            View::Playing => {
                self.round.draw(frame, best, true);
                self.round.draw_hint_bar(frame);
            }
            View::Ended(ending) => ending.draw(frame, &self.round, best),
            View::Setup(setup) => setup.draw(frame, &self.records),
            View::BestTimes(menu) => {
                let area = widgets::page(frame, "Best times", "");
                let row = |level: Level| {
                    let row = if level.name() == "Custom" { Row::new(level) } else { Row::new(level.name()) };
                    self.records
                        .best(level)
                        .map_or(row.clone().value("-"), |best| row.value(format_args!("{best:#}")))
                };
                menu.draw(frame, area, self.records.levels().map(row));
                widgets::hint_bar(frame, "Play", "Back");
            }
        }
    }

    fn new_game(&mut self, _: &mut Context) {
        self.view = View::Setup(Setup::new(self.round.level()));
    }

    fn pause_items(&self) -> Vec<&'static str> {
        vec!["Best times"]
    }

    fn pause_item(&mut self, _: &str, _: &mut Context) {
        self.view = View::BestTimes(Menu::default());
    }

    fn screen_name(&self) -> &'static str {
        match self.view {
            View::Playing | View::Ended(_) => "mines",
            View::Setup(_) => "mines-setup",
            View::BestTimes(_) => "mines-records",
        }
    }

    fn summary(&self) -> Value {
        let Round { board, cursor, time, .. } = &self.round;
        let status = match board.status() {
            Status::Fresh => "fresh",
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        };
        json!({
            "status": status,
            "width": board.shape().width,
            "height": board.shape().height,
            "mines": board.mines(),
            "mines_left": self.round.mines_left(),
            "seconds": time.0 / TICKS_PER_SECOND,
            "cursor": cursor,
            "rows": board.visible_rows(),
        })
    }
}
