//! The pages that lie over a week: the list of worlds, and the question before starting again.

use std::borrow::Cow;
use std::path::Path;

use super::live_world::{ADVENTURE, WEEK};
use crate::Input;
use crate::console::pages::{Host, Page, Press, Question, Reply};
use crate::games::quest::formats;
use crate::games::quest::rules::Difficulty;
use crate::gfx::Frame;
use crate::gfx::widgets::{self, Menu, Row};

const LONGEST_TITLE: usize = 26;

pub struct Menus;

impl Host for Menus {
    type View<'a> = ();
    type Wish = Order;
    type Draft = ();
}

pub enum Order {
    /// The world with this path.
    Open(String),
    NewWeek(Difficulty),
}

pub fn start_again() -> Question<Menus> {
    let warning = "What you have done in this world so far is lost.";
    Question::notice("quest-setup", "Start again?", warning)
        .asking("Start", Order::NewWeek(Difficulty::Normal), "Back")
        .on_empty_page("New game")
}

pub fn title_of(world: &str) -> Cow<'_, str> {
    match (world, Path::new(world).file_name()) {
        (WEEK, _) => "A week with Biscuit".into(),
        (ADVENTURE, _) => "The Last Light".into(),
        (_, Some(name)) => name.to_string_lossy(),
        (_, None) => world.into(),
    }
}

pub struct Worlds {
    paths: Vec<String>,
    menu: Menu,
}

impl Worlds {
    pub const NAME: &str = "quest-worlds";

    /// The week, those in the data folder, any other that has been played and is still there, and the adventure.
    pub fn find<'a>(
        data_dir: &Path,
        played: impl Iterator<Item = &'a String>,
        current: &str,
    ) -> Self {
        let installed = formats::worlds_in(data_dir);
        let installed = installed
            .iter()
            .map(|path| path.to_string_lossy().into_owned());
        let still_there = played.filter(|path| Path::new(path).exists()).cloned();
        let mut paths = vec![WEEK.to_owned()];
        for path in installed.chain(still_there).chain([ADVENTURE.to_owned()]) {
            if !paths.contains(&path) {
                paths.push(path);
            }
        }
        let row = paths.iter().position(|path| path == current);
        Self {
            menu: Menu::at(row.unwrap_or(0)),
            paths,
        }
    }
}

impl Page<Menus> for Worlds {
    fn name(&self, _: &()) -> &'static str {
        Self::NAME
    }

    fn press(&mut self, press: Press, _: &()) -> Reply<Menus> {
        match press.input {
            Input::Move(way) => {
                self.menu.step(way, self.paths.len());
                Reply::Stay
            }
            Input::A => Reply::CloseWith(Order::Open(self.paths[self.menu.selected()].clone())),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, _: &()) {
        let area = widgets::page(frame, "Worlds", "");
        let row = |path: &String| {
            let title = title_of(path);
            Row::new(format_args!("{title:.LONGEST_TITLE$}"))
        };
        self.menu.draw(frame, area, self.paths.iter().map(row));
        widgets::hint_bar(frame, "Play", "Back");
    }
}
