//! The host's pages about its guests.

use super::{Request, Shell, View};
use crate::console::Input;
use crate::console::guests::{Chair, Hall};
use crate::console::pages::{AnyPage, MenuPress, Page, Press, Question, Reply, Stake};
use crate::console::seats::{Level, Occupant, occupant_name};
use crate::gfx::font::shortened;
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Label, palette, rect};

pub const KNOCK_SCREEN: &str = "knock";
const NAME_LETTERS: usize = 12;
const STRIP_HEIGHT: i32 = 2;
const DASH: i32 = 6;

/// The page that says how to join, or why nobody can.
pub fn lobby(hall: &Hall) -> AnyPage<Shell> {
    if let Some(fault) = &hall.fault {
        let notice = Question::notice("notice", "Guests cannot come", fault.as_str());
        let seats = Request::Open(Box::new(Seats::default()));
        return Box::new(
            notice
                .asking("Seats", seats, "Back")
                .on_empty_page("Guests"),
        );
    }
    let lobby = hall.door.as_ref().and_then(|door| door.lobby());
    lobby.unwrap_or_else(|| Box::new(Seats::default()))
}

/// A line along the top of the screen, for as long as anything listens. It is broken while a guest is missing.
pub fn draw_strip(frame: &mut Frame, is_whole: bool) {
    if is_whole {
        return frame.fill(rect(0, 0, frame.width(), STRIP_HEIGHT), palette::LIME);
    }
    for left in (0..frame.width()).step_by(2 * DASH as usize) {
        frame.fill(rect(left, 0, DASH, STRIP_HEIGHT), palette::ORANGE);
    }
}

/// Who has each guest's seat.
#[derive(Default)]
pub struct Seats(Menu);

impl Page<Shell> for Seats {
    fn name(&self, _: &View) -> &'static str {
        "seats"
    }

    fn press(&mut self, press: Press, view: &View) -> Reply<Shell> {
        let chairs = &view.services.hall.chairs;
        match (press.input, chairs.get(self.0.selected())) {
            (Input::Move(direction), _) => {
                self.0.step(direction, chairs.len());
                Reply::Stay
            }
            (Input::A, Some(chair)) => {
                // The list may be shorter when it is next seen.
                self.0 = Menu::default();
                Reply::open(Giving::new(chair))
            }
            (Input::A | Input::B, _) => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let hall = &view.services.hall;
        let area = widgets::page(frame, "Guests' seats", "");
        let row = |chair: &Chair| {
            let name = |name| shortened(name, NAME_LETTERS);
            Row::new(&chair.label).value(match &chair.holder {
                None => Label::of("Free"),
                Some(holder) if hall.is_present(chair.seat) => name(&holder.name),
                Some(holder) => Label::of(format_args!("{}, away", name(&holder.name))),
            })
        };
        self.0.draw(frame, area, hall.chairs.iter().map(row));
        widgets::hint_bar(frame, "Give away", "Back");
    }
}

/// To whom a seat is to go.
struct Giving {
    seat: usize,
    title: Label,
    /// `None` is the next guest who comes.
    takers: Vec<Option<Level>>,
    menu: Menu,
}

impl Giving {
    fn new(chair: &Chair) -> Self {
        let another_guest = chair.holder.as_ref().map(|_| None);
        let bots = Level::up_to(Level::Hard).map(Some);
        Self {
            seat: chair.seat,
            title: Label::of(format_args!("Give {} to", chair.label)),
            takers: another_guest.into_iter().chain(bots).collect(),
            menu: Menu::default(),
        }
    }
}

impl Page<Shell> for Giving {
    fn name(&self, _: &View) -> &'static str {
        "give-seat"
    }

    fn stake(&self, input: Input, _: &View) -> Stake {
        Stake::move_if(input == Input::A)
    }

    fn press(&mut self, press: Press, _: &View) -> Reply<Shell> {
        match press.input {
            Input::Move(direction) => {
                self.menu.step(direction, self.takers.len());
                Reply::Stay
            }
            Input::A => {
                let bot = self.takers[self.menu.selected()];
                Reply::CloseWith(Request::GiveSeatAway(self.seat, bot))
            }
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, _: &View) {
        let area = widgets::page(frame, &self.title, "");
        let row = |taker: &Option<Level>| match *taker {
            Some(level) => Row::new("Computer").value(occupant_name(Some(Occupant::Bot(level)))),
            None => Row::new("The next to join"),
        };
        self.menu.draw(frame, area, self.takers.iter().map(row));
        widgets::hint_bar(frame, "Give", "Back");
    }
}

/// Someone without the table's secret would like a seat.
pub struct Knock;

impl Knock {
    fn answer(is_welcome: bool, view: &View) -> Reply<Shell> {
        match view.services.hall.knocker() {
            Some(visitor) => Reply::CloseWith(Request::AnswerKnock(visitor.id, is_welcome)),
            None => Reply::Close,
        }
    }
}

impl Page<Shell> for Knock {
    fn name(&self, _: &View) -> &'static str {
        KNOCK_SCREEN
    }

    /// It comes in the middle of a game, and no amount of tapping may show a stranger a hand.
    fn stake(&self, input: Input, _: &View) -> Stake {
        match input {
            Input::A | Input::B => Stake::Secret,
            Input::Move(_) => Stake::Nothing,
        }
    }

    fn press(&mut self, press: Press, view: &View) -> Reply<Shell> {
        match press.input {
            Input::Move(_) => Reply::Stay,
            answer => Self::answer(answer == Input::A, view),
        }
    }

    fn menu_button(&mut self, _: MenuPress, view: &View) -> Reply<Shell> {
        Self::answer(false, view)
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let knocker = view.services.hall.knocker();
        let name = knocker.map_or("", |visitor| &visitor.name);
        widgets::page(frame, "Guests", "");
        widgets::dialog(frame, "Knock, knock", &format!("{name} would like a seat."));
        widgets::hint_bar(frame, "Let in", "Refuse");
    }
}
