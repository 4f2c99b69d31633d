//! Choosing who plays, and starting the game.

use super::KeptGame;
use crate::Rng;
use crate::games::rails::rules::{MOST_SEATS, Player, Position, Record};
use crate::games::rails::screen::{Order, Rails, title_to_play};
use crate::games::rails::title::Title;
use crate::gfx::Label;
use crate::gfx::widgets::Row;
use crate::grid::Direction;
use crate::tabletop::{
    Level, Lineup, Occupant, Opponents, Options, SetupOptions, SetupPage, Speed,
};

const NAMES: [&str; MOST_SEATS] = ["Crane", "Heron", "Kite", "Lark", "Owl", "Wren"];

pub type Choices = Lineup<HouseRules>;

#[derive(Clone, Copy, Default)]
pub struct HouseRules {
    is_beginner: bool,
}

#[derive(Clone, Copy)]
pub struct WhichRules;

impl Options for HouseRules {
    type Item = WhichRules;
    const ITEMS: &[WhichRules] = &[WhichRules];

    fn row(&self, _: WhichRules) -> Row {
        Row::new("Rules").adjustable(if self.is_beginner { "Beginner" } else { "Full" })
    }

    fn adjust(&mut self, _: WhichRules, _: Direction) {
        self.is_beginner = !self.is_beginner;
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
        let opening =
            Position::opening(title, players, choices.options.is_beginner.then_some(deal));
        let record = Record::new(opening.expect("two to six seats are taken"));
        Self::new(record, choices.occupants(), rng.fork(), Speed::default())
    }

    /// What would start another game like this one.
    pub(in crate::games::rails::screen) fn choices(&self) -> Choices {
        let options = HouseRules {
            is_beginner: self.position().game.beginner,
        };
        Lineup::of(self.sitting.game().occupants(), options)
    }
}

fn players_of(choices: &Choices) -> Vec<Player> {
    let people = choices
        .seats
        .iter()
        .filter(|&&seat| seat == Some(Occupant::Person))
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
