//! The parts that several pages draw: the header, and the board with its figures.

use super::field::{Field, full_view};
use super::round::Round;
use super::table::Table;
use super::tiles;
use crate::games::mines::rules::Status;
use crate::gfx::widgets::BAR;
use crate::gfx::{Color, Frame, Label, Point, Style, TILE, Tile, palette, rect};

const HEADER_TEXT_TOP: i32 = 1;
const COUNTER_LEFT: i32 = TILE + 2;
const CORNER_MARGIN: i32 = 4;

/// The narrowest margin that has room for a figure.
const FIGURE_WIDTH: i32 = 50;
const FIGURE_NAME_TOP: i32 = 100;
const FIGURE_VALUE_TOP: i32 = 116;

/// The counter of mines, a title and the clock.
pub fn header(frame: &mut Frame, round: &Round, title: &str) {
    let ink = if round.board.is_over() {
        palette::WHITE
    } else {
        palette::MIST
    };
    bare_header(frame, round);
    header_title(frame, title, ink);
    header_corner(frame, &tiles::CLOCK, Label::of(round.time));
}

/// The header with only its counter of mines.
pub fn bare_header(frame: &mut Frame, round: &Round) {
    let paper = match round.board.status() {
        Status::Fresh | Status::Playing => palette::NAVY,
        Status::Won => palette::FOREST,
        Status::Lost => palette::MAROON,
    };
    frame.fill(rect(0, 0, frame.width(), BAR), paper);
    frame.tile(&tiles::FLAG, Point::zero());
    let at = Point::new(COUNTER_LEFT, HEADER_TEXT_TOP);
    frame.text(round.mines_left(), at, Style::body(palette::WHITE));
}

pub fn header_title(frame: &mut Frame, title: &str, ink: Color) {
    let at = Point::new(frame.width() / 2, HEADER_TEXT_TOP);
    frame.text(title, at, Style::body(ink).centered());
}

/// A figure at the header's right, with a picture of what it is about.
pub fn header_corner(frame: &mut Frame, icon: &Tile, figure: Label) {
    let at = Point::new(frame.width() - CORNER_MARGIN, HEADER_TEXT_TOP);
    let written = frame.text(figure, at, Style::body(palette::WHITE).right());
    frame.tile(icon, Point::new(written.top_left.x - TILE, 0));
}

/// The board with all the room that it can have.
pub fn bare_board(frame: &mut Frame, round: &Round) -> Field {
    let field = round.field(full_view(frame.area().size));
    field.draw(frame, round);
    field
}

/// The same, with figures in its margins if they are wide.
pub fn board(frame: &mut Frame, table: &Table) -> Field {
    let field = bare_board(frame, &table.round);
    if field.margin() >= FIGURE_WIDTH {
        let left = field.margin() / 2;
        let right = frame.width() - left;
        let to_go = Label::of(table.round.board.safe_left());
        let best = table.best_time().map_or(Label::of("-"), Label::of);
        figure(frame, left, "To go", to_go);
        figure(frame, right, "Best", best);
    }
    field
}

fn figure(frame: &mut Frame, middle: i32, name: &str, value: Label) {
    let name_style = Style::small(palette::MIST).centered();
    frame.text(name, Point::new(middle, FIGURE_NAME_TOP), name_style);
    let value_style = Style::body(palette::WHITE).centered();
    frame.text(value, Point::new(middle, FIGURE_VALUE_TOP), value_style);
}
