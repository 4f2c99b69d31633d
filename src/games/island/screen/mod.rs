//! Island on the console.

mod actions;
mod advice;
mod board;
mod flow;
mod help;
mod info;
mod panels;
mod phrase;
mod picker;
mod placing;
mod prompt;
mod setup;
mod story;
#[cfg(test)]
mod tests;
mod tiles;
mod trading;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::advice::Advice;
use self::flow::Flow;
use self::info::{Info, Tab};
use self::prompt::{Prompt, Step};
use self::setup::{Choices, Manners};
use super::bot::{Decision, Market, View};
use super::rules::{Move, Phase, Table};
use crate::console::Thinking;
use crate::gfx::Frame;
use crate::gfx::widgets::Menu;
use crate::grid::Direction;
use crate::{Context, Game, Input, Page, Rng};

#[derive(Serialize, Deserialize)]
pub struct IslandGame {
    choices: Choices,
    manners: Manners,
    table: Table,
    prompt: Prompt,
    bot_rng: Rng,
    #[serde(skip)]
    flow: Flow,
    #[serde(skip)]
    sheet: Option<Sheet>,
}

/// Something laid over the game, which waits meanwhile.
enum Sheet {
    Setup(Choices, Menu),
    Preview(Choices, Box<Table>),
    Manners(Menu),
    Info(Info),
    Pondering(Thinking<Advice>),
    Advice(Advice),
    Refusal(String),
    Score,
}

const SUGGEST: &str = "Suggest a move";
const LOG: &str = "Log and rolls";
const MANNERS: &str = "Computer players";

impl IslandGame {
    fn show_info(&mut self, tab: Tab) {
        self.sheet = Some(Sheet::Info(Info::new(tab, &self.table, self.narrator())));
    }

    fn preview(&mut self, choices: Choices, cx: &mut Context) {
        self.sheet = Some(Sheet::Preview(choices, Box::new(choices.deal(cx.rng()))));
    }

    fn undo(&mut self, cx: &mut Context) {
        self.table.undo();
        self.prompt = Prompt::for_table(&self.table);
        self.take_up(self.flow.viewer, cx);
        cx.save_soon();
    }

    fn press_on_sheet(&mut self, sheet: Sheet, input: Input, cx: &mut Context) {
        match (sheet, input) {
            (Sheet::Setup(mut choices, mut menu), Input::Move(direction)) => {
                choices.step(&mut menu, direction);
                self.sheet = Some(Sheet::Setup(choices, menu));
            }
            (Sheet::Setup(choices, _), Input::A) | (Sheet::Preview(choices, _), Input::Move(_)) => {
                self.preview(choices, cx)
            }
            (Sheet::Preview(choices, _), Input::B) => {
                self.sheet = Some(Sheet::Setup(choices, Menu::default()))
            }
            (Sheet::Preview(choices, table), Input::A) => {
                (self.choices, self.prompt, self.table) =
                    (choices, Prompt::for_table(&table), *table);
                self.take_up(None, cx);
                cx.save_soon();
            }
            (Sheet::Manners(mut menu), Input::Move(_) | Input::A) => {
                self.manners.step(
                    &mut menu,
                    if let Input::Move(direction) = input {
                        direction
                    } else {
                        Direction::Right
                    },
                );
                self.sheet = Some(Sheet::Manners(menu));
                cx.save_soon();
            }
            (Sheet::Info(mut info), Input::Move(_) | Input::A) => {
                info.step(
                    if let Input::Move(direction) = input {
                        direction
                    } else {
                        Direction::Right
                    },
                    cx.repeats(),
                    &self.table,
                );
                self.sheet = Some(Sheet::Info(info));
            }
            (Sheet::Advice(advice), Input::A) => self.carry_out(advice.decision, cx),
            (Sheet::Score, Input::A) => self.new_game(cx),
            (sheet @ Sheet::Pondering(_), Input::A | Input::Move(_))
            | (sheet @ Sheet::Score, Input::Move(_)) => self.sheet = Some(sheet),
            _ => {}
        }
        self.advance(cx);
    }

    fn press_on_prompt(&mut self, input: Input, cx: &mut Context) {
        let is_free = matches!(self.table.game().phase, Phase::Roll | Phase::Main);
        match self
            .prompt
            .press(input, &self.table, cx.screen().width as i32)
        {
            Step::Stay => {}
            Step::Ask(prompt) => self.prompt = prompt,
            Step::Decide(decision) => self.carry_out(decision, cx),
            Step::Discard(cards) => cards
                .cards()
                .for_each(|card| self.carry_out(Decision::Play(Move::Discard(card)), cx)),
            Step::Back if is_free => self.prompt = Prompt::for_table(&self.table),
            Step::Back | Step::Undo if self.table.can_undo() => self.undo(cx),
            Step::Back if self.table.history().is_empty() => self.preview(self.choices, cx),
            Step::Back | Step::Undo | Step::ShowInfo => self.show_info(Tab::Players),
        }
        // A half-made offer or discard is worth as much as a move.
        if matches!(self.prompt, Prompt::Draft(_) | Prompt::Pick(_)) {
            cx.save_soon();
        }
    }
}

impl Game for IslandGame {
    const NAME: &str = "island";
    const TITLE: &str = "Island";
    const TAGLINE: &str = "Settle, trade, build";
    const ICON: &[u8] = include_bytes!("../../../../assets/island/icon.png");
    const HELP: &[Page] = help::PAGES;

    fn new(cx: &mut Context) -> Self {
        let choices = Choices::default();
        let (table, bot_rng) = (choices.deal(cx.rng()), cx.rng().fork());
        let prompt = Prompt::for_table(&table);
        let mut game = Self {
            choices,
            manners: Manners::default(),
            table,
            prompt,
            bot_rng,
            flow: Flow::default(),
            sheet: None,
        };
        game.take_up(None, cx);
        game
    }

    fn loaded(&mut self, cx: &mut Context) {
        self.take_up(None, cx);
    }

    fn press(&mut self, input: Input, cx: &mut Context) {
        if let Some(sheet) = self.sheet.take() {
            return self.press_on_sheet(sheet, input, cx);
        }
        match (self.person_to_act(), input) {
            (Some(seat), _) if self.flow.viewer == Some(seat) => self.press_on_prompt(input, cx),
            (Some(seat), Input::A) => self.flow.viewer = Some(seat),
            (None, Input::A) if self.table.game().winner().is_some() => {
                self.sheet = Some(Sheet::Score)
            }
            (None, Input::A) => {
                self.flow.pause = 0;
                self.flow.skipping = self.person_to_act().is_none();
                self.advance(cx);
            }
            _ => self.show_info(Tab::Players),
        }
    }

    fn hint(&mut self, cx: &mut Context) {
        match self
            .person_to_act()
            .filter(|_| self.covered_for().is_none())
        {
            Some(seat) if matches!(self.sheet, None | Some(Sheet::Info(_) | Sheet::Manners(_))) => {
                let (table, mut rng) = (self.table.clone(), self.bot_rng.clone());
                let think = move |_: &_| {
                    advice::advise(
                        &View::at(&table, seat),
                        &Market::at(&table, false),
                        &mut rng,
                    )
                };
                self.sheet = Some(Sheet::Pondering(Thinking::start(cx, think)));
            }
            _ if matches!(self.sheet, Some(Sheet::Pondering(_) | Sheet::Advice(_))) => {}
            _ => cx.show_help(),
        }
    }

    fn job_done(&mut self, cx: &mut Context) {
        if let Some(Sheet::Pondering(thinking)) = &mut self.sheet
            && let Some(advice) = thinking.take()
        {
            self.sheet = Some(Sheet::Advice(advice));
        }
        self.advance(cx);
    }

    fn next_tick(&self) -> Option<u32> {
        self.ticks_to_wait()
    }

    fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        self.pass_time(elapsed, cx);
    }

    fn draw(&self, frame: &mut Frame) {
        self.draw_screen(frame);
    }

    fn new_game(&mut self, _: &mut Context) {
        self.sheet = Some(Sheet::Setup(self.choices, Menu::default()));
    }

    fn pause_items(&self) -> Vec<&'static str> {
        let may_ask = self.person_to_act().is_some() && self.covered_for().is_none();
        may_ask
            .then_some(SUGGEST)
            .into_iter()
            .chain([LOG, MANNERS])
            .collect()
    }

    fn pause_item(&mut self, item: &str, cx: &mut Context) {
        self.sheet = None;
        match item {
            SUGGEST => self.hint(cx),
            LOG => self.show_info(Tab::Log),
            _ => self.sheet = Some(Sheet::Manners(Menu::default())),
        }
    }

    fn screen_name(&self) -> &'static str {
        match &self.sheet {
            Some(Sheet::Setup(..)) => "island-setup",
            Some(Sheet::Preview(..)) => "island-preview",
            Some(Sheet::Manners(_)) => "island-options",
            Some(Sheet::Info(info)) => info.name(),
            Some(Sheet::Advice(_)) => "island-advice",
            Some(Sheet::Refusal(_)) => "island-refusal",
            Some(Sheet::Score) => "island-score",
            _ if self.covered_for().is_some() => "island-cover",
            _ if self.person_to_act().is_some() => self.prompt.name(),
            _ => "island-waiting",
        }
    }

    /// Only what the screen could show.
    fn summary(&self) -> Value {
        let game = self.table.game();
        let points = |seat| {
            if self.flow.viewer == Some(seat) || game.winner().is_some() {
                game.points(seat)
            } else {
                game.shown_points(seat)
            }
        };
        json!({
            "phase": game.phase.name(),
            "turn": game.turn,
            "next": self.table.waiting_for(),
            "winner": game.winner(),
            "points": game.seats().map(points).collect::<Vec<_>>(),
            "cards": game.seats().map(|seat| game[seat].hand.total()).collect::<Vec<_>>(),
            "viewer": self.flow.viewer,
            "hand": self.flow.viewer.map(|seat| game[seat].hand),
            "actions": self.table.history().len(),
            "cursor": if let Prompt::Place(placing) = self.prompt { board::Spot::of(placing.play()) } else { None },
        })
    }
}
