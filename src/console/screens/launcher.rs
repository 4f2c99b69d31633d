//! The list of games.

use super::leaving::Leaving;
use super::settings::SettingsScreen;
use super::{Reader, Request, Screen, View};
use crate::console::Input;
use crate::console::input::Signal;
use crate::console::shelf::{Services, Slot};
use crate::gfx::widgets::{self, BAR, Menu};
use crate::gfx::{Frame, Point, Rectangle, Style, Tile, palette, parts, rect, tile};

static LOGO: Tile = tile!("console/logo");
static SETTINGS: Tile = tile!("console/settings");
static QUIT: Tile = tile!("console/quit");

const HEADER: i32 = 24;
const CARD: i32 = 47;

pub struct Launcher {
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Entry<'a> {
    Game(&'a Slot),
    Settings,
    Quit,
}

fn entries(slots: &[Slot]) -> impl Iterator<Item = Entry<'_>> + Clone {
    slots
        .iter()
        .map(Entry::Game)
        .chain([Entry::Settings, Entry::Quit])
}

impl Launcher {
    pub fn new(selected: usize) -> Self {
        Self {
            menu: Menu::at(selected),
        }
    }

    fn entry<'a>(&self, slots: &'a [Slot]) -> Entry<'a> {
        entries(slots)
            .nth(self.menu.selected())
            .unwrap_or(Entry::Quit)
    }
}

impl Screen for Launcher {
    fn name(&self) -> &'static str {
        "launcher"
    }

    fn signal(&mut self, signal: Signal, services: &Services, slots: &[Slot]) -> Request {
        match (signal, self.entry(slots)) {
            (Signal::Press(Input::Move(direction)), _) => {
                self.menu.step(direction, entries(slots).count());
                match self.entry(slots) {
                    Entry::Game(_) => Request::Select(self.menu.selected()),
                    Entry::Settings | Entry::Quit => Request::Stay,
                }
            }
            (Signal::Press(Input::A), Entry::Game(_)) => Request::Play(self.menu.selected()),
            (Signal::Press(Input::A), Entry::Quit) => Request::Open(Box::new(Leaving)),
            (Signal::Press(Input::A), Entry::Settings) | (Signal::Pause, _) => {
                Request::Open(Box::<SettingsScreen>::default())
            }
            (Signal::Press(Input::B) | Signal::Hint, Entry::Game(slot)) => {
                Request::Open(Box::new(Reader::help(&slot.cartridge, services.screen)))
            }
            (Signal::Press(Input::B) | Signal::Hint, Entry::Settings | Entry::Quit) => {
                self.menu = Menu::default();
                Request::Select(0)
            }
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let width = frame.width();
        frame.tile(&LOGO, Point::new(width / 2 - 53, 4));
        frame.text(
            "tiledeck",
            Point::new(width / 2 - 27, 4),
            Style::body(palette::WHITE),
        );
        let list = rect(0, HEADER, width, frame.height() - HEADER - BAR);
        self.menu.draw_with(
            frame,
            list,
            CARD,
            entries(view.slots),
            |frame, entry, area, selected| draw_card(frame, entry, area, selected, view.quit_label),
        );
        match self.entry(view.slots) {
            Entry::Game(_) => widgets::hint_bar(frame, "Play", "Help"),
            Entry::Settings => widgets::hint_bar(frame, "Open", "Games"),
            Entry::Quit => widgets::hint_bar(frame, view.quit_label, "Games"),
        }
    }
}

fn draw_card(frame: &mut Frame, entry: Entry, area: Rectangle, selected: bool, quit_label: &str) {
    let (icon, title, tagline) = match entry {
        Entry::Game(slot) => (&slot.icon, slot.cartridge.title, slot.cartridge.tagline),
        Entry::Settings => (&SETTINGS, "Settings", "Options and tests"),
        Entry::Quit => (&QUIT, quit_label, "Saves first"),
    };
    let (x, y, width, _) = parts(area);
    let (paper, ink, faint) = if selected {
        (palette::GOLD, palette::NIGHT, palette::BROWN)
    } else {
        (palette::NAVY, palette::WHITE, palette::MIST)
    };
    frame.fill_rounded(rect(x, y + 1, width, CARD - 3), paper);
    frame.clipped_to(rect(x + 2, y + 3, 40, 40), |frame| {
        frame.tile_scaled(icon, Point::new(x + 2, y + 3), 2)
    });
    frame.text_in(
        title,
        rect(
            x + 52,
            y + if tagline.is_empty() { 13 } else { 5 },
            width - 56,
            20,
        ),
        Style::body(ink),
    );
    frame.text(tagline, Point::new(x + 52, y + 26), Style::small(faint));
}
