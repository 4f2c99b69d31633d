//! The settings, and the way to the hardware tests.

use super::button_test::ButtonTest;
use super::test_card::TestCard;
use super::{Request, Screen, View};
use crate::console::input::Signal;
use crate::console::shelf::{Services, Slot};
use crate::console::{Input, Settings};
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Style, palette, parts, rect};
use crate::grid::Direction;

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    ReducedMotion,
    ButtonTest,
    TestCard,
}

const ITEMS: [Item; 3] = [Item::ReducedMotion, Item::ButtonTest, Item::TestCard];

impl Item {
    fn row(self, settings: &Settings) -> Row {
        match self {
            Self::ReducedMotion => {
                Row::new("Reduced motion").adjustable(if settings.reduced_motion { "On" } else { "Off" })
            }
            Self::ButtonTest => Row::new("Button test"),
            Self::TestCard => Row::new("Test card"),
        }
    }

    fn explanation(self) -> &'static str {
        match self {
            Self::ReducedMotion => "Leaves out confetti and other animation.",
            Self::ButtonTest => "Shows and counts each press.",
            Self::TestCard => "Shows whether the picture and its colours are right.",
        }
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn signal(&mut self, signal: Signal, services: &Services, _: &[Slot]) -> Request {
        let settings = &services.settings;
        match (signal, ITEMS[self.menu.selected()]) {
            (Signal::Press(Input::B) | Signal::Pause, _) => Request::Close,
            (
                Signal::Press(Input::A | Input::Move(Direction::Left | Direction::Right)),
                Item::ReducedMotion,
            ) => Request::Settings(Settings { reduced_motion: !settings.reduced_motion, ..settings.clone() }),
            (Signal::Press(Input::A), Item::ButtonTest) => Request::Open(Box::<ButtonTest>::default()),
            (Signal::Press(Input::A), Item::TestCard) => Request::Open(Box::new(TestCard)),
            (Signal::Press(Input::Move(direction)), _) => {
                self.menu.step(direction, ITEMS.len());
                Request::Stay
            }
            (Signal::Hint, _) => Request::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (x, y, width, height) = parts(widgets::page(frame, "Settings", ""));
        let item = ITEMS[self.menu.selected()];
        self.menu.draw(
            frame,
            rect(x, y, width, height - 70),
            ITEMS.iter().map(|item| item.row(view.settings)),
        );
        frame.fill(rect(10, y + height - 70, width - 20, 1), palette::SLATE);
        frame.paragraph(
            item.explanation(),
            rect(10, y + height - 64, width - 20, 60),
            Style::body(palette::MIST),
        );
        widgets::hint_bar(frame, if item == Item::ReducedMotion { "Change" } else { "Open" }, "Back");
    }
}
