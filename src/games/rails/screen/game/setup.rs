//! Choosing who plays, and starting the game.

use super::KeptGame;
use super::guide::Guide;
use crate::Rng;
use crate::games::rails::rules::{MOST_SEATS, Player, Position, Record};
use crate::games::rails::screen::{Order, Rails, title_to_play};
use crate::games::rails::title::Title;
use crate::gfx::Label;
use crate::gfx::widgets::{Row, cycle};
use crate::grid::Direction;
use crate::tabletop::{
    Level, Lineup, Occupant, Opponents, Options, SetupOptions, SetupPage, Speed,
};

const NAMES: [&str; MOST_SEATS] = ["Crane", "Heron", "Kite", "Lark", "Owl", "Wren"];

pub type Choices = Lineup<HouseRules>;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum HouseRules {
    #[default]
    Full,
    Beginner,
    /// The beginner's rules, with lessons.
    Guided,
}

#[derive(Clone, Copy)]
pub struct WhichRules;

impl Options for HouseRules {
    type Item = WhichRules;
    const ITEMS: &[WhichRules] = &[WhichRules];

    fn row(&self, _: WhichRules) -> Row {
        Row::new("Rules").adjustable(match self {
            Self::Full => "Full",
            Self::Beginner => "Beginner",
            Self::Guided => "Guided",
        })
    }

    fn adjust(&mut self, _: WhichRules, direction: Direction) {
        *self = cycle(
            *self,
            direction,
            &[Self::Full, Self::Beginner, Self::Guided],
        );
    }
}

impl SetupOptions for HouseRules {
    const SCREEN: &str = "rails-setup";
    const MOST_SEATS: usize = MOST_SEATS;
    const STRONGEST: Level = Position::STRONGEST;
    const FILLS_IN_ORDER: bool = false;

    fn seat_label(seat: usize) -> Label {
        Label::of(format_args!("Seat {}", seat + 1))
    }
}

/// The game that is offered on the first visit.
pub fn guided() -> Choices {
    Choices {
        options: HouseRules::Guided,
        ..Choices::default()
    }
}

/// `replaces` is whether the current game would be thrown away, as no more can be kept.
pub fn set_up(choices: Choices, replaces: bool) -> SetupPage<Rails, HouseRules> {
    let a_label = if replaces { "Replace game" } else { "Start" };
    SetupPage::new(choices, a_label, Order::Start).with_detail(&title_to_play().id)
}

impl KeptGame {
    pub(in crate::games::rails::screen) fn start(
        title: &'static Title,
        choices: &Choices,
        rng: &mut Rng,
    ) -> Self {
        let players = players_of(choices);
        let mut deal = title.beginner_deal(players.len());
        rng.shuffle(&mut deal);
        let opening = Position::opening(
            title,
            players,
            (choices.options != HouseRules::Full).then_some(deal),
        );
        let record = Record::new(opening.expect("two to six seats are taken"));
        let mut game = Self::new(record, choices.occupants(), rng.fork(), Speed::default());
        if choices.options == HouseRules::Guided {
            game.name = "Guided game".into();
            game.sitting.prefer(Some(Guide::default()));
            game.sitting.leave_out_of_records();
        }
        game
    }

    /// What would start another game like this one.
    pub(in crate::games::rails::screen) fn choices(&self) -> Choices {
        let options = if self.position().game.beginner {
            HouseRules::Beginner
        } else {
            HouseRules::Full
        };
        Lineup::of(self.sitting.game().occupants(), options)
    }
}

fn players_of(choices: &Choices) -> Vec<Player> {
    let people = choices
        .seats
        .iter()
        .filter(|seat| seat.is_some_and(Occupant::is_human))
        .count();
    let mut players = Vec::new();
    for (&seat, bird) in choices.seats.iter().zip(NAMES) {
        let name = match seat {
            None => continue,
            Some(Occupant::Person) if people == 1 => "You",
            Some(_) => bird,
        };
        players.push(Player {
            id: (players.len() + 1).into(),
            name: name.into(),
        });
    }
    players
}
