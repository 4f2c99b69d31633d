//! Choosing who plays.

use super::Play;
use crate::Rng;
use crate::games::rails::rules::{Game, MOST_SEATS, Player, Record, Setup};
use crate::games::rails::title::Title;
use crate::games::seats::{Occupant, SEAT_CHOICES, occupant_name};
use crate::gfx::Frame;
use crate::gfx::widgets::{self, Menu, Row, cycle};
use crate::grid::Direction;

const NAMES: [&str; MOST_SEATS] = ["Crane", "Heron", "Kite", "Lark", "Owl", "Wren"];

pub struct Choices {
    /// The first two cannot be empty.
    seats: [Option<Occupant>; MOST_SEATS],
    beginner: bool,
    menu: Menu,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            seats: [0, 2, 2, 2, 4, 4].map(|choice| SEAT_CHOICES[choice]),
            beginner: false,
            menu: Menu::default(),
        }
    }
}

impl Choices {
    pub fn like(play: &Play) -> Self {
        Self {
            seats: std::array::from_fn(|seat| play.occupants.get(seat).copied()),
            beginner: play.record.game().beginner,
            menu: Menu::default(),
        }
    }

    pub fn step(&mut self, direction: Direction) {
        match (direction, self.menu.selected()) {
            (Direction::Up | Direction::Down, _) => self.menu.step(direction, MOST_SEATS + 1),
            (_, MOST_SEATS) => self.beginner ^= true,
            (_, seat) => {
                self.seats[seat] = cycle(
                    self.seats[seat],
                    direction,
                    &SEAT_CHOICES[..if seat < 2 { 4 } else { 5 }],
                )
            }
        }
    }

    pub fn start(&self, rng: &mut Rng) -> Play {
        let (title, taken) = (
            Title::built_in(),
            NAMES
                .into_iter()
                .zip(self.seats)
                .filter_map(|(name, seat)| Some((name, seat?))),
        );
        let is_alone = taken
            .clone()
            .filter(|&(_, seat)| seat == Occupant::Person)
            .count()
            == 1;
        let player = |(id, (name, seat)): (u8, (&str, _))| Player {
            id: id.into(),
            name: if is_alone && seat == Occupant::Person {
                "You"
            } else {
                name
            }
            .into(),
        };
        let mut deal = Game::beginner_privates(title, taken.clone().count());
        rng.shuffle(&mut deal);
        let setup = Setup {
            title: title.id.clone(),
            players: (1..).zip(taken.clone()).map(player).collect(),
            deal: self.beginner.then_some(deal),
        };
        Play::new(
            Record::new(setup).expect("two to six seats are taken"),
            taken.map(|(_, seat)| seat).collect(),
            rng.fork(),
        )
    }

    pub fn draw(&self, frame: &mut Frame, replaces: bool) {
        let area = widgets::page(frame, "New game", &Title::built_in().id);
        let seats = (1..).zip(self.seats).map(|(number, seat)| {
            Row::new(format_args!("Seat {number}")).adjustable(occupant_name(seat))
        });
        self.menu.draw(
            frame,
            area,
            seats.chain([Row::new("Rules").adjustable(if self.beginner {
                "Beginner"
            } else {
                "Full"
            })]),
        );
        widgets::hint_bar(
            frame,
            if replaces { "Replace game" } else { "Start" },
            "Back",
        );
    }
}
