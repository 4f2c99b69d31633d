//! Choosing the next board.

use std::ops::RangeInclusive;

use super::{MinesScreens, Reply, Wish};
use crate::Input;
use crate::console::pages::{Page, Press, Question};
use crate::games::mines::records::Level;
use crate::games::mines::rules::Shape;
use crate::games::mines::screen::table::Table;
use crate::gfx::widgets::{self, Menu, Row, cycle, step_number};
use crate::gfx::{Frame, Label, Rectangle, Style, palette, rect};
use crate::grid::Direction;

const SMALLEST_SIDE: u8 = 4;
const SMALLEST_RADIUS: u8 = 2;
const LARGEST_RADIUS: u8 = (Level::LARGEST_SIDE - 1) / 2;
const SIDES: RangeInclusive<i32> = SMALLEST_SIDE as i32..=Level::LARGEST_SIDE as i32;
const RADII: RangeInclusive<i32> = SMALLEST_RADIUS as i32..=LARGEST_RADIUS as i32;
/// A held direction speeds a size up no further than this, or it would leap from end to end.
const MOST_REPEATS_FOR_A_SIZE: u32 = 10;

const NOTE_MARGIN: i32 = 10;
const NOTE_HEIGHT: i32 = 40;
const NOTE_ABOVE_BOTTOM: i32 = 45;

pub struct Setup {
    level: Level,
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

const RECTANGLE_ITEMS: &[Item] = &[
    Item::Level,
    Item::Cells,
    Item::Kind,
    Item::Width,
    Item::Height,
    Item::Mines,
];

const HEXAGON_ITEMS: &[Item] = &[
    Item::Level,
    Item::Cells,
    Item::Kind,
    Item::Radius,
    Item::Mines,
];

impl Setup {
    /// An imported board may be smaller or fuller than can be made here.
    pub fn new(mut level: Level) -> Self {
        match &mut level.shape {
            Shape::Square { width, height } | Shape::Hex { width, height } => {
                *width = SMALLEST_SIDE.max(*width);
                *height = SMALLEST_SIDE.max(*height);
            }
            Shape::Hexagon { radius } => *radius = SMALLEST_RADIUS.max(*radius),
        }
        level.mines = level.mines.clamp(1, level.shape.most_mines());
        Self {
            level,
            menu: Menu::default(),
        }
    }

    fn items(&self) -> &'static [Item] {
        match self.level.shape {
            Shape::Square { .. } | Shape::Hex { .. } => RECTANGLE_ITEMS,
            Shape::Hexagon { .. } => HEXAGON_ITEMS,
        }
    }

    fn adjust(&mut self, side: Direction, repeats: u32) {
        let item = self.items()[self.menu.selected()];
        let level = &mut self.level;
        match item {
            Item::Level => *level = cycle(*level, side, &level.presets()),
            Item::Cells => *level = with_other_cells(*level, side),
            Item::Kind => level.classic = !level.classic,
            Item::Mines => {
                level.mines = step_number(level.mines as i32, side, repeats, 1..=i32::MAX) as usize;
            }
            Item::Width | Item::Height | Item::Radius => {
                resize(&mut level.shape, item, side, repeats)
            }
        }
        level.mines = level.mines.min(level.shape.most_mines());
    }

    fn row(&self, item: Item) -> Row {
        let level = self.level;
        let grid = level.shape.grid();
        match item {
            Item::Level => Row::new("Level").adjustable(level.name()),
            Item::Cells => Row::new("Cells").adjustable(cells_name(level.shape)),
            Item::Kind if level.classic => Row::new("Board").adjustable("Classic"),
            Item::Kind => Row::new("Board").adjustable("No guessing"),
            Item::Width => Row::new("Width").adjustable(grid.width()),
            Item::Height => Row::new("Height").adjustable(grid.height()),
            Item::Radius => Row::new("Radius").adjustable(grid.width() / 2),
            Item::Mines => Row::new("Mines").adjustable(level.mines),
        }
    }

    fn draw_note(&self, frame: &mut Frame, page: Rectangle) {
        let note = if self.level.classic {
            "Random mines: you may have to guess."
        } else {
            "Logic is always enough."
        };
        let bottom = page.top_left.y + page.size.height as i32;
        let width = page.size.width as i32 - 2 * NOTE_MARGIN;
        let area = rect(NOTE_MARGIN, bottom - NOTE_ABOVE_BOTTOM, width, NOTE_HEIGHT);
        frame.paragraph(note, area, Style::body(palette::MIST).centered());
    }
}

/// A named level keeps its name, and a custom one stays about as wide.
fn with_other_cells(level: Level, side: Direction) -> Level {
    let width = level.shape.grid().width() as u8;
    let height = level.shape.grid().height() as u8;
    let radius = (width / 2).clamp(SMALLEST_RADIUS, LARGEST_RADIUS);
    let shapes = [
        Shape::Square { width, height },
        Shape::Hex { width, height },
        Shape::Hexagon { radius },
    ];
    let shape = cycle(level.shape, side, &shapes);
    let reshaped = Level { shape, ..level };
    match level.rank() {
        Some(rank) => reshaped.presets()[rank],
        None => reshaped,
    }
}

fn resize(shape: &mut Shape, item: Item, side: Direction, repeats: u32) {
    let repeats = repeats.min(MOST_REPEATS_FOR_A_SIZE);
    let stepped = |size: u8, range| step_number(size.into(), side, repeats, range) as u8;
    match shape {
        Shape::Hexagon { radius } => *radius = stepped(*radius, RADII),
        Shape::Square { width, height } | Shape::Hex { width, height } => match item {
            Item::Width => *width = stepped(*width, SIDES),
            _ => *height = stepped(*height, SIDES),
        },
    }
}

fn cells_name(shape: Shape) -> &'static str {
    match shape {
        Shape::Square { .. } => "Squares",
        Shape::Hex { .. } => "Hexes",
        Shape::Hexagon { .. } => "Big hexagon",
    }
}

impl Page<MinesScreens> for Setup {
    fn name(&self, _: &Table) -> &'static str {
        "mines-setup"
    }

    fn press(&mut self, press: Press, table: &Table) -> Reply {
        match press.input {
            Input::Move(side @ (Direction::Left | Direction::Right)) => {
                self.adjust(side, press.repeats);
                Reply::Stay
            }
            Input::Move(direction) => {
                self.menu.step(direction, self.items().len());
                Reply::Stay
            }
            Input::A if table.round.has_hidden_mines() => {
                let question =
                    Question::before_losing_game("mines-replace", Wish::Start(self.level));
                Reply::open(question.on_empty_page("New game"))
            }
            Input::A => Reply::Wish(Wish::Start(self.level)),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, _: &Table) {
        let cells = self.level.shape.spots().count();
        let percent = (100 * self.level.mines).div_ceil(cells);
        let density = Label::of(format_args!("{percent}% mines"));
        let page = widgets::page(frame, "New game", density);
        let rows = self.items().iter().map(|&item| self.row(item));
        self.menu.draw(frame, page, rows);
        self.draw_note(frame, page);
        widgets::hint_bar(frame, "Start", "Back");
    }
}
