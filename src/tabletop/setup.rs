//! Choosing who plays, and by which options.

use serde::{Deserialize, Serialize};

use super::{Level, Occupant, Options, occupant_name};
use crate::Input;
use crate::console::guests::BadSeats;
use crate::console::pages::{Host, Page, Press, Reply};
use crate::gfx::widgets::{self, Menu, Row, cycle};
use crate::gfx::{Frame, Label};
use crate::grid::Direction;

/// These cannot be empty.
const FEWEST_SEATS: usize = 2;
const USUAL_SEATS: usize = 4;

/// A game's own options, below the seats.
pub trait SetupOptions: Options {
    const SCREEN: &'static str;
    const MOST_SEATS: usize;
    const STRONGEST: Level;
    /// Whether a seat can be taken only if all before it are, as where each has its own colour.
    const FILLS_IN_ORDER: bool;

    fn seat_label(seat: usize) -> Label;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lineup<O> {
    pub seats: Vec<Option<Occupant>>,
    #[serde(flatten)]
    pub options: O,
}

impl<O: SetupOptions> Default for Lineup<O> {
    fn default() -> Self {
        let mut occupants = [Occupant::Bot(Level::Normal); USUAL_SEATS];
        occupants[0] = Occupant::Person;
        Self::of(&occupants, O::default())
    }
}

impl<O: SetupOptions> Lineup<O> {
    pub fn of(occupants: &[Occupant], options: O) -> Self {
        let seats = (0..O::MOST_SEATS)
            .map(|seat| occupants.get(seat).copied())
            .collect();
        Self { seats, options }
    }

    /// For seats that were not chosen on the page, and so may be any.
    pub fn checked(occupants: &[Occupant], options: O) -> Result<Self, BadSeats> {
        check_seats(occupants, O::MOST_SEATS, O::STRONGEST)?;
        Ok(Self::of(occupants, options))
    }

    pub fn occupants(&self) -> Vec<Occupant> {
        self.seats.iter().flatten().copied().collect()
    }

    fn adjust_seat(&mut self, seat: usize, direction: Direction) {
        let mut choices = vec![Some(Occupant::Person)];
        if cfg!(feature = "link") {
            choices.insert(0, Some(Occupant::Guest));
        }
        choices.extend(Level::up_to(O::STRONGEST).map(|level| Some(Occupant::Bot(level))));
        if seat >= FEWEST_SEATS {
            choices.push(None);
        }
        let choice = cycle(self.seats[seat], direction, &choices);
        self.seats[seat] = choice;
        if !O::FILLS_IN_ORDER {
            return;
        }
        if choice.is_none() {
            self.seats[seat..].fill(None);
        }
        for earlier in &mut self.seats[..seat] {
            *earlier = earlier.or(choice);
        }
    }
}

pub fn check_seats(occupants: &[Occupant], most: usize, strongest: Level) -> Result<(), BadSeats> {
    let is_too_strong =
        |seat: &Occupant| matches!(*seat, Occupant::Bot(level) if level > strongest);
    if !(FEWEST_SEATS..=most).contains(&occupants.len()) {
        Err(BadSeats::Count(FEWEST_SEATS..=most))
    } else if occupants.iter().any(is_too_strong) {
        Err(BadSeats::TooStrong(strongest))
    } else {
        Ok(())
    }
}

pub struct SetupPage<H: Host, O> {
    lineup: Lineup<O>,
    seat_labels: Vec<Label>,
    menu: Menu,
    /// For the title bar.
    detail: &'static str,
    a_label: &'static str,
    wish_for: fn(Lineup<O>) -> H::Wish,
}

impl<H: Host, O: SetupOptions> SetupPage<H, O> {
    pub fn new(
        lineup: Lineup<O>,
        a_label: &'static str,
        wish_for: fn(Lineup<O>) -> H::Wish,
    ) -> Self {
        Self {
            seat_labels: (0..lineup.seats.len()).map(O::seat_label).collect(),
            lineup,
            menu: Menu::default(),
            detail: "",
            a_label,
            wish_for,
        }
    }

    pub fn with_detail(self, detail: &'static str) -> Self {
        Self { detail, ..self }
    }

    /// For a game that has fewer seats than its options allow, or its own names for them.
    pub fn with_seats(mut self, seat_labels: Vec<Label>) -> Self {
        self.lineup.seats.truncate(seat_labels.len());
        Self {
            seat_labels,
            ..self
        }
    }

    fn step(&mut self, direction: Direction) {
        let row = self.menu.selected();
        let seats = self.lineup.seats.len();
        match (direction, row.checked_sub(seats)) {
            (Direction::Up | Direction::Down, _) => {
                self.menu.step(direction, seats + O::ITEMS.len())
            }
            (_, None) => self.lineup.adjust_seat(row, direction),
            (_, Some(option)) => self.lineup.options.adjust(O::ITEMS[option], direction),
        }
    }
}

impl<H: Host, O: SetupOptions> Page<H> for SetupPage<H, O> {
    fn name(&self, _: &H::View<'_>) -> &'static str {
        O::SCREEN
    }

    fn press(&mut self, press: Press, _: &H::View<'_>) -> Reply<H> {
        match press.input {
            Input::Move(direction) => {
                self.step(direction);
                Reply::Stay
            }
            Input::A => Reply::Wish((self.wish_for)(self.lineup.clone())),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, _: &H::View<'_>) {
        let area = widgets::page(frame, "New game", self.detail);
        let seat_row = |(label, &occupant)| Row::new(label).adjustable(occupant_name(occupant));
        let seats = self
            .seat_labels
            .iter()
            .zip(&self.lineup.seats)
            .map(seat_row);
        let options = O::ITEMS.iter().map(|&item| self.lineup.options.row(item));
        self.menu.draw(frame, area, seats.chain(options));
        widgets::hint_bar(frame, self.a_label, "Back");
    }
}
