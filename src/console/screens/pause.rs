//! The pause menu. It hides the game, so that a stopped clock gives no time to think.

use super::{Reader, Request, Shell, View, ask_before_leaving, battery, levels, lobby};
use crate::console::cartridge::Call;
use crate::console::pages::{MenuPress, Page, Press, Reply};
use crate::console::shelf::{Services, Slot};
use crate::console::{Cartridge, HelpPage, Input};
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Style, palette, parts, rect};
use crate::grid::Direction;

/// Two lines of small text.
const FAULT_HEIGHT: i32 = 28;
const BATTERY_TOP: i32 = 4;

pub struct Pause {
    cartridge: Cartridge,
    help: Vec<HelpPage>,
    items: Vec<(&'static str, Item)>,
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Resume,
    Guests,
    NewGame,
    Own,
    Volume,
    Help,
    Launcher,
    Quit,
}

impl Pause {
    pub fn new(slot: &Slot, services: &Services) -> Self {
        let mut items = vec![("Resume", Item::Resume)];
        if services.hall.has_table() {
            items.push(("Guests", Item::Guests));
        }
        items.push(("New game", Item::NewGame));
        let games_own = slot.ask(|game| game.pause_items()).unwrap_or_default();
        items.extend(games_own.into_iter().map(|label| (label, Item::Own)));
        items.extend([
            ("Volume", Item::Volume),
            ("How to play", Item::Help),
            ("Launcher", Item::Launcher),
            (services.quit_label, Item::Quit),
        ]);
        Self {
            cartridge: slot.cartridge,
            help: slot.help(),
            items,
            menu: Menu::default(),
        }
    }

    fn choose(&self, view: &View) -> Reply<Shell> {
        let (label, item) = self.items[self.menu.selected()];
        match item {
            Item::Resume => Reply::Close,
            Item::Guests => Reply::Replace(lobby(&view.services.hall)),
            Item::NewGame => Reply::Wish(Request::Resume(Call::NewGame)),
            Item::Own => Reply::Wish(Request::Resume(Call::PauseItem(label))),
            Item::Volume => change_volume(Input::A, view),
            Item::Help => Reply::open(Reader::help(&self.help, view.services.screen)),
            Item::Launcher => Reply::Wish(Request::Launcher),
            Item::Quit => Reply::open(ask_before_leaving(view)),
        }
    }

    fn is_on_volume(&self) -> bool {
        self.items[self.menu.selected()].1 == Item::Volume
    }
}

fn change_volume(input: Input, view: &View) -> Reply<Shell> {
    Reply::Wish(Request::Settings(levels::with_volume(
        input,
        &view.services.settings,
    )))
}

impl Page<Shell> for Pause {
    fn name(&self, _: &View) -> &'static str {
        "pause"
    }

    fn press(&mut self, press: Press, view: &View) -> Reply<Shell> {
        match press.input {
            Input::Move(Direction::Left | Direction::Right) if self.is_on_volume() => {
                change_volume(press.input, view)
            }
            Input::Move(direction) => {
                self.menu.step(direction, self.items.len());
                Reply::Stay
            }
            Input::A => self.choose(view),
            Input::B => Reply::Close,
        }
    }

    fn menu_button(&mut self, press: MenuPress, _: &View) -> Reply<Shell> {
        match press {
            MenuPress::Tap => Reply::Close,
            MenuPress::Hold => Reply::Wish(Request::Resume(Call::Hint)),
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let settings = &view.services.settings;
        let charge = view.services.battery.charge;
        let detail = match charge {
            Some(_) => "",
            None if view.services.hall.has_table() => "Table open",
            None => "Paused",
        };
        let (x, y, width, mut height) = parts(widgets::page(frame, self.cartridge.title, detail));
        if let Some(charge) = charge {
            battery::draw(frame, charge, BATTERY_TOP);
        }
        if let Some(fault) = view.save_fault {
            height -= FAULT_HEIGHT;
            frame.paragraph(
                fault,
                rect(4, y + height, width - 8, FAULT_HEIGHT),
                Style::small(palette::ORANGE).centered(),
            );
        }
        let rows = self.items.iter().map(|&(label, item)| match item {
            Item::Volume => levels::volume_row(settings),
            _ => Row::new(label),
        });
        self.menu.draw(frame, rect(x, y, width, height), rows);
        let a_label = if self.is_on_volume() {
            levels::mute_label(settings)
        } else {
            "Choose"
        };
        widgets::hint_bar(frame, a_label, "Resume");
    }
}
