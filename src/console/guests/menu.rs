//! A guest's pause menu. It has no way to ask for anything of the host's.

use crate::console::pages::{Host, MenuPress, Page, Press, Reply};
use crate::console::screens::Reader;
use crate::console::{HelpPage, Input};
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Label, Size};

pub struct GuestMenu {
    title: &'static str,
    seat: Label,
    help: Vec<HelpPage>,
    screen: Size,
    items: Vec<Item>,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    Resume,
    OfGame(&'static str),
    Help,
    Leave,
}

pub enum GuestWish {
    PauseItem(&'static str),
    Hint,
    Leave,
}

impl Host for GuestMenu {
    type View<'a> = ();
    type Wish = GuestWish;
    type Draft = ();
}

impl GuestMenu {
    pub fn new(
        title: &'static str,
        seat: Label,
        games_items: Vec<&'static str>,
        help: Vec<HelpPage>,
        screen: Size,
    ) -> Self {
        let mut items = vec![Item::Resume];
        items.extend(games_items.into_iter().map(Item::OfGame));
        items.extend([Item::Help, Item::Leave]);
        Self {
            title,
            seat,
            help,
            screen,
            items,
            menu: Menu::default(),
        }
    }
}

impl Item {
    fn label(self) -> &'static str {
        match self {
            Self::Resume => "Resume",
            Self::OfGame(label) => label,
            Self::Help => "How to play",
            Self::Leave => "Leave the table",
        }
    }
}

impl Page<Self> for GuestMenu {
    fn name(&self, (): &()) -> &'static str {
        "pause"
    }

    fn press(&mut self, press: Press, (): &()) -> Reply<Self> {
        match (press.input, self.items[self.menu.selected()]) {
            (Input::Move(direction), _) => {
                self.menu.step(direction, self.items.len());
                Reply::Stay
            }
            (Input::B, _) | (Input::A, Item::Resume) => Reply::Close,
            (Input::A, Item::OfGame(label)) => Reply::CloseWith(GuestWish::PauseItem(label)),
            (Input::A, Item::Help) => Reply::open(Reader::help_for_guest(&self.help, self.screen)),
            (Input::A, Item::Leave) => Reply::CloseWith(GuestWish::Leave),
        }
    }

    fn menu_button(&mut self, press: MenuPress, (): &()) -> Reply<Self> {
        match press {
            MenuPress::Tap => Reply::Close,
            MenuPress::Hold => Reply::CloseWith(GuestWish::Hint),
        }
    }

    fn draw(&self, frame: &mut Frame, (): &()) {
        let area = widgets::page(frame, self.title, &self.seat);
        let rows = self.items.iter().map(|item| Row::new(item.label()));
        self.menu.draw(frame, area, rows);
        widgets::hint_bar(frame, "Choose", "Resume");
    }
}
