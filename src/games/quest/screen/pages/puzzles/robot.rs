//! A track with a robot and a flag, and the loop that steers it.

use super::{CURSOR_BORDER, KEY_PITCH, KEY_SIZE, Prompt, draw_key};
use crate::games::quest::rules::Robot;
use crate::gfx::{Frame, Point, Rectangle, Size, Style, palette, parts, rect};
use crate::grid::Cell;

const YARD_HEIGHT: i32 = 98;
const LARGEST_CELL: i32 = 22;
/// From the board's top, to the middle of the keys.
const PROGRAM_LEVEL: i32 = 116;
const WORD: &str = "repeat";
const FIRST_KEY: i32 = 76;

pub fn draw(frame: &mut Frame, board: Rectangle, robot: &Robot) -> Prompt {
    let (left, top, width, _) = parts(board);
    draw_yard(frame, rect(left, top, width, YARD_HEIGHT), robot);
    draw_program(frame, Point::new(left, top + PROGRAM_LEVEL), robot);
    Prompt::new(
        "Reach the flag. Left and right pick a step, up and down change it.",
        "Run",
    )
}

fn draw_yard(frame: &mut Frame, yard: Rectangle, robot: &Robot) {
    let places = robot.track.iter().map(|cell| Point::new(cell.x, cell.y));
    let cells = places.fold(Point::zero(), Point::component_max) + Point::new(1, 1);
    let (_, _, width, height) = parts(yard.offset(-2));
    let side = (width / cells.x).min(height / cells.y).min(LARGEST_CELL);
    let origin = yard.center() - cells * side / 2 + Point::new(1, 1);
    let square = |cell: Cell| {
        let corner = origin + Point::new(cell.x, cell.y) * side;
        Rectangle::new(corner, Size::new_equal(side as u32 - 1))
    };
    frame.fill_rounded(yard, palette::BLACK);
    frame.clipped_to(yard, |frame| {
        for &cell in &robot.track {
            frame.fill(square(cell), palette::SAND);
        }
        if let [start, .., goal] = robot.track[..] {
            draw_flag(frame, square(goal));
            draw_robot(frame, square(robot.stopped_at.unwrap_or(start)));
        }
    });
}

fn draw_flag(frame: &mut Frame, square: Rectangle) {
    let (left, top, side, _) = parts(square.offset(-2));
    frame.fill(rect(left + 1, top, side - 1, side / 2 + 1), palette::RED);
    frame.fill(rect(left + 1, top, 2, side), palette::BLACK);
}

fn draw_robot(frame: &mut Frame, square: Rectangle) {
    let (left, top, side, _) = parts(square);
    let eye = side / 5 + 1;
    frame.fill_rounded(square, palette::BLUE);
    for across in [side / 5, side - side / 5 - eye] {
        frame.fill(
            rect(left + across, top + side / 4, eye, eye),
            palette::WHITE,
        );
    }
    frame.fill(
        rect(left + side / 4, top + side * 2 / 3, side - side / 4 * 2, 2),
        palette::ICE,
    );
}

fn draw_program(frame: &mut Frame, start: Point, robot: &Robot) {
    let key = |index: usize| start + Point::new(FIRST_KEY + index as i32 * KEY_PITCH, 0);
    let area = |index| Rectangle::with_center(key(index), KEY_SIZE);
    frame.text(
        WORD,
        Point::new(start.x, area(0).top_left.y),
        Style::body(palette::LIME),
    );
    frame.fill_rounded(area(robot.cursor).offset(CURSOR_BORDER), palette::GOLD);
    frame.fill_rounded(area(0), palette::LIME);
    frame.text_in(robot.laps, area(0), Style::body(palette::BLACK).centered());
    for (index, &way) in (1..).zip(&robot.body) {
        draw_key(frame, key(index), way);
    }
}
