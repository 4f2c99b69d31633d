//! The settings, and the way to the hardware tests.

use super::button_test::ButtonTest;
use super::remap::Remap;
use super::test_card::TestCard;
use super::{Reader, Request, Shell, View, levels};
use crate::console::pages::{Page, Press, Reply};
use crate::console::{Input, Settings};
use crate::gfx::widgets::{self, Menu, Row, cycle};
use crate::gfx::{Frame, Style, palette, parts, rect};
use crate::grid::Direction;

const SLEEP_SECONDS: [u32; 6] = [15, 60, 120, 300, 900, 0];
/// Below the rows, for what the selected one does.
const EXPLANATION_HEIGHT: i32 = 70;
const MARGIN: i32 = 10;

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Volume,
    Music,
    Brightness,
    ReducedMotion,
    ButtonTest,
    TestCard,
    Sleep,
    LeftHanded,
    Remap,
    UsualButtons,
    About,
}

const ITEMS: [Item; 11] = [
    Item::Volume,
    Item::Music,
    Item::Brightness,
    Item::ReducedMotion,
    Item::ButtonTest,
    Item::TestCard,
    Item::Sleep,
    Item::LeftHanded,
    Item::Remap,
    Item::UsualButtons,
    Item::About,
];

/// Brightness is there only where the backlight can be dimmed.
fn items(view: &View) -> impl Iterator<Item = Item> + Clone + use<> {
    let can_dim = view.services.can_dim;
    ITEMS
        .into_iter()
        .filter(move |&item| can_dim || item != Item::Brightness)
}

impl SettingsScreen {
    fn selected(&self, view: &View) -> Item {
        items(view).nth(self.menu.selected()).unwrap_or(Item::About)
    }
}

impl Item {
    fn row(self, settings: &Settings) -> Row {
        let switch = |label, is_on| Row::new(label).adjustable(if is_on { "On" } else { "Off" });
        match (self, settings.sleep_seconds) {
            (Self::Volume, _) => levels::volume_row(settings),
            (Self::Music, _) => switch("Music", settings.music),
            (Self::Brightness, _) => levels::brightness_row(settings),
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
            (Self::About, _) => Row::new("About"),
            (Self::Remap, _) => Row::new("Remap buttons"),
            (Self::UsualButtons, _) => Row::new("Usual buttons")
                .enabled(settings.clone().with_usual_buttons() != *settings),
        }
    }

    /// What A does, and what the row is for.
    fn explanation(self, settings: &Settings) -> (&'static str, &'static str) {
        match self {
            Self::Volume => (
                levels::mute_label(settings),
                "Left is quieter, and right is louder. It takes a speaker.",
            ),
            Self::Music => ("Change", "Off leaves only the sound effects."),
            Self::Brightness => ("Change", "A dimmer screen saves the battery."),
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
            Self::Remap => (
                "Open",
                "Choose which button does what, here or on a gamepad.",
            ),
            Self::UsualButtons => ("Reset", "Undoes any remapping."),
            Self::About => ("Open", "The version, the board and the data folder."),
        }
    }
}

impl Page<Shell> for SettingsScreen {
    fn name(&self, _: &View) -> &'static str {
        "settings"
    }

    fn press(&mut self, press: Press, view: &View) -> Reply<Shell> {
        let old = view.services.settings.clone();
        let change_to = |new| Reply::Wish(Request::Settings(new));
        match (press.input, self.selected(view)) {
            (Input::B, _) => Reply::Close,
            (Input::Move(direction @ (Direction::Up | Direction::Down)), _) => {
                self.menu.step(direction, items(view).count());
                Reply::Stay
            }
            (input, Item::Volume) => change_to(levels::with_volume(input, &old)),
            (input, Item::Brightness) => change_to(levels::with_brightness(input, &old)),
            (_, Item::Sleep) => {
                let sleep_seconds = cycle(
                    old.sleep_seconds,
                    press.direction_or_right(),
                    &SLEEP_SECONDS,
                );
                change_to(Settings {
                    sleep_seconds,
                    ..old
                })
            }
            _ if press.repeats > 0 => Reply::Stay,
            (_, Item::ReducedMotion) => change_to(Settings {
                reduced_motion: !old.reduced_motion,
                ..old
            }),
            (_, Item::Music) => change_to(Settings {
                music: !old.music,
                ..old
            }),
            (_, Item::LeftHanded) => change_to(old.turned()),
            (Input::A, Item::UsualButtons) => change_to(old.with_usual_buttons()),
            (Input::A, Item::Remap) => Reply::open(Remap::default()),
            (Input::A, Item::ButtonTest) => Reply::open(ButtonTest::default()),
            (Input::A, Item::TestCard) => Reply::open(TestCard),
            (Input::A, Item::About) => {
                Reply::open(Reader::about(&view.services.about, view.services.screen))
            }
            (Input::Move(_), _) => Reply::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (left, top, width, height) = parts(widgets::page(frame, "Settings", ""));
        let list_height = height - EXPLANATION_HEIGHT;
        let rows = items(view).map(|item| item.row(&view.services.settings));
        self.menu
            .draw(frame, rect(left, top, width, list_height), rows);

        let (verb, explanation) = self.selected(view).explanation(&view.services.settings);
        let rule = rect(MARGIN, top + list_height, width - 2 * MARGIN, 1);
        let below_rule = rect(
            MARGIN,
            top + list_height + 6,
            width - 2 * MARGIN,
            EXPLANATION_HEIGHT - MARGIN,
        );
        frame.fill(rule, palette::SLATE);
        frame.paragraph(explanation, below_rule, Style::body(palette::MIST));
        widgets::hint_bar(frame, verb, "Back");
    }
}
