//! Choosing the next board.

use crate::games::mines::records::{Level, Records};
use crate::gfx::widgets::{self, Menu, Row, step_number};
use crate::gfx::{Frame, Point, Style, palette, parts};
use crate::grid::Direction;

const SIDES: std::ops::RangeInclusive<i32> = 4..=50;

pub struct Setup {
    pub level: Level,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    Level,
    Width,
    Height,
    Mines,
}

const ITEMS: [Item; 4] = [Item::Level, Item::Width, Item::Height, Item::Mines];

impl Setup {
    pub fn new(level: Level) -> Self {
        Self { level, menu: Menu::default() }
    }

    pub fn step(&mut self, direction: Direction, repeats: u32) {
        if matches!(direction, Direction::Up | Direction::Down) {
            return self.menu.step(direction, ITEMS.len());
        }
        let Level { shape, mines } = &mut self.level;
        let side = |side: u8| step_number(side.into(), direction, repeats.min(10), SIDES) as u8;
        match ITEMS[self.menu.selected()] {
            Item::Level => {
                self.level = widgets::cycle(self.level, direction, &Level::NAMED.map(|(_, level)| level))
            }
            Item::Width => shape.width = side(shape.width),
            Item::Height => shape.height = side(shape.height),
            Item::Mines => *mines = step_number(*mines as i32, direction, repeats, 1..=i32::MAX) as usize,
        }
        self.level.mines = self.level.mines.min(self.level.shape.most_mines());
    }

    pub fn draw(&self, frame: &mut Frame, records: &Records) {
        let area = widgets::page(frame, "New game", "");
        let Level { shape, mines } = self.level;
        let row = |item: &Item| match item {
            Item::Level => Row::new("Level").adjustable(self.level.name()),
            Item::Width => Row::new("Width").adjustable(shape.width),
            Item::Height => Row::new("Height").adjustable(shape.height),
            Item::Mines => Row::new("Mines").adjustable(mines),
        };
        self.menu.draw(frame, area, ITEMS.iter().map(row));

        let ((_, top, width, height), style) = (parts(area), Style::body(palette::MIST).centered());
        let share = (100 * mines).div_ceil(shape.spots().count());
        frame.text(format_args!("{share}% mines"), Point::new(width / 2, top + height - 44), style);
        if let Some(best) = records.best(self.level) {
            frame.text(format_args!("Best {best:#}"), Point::new(width / 2, top + height - 24), style);
        }
        widgets::hint_bar(frame, "Start", "Back");
    }
}
