//! A plain game on the console: a match, and over it the page for starting another.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Plain;
use super::position::Position;
use super::screens::PlainScreens;
use crate::console::HelpPage;
use crate::console::guests::{BadSeats, Hosting, Table};
use crate::console::pages::{Host, Question, Stack};
use crate::gfx::{Frame, Label};
use crate::tabletop::setup::check_seats;
use crate::tabletop::{
    Level, Lineup, Match, Occupant, Record, Rules, SetupOptions, SetupPage, Sitting,
};
use crate::{Context, Game, Input};

const FIRST_SEATS: [Occupant; 2] = [Occupant::Person, Occupant::Bot(Level::Normal)];

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct TableGame<P: Plain> {
    sitting: Sitting<PlainScreens<P>>,
    /// A match with no guests waits while any of these is open.
    #[serde(skip)]
    set_up: Stack<SetUp>,
}

struct SetUp;

impl Host for SetUp {
    type View<'a> = ();
    type Wish = Order;
    type Draft = ();
}

enum Order {
    Start(Lineup<()>),
    /// The same, now that the player has agreed to lose the game in progress.
    Replace(Lineup<()>),
}

impl SetupOptions for () {
    const SCREEN: &str = "table-setup";
    const MOST_SEATS: usize = 6;
    const STRONGEST: Level = Level::Hard;
    const FILLS_IN_ORDER: bool = true;

    fn seat_label(seat: usize) -> Label {
        Label::of(seat + 1)
    }
}

impl<P: Plain> TableGame<P> {
    fn new_match(occupants: &[Occupant], cx: &mut Context) -> Match<Position<P>> {
        let opening = Position::new(P::opening(occupants.len(), cx), occupants.len());
        let chance = cx.rng().fork();
        let bot_stream = cx.rng().fork();
        Match::new(Record::new(opening), occupants.to_vec(), chance, bot_stream)
    }

    fn start(&mut self, occupants: &[Occupant], cx: &mut Context) {
        self.sitting.begin(Self::new_match(occupants, cx));
        self.set_up.close_down_to(0, cx.guard());
        self.sitting.take_up(cx);
        cx.save_soon();
    }

    fn obey(&mut self, order: Order, cx: &mut Context) {
        match order {
            Order::Start(lineup) if self.sitting.game().is_in_progress() => {
                let question =
                    Question::before_losing_game("table-replace", Order::Replace(lineup));
                self.set_up.open(question, cx.guard());
            }
            Order::Start(lineup) | Order::Replace(lineup) => self.start(&lineup.occupants(), cx),
        }
    }

    fn position(&self) -> &Position<P> {
        self.sitting.game().record().position()
    }
}

impl<P: Plain> Game for TableGame<P> {
    const NAME: &str = P::NAME;
    const TITLE: &str = P::TITLE;
    const TAGLINE: &str = P::TAGLINE;
    const ICON: &[u8] = P::ICON;
    const HELP: &[HelpPage] = P::HELP;

    fn new(cx: &mut Context) -> Self {
        let mut sitting = Sitting::new(Self::new_match(&FIRST_SEATS, cx), None);
        sitting.take_up(cx);
        let set_up = Stack::default();
        Self { sitting, set_up }
    }

    fn loaded(&mut self, cx: &mut Context) {
        self.sitting.take_up(cx);
    }

    fn press(&mut self, input: Input, cx: &mut Context) {
        if self.set_up.is_empty() {
            if self.sitting.press(input, cx).is_some() {
                self.new_game(cx);
            }
            return;
        }
        if let Some(order) = self.set_up.press(input, &(), cx.guard()) {
            self.obey(order, cx);
        }
        // A bot may have finished thinking meanwhile.
        self.job_done(cx);
    }

    fn hint(&mut self, cx: &mut Context) {
        if self.set_up.is_empty() {
            self.sitting.hint(cx);
        } else {
            cx.show_help();
        }
    }

    fn job_done(&mut self, cx: &mut Context) {
        if self.set_up.is_empty() {
            self.sitting.job_done(cx);
        }
    }

    fn next_tick(&self) -> Option<u32> {
        self.sitting.next_tick().filter(|_| self.set_up.is_empty())
    }

    fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        if self.set_up.is_empty() {
            self.sitting.tick(elapsed, cx);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        if self.set_up.is_empty() {
            self.sitting.draw(frame);
        } else {
            self.set_up.draw(frame, &());
        }
    }

    fn new_game(&mut self, cx: &mut Context) {
        let lineup = Lineup::of(self.sitting.game().occupants(), ());
        let labels = self
            .position()
            .state
            .seat_names()
            .iter()
            .map(Label::of)
            .collect();
        let page = SetupPage::new(lineup, "Start", Order::Start).with_seats(labels);
        self.set_up.close_down_to(0, cx.guard());
        self.set_up.open(page, cx.guard());
    }

    fn pause_items(&self) -> Vec<&'static str> {
        self.sitting.pause_items()
    }

    fn pause_item(&mut self, label: &str, cx: &mut Context) {
        self.set_up.close_down_to(0, cx.guard());
        self.sitting.pause_item(label, cx);
    }

    fn standing(&self) -> Option<String> {
        let game = self.sitting.game();
        let next = self
            .position()
            .on_turn()
            .filter(|_| game.is_in_progress())?;
        let name = self.position().state.seat_names().into_iter().nth(next.0)?;
        Some(format!("{name} to play"))
    }

    fn screen_name(&self) -> &'static str {
        let of_set_up = self.set_up.name(&());
        of_set_up.unwrap_or_else(|| self.sitting.screen_name())
    }

    fn summary(&self) -> Value {
        self.sitting.summary()
    }
}

impl<P: Plain> Hosting for TableGame<P> {
    fn table(&self) -> Option<&dyn Table> {
        self.sitting.as_table()
    }

    fn table_mut(&mut self) -> Option<&mut dyn Table> {
        self.sitting.as_table_mut()
    }

    fn lay_table(&mut self, occupants: &[Occupant], cx: &mut Context) -> Result<(), BadSeats> {
        let most = self
            .position()
            .state
            .seat_names()
            .len()
            .min(<()>::MOST_SEATS);
        check_seats(occupants, most, <()>::STRONGEST)?;
        self.start(occupants, cx);
        Ok(())
    }
}
