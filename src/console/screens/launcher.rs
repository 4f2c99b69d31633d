//! The list of games.

use super::settings::SettingsScreen;
use super::{Reader, Request, Shell, View, ask_before_leaving, battery};
use crate::console::Input;
use crate::console::app::App;
use crate::console::pages::{MenuPress, Page, Press, Reply};
use crate::console::shelf::Slot;
use crate::gfx::font::shortened;
use crate::gfx::widgets::{self, BAR, Menu};
use crate::gfx::{Font, Frame, Point, Rectangle, Style, Tile, palette, parts, rect, tile};

static LOGO: Tile = tile!("console/logo");
static SETTINGS: Tile = tile!("console/settings");
static QUIT: Tile = tile!("console/quit");

const HEADER: i32 = 24;
const HEADER_MARGIN: i32 = 6;
const NAME_TOP: i32 = 4;
const LOGO_ROOM: i32 = 26;
/// With the logo.
const NAME_WIDTH: i32 = 106;
const BATTERY_TOP: i32 = 8;
const CARD: i32 = 47;
const ICON_SIDE: i32 = 40;
/// Where a card's words begin, to the right of its icon.
const WORDS_LEFT: i32 = 52;

pub struct Launcher {
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Entry<'a> {
    /// With the slot's number.
    Game(usize, &'a Slot),
    App(&'a dyn App),
    Settings,
    Quit,
}

fn entries<'a>(view: &View<'a>) -> impl Iterator<Item = Entry<'a>> + Clone + use<'a> {
    let slots = view
        .slots
        .iter()
        .enumerate()
        .filter(|(_, slot)| !slot.is_gone);
    let games = slots.map(|(index, slot)| Entry::Game(index, slot));
    let apps = view.services.apps.iter().map(|app| Entry::App(&**app));
    games.chain(apps).chain([Entry::Settings, Entry::Quit])
}

impl Launcher {
    pub fn new(slots: &[Slot], selected: usize) -> Self {
        let row = slots[..selected]
            .iter()
            .filter(|slot| !slot.is_gone)
            .count();
        Self {
            menu: Menu::at(row),
        }
    }

    /// The list can shrink under the cursor.
    fn menu(&self, view: &View) -> Menu {
        Menu::at(self.menu.selected().min(entries(view).count() - 1))
    }

    fn entry<'a>(&self, view: &View<'a>) -> Entry<'a> {
        entries(view)
            .nth(self.menu.selected())
            .unwrap_or(Entry::Quit)
    }

    /// On a game, its help. Below the games, the way back to the first of them.
    fn help_or_back(&mut self, view: &View) -> Reply<Shell> {
        match self.entry(view) {
            Entry::Game(_, slot) => Reply::open(Reader::help(&slot.help(), view.services.screen)),
            Entry::App(_) | Entry::Settings | Entry::Quit => {
                self.menu = Menu::default();
                Reply::Wish(Request::Select(0))
            }
        }
    }
}

impl Page<Shell> for Launcher {
    fn name(&self, _: &View) -> &'static str {
        "launcher"
    }

    fn press(&mut self, press: Press, view: &View) -> Reply<Shell> {
        self.menu = self.menu(view);
        if let Input::Move(direction) = press.input {
            self.menu.step(direction, entries(view).count());
        }
        match (press.input, self.entry(view)) {
            (Input::Move(_), Entry::Game(slot, _)) => Reply::Wish(Request::Select(slot)),
            (Input::Move(_), _) => Reply::Stay,
            (Input::A, Entry::Game(slot, _)) => Reply::Wish(Request::Play(slot)),
            (Input::A, Entry::App(app)) => Reply::Open(app.open(view)),
            (Input::A, Entry::Settings) => Reply::open(SettingsScreen::default()),
            (Input::A, Entry::Quit) => Reply::open(ask_before_leaving(view)),
            (Input::B, _) => self.help_or_back(view),
        }
    }

    fn menu_button(&mut self, press: MenuPress, view: &View) -> Reply<Shell> {
        match press {
            MenuPress::Tap => Reply::open(SettingsScreen::default()),
            MenuPress::Hold => self.help_or_back(view),
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let width = frame.width();
        // The name makes way for the battery.
        let logo_left = match view.services.battery.charge {
            Some(_) => HEADER_MARGIN,
            None => (width - NAME_WIDTH) / 2,
        };
        frame.tile(&LOGO, Point::new(logo_left, NAME_TOP));
        let name_at = Point::new(logo_left + LOGO_ROOM, NAME_TOP);
        frame.text("tiledeck", name_at, Style::body(palette::WHITE));
        if let Some(charge) = view.services.battery.charge {
            battery::draw(frame, charge, BATTERY_TOP);
        }
        let list = rect(0, HEADER, width, frame.height() - HEADER - BAR);
        self.menu(view).draw_with(
            frame,
            list,
            CARD,
            entries(view),
            |frame, entry, area, selected| {
                draw_card(frame, entry, area, selected, view.services.quit_label)
            },
        );
        match self.entry(view) {
            Entry::Game(..) => widgets::hint_bar(frame, "Play", "Help"),
            Entry::App(_) | Entry::Settings => widgets::hint_bar(frame, "Open", "Games"),
            Entry::Quit => widgets::hint_bar(frame, view.services.quit_label, "Games"),
        }
    }
}

fn draw_card(frame: &mut Frame, entry: Entry, area: Rectangle, selected: bool, quit_label: &str) {
    let (icon, title, tagline) = match entry {
        Entry::Game(_, slot) => {
            let line = slot.standing.as_deref().unwrap_or(slot.cartridge.tagline);
            (&slot.icon, slot.cartridge.title, line)
        }
        Entry::App(app) => {
            let card = app.card();
            (card.icon, card.title, card.tagline)
        }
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
    let icon_area = rect(x + 2, y + 3, ICON_SIDE, ICON_SIDE);
    frame.clipped_to(icon_area, |frame| {
        frame.tile_scaled(icon, icon_area.top_left, 2)
    });
    let title_top = y + if tagline.is_empty() { 13 } else { 5 };
    let words_width = width - WORDS_LEFT - 4;
    let columns = words_width / Font::Small.width();
    let title_area = rect(x + WORDS_LEFT, title_top, words_width, 20);
    frame.text_in(
        shortened(title, columns as usize),
        title_area,
        Style::body(ink),
    );
    frame.text(
        shortened(tagline, columns as usize),
        Point::new(x + WORDS_LEFT, y + 26),
        Style::small(faint),
    );
}
