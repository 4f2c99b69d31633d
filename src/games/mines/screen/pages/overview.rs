//! A large board, whole, with a cursor that travels quickly.

use super::{MinesScreens, Reply, Wish};
use crate::Input;
use crate::console::pages::{MenuPress, Page, Press};
use crate::games::mines::rules::{Cover, Shape, Spot};
use crate::games::mines::screen::field::{board_size, full_view, tile_area};
use crate::games::mines::screen::panels;
use crate::games::mines::screen::round::Round;
use crate::games::mines::screen::table::Table;
use crate::gfx::{Color, Frame, Point, Rectangle, Size, TILE, palette, widgets};
use crate::grid::Cell;

/// How many cells the cursor moves each time that a held direction repeats.
const HELD_STRIDE: u32 = 3;
/// Cells smaller than this have no room for a line between them.
const SMALLEST_SIDE_WITH_GAP: u32 = 6;
/// The cursor is a gold ring with a black edge on both sides.
const CURSOR_WIDTH: i32 = 5;

pub struct Overview {
    cursor: Cell,
}

impl Overview {
    pub fn new(round: &Round) -> Self {
        Self {
            cursor: round.cell(),
        }
    }
}

impl Page<MinesScreens> for Overview {
    fn name(&self, _: &Table) -> &'static str {
        "mines-overview"
    }

    fn press(&mut self, press: Press, table: &Table) -> Reply {
        let shape = table.round.board.shape();
        match press.input {
            Input::Move(direction) => {
                let stride = if press.repeats == 0 { 1 } else { HELD_STRIDE };
                for _ in 0..stride {
                    self.cursor = shape.step(self.cursor, direction);
                }
                Reply::Stay
            }
            Input::A => Reply::Wish(Wish::ShowBoardAt(shape.under(self.cursor))),
            Input::B => Reply::Wish(Wish::ShowBoard),
        }
    }

    fn menu_button(&mut self, _: MenuPress, table: &Table) -> Reply {
        if table.round.board.is_over() {
            Reply::Stay
        } else {
            Reply::Wish(Wish::AskForHint)
        }
    }

    fn draw(&self, frame: &mut Frame, table: &Table) {
        let board = &table.round.board;
        let shape = board.shape();
        let view = full_view(frame.area().size);
        let map = Map::fitting(shape, view);

        panels::header(frame, &table.round, "Overview");
        for spot in shape.spots() {
            frame.fill(map.area(spot), color(&table.round, spot));
        }
        let ring = map.area(shape.under(self.cursor)).offset(CURSOR_WIDTH);
        frame.clipped_to(view, |frame| {
            frame.outline(ring, CURSOR_WIDTH, palette::BLACK);
            frame.outline(ring.offset(-1), CURSOR_WIDTH - 2, palette::GOLD);
        });
        widgets::hint_bar(frame, "Go here", "Back");
    }
}

/// The board, shrunk.
struct Map {
    shape: Shape,
    origin: Point,
    /// What the side of a tile shrinks to.
    side: i32,
    cell_size: Size,
}

impl Map {
    fn fitting(shape: Shape, view: Rectangle) -> Self {
        let full = board_size(shape);
        let side_by_width = view.size.width * TILE as u32 / full.width;
        let side_by_height = view.size.height * TILE as u32 / full.height;
        let mut side = side_by_width.min(side_by_height);
        let mut height = side;
        if shape.is_hex() {
            // An even side makes half steps whole pixels. Rows interlock, to four fifths of it.
            side -= side % 2;
            height = (side * 4).div_ceil(5);
        }
        let gap = u32::from(side >= SMALLEST_SIDE_WITH_GAP);
        let half_board = Point::zero() + full / 2;
        let middle = view.center() + Point::new(1, 1);
        Self {
            shape,
            origin: middle - half_board * side as i32 / TILE,
            side: side as i32,
            cell_size: Size::new(side - gap, height - gap),
        }
    }

    fn area(&self, spot: Spot) -> Rectangle {
        let offset = tile_area(self.shape, spot).top_left * self.side / TILE;
        Rectangle::new(self.origin + offset, self.cell_size)
    }
}

fn color(round: &Round, spot: Spot) -> Color {
    let board = &round.board;
    match board.cover(spot) {
        Cover::Flagged => palette::RED,
        _ if board.has_exploded(spot) => palette::BLACK,
        _ if round.shows_mines() && board.is_mine(spot) => palette::BLACK,
        Cover::Covered => palette::SKY,
        Cover::Open if board.number(spot) == Some(0) => palette::CREAM,
        Cover::Open => palette::SAND,
    }
}
