//! Starting a game: its options, and a look at the board before it is played on.

use serde::{Deserialize, Serialize};

use super::chart::{Chart, SEA};
use super::panels;
use super::tiles::livery;
use crate::console::pages::{Host, Page, Press, Question, Reply};
use crate::games::island::rules::{self, Game, Island, Seat, Table};
use crate::gfx::widgets::{self, BAR, Row, content_area, step_number};
use crate::gfx::{Frame, Label, Point, Style, palette};
use crate::grid::Direction;
use crate::tabletop::{Level, Lineup, Match, Opponents, Options, Record, SetupOptions, SetupPage};
use crate::{Input, Rng};

const POINTS_TO_WIN: std::ops::RangeInclusive<i32> = 5..=15;

pub type Choices = Lineup<HouseRules>;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct HouseRules {
    points_to_win: u8,
    balanced: bool,
    friendly_robber: bool,
    deck_of_rolls: bool,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            points_to_win: 10,
            balanced: false,
            friendly_robber: false,
            deck_of_rolls: false,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Item {
    Points,
    Board,
    Robber,
    Rolls,
}

impl Options for HouseRules {
    type Item = Item;
    const ITEMS: &[Item] = &[Item::Points, Item::Board, Item::Robber, Item::Rolls];

    fn row(&self, item: Item) -> Row {
        let switch =
            |label, is_on, on, off| Row::new(label).adjustable(if is_on { on } else { off });
        match item {
            Item::Points => Row::new("Points to win").adjustable(self.points_to_win),
            Item::Board => switch("Board", self.balanced, "Balanced", "Random"),
            Item::Robber => switch("Robber", self.friendly_robber, "Friendly", "Normal"),
            Item::Rolls => switch("Rolls", self.deck_of_rolls, "Deck of 36", "Dice"),
        }
    }

    fn adjust(&mut self, item: Item, direction: Direction) {
        match item {
            Item::Points => {
                self.points_to_win =
                    step_number(self.points_to_win.into(), direction, 0, POINTS_TO_WIN) as u8;
            }
            Item::Board => self.balanced = !self.balanced,
            Item::Robber => self.friendly_robber = !self.friendly_robber,
            Item::Rolls => self.deck_of_rolls = !self.deck_of_rolls,
        }
    }
}

impl SetupOptions for HouseRules {
    const SCREEN: &str = "island-setup";
    const MOST_SEATS: usize = Seat::ALL.len();
    const STRONGEST: Level = Table::STRONGEST;
    const FILLS_IN_ORDER: bool = true;

    fn seat_label(seat: usize) -> Label {
        Label::of(livery(Seat::ALL[seat]).name)
    }
}

/// The host of the pages that lead to a new game.
pub struct NewGame;

impl Host for NewGame {
    type View<'a> = ();
    type Wish = Order;
    type Draft = ();
}

pub enum Order {
    /// Show a fresh board.
    Deal(Choices),
    Start(Box<Deal>),
}

pub fn page(choices: Choices) -> SetupPage<NewGame, HouseRules> {
    SetupPage::new(choices, "Next", Order::Deal)
}

/// A game that is ready to start.
#[derive(Clone)]
pub struct Deal {
    pub choices: Choices,
    table: Table,
    chance: Rng,
}

impl Deal {
    pub fn new(choices: Choices, rng: &mut Rng) -> Self {
        let HouseRules {
            points_to_win,
            balanced,
            friendly_robber,
            deck_of_rolls,
        } = choices.options;
        let seats = choices.occupants().len() as u8;
        let options = rules::Options {
            seats,
            points_to_win,
            friendly_robber,
        };
        let mut table = Table::new(Game::new(Island::random(balanced, rng), options));
        if deck_of_rolls {
            table = table.with_deck_of_rolls();
        }
        Self {
            choices,
            table,
            chance: rng.fork(),
        }
    }

    pub fn start(self, bot_stream: Rng) -> Match<Table> {
        Match::new(
            Record::new(self.table),
            self.choices.occupants(),
            self.chance,
            bot_stream,
        )
    }

    /// Starts with the computer players as they were in the last game.
    pub fn follow(self, last: &Match<Table>) -> Match<Table> {
        let mut game = self.start(last.bot_stream().clone());
        game.speed = last.speed;
        game.manners = last.manners;
        game
    }
}

pub struct Preview {
    deal: Deal,
    /// Starting would throw a game away.
    replaces_a_game: bool,
}

impl Preview {
    pub fn deal(choices: Choices, replaces_a_game: bool, rng: &mut Rng) -> Self {
        Self {
            deal: Deal::new(choices, rng),
            replaces_a_game,
        }
    }

    fn start(&self) -> Reply<NewGame> {
        let start = Order::Start(Box::new(self.deal.clone()));
        if self.replaces_a_game {
            Reply::open(Question::before_losing_game("island-replace", start))
        } else {
            Reply::Wish(start)
        }
    }
}

impl Page<NewGame> for Preview {
    fn name(&self, (): &()) -> &'static str {
        "island-preview"
    }

    fn press(&mut self, press: Press, (): &()) -> Reply<NewGame> {
        match press.input {
            Input::Move(_) => Reply::CloseWith(Order::Deal(self.deal.choices.clone())),
            Input::A => self.start(),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, (): &()) {
        const ARROWS_APART: i32 = 152;
        let middle = Point::new(frame.width() / 2, frame.height() / 2);
        frame.fill(content_area(frame), SEA);
        Chart::for_width(frame.width()).centered_on(middle).draw(
            frame,
            &self.deal.table.game,
            None,
        );

        panels::headline(frame, "");
        frame.text(
            "Another board",
            Point::new(middle.x, 0),
            Style::body(palette::WHITE).centered(),
        );
        for side in [Direction::Left, Direction::Right] {
            let x = middle.x + side.delta().0 * ARROWS_APART / 2;
            widgets::arrow(frame, Point::new(x, BAR / 2), side, palette::GOLD);
        }
        widgets::hint_bar(frame, "Start", "Back");
    }
}
