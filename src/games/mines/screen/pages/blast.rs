//! A mine has gone off. The others stay hidden, so that the move can be undone and the game go on.

use super::ending::PAUSE_TICKS;
use super::{BOARD_SCREEN, MinesScreens, Reply, Wish};
use crate::Input;
use crate::console::pages::{MenuPress, Page, Press, Stake};
use crate::games::mines::screen::table::Table;
use crate::games::mines::screen::{cursor, panels};
use crate::gfx::{Frame, widgets};

pub struct Blast {
    /// Until the choice is offered.
    ticks_left: u32,
}

impl Blast {
    pub fn new() -> Self {
        Self {
            ticks_left: PAUSE_TICKS,
        }
    }

    /// For a loss that came before this page did.
    pub fn long_past() -> Self {
        Self { ticks_left: 0 }
    }

    fn offers_choice(&self) -> bool {
        self.ticks_left == 0
    }
}

impl Page<MinesScreens> for Blast {
    fn name(&self, _: &Table) -> &'static str {
        BOARD_SCREEN
    }

    /// No amount of tapping makes this choice: it takes a pause.
    fn stake(&self, input: Input, _: &Table) -> Stake {
        match input {
            Input::A | Input::B => Stake::Secret,
            Input::Move(_) => Stake::Nothing,
        }
    }

    fn press(&mut self, press: Press, _: &Table) -> Reply {
        match press.input {
            _ if !self.offers_choice() => Reply::Stay,
            Input::Move(direction) => Reply::Wish(Wish::MoveCursor(direction)),
            Input::A => Reply::Wish(Wish::Undo),
            Input::B => Reply::Wish(Wish::Reveal),
        }
    }

    fn menu_button(&mut self, _: MenuPress, _: &Table) -> Reply {
        Reply::Stay
    }

    fn next_tick(&self, _: &Table) -> Option<u32> {
        (!self.offers_choice()).then_some(self.ticks_left)
    }

    fn tick(&mut self, elapsed: u32, _: &Table) -> Reply {
        self.ticks_left = self.ticks_left.saturating_sub(elapsed);
        Reply::Stay
    }

    fn draw(&self, frame: &mut Frame, table: &Table) {
        let round = &table.round;
        panels::header(frame, round, round.title());
        let field = panels::board(frame, table);
        if round.board.has_exploded(round.spot()) {
            cursor::draw_wide(frame, round, field);
        } else {
            cursor::draw(frame, round, field);
        }
        if self.offers_choice() {
            widgets::hint_bar(frame, "Undo", "Show mines");
        } else {
            widgets::hint_bar(frame, "", "");
        }
    }
}
