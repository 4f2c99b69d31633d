//! One board being played: the cursor, the clock, and what the buttons do.

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::tiles;
use crate::games::mines::records::{Level, Time};
use crate::games::mines::rules::{Board, Cover, Layout, Move, Spot, Status};
use crate::gfx::widgets::{self, BAR, Camera};
use crate::gfx::{Frame, Point, Size, Style, palette, rect};
use crate::grid::{Cell, Direction};
use crate::{Context, Input, TICKS_PER_SECOND};

#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    pub board: Board,
    pub cursor: Cell,
    pub time: Time,
    camera: Camera,
}

impl Round {
    pub fn new(level: Level, screen: Size) -> Self {
        let middle = level.shape.center();
        // Following a cell half a screen further on brings the middle of the board to the middle of the view.
        let beyond = Cell::new(middle.x + screen.width as i32 / 40 - 2, middle.y + 3);
        let camera = Field::new(level.shape, screen, Camera::default(), beyond).camera();
        Self { board: Board::new(level.shape, level.mines), cursor: middle, time: Time(0), camera }
    }

    pub fn level(&self) -> Level {
        Level { shape: self.board.shape(), mines: self.board.mines() }
    }

    fn spot(&self) -> Spot {
        self.board.shape().spot(self.cursor).unwrap_or_default()
    }

    fn field(&self, screen: Size) -> Field {
        Field::new(self.board.shape(), screen, self.camera, self.cursor)
    }

    pub fn move_cursor(&mut self, direction: Direction, screen: Size) {
        self.cursor = self.board.shape().step(self.cursor, direction);
        self.camera = self.field(screen).camera();
    }

    pub fn press(&mut self, input: Input, cx: &mut Context) {
        let (board, spot) = (&self.board, self.spot());
        let action = match (input, board.cover(spot)) {
            (Input::Move(direction), _) => return self.move_cursor(direction, cx.screen()),
            (Input::A, Cover::Covered) if board.layout().is_none() => {
                Move::Start(spot, Layout::random(board.shape(), board.mines(), spot, cx.rng()))
            }
            (Input::A, Cover::Open) => Move::Chord(spot),
            (Input::A, _) => Move::Open(spot),
            (Input::B, _) => Move::Flag(spot),
        };
        if self.board.apply(action) {
            cx.save_soon();
        }
    }

    /// Ticks until the clock next shows something else.
    pub fn next_tick(&self) -> Option<u32> {
        (self.board.status() == Status::Playing && self.time < Time::LONGEST)
            .then(|| TICKS_PER_SECOND - self.time.0 % TICKS_PER_SECOND)
    }

    pub fn tick(&mut self, elapsed: u32) {
        if self.next_tick().is_some() {
            self.time = Time(self.time.0 + elapsed).min(Time::LONGEST);
        }
    }

    /// The counter: mines less flags.
    pub fn mines_left(&self) -> i32 {
        if self.board.status() == Status::Won {
            0
        } else {
            self.board.mines() as i32 - self.board.count(Cover::Flagged) as i32
        }
    }

    pub fn draw(&self, frame: &mut Frame, best: Option<Time>, show_cursor: bool) {
        let field = self.field(frame.area().size);
        self.draw_header(frame);
        field.draw(frame, &self.board, show_cursor.then_some(self.cursor));
        if field.margin() >= 56 {
            let (left, right) = (field.margin() / 2, frame.width() - field.margin() / 2);
            side_note(frame, left, "To go", self.board.safe_left());
            match best {
                Some(best) => side_note(frame, right, "Best", best),
                None => side_note(frame, right, "Best", "-"),
            }
        }
    }

    pub fn draw_hint_bar(&self, frame: &mut Frame) {
        match self.board.cover(self.spot()) {
            Cover::Covered => widgets::hint_bar(frame, "Open", "Flag"),
            Cover::Flagged => widgets::hint_bar(frame, "Open", "Unflag"),
            Cover::Open if self.board.is_legal(&Move::Chord(self.spot())) => {
                widgets::hint_bar(frame, "Clear", "Flag")
            }
            Cover::Open => widgets::hint_bar(frame, "Open", "Flag"),
        }
    }

    fn draw_header(&self, frame: &mut Frame) {
        let (paper, ink, title) = match self.board.status() {
            Status::Fresh | Status::Playing => (palette::NAVY, palette::MIST, self.level().name()),
            Status::Won => (palette::FOREST, palette::WHITE, "Cleared!"),
            Status::Lost => (palette::MAROON, palette::WHITE, "Boom!"),
        };
        let width = frame.width();
        frame.fill(rect(0, 0, width, BAR), paper);
        frame.tile(&tiles::FLAG, Point::zero());
        frame.text(self.mines_left(), Point::new(22, 1), Style::body(palette::WHITE));
        frame.text(title, Point::new(width / 2, 1), Style::body(ink).centered());
        let clock = frame.text(self.time, Point::new(width - 4, 1), Style::body(palette::WHITE).right());
        frame.tile(&tiles::CLOCK, Point::new(clock.top_left.x - 20, 0));
    }
}

/// A figure in the margin of a wide screen.
fn side_note(frame: &mut Frame, x: i32, label: &str, value: impl std::fmt::Display) {
    frame.text(label, Point::new(x, 100), Style::small(palette::MIST).centered());
    frame.text(value, Point::new(x, 116), Style::body(palette::WHITE).centered());
}
