//! The wait for a hint, and the hint itself.

use super::{BOARD_SCREEN, MinesScreens, Reply, Wish, press_while_waiting};
use crate::console::Thinking;
use crate::console::pages::{Page, Press, Stake};
use crate::games::mines::rules::Shape;
use crate::games::mines::screen::advice::Advice;
use crate::games::mines::screen::panels;
use crate::games::mines::screen::round::Round;
use crate::games::mines::screen::table::Table;
use crate::games::mines::solver::{self, Hint, Position, Reason};
use crate::gfx::{Frame, widgets};
use crate::{Context, Input};

pub struct Pondering(Thinking<Hint>);

impl Pondering {
    pub fn start(round: &Round, cx: &mut Context) -> Self {
        let position = Position::of(&round.board);
        let flags = round.board.flags();
        let near = round.cell();
        let is_laid = round.board.layout().is_some();
        Self(Thinking::start(cx, move |_| {
            solver::hint(&position, &flags, near, is_laid)
        }))
    }
}

impl Page<MinesScreens> for Pondering {
    fn name(&self, _: &Table) -> &'static str {
        BOARD_SCREEN
    }

    fn press(&mut self, press: Press, _: &Table) -> Reply {
        press_while_waiting(press.input)
    }

    fn next_tick(&self, _: &Table) -> Option<u32> {
        Some(self.0.next_tick())
    }

    fn tick(&mut self, elapsed: u32, _: &Table) -> Reply {
        self.0.tick(elapsed);
        Reply::Stay
    }

    fn job_done(&mut self, _: &Table) -> Reply {
        match self.0.take() {
            Some(hint) => Reply::CloseWith(Wish::ShowHint(hint)),
            None => Reply::Stay,
        }
    }

    fn is_see_through(&self) -> bool {
        true
    }

    fn draw(&self, frame: &mut Frame, _: &Table) {
        self.0.draw(frame, "Thinking");
    }
}

pub struct HintPage {
    hint: Hint,
    advice: Advice,
}

impl HintPage {
    pub fn new(hint: Hint, shape: Shape) -> Self {
        let advice = Advice::of_hint(&hint, shape);
        Self { hint, advice }
    }

    fn a_label(&self) -> &'static str {
        match self.hint.reason {
            Reason::TooTangled => "OK",
            Reason::Guess { .. } => "Risk it",
            _ => "Do it",
        }
    }
}

impl Page<MinesScreens> for HintPage {
    fn name(&self, _: &Table) -> &'static str {
        "mines-hint"
    }

    fn stake(&self, input: Input, table: &Table) -> Stake {
        Stake::move_if(input == Input::A && table.round.is_under_way())
    }

    fn press(&mut self, press: Press, _: &Table) -> Reply {
        match press.input {
            Input::Move(direction) => Reply::CloseWith(Wish::MoveCursor(direction)),
            Input::A => Reply::CloseWith(Wish::Follow(self.hint.clone())),
            Input::B => Reply::Close,
        }
    }

    fn draft(&self) -> Option<Hint> {
        Some(self.hint.clone())
    }

    fn draw(&self, frame: &mut Frame, table: &Table) {
        panels::header(frame, &table.round, "Hint");
        self.advice.draw(frame, &table.round);
        widgets::hint_bar(frame, self.a_label(), "Close");
    }
}
