//! The parts that several pages draw: the header, the board with its figures, and the cursor.

use super::field::{Field, full_view};
use super::round::Round;
use super::table::Table;
use super::tiles;
use crate::games::mines::rules::{Cover, Status};
use crate::gfx::widgets::BAR;
use crate::gfx::{Frame, Label, Point, Style, TILE, palette, rect};

const HEADER_TEXT_TOP: i32 = 1;
const COUNTER_LEFT: i32 = TILE + 2;
const CLOCK_MARGIN: i32 = 4;

/// The narrowest margin that has room for a figure.
const FIGURE_WIDTH: i32 = 50;
const FIGURE_NAME_TOP: i32 = 100;
const FIGURE_VALUE_TOP: i32 = 116;

/// The counter of mines, a title and the clock.
pub fn header(frame: &mut Frame, round: &Round, title: &str) {
    let paper = match round.board.status() {
        Status::Fresh | Status::Playing => palette::NAVY,
        Status::Won => palette::FOREST,
        Status::Lost => palette::MAROON,
    };
    let title_ink = if round.board.is_over() {
        palette::WHITE
    } else {
        palette::MIST
    };
    let width = frame.width();
    let at = |x| Point::new(x, HEADER_TEXT_TOP);
    let figures = Style::body(palette::WHITE);

    frame.fill(rect(0, 0, width, BAR), paper);
    frame.tile(&tiles::FLAG, Point::zero());
    frame.text(round.mines_left(), at(COUNTER_LEFT), figures);
    frame.text(title, at(width / 2), Style::body(title_ink).centered());
    let time = frame.text(round.time, at(width - CLOCK_MARGIN), figures.right());
    frame.tile(&tiles::CLOCK, Point::new(time.top_left.x - TILE, 0));
}

/// The board with all the room that it can have.
pub fn bare_board(frame: &mut Frame, round: &Round) -> Field {
    let field = round.field(full_view(frame.area().size));
    field.draw(frame, &round.board);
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

pub fn cursor(frame: &mut Frame, round: &Round, field: Field) {
    let board = &round.board;
    let spot = round.spot();
    // An explosion is its own marker, and the cursor would hide it.
    if board.has_exploded(spot) {
        return;
    }
    field.each(frame, [spot], |frame, _, at| {
        // A ring alone is hard to find among covered cells.
        if board.cover(spot) == Cover::Covered && !board.is_over() {
            frame.silhouette(&field.ground().covered, at, palette::GOLD);
        }
        frame.tile(&field.ground().cursor, at);
    });
}
