//! What a player has achieved in a game, and the page that shows it a level at a time.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::Input;
use super::pages::{Host, Page, Press, Reply};
use crate::gfx::font::shortened;
use crate::gfx::{Frame, Label, Point, Style, palette, widgets};
use crate::grid::Direction;

/// The page's title, and its line in a pause menu.
pub const RECORDS: &str = "Records";

// Places are from the middle of the screen's top edge.
const NAME: Point = Point::new(0, 27);
const LEFT_ARROW: Point = Point::new(-110, 36);
const RIGHT_ARROW: Point = Point::new(110, 36);
const DESCRIPTION: Point = Point::new(0, 48);

/// As much as fits between the arrows.
const LONGEST_NAME: usize = 20;
const FIGURES_TOP: i32 = 70;
const FIGURE_HEIGHT: usize = 24;

/// The games at one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
}

impl Tally {
    pub fn add_win(&mut self) {
        self.won += 1;
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
    }

    pub fn end_streak(&mut self) {
        self.streak = 0;
    }

    fn percent_won(self) -> u32 {
        (100 * self.won).checked_div(self.played).unwrap_or(0)
    }
}

/// One screenful: the records of a level or a world. It has room for six figures.
pub struct Sheet {
    name: Label,
    description: Label,
    figures: Vec<(&'static str, Label)>,
}

impl Sheet {
    pub fn new(name: &str, description: impl Display) -> Self {
        Self {
            name: shortened(name, LONGEST_NAME),
            description: Label::of(description),
            figures: Vec::new(),
        }
    }

    pub fn figure(mut self, name: &'static str, value: impl Display) -> Self {
        self.figures.push((name, Label::of(value)));
        self
    }

    /// A figure that may not have been set yet.
    pub fn best(self, name: &'static str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.figure(name, value),
            None => self.figure(name, "-"),
        }
    }

    /// Adds four figures.
    pub fn tally(self, tally: Tally) -> Self {
        let won = format!("{} ({}%)", tally.won, tally.percent_won());
        self.figure("Played", tally.played)
            .figure("Won", won)
            .figure("Streak", tally.streak)
            .figure("Best streak", tally.best_streak)
    }
}

/// What A does, given the number of the sheet on show.
type Play<H> = Box<dyn Fn(usize) -> Reply<H>>;

pub struct RecordsPage<H: Host> {
    name: &'static str,
    sheets: Vec<Sheet>,
    shown: usize,
    play: Option<Play<H>>,
}

impl<H: Host> RecordsPage<H> {
    /// It opens on the sheet of `current`, which is one of `levels`.
    pub fn new<L: PartialEq>(
        name: &'static str,
        levels: &[L],
        current: &L,
        sheet_of: impl Fn(&L) -> Sheet,
    ) -> Self {
        let shown = levels.iter().position(|level| level == current);
        Self {
            name,
            sheets: levels.iter().map(sheet_of).collect(),
            shown: shown.unwrap_or(0),
            play: None,
        }
    }

    /// Has A lead to a game at the level on show.
    pub fn with_play(self, play: impl Fn(usize) -> Reply<H> + 'static) -> Self {
        Self {
            play: Some(Box::new(play)),
            ..self
        }
    }

    fn turn(&mut self, direction: Direction) {
        let count = self.sheets.len();
        self.shown = match direction {
            Direction::Left | Direction::Up => (self.shown + count - 1) % count,
            Direction::Right | Direction::Down => (self.shown + 1) % count,
        };
    }
}

impl<H: Host> Page<H> for RecordsPage<H> {
    fn name(&self, _: &H::View<'_>) -> &'static str {
        self.name
    }

    fn press(&mut self, press: Press, _: &H::View<'_>) -> Reply<H> {
        match (press.input, &self.play) {
            (Input::Move(direction), _) => {
                self.turn(direction);
                Reply::Stay
            }
            (Input::A, Some(play)) => play(self.shown),
            (Input::A, None) => Reply::Stay,
            (Input::B, _) => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, _: &H::View<'_>) {
        let sheet = &self.sheets[self.shown];
        let top = Point::new(frame.width() / 2, 0);
        widgets::page(frame, RECORDS, "");
        let gold = Style::body(palette::GOLD).centered();
        frame.text(&sheet.name, top + NAME, gold);
        if self.sheets.len() > 1 {
            widgets::arrow(frame, top + LEFT_ARROW, Direction::Left, palette::GOLD);
            widgets::arrow(frame, top + RIGHT_ARROW, Direction::Right, palette::GOLD);
        }
        let small = Style::small(palette::MIST).centered();
        frame.text(&sheet.description, top + DESCRIPTION, small);
        let figures = sheet.figures.iter().map(|(name, value)| (*name, value));
        widgets::figures(frame, FIGURES_TOP, FIGURE_HEIGHT, figures);
        let a_label = if self.play.is_some() { "Play" } else { "" };
        widgets::hint_bar(frame, a_label, "Back");
    }
}
