//! Choosing who plays, and by which options.

use serde::{Deserialize, Serialize};

use super::seats::occupant_name;
use super::{Level, Occupant, Options};
use crate::Input;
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

    pub fn occupants(&self) -> Vec<Occupant> {
        self.seats.iter().flatten().copied().collect()
    }

    fn adjust_seat(&mut self, seat: usize, direction: Direction) {
        let mut choices = vec![Some(Occupant::Person)];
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

pub struct SetupPage<H: Host, O> {
    lineup: Lineup<O>,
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

    fn step(&mut self, direction: Direction) {
        let row = self.menu.selected();
        match (direction, row.checked_sub(O::MOST_SEATS)) {
            (Direction::Up | Direction::Down, _) => {
                self.menu.step(direction, O::MOST_SEATS + O::ITEMS.len())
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
        let seat_row =
            |(seat, &occupant)| Row::new(O::seat_label(seat)).adjustable(occupant_name(occupant));
        let seats = self.lineup.seats.iter().enumerate().map(seat_row);
        let options = O::ITEMS.iter().map(|&item| self.lineup.options.row(item));
        self.menu.draw(frame, area, seats.chain(options));
        widgets::hint_bar(frame, self.a_label, "Back");
    }
}
