//! Choosing the next board.

use crate::games::mines::records::Level;
use crate::games::mines::rules::Shape;
use crate::gfx::widgets::{self, Menu, Row, cycle, step_number};
use crate::gfx::{Frame, Label, Style, palette, parts, rect};
use crate::grid::Direction;

const SMALLEST_SIDE: u8 = 4;
const RADII: std::ops::RangeInclusive<i32> = 2..=(Level::LARGEST_SIDE as i32 - 1) / 2;

pub struct Setup {
    pub level: Level,
    menu: Menu,
}

#[derive(Clone, Copy)]
enum Item {
    Level,
    Cells,
    Kind,
    Width,
    Height,
    Radius,
    Mines,
}

impl Setup {
    /// An imported board may be smaller or fuller than can be made here.
    pub fn new(mut level: Level) -> Self {
        match &mut level.shape {
            Shape::Square { width, height } | Shape::Hex { width, height } => {
                (*width, *height) = (SMALLEST_SIDE.max(*width), SMALLEST_SIDE.max(*height));
            }
            Shape::Hexagon { radius } => *radius = (*RADII.start() as u8).max(*radius),
        }
        level.mines = level.mines.clamp(1, level.shape.most_mines());
        Self {
            level,
            menu: Menu::default(),
        }
    }

    fn items(&self) -> &'static [Item] {
        match self.level.shape {
            Shape::Hexagon { .. } => &[
                Item::Level,
                Item::Cells,
                Item::Kind,
                Item::Radius,
                Item::Mines,
            ],
            _ => &[
                Item::Level,
                Item::Cells,
                Item::Kind,
                Item::Width,
                Item::Height,
                Item::Mines,
            ],
        }
    }

    pub fn step(&mut self, direction: Direction, repeats: u32) {
        if matches!(direction, Direction::Up | Direction::Down) {
            return self.menu.step(direction, self.items().len());
        }
        let step = |value: &mut u8, range| {
            *value = step_number((*value).into(), direction, repeats.min(10), range) as u8
        };
        let sides = SMALLEST_SIDE.into()..=Level::LARGEST_SIDE.into();
        match (self.items()[self.menu.selected()], &mut self.level.shape) {
            (Item::Level, _) => self.level = cycle(self.level, direction, &self.level.presets()),
            (Item::Cells, _) => self.change_cells(direction),
            (Item::Kind, _) => self.level.classic ^= true,
            (Item::Mines, _) => {
                self.level.mines =
                    step_number(self.level.mines as i32, direction, repeats, 1..=i32::MAX) as usize
            }
            (_, Shape::Hexagon { radius }) => step(radius, RADII),
            (Item::Width, Shape::Square { width, .. } | Shape::Hex { width, .. }) => {
                step(width, sides)
            }
            (_, Shape::Square { height, .. } | Shape::Hex { height, .. }) => step(height, sides),
        }
        self.level.mines = self.level.mines.min(self.level.shape.most_mines());
    }

    /// A named level keeps its name, and a custom one stays about as wide.
    fn change_cells(&mut self, direction: Direction) {
        let (old, grid) = (self.level, self.level.shape.grid());
        let (width, height) = (grid.width() as u8, grid.height() as u8);
        let radius = (grid.width() / 2).clamp(*RADII.start(), *RADII.end()) as u8;
        self.level.shape = cycle(
            old.shape,
            direction,
            &[
                Shape::Square { width, height },
                Shape::Hex { width, height },
                Shape::Hexagon { radius },
            ],
        );
        self.level = old
            .rank()
            .map_or(self.level, |rank| self.level.presets()[rank]);
    }

    fn row(&self, item: Item) -> Row {
        let Level {
            shape,
            mines,
            classic,
        } = self.level;
        match item {
            Item::Level => Row::new("Level").adjustable(self.level.name()),
            Item::Cells => Row::new("Cells").adjustable(match shape {
                Shape::Square { .. } => "Squares",
                Shape::Hex { .. } => "Hexes",
                Shape::Hexagon { .. } => "Big hexagon",
            }),
            Item::Kind => {
                Row::new("Board").adjustable(if classic { "Classic" } else { "No guessing" })
            }
            Item::Width => Row::new("Width").adjustable(shape.grid().width()),
            Item::Height => Row::new("Height").adjustable(shape.grid().height()),
            Item::Radius => Row::new("Radius").adjustable(shape.grid().width() / 2),
            Item::Mines => Row::new("Mines").adjustable(mines),
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let density = (100 * self.level.mines).div_ceil(self.level.shape.spots().count());
        let area = widgets::page(
            frame,
            "New game",
            Label::of(format_args!("{density}% mines")),
        );
        self.menu
            .draw(frame, area, self.items().iter().map(|&item| self.row(item)));

        let note = if self.level.classic {
            "Random mines: you may have to guess."
        } else {
            "Logic is always enough."
        };
        let (_, top, width, height) = parts(area);
        frame.paragraph(
            note,
            rect(10, top + height - 45, width - 20, 40),
            Style::body(palette::MIST).centered(),
        );
        widgets::hint_bar(frame, "Start", "Back");
    }
}
