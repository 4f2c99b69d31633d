//! Choosing who plays and by which options, and the options that can change during a game.

use serde::{Deserialize, Serialize};

use super::tiles::livery;
use crate::Rng;
use crate::games::island::rules::{Game, Island, Options, Seat, Table};
pub use crate::games::seats::{Occupant, occupant_name};
use crate::games::seats::{SEAT_CHOICES, Speed};
use crate::gfx::Frame;
use crate::gfx::widgets::{self, Menu, Row, cycle, step_number};
use crate::grid::Direction;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Choices {
    /// Only the last two can be empty, and the third only if the fourth is.
    seats: [Option<Occupant>; 4],
    points_to_win: u8,
    balanced: bool,
    friendly_robber: bool,
    deck_of_rolls: bool,
}

impl Default for Choices {
    fn default() -> Self {
        let seats = [
            SEAT_CHOICES[0],
            SEAT_CHOICES[2],
            SEAT_CHOICES[2],
            SEAT_CHOICES[2],
        ];
        Self {
            seats,
            points_to_win: 10,
            balanced: false,
            friendly_robber: false,
            deck_of_rolls: false,
        }
    }
}

impl Choices {
    const ROWS: usize = 8;

    pub fn occupants(&self) -> heapless::Vec<Occupant, 4> {
        self.seats.iter().map_while(|&seat| seat).collect()
    }

    pub fn deal(&self, rng: &mut Rng) -> Table {
        let options = Options {
            seats: self.occupants().len() as u8,
            points_to_win: self.points_to_win,
            friendly_robber: self.friendly_robber,
        };
        Table::new(
            Game::new(Island::random(self.balanced, rng), options),
            self.deck_of_rolls,
            rng.fork(),
        )
    }

    pub fn step(&mut self, menu: &mut Menu, direction: Direction) {
        match (direction, menu.selected()) {
            (Direction::Up | Direction::Down, _) => menu.step(direction, Self::ROWS),
            (_, seat @ 0..4) => {
                self.seats[seat] = cycle(
                    self.seats[seat],
                    direction,
                    &SEAT_CHOICES[..if seat < 2 { 4 } else { 5 }],
                );
                if self.seats[2].is_none() && self.seats[3].is_some() {
                    self.seats[5 - seat] = self.seats[seat];
                }
            }
            (_, 4) => {
                self.points_to_win =
                    step_number(self.points_to_win.into(), direction, 0, 5..=15) as u8
            }
            (_, 5) => self.balanced ^= true,
            (_, 6) => self.friendly_robber ^= true,
            _ => self.deck_of_rolls ^= true,
        }
    }

    pub fn draw(&self, frame: &mut Frame, menu: Menu) {
        let seat_row = |seat: Seat| {
            Row::new(livery(seat).name).adjustable(occupant_name(self.seats[seat.index()]))
        };
        let options = [
            Row::new("Points to win").adjustable(self.points_to_win),
            Row::new("Board").adjustable(if self.balanced { "Balanced" } else { "Random" }),
            Row::new("Robber").adjustable(if self.friendly_robber {
                "Friendly"
            } else {
                "Normal"
            }),
            Row::new("Rolls").adjustable(if self.deck_of_rolls {
                "Deck of 36"
            } else {
                "Dice"
            }),
        ];
        let area = widgets::page(frame, "New game", "");
        menu.draw(
            frame,
            area,
            Seat::ALL.map(seat_row).into_iter().chain(options),
        );
        widgets::hint_bar(frame, "Next", "Back");
    }
}

/// How the computer players behave.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Manners {
    speed: Speed,
    pub no_offers: bool,
}

impl Manners {
    /// How many ticks each of their moves stays on the screen.
    pub fn beat(self) -> u32 {
        self.speed.beat()
    }

    pub fn step(&mut self, menu: &mut Menu, direction: Direction) {
        match (direction, menu.selected()) {
            (Direction::Up | Direction::Down, _) => menu.step(direction, 2),
            (_, 0) => self.speed = cycle(self.speed, direction, &Speed::ALL),
            _ => self.no_offers ^= true,
        }
    }

    pub fn draw(self, frame: &mut Frame, menu: Menu) {
        let area = widgets::page(frame, "Computer players", "");
        let speed = Row::new("Speed").adjustable(self.speed.name());
        menu.draw(
            frame,
            area,
            [
                speed,
                Row::new("Make offers").adjustable(if self.no_offers { "No" } else { "Yes" }),
            ]
            .into_iter(),
        );
        widgets::hint_bar(frame, "Change", "Back");
    }
}
