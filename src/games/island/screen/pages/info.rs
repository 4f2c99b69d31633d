//! Three tabs to look things up in: the players, the log and the rolls.

use super::log::Log;
use super::seat_table::{Figure, SeatTable};
use super::{IslandScreens, Reply, Sight, rolls};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::island::rules::{Game, Resource};
use crate::games::island::screen::phrase::{self, icon};
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{Frame, Point, Style, palette, rect};
use crate::grid::Direction;

const BANK_TOP: i32 = 202;
const BANK_PITCH: i32 = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Players,
    Log,
    Rolls,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Players, Self::Log, Self::Rolls];

    fn beside(self, side: Direction) -> Self {
        widgets::cycle(self, side, &Self::ALL)
    }

    fn label(self) -> &'static str {
        match self {
            Self::Players => "Players",
            Self::Log => "Log",
            Self::Rolls => "Rolls",
        }
    }

    fn title(self) -> &'static str {
        if self == Self::Rolls {
            "Rolls and odds"
        } else {
            self.label()
        }
    }
}

pub struct Info {
    tab: Tab,
    log: Log,
}

impl Info {
    pub fn new(tab: Tab, sight: &Sight) -> Self {
        let mut info = Self {
            tab,
            log: Log::new(&sight.story),
        };
        info.turn_to(tab, sight);
        info
    }

    fn turn_to(&mut self, tab: Tab, sight: &Sight) {
        self.tab = tab;
        if tab == Tab::Log {
            self.log.tell_enough(&sight.story);
        }
    }
}

impl Page<IslandScreens> for Info {
    fn name(&self, _: &Sight) -> &'static str {
        match self.tab {
            Tab::Players => "island-players",
            Tab::Log => "island-log",
            Tab::Rolls => "island-rolls",
        }
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::B => return Reply::Close,
            Input::Move(way @ (Direction::Up | Direction::Down)) => {
                if self.tab == Tab::Log {
                    self.log.scroll(way, press.repeats, &sight.story);
                }
            }
            Input::A | Input::Move(_) => {
                self.turn_to(self.tab.beside(press.direction_or_right()), sight)
            }
        }
        Reply::Stay
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        widgets::page(
            frame,
            self.tab.title(),
            format_args!("{}/{}", self.tab as usize + 1, Tab::ALL.len()),
        );
        match self.tab {
            Tab::Players => draw_players(frame, sight.view.game()),
            Tab::Log => self.log.draw(frame),
            Tab::Rolls => rolls::draw(frame, &sight.story),
        }
        widgets::hint_bar(frame, self.tab.beside(Direction::Right).label(), "Back");
    }
}

fn draw_players(frame: &mut Frame, game: &Game) {
    let mut table = SeatTable::begin(frame, game, BAR);
    table.row(
        format_args!("Points of {}", game.options.points_to_win),
        |seat| Figure::of(game.points(seat)),
    );
    table.row("Resources", |seat| Figure::of(game[seat].hand.total()));
    table.row("Unused cards", |seat| {
        Figure::of(game[seat].dev_cards.total())
    });
    table.row("Knights", |seat| {
        Figure::of(game[seat].knights).highlighted_if(game.largest_army == Some(seat))
    });
    table.row("Road length", |seat| {
        Figure::of(game[seat].route).highlighted_if(game.longest_road == Some(seat))
    });
    table.row("Settlements", |seat| {
        Figure::of(game[seat].settlements.len())
    });
    table.row("Cities", |seat| Figure::of(game[seat].cities.len()));

    frame.text(
        "Bank",
        Point::new(4, BANK_TOP + 2),
        Style::small(palette::MIST),
    );
    for (place, card) in (1..).zip(Resource::ALL) {
        let cell = rect(BANK_PITCH * place, BANK_TOP, BANK_PITCH - 4, 16);
        phrase::draw(
            frame,
            format_args!("{}{}", icon(card), game.bank[card]),
            cell,
            palette::WHITE,
        );
    }
}
