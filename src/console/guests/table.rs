//! What the console needs of a match to seat guests at it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::console::seats::{Level, Occupant, occupant_name};
use crate::console::{Context, Input};
use crate::gfx::{Frame, Label};

/// A game that is played at a [`Table`].
pub trait Hosting {
    /// The match that is being played, if there is one.
    fn table(&self) -> Option<&dyn Table>;

    fn table_mut(&mut self) -> Option<&mut dyn Table>;

    /// Starts a new match, with no questions asked.
    fn lay_table(&mut self, occupants: &[Occupant], cx: &mut Context) -> Result<(), BadSeats>;
}

/// While it has seats for guests, it goes on whatever the console's own screen shows. Seats count from 0.
pub trait Table {
    fn occupants(&self) -> &[Occupant];

    fn seat_name(&self, seat: usize) -> Label;

    fn book(&self) -> &GuestBook;

    fn book_mut(&mut self) -> &mut GuestBook;

    fn is_over(&self) -> bool;

    /// Whether it is unfinished, and holds a move that somebody would miss.
    fn is_in_progress(&self) -> bool;

    /// Whether someone at the console's own screen has something to decide.
    fn is_waiting_for_host(&self) -> bool;

    fn call(&mut self, call: TableCall, cx: &mut Context);

    fn next_table_tick(&self) -> Option<u32>;

    /// `None` until the seat has an [`Outlet`](super::Outlet).
    fn glance(&self, seat: usize) -> Option<Glance>;

    fn draw_for(&self, seat: usize, frame: &mut Frame);

    fn summary_for(&self, seat: usize) -> Value;

    fn pause_items_for(&self, seat: usize) -> Vec<&'static str>;
}

pub enum TableCall {
    Guest(usize, GuestCall),
    Tick(u32),
    /// A job has ended, or a guest has come or gone.
    Refresh,
    GiveToBot(usize, Level),
}

pub enum GuestCall {
    Press(Input),
    Hint,
    PauseItem(&'static str),
}

/// What can be known of a guest's screen without drawing it.
#[derive(Clone, Copy)]
pub struct Glance {
    pub screen_name: &'static str,
    /// It changes whenever the picture may have.
    pub edition: u32,
    pub has_decision: bool,
}

/// How guests find their way back. It is saved with the match, so it can never disagree with it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct GuestBook {
    pub secret: Option<String>,
    /// Where the table was last, or 0.
    pub port: u16,
    /// By seat.
    pub holders: BTreeMap<usize, Holder>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Holder {
    pub token: String,
    pub name: String,
}

impl GuestBook {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

/// A seat for a guest.
pub struct Chair {
    pub seat: usize,
    /// The game's name for the seat.
    pub label: Label,
    pub holder: Option<Holder>,
}

impl Chair {
    pub fn all_at(table: &dyn Table) -> Vec<Self> {
        let seats = table.occupants().iter().enumerate();
        let for_guests = seats.filter(|&(_, &occupant)| occupant == Occupant::Guest);
        let chair = |(seat, _)| Self {
            seat,
            label: table.seat_name(seat),
            holder: table.book().holders.get(&seat).cloned(),
        };
        for_guests.map(chair).collect()
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BadSeats {
    #[error("name the game with --game")]
    NoGame,
    #[error("this game has no seats for guests")]
    NoTable,
    #[error("this game has from {} to {} seats, so give that many with --seats", .0.start(), .0.end())]
    Count(RangeInclusive<usize>),
    #[error("the strongest computer player in this game is {}", occupant_name(Some(Occupant::Bot(*.0))))]
    TooStrong(Level),
    #[error(
        "the data folder holds a game in progress that is played on the console's own screen. Name another folder \
         with --data-dir, or add --new to give that game up"
    )]
    InUse,
    #[error("the data folder holds no earlier table, so name the seats with --seats")]
    Unnamed,
}
