//! The settings, and the way to the hardware tests.

use super::button_test::ButtonTest;
use super::remap::Remap;
use super::test_card::TestCard;
use super::{Request, Screen, View};
use crate::console::input::Signal;
use crate::console::shelf::{Services, Slot};
use crate::console::{Input, Settings};
use crate::gfx::widgets::{self, Menu, Row, cycle};
use crate::gfx::{Frame, Style, palette, parts, rect};
use crate::grid::Direction;

const SLEEP_SECONDS: [u32; 6] = [15, 60, 120, 300, 900, 0];

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    ReducedMotion,
    ButtonTest,
    TestCard,
    Sleep,
    LeftHanded,
    Remap,
    UsualButtons,
}

const ITEMS: [Item; 7] = [
    Item::ReducedMotion,
    Item::ButtonTest,
    Item::TestCard,
    Item::Sleep,
    Item::LeftHanded,
    Item::Remap,
    Item::UsualButtons,
];

impl Item {
    fn row(self, settings: &Settings) -> Row {
        let switch = |label, is_on| Row::new(label).adjustable(if is_on { "On" } else { "Off" });
        match (self, settings.sleep_seconds) {
            (Self::ReducedMotion, _) => switch("Reduced motion", settings.reduced_motion),
            (Self::ButtonTest, _) => Row::new("Button test"),
            (Self::TestCard, _) => Row::new("Test card"),
            (Self::Sleep, 0) => Row::new("Sleep after").adjustable("Never"),
            (Self::Sleep, seconds @ ..60) => {
                Row::new("Sleep after").adjustable(format_args!("{seconds} s"))
            }
            (Self::Sleep, seconds) => {
                Row::new("Sleep after").adjustable(format_args!("{} min", seconds / 60))
            }
            (Self::LeftHanded, _) => switch("Left-handed", settings.left_handed),
            (Self::Remap, _) => Row::new("Remap buttons"),
            (Self::UsualButtons, _) => Row::new("Usual buttons")
                .enabled(settings.clone().with_usual_buttons() != *settings),
        }
    }

    /// What A does, and what the row is for.
    fn explanation(self) -> (&'static str, &'static str) {
        match self {
            Self::ReducedMotion => ("Change", "Leaves out confetti and other animation."),
            Self::ButtonTest => ("Open", "Shows and counts each press."),
            Self::TestCard => (
                "Open",
                "Shows whether the picture and its colours are right.",
            ),
            Self::Sleep => (
                "Change",
                "The screen goes dark and the game waits. Any button wakes it.",
            ),
            Self::LeftHanded => (
                "Change",
                "Turns the picture and the pad, to hold it the other way up.",
            ),
            Self::Remap => ("Open", "Choose which button does what."),
            Self::UsualButtons => ("Reset", "Undoes any remapping."),
        }
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn signal(&mut self, signal: Signal, services: &Services, _: &[Slot]) -> Request {
        let old = services.settings.clone();
        let input = match signal {
            Signal::Press(Input::B) | Signal::Pause => return Request::Close,
            Signal::Hint => return Request::Stay,
            Signal::Press(input) => input,
        };
        match (input, ITEMS[self.menu.selected()]) {
            (Input::Move(direction @ (Direction::Up | Direction::Down)), _) => {
                self.menu.step(direction, ITEMS.len());
                Request::Stay
            }
            (_, Item::Sleep) => {
                let direction = if let Input::Move(direction) = input {
                    direction
                } else {
                    Direction::Right
                };
                Request::Settings(Settings {
                    sleep_seconds: cycle(old.sleep_seconds, direction, &SLEEP_SECONDS),
                    ..old
                })
            }
            _ if services.buttons.repeats() > 0 => Request::Stay,
            (_, Item::ReducedMotion) => Request::Settings(Settings {
                reduced_motion: !old.reduced_motion,
                ..old
            }),
            (_, Item::LeftHanded) => Request::Settings(old.turned()),
            (Input::A, Item::UsualButtons) => Request::Settings(old.with_usual_buttons()),
            (Input::A, Item::Remap) => Request::Open(Box::<Remap>::default()),
            (Input::A, Item::ButtonTest) => Request::Open(Box::<ButtonTest>::default()),
            (Input::A, Item::TestCard) => Request::Open(Box::new(TestCard)),
            _ => Request::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (x, y, width, height) = parts(widgets::page(frame, "Settings", ""));
        let (verb, explanation) = ITEMS[self.menu.selected()].explanation();
        self.menu.draw(
            frame,
            rect(x, y, width, height - 70),
            ITEMS.iter().map(|item| item.row(view.settings)),
        );
        frame.fill(rect(10, y + height - 70, width - 20, 1), palette::SLATE);
        frame.paragraph(
            explanation,
            rect(10, y + height - 64, width - 20, 60),
            Style::body(palette::MIST),
        );
        widgets::hint_bar(frame, verb, "Back");
    }
}
