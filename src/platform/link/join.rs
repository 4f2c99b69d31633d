//! *Join* in the launcher: the tables on this network, and a seat at one.

use super::Reach;
use super::client::{Address, Client, Guest, News, Standing};
use super::discovery::{Found, Search};
use super::reach::machine_name;
use super::wire::Word;
use crate::console::app::{App, Card};
use crate::console::input::Signal;
use crate::console::pages::{AnyPage, MenuPress, Page, Press, Reply, Stake};
use crate::console::screens::{Request, Shell, View};
use crate::console::{Event, Input};
use crate::gfx::font::shortened;
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Tile, tile};

static ICON: Tile = tile!("console/join");

const TITLE: &str = "Join";
const NAME_LETTERS: usize = 12;

pub struct Join {
    pub reach: Reach,
    /// The table to go to, in place of looking for one.
    pub address: Option<Address>,
    /// What the host is told that this guest is called. By default it is the machine's name.
    pub name: Option<String>,
}

impl App for Join {
    fn card(&self) -> Card {
        Card {
            icon: &ICON,
            title: TITLE,
            tagline: "Sit at a table",
        }
    }

    fn open(&self, view: &View) -> AnyPage<Shell> {
        let name = self.name.clone().unwrap_or_else(machine_name);
        if let Some(address) = &self.address {
            return Box::new(Visiting::start(address.clone(), name, view));
        }
        let events = view.services.events.clone();
        let search = match self.reach.is_local() {
            true => Err("This console is kept off the network.".to_owned()),
            false => Search::start(move || drop(events.send(Event::Redraw)))
                .map_err(|cause| cause.to_string()),
        };
        let menu = Menu::default();
        Box::new(Tables { search, name, menu })
    }
}

struct Tables {
    search: Result<Search, String>,
    name: String,
    menu: Menu,
}

impl Tables {
    fn found(&self) -> Vec<Found> {
        self.search.as_ref().map(Search::tables).unwrap_or_default()
    }

    /// Tables come and go under the cursor.
    fn menu_among(&self, tables: &[Found]) -> Menu {
        Menu::at(self.menu.selected().min(tables.len().saturating_sub(1)))
    }
}

impl Page<Shell> for Tables {
    fn name(&self, _: &View) -> &'static str {
        "join"
    }

    fn press(&mut self, press: Press, view: &View) -> Reply<Shell> {
        let tables = self.found();
        self.menu = self.menu_among(&tables);
        match (press.input, tables.get(self.menu.selected())) {
            (Input::B, _) => Reply::Close,
            (_, None) => Reply::Stay,
            (Input::A, Some(table)) => {
                Reply::replace(Visiting::start(table.into(), self.name.clone(), view))
            }
            (Input::Move(direction), Some(_)) => {
                self.menu.step(direction, tables.len());
                Reply::Stay
            }
        }
    }

    fn draw(&self, frame: &mut Frame, _: &View) {
        let tables = self.found();
        let area = widgets::page(frame, TITLE, "");
        let row = |table: &Found| {
            Row::new(shortened(&table.game, NAME_LETTERS))
                .value(shortened(&table.machine, NAME_LETTERS))
        };
        match &self.search {
            Err(fault) => widgets::dialog(frame, "No tables", fault),
            Ok(_) if tables.is_empty() => {
                let advice =
                    "On the same Wi-Fi, have the host start a game with a Guest in a seat.";
                widgets::dialog(frame, "Looking for tables", advice);
            }
            Ok(_) => self
                .menu_among(&tables)
                .draw(frame, area, tables.iter().map(row)),
        }
        widgets::hint_bar(frame, if tables.is_empty() { "" } else { "Join" }, "Back");
    }
}

/// The host's picture. Every button goes to the host, whose menu has the way out.
struct Visiting(Client);

impl Visiting {
    fn start(address: Address, name: String, view: &View) -> Self {
        let guest = Guest {
            name,
            screen: view.services.screen,
            data_dir: view.services.data_dir.clone(),
        };
        let events = view.services.events.clone();
        Self(Client::start(address, guest, move |news| {
            // This fails only once the console has ended.
            let _ = events.send(match news {
                News::Changed | News::State(_) => Event::Redraw,
                News::YourTurn => Event::Summons,
                News::Sound(sound) => Event::Sound(sound),
            });
        }))
    }

    fn is_seated(&self) -> bool {
        self.0.seen().standing == Standing::Seated
    }

    /// The host sends the press's sound.
    fn pass_on(&self, signal: Signal, repeats: u32) -> Reply<Shell> {
        self.0.say(Word::press(signal, repeats));
        Reply::Wish(Request::Hush)
    }
}

impl Page<Shell> for Visiting {
    fn name(&self, _: &View) -> &'static str {
        "guest"
    }

    /// A tap that was meant for the game must not leave it.
    fn stake(&self, input: Input, _: &View) -> Stake {
        Stake::move_if(input == Input::B && !self.is_seated())
    }

    fn press(&mut self, press: Press, _: &View) -> Reply<Shell> {
        match press.input {
            input if self.is_seated() => self.pass_on(Signal::Press(input), press.repeats),
            Input::B => Reply::Close,
            Input::A | Input::Move(_) => Reply::Stay,
        }
    }

    fn menu_button(&mut self, press: MenuPress, _: &View) -> Reply<Shell> {
        match press {
            _ if !self.is_seated() => Reply::Stay,
            MenuPress::Tap => self.pass_on(Signal::Pause, 0),
            MenuPress::Hold => self.pass_on(Signal::Hint, 0),
        }
    }

    fn draw(&self, frame: &mut Frame, _: &View) {
        let seen = self.0.seen();
        let (heading, message) = match &seen.standing {
            Standing::Seated => return frame.copy_from(&seen.frame),
            Standing::Seeking(None) => ("Joining", "One moment."),
            Standing::Seeking(Some(_)) => {
                ("No answer yet", "Still trying. Any seat of yours is kept.")
            }
            Standing::Knocking => ("Knocking", "The host must let you in."),
            Standing::SentAway(reason) => ("Not at the table", reason.as_str()),
        };
        widgets::page(frame, TITLE, "");
        widgets::dialog(frame, heading, message);
        widgets::hint_bar(frame, "", "Leave");
    }
}
