//! The pause menu. It hides the game, so that a stopped clock gives no time to think.

use super::leaving::Leaving;
use super::{Reader, Request, Screen, View};
use crate::console::cartridge::Call;
use crate::console::input::Signal;
use crate::console::shelf::{Services, Slot};
use crate::console::{Cartridge, Input};
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Style, palette, parts, rect};

pub struct Pause {
    cartridge: Cartridge,
    items: Vec<(&'static str, Item)>,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    Resume,
    NewGame,
    Own,
    Help,
    Launcher,
    Quit,
}

impl Pause {
    pub fn new(slot: &Slot, quit_label: &'static str) -> Self {
        let mut items = vec![("Resume", Item::Resume), ("New game", Item::NewGame)];
        items.extend(
            slot.ask(|game| game.pause_items())
                .into_iter()
                .flatten()
                .map(|label| (label, Item::Own)),
        );
        items.extend([
            ("How to play", Item::Help),
            ("Launcher", Item::Launcher),
            (quit_label, Item::Quit),
        ]);
        Self {
            cartridge: slot.cartridge,
            items,
            menu: Menu::default(),
        }
    }
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn signal(&mut self, signal: Signal, services: &Services, _: &[Slot]) -> Request {
        match signal {
            Signal::Press(Input::Move(direction)) => {
                self.menu.step(direction, self.items.len());
                Request::Stay
            }
            Signal::Press(Input::A) => match self.items[self.menu.selected()] {
                (_, Item::Resume) => Request::Close,
                (_, Item::NewGame) => Request::Resume(Call::NewGame),
                (label, Item::Own) => Request::Resume(Call::PauseItem(label)),
                (_, Item::Help) => {
                    Request::Open(Box::new(Reader::help(&self.cartridge, services.screen)))
                }
                (_, Item::Launcher) => Request::Launcher,
                (_, Item::Quit) => Request::Open(Box::new(Leaving)),
            },
            Signal::Press(Input::B) | Signal::Pause => Request::Close,
            Signal::Hint => Request::Resume(Call::Hint),
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (x, y, width, mut height) = parts(widgets::page(frame, self.cartridge.title, "Paused"));
        if let Some(fault) = view.save_fault {
            height -= 28;
            frame.paragraph(
                fault,
                rect(4, y + height, width - 8, 28),
                Style::small(palette::ORANGE).centered(),
            );
        }
        self.menu.draw(
            frame,
            rect(x, y, width, height),
            self.items.iter().map(|(label, _)| Row::new(label)),
        );
        widgets::hint_bar(frame, "Choose", "Resume");
    }
}
