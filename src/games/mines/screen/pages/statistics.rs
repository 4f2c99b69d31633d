//! The statistics, a level at a time.

use super::setup::Setup;
use super::{MinesScreens, Reply};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::mines::records::{Level, Statistics};
use crate::games::mines::screen::table::Table;
use crate::gfx::{Frame, Label, Point, Style, palette, widgets};
use crate::grid::Direction;

// Places are from the middle of the screen's top edge.
const NAME: Point = Point::new(0, 27);
const LEFT_ARROW: Point = Point::new(-60, 36);
const RIGHT_ARROW: Point = Point::new(60, 36);
const DESCRIPTION: Point = Point::new(0, 48);

const FIGURES_TOP: i32 = 70;
const FIGURE_HEIGHT: usize = 24;

pub struct StatisticsPage(pub Level);

impl StatisticsPage {
    fn turn(&mut self, direction: Direction, table: &Table) {
        let side = match direction {
            Direction::Left | Direction::Up => Direction::Left,
            Direction::Right | Direction::Down => Direction::Right,
        };
        let levels = table.records.levels(table.round.level());
        self.0 = widgets::cycle(self.0, side, &levels);
    }
}

impl Page<MinesScreens> for StatisticsPage {
    fn name(&self, _: &Table) -> &'static str {
        "mines-statistics"
    }

    fn press(&mut self, press: Press, table: &Table) -> Reply {
        match press.input {
            Input::Move(direction) => {
                self.turn(direction, table);
                Reply::Stay
            }
            Input::A => Reply::replace(Setup::new(self.0)),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, table: &Table) {
        widgets::page(frame, "Statistics", "");
        draw_level(frame, self.0);
        let lines = figures(table.records.at(self.0));
        widgets::figures(frame, FIGURES_TOP, FIGURE_HEIGHT, lines);
        widgets::hint_bar(frame, "Play", "Back");
    }
}

fn draw_level(frame: &mut Frame, level: Level) {
    let top = Point::new(frame.width() / 2, 0);
    let gold = Style::body(palette::GOLD).centered();
    frame.text(level.name(), top + NAME, gold);
    widgets::arrow(frame, top + LEFT_ARROW, Direction::Left, palette::GOLD);
    widgets::arrow(frame, top + RIGHT_ARROW, Direction::Right, palette::GOLD);

    let kind = if level.classic { ", classic" } else { "" };
    let description = format_args!("{}/{}{kind}", level.shape, level.mines);
    let small = Style::small(palette::MIST).centered();
    frame.text(description, top + DESCRIPTION, small);
}

fn figures(statistics: Statistics) -> [(&'static str, Label); 6] {
    let percent = statistics.percent_won();
    let won = Label::of(format_args!("{} ({percent}%)", statistics.won));
    let best_time = match statistics.best_time {
        Some(time) => Label::of(format_args!("{time:#}")),
        None => Label::of("-"),
    };
    let best_pace = statistics.best_pace.map_or(Label::of("-"), Label::of);
    [
        ("Played", Label::of(statistics.played)),
        ("Won", won),
        ("Streak", Label::of(statistics.streak)),
        ("Best streak", Label::of(statistics.best_streak)),
        ("Best time", best_time),
        ("Best 3BV/s", best_pace),
    ]
}
