//! The figures that a player needs at hand. The table of companies comes first, and each of the others is one
//! press from it.

mod companies;
mod company;
mod log;
mod players;
mod privates;
mod tiles;
mod trains;

pub use self::log::Log;
use self::players::Players;
use self::privates::Privates;
use self::tiles::Tiles;
use self::trains::Trains;
use super::{RailsScreens, Reply, Sight};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::rails::rules::Game;
use crate::games::rails::title::CorpId;
use crate::gfx::{Font, Frame, Label, Point, Rectangle, Style, palette, widgets};
use crate::grid::Direction;

/// The margin at each side of a page.
const MARGIN: i32 = 6;
const SIGNPOSTS: [(Direction, &str); 4] = [
    (Direction::Left, "Trains"),
    (Direction::Up, "Log"),
    (Direction::Down, "Privates"),
    (Direction::Right, "Tiles"),
];
const SIGNPOSTS_TOP: i32 = 205;
const ARROW_WIDTH: i32 = 11;

pub struct Ledger {
    /// The one that its own page will open on.
    corp: CorpId,
    initials: Vec<Label>,
}

impl Ledger {
    /// Its company is `corp`, or else the one that is operating.
    pub fn new(corp: Option<CorpId>, sight: &Sight) -> Self {
        let operating = sight.view.game.operating().map(|turn| turn.corp);
        Self {
            corp: corp.or(operating).unwrap_or_default(),
            initials: companies::initials(sight),
        }
    }
}

impl Page<RailsScreens> for Ledger {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-companies"
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::A => Reply::open(Players::new(self.corp, sight)),
            Input::B => Reply::Close,
            Input::Move(Direction::Left) => Reply::open(Trains),
            Input::Move(Direction::Up) => Reply::open(Log::default()),
            Input::Move(Direction::Down) => Reply::open(Privates),
            Input::Move(Direction::Right) => Reply::open(Tiles::default()),
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        widgets::page(frame, "Companies", "in turn order");
        companies::draw(frame, sight, &self.initials);
        draw_signposts(frame);
        widgets::hint_bar(frame, "Players", "Back");
    }
}

fn draw_signposts(frame: &mut Frame) {
    let width_of = |name: &str| ARROW_WIDTH + Font::Small.width() * name.len() as i32;
    let taken: i32 = SIGNPOSTS.iter().map(|(_, name)| width_of(name)).sum();
    let gap = (frame.width() - taken) / (SIGNPOSTS.len() as i32 + 1);
    let mut left = gap;
    for (direction, name) in SIGNPOSTS {
        let tip = Point::new(
            left + ARROW_WIDTH / 2,
            SIGNPOSTS_TOP + Font::Small.height() / 2,
        );
        widgets::arrow(frame, tip, direction, palette::GOLD);
        frame.text(
            name,
            Point::new(left + ARROW_WIDTH, SIGNPOSTS_TOP),
            Style::small(palette::MIST),
        );
        left += width_of(name) + gap;
    }
}

/// Starts a page, with the bank's money in its title bar.
fn page(frame: &mut Frame, title: &str, game: &Game) -> Rectangle {
    if game.bank_broken {
        widgets::page(frame, title, "Bank broke")
    } else {
        widgets::page(frame, title, format_args!("Bank ¥{}", game.bank))
    }
}

/// For a page that is only read.
fn close_on_b(press: Press) -> Reply {
    if press.input == Input::B {
        Reply::Close
    } else {
        Reply::Stay
    }
}

/// Says that up and down show more.
fn draw_scroll_arrows(frame: &mut Frame, area: Rectangle) {
    let upper = Point::new(frame.width() - MARGIN, area.top_left.y + MARGIN);
    widgets::arrow(frame, upper, Direction::Up, palette::STEEL);
    widgets::arrow(
        frame,
        upper + Point::new(0, 10),
        Direction::Down,
        palette::STEEL,
    );
}
