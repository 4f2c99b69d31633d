//! Choosing how hard a new week is.

use super::menus::{Menus, Order};
use crate::Input;
use crate::console::pages::{Page, Press, Reply, Stake};
use crate::games::quest::rules::Difficulty;
use crate::gfx::widgets::{self, BAR, Menu, Row};
use crate::gfx::{Frame, palette, rect};

const LIST_HEIGHT: i32 = 80;
const MARGIN: i32 = 8;
const NOTE_HEIGHT: i32 = 62;
const WARNING_HEIGHT: i32 = 42;

pub struct Setup {
    menu: Menu,
    would_lose_a_week: bool,
}

impl Setup {
    pub fn new(current: Difficulty, would_lose_a_week: bool) -> Self {
        Self {
            menu: Menu::at(current as usize),
            would_lose_a_week,
        }
    }

    fn chosen(&self) -> Difficulty {
        Difficulty::ALL[self.menu.selected()]
    }
}

fn name_and_note(difficulty: Difficulty) -> (&'static str, &'static str) {
    match difficulty {
        Difficulty::Gentle => ("Gentle", "Meters last longer, and puzzles are easier."),
        Difficulty::Normal => ("Normal", "There is just time for it all, if you plan."),
        Difficulty::Hard => ("Hard", "Meters run down fast, and puzzles are harder."),
    }
}

impl Page<Menus> for Setup {
    fn name(&self, _: &()) -> &'static str {
        "quest-setup"
    }

    fn stake(&self, input: Input, _: &()) -> Stake {
        Stake::move_if(input == Input::A)
    }

    fn press(&mut self, press: Press, _: &()) -> Reply<Menus> {
        match press.input {
            Input::Move(way) => {
                self.menu.step(way, Difficulty::ALL.len());
                Reply::Stay
            }
            Input::A => Reply::CloseWith(Order::NewWeek(self.chosen())),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, _: &()) {
        let width = frame.width();
        widgets::page(frame, "New week", "");
        let rows = Difficulty::ALL.map(|difficulty| Row::new(name_and_note(difficulty).0));
        self.menu
            .draw(frame, rect(0, BAR, width, LIST_HEIGHT), rows.into_iter());
        let band = |top, height| rect(MARGIN, top, width - 2 * MARGIN, height);
        let (_, note) = name_and_note(self.chosen());
        widgets::fitted_paragraph(
            frame,
            note,
            band(BAR + LIST_HEIGHT, NOTE_HEIGHT),
            palette::MIST,
        );
        if self.would_lose_a_week {
            let area = band(frame.height() - BAR - WARNING_HEIGHT, WARNING_HEIGHT);
            widgets::fitted_paragraph(
                frame,
                "The week so far will be lost.",
                area,
                palette::ORANGE,
            );
        }
        widgets::hint_bar(frame, "Start", "Back");
    }
}
