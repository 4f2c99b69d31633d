//! The tabs of figures: the log, the privates, the trains, the holdings and each company.

mod company;
mod log;
mod players;
mod privates;
mod trains;

use super::{RailsScreens, Reply, Sight};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::rails::formats::state::round_name;
use crate::games::rails::title::CorpId;
use crate::gfx::widgets::{self, cycle};
use crate::gfx::{Frame, Label, Point, palette};
use crate::grid::Direction;

/// The margin at each side of a tab.
const MARGIN: i32 = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Log,
    Privates,
    Trains,
    Players,
    Company,
}

impl Tab {
    /// The log is one press from a company, and so are the players.
    const ALL: [Self; 5] = [
        Self::Log,
        Self::Privates,
        Self::Trains,
        Self::Players,
        Self::Company,
    ];

    fn beside(self, side: Direction) -> Self {
        cycle(self, side, &Self::ALL)
    }

    fn label(self) -> &'static str {
        match self {
            Self::Log => "Log",
            Self::Privates => "Privates",
            Self::Trains => "Trains",
            Self::Players => "Players",
            Self::Company => "Company",
        }
    }
}

pub struct Ledger {
    tab: Tab,
    corp: CorpId,
    /// How many of the log's latest lines are scrolled out of sight.
    scrolled: usize,
    /// Cut to fit the players' columns.
    names: Vec<Label>,
}

impl Ledger {
    /// Its company is `corp`, or else the one that is operating.
    pub fn new(tab: Tab, corp: Option<CorpId>, sight: &Sight) -> Self {
        let operating = sight.view.game.operating().map(|turn| turn.corp);
        Self {
            tab,
            corp: corp.or(operating).unwrap_or_default(),
            scrolled: 0,
            names: players::column_names(sight),
        }
    }

    /// `down` is 1 or -1.
    fn scroll(&mut self, down: i32, sight: &Sight) {
        if self.tab == Tab::Log {
            let most = sight.story.lines.len().saturating_sub(1);
            self.scrolled = self
                .scrolled
                .saturating_add_signed(-down as isize)
                .min(most);
        } else {
            let corporations = sight.view.game.title.corporations.len() as i32;
            self.corp = CorpId((i32::from(self.corp.0) + down).rem_euclid(corporations) as u8);
        }
    }
}

impl Page<RailsScreens> for Ledger {
    fn name(&self, _: &Sight) -> &'static str {
        match self.tab {
            Tab::Log => "rails-log",
            Tab::Privates => "rails-privates",
            Tab::Trains => "rails-trains",
            Tab::Players => "rails-players",
            Tab::Company => "rails-company",
        }
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::B => return Reply::Close,
            Input::Move(Direction::Up) => self.scroll(-1, sight),
            Input::Move(Direction::Down) => self.scroll(1, sight),
            Input::A | Input::Move(_) => self.tab = self.tab.beside(press.direction_or_right()),
        }
        Reply::Stay
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let game = &sight.view.game;
        let story = &sight.story;
        let detail = match self.tab {
            Tab::Log => Label::of(round_name(game)),
            _ => Label::of(format_args!("Bank ¥{}", game.bank)),
        };
        let area = widgets::page(frame, self.tab.label(), detail);
        match self.tab {
            Tab::Log => log::draw(
                frame,
                area,
                &story.lines[..story.lines.len().saturating_sub(self.scrolled)],
            ),
            Tab::Privates => privates::draw(frame, game, story),
            Tab::Trains => trains::draw(frame, game),
            Tab::Players => players::draw(frame, game, &self.names),
            Tab::Company => company::draw(frame, game, story, self.corp),
        }
        widgets::hint_bar(frame, self.tab.beside(Direction::Right).label(), "Back");
        if matches!(self.tab, Tab::Log | Tab::Company) {
            let corner = Point::new(frame.width() - MARGIN, area.top_left.y + MARGIN);
            widgets::arrow(frame, corner, Direction::Up, palette::STEEL);
            widgets::arrow(
                frame,
                corner + Point::new(0, 10),
                Direction::Down,
                palette::STEEL,
            );
        }
    }
}
