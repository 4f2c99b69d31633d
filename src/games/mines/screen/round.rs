//! One board being played: its cursor, its clock, and what it counts toward.

use serde::{Deserialize, Serialize};

use super::field::{Field, full_view};
use super::tiles;
use crate::TICKS_PER_SECOND;
use crate::games::mines::formats::Puzzle;
use crate::games::mines::records::{Level, Pace, Time};
use crate::games::mines::rules::{Board, Cover, Move, Spot, Status};
use crate::gfx::widgets::{self, BAR, Camera};
use crate::gfx::{Frame, Label, Point, Rectangle, Size, Style, palette, rect};
use crate::grid::{Cell, Direction};

#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    pub board: Board,
    pub classic: bool,
    pub standing: Standing,
    pub first: Option<Cell>,
    pub time: Time,
    /// For undo.
    pub before_loss: Option<Board>,
    cursor: Cell,
    camera: Camera,
}

/// What a win would count toward.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// Wins, the streak and the best times.
    Unaided,
    /// Wins and the streak.
    Hinted,
    /// Nothing: it has been lost once.
    Undone,
    /// Nothing: its mines may be known.
    Imported,
}

impl Round {
    pub fn new(level: Level, screen: Size) -> Self {
        let (shape, cursor) = (level.shape, level.shape.center());
        Self {
            board: Board::new(shape, level.mines),
            classic: level.classic,
            standing: Standing::Unaided,
            first: None,
            time: Time(0),
            before_loss: None,
            cursor,
            camera: Field::centered_on(shape, full_view(screen), shape.under(cursor)),
        }
    }

    pub fn imported(Puzzle { layout, first }: Puzzle, screen: Size) -> Self {
        let (shape, board) = (layout.shape(), Board::laid(layout));
        let level = Level {
            shape,
            mines: board.mines(),
            classic: false,
        };
        let mut round = Self {
            board,
            standing: Standing::Imported,
            ..Self::new(level, screen)
        };
        if let Some(spot) = first {
            round.board.apply(Move::Open(spot));
            round.first = Some(shape.cell(spot));
            round.go_to(spot, screen);
        }
        round
    }

    pub fn level(&self) -> Level {
        Level {
            shape: self.board.shape(),
            mines: self.board.mines(),
            classic: self.classic,
        }
    }

    pub fn counts(&self) -> bool {
        matches!(self.standing, Standing::Unaided | Standing::Hinted)
    }

    pub fn note_help(&mut self) {
        if self.standing == Standing::Unaided {
            self.standing = Standing::Hinted;
        }
    }

    pub fn undo(&mut self) {
        if let Some(board) = self.before_loss.take() {
            self.board = board;
            self.standing = if self.counts() {
                Standing::Undone
            } else {
                self.standing
            };
        }
    }

    pub fn pace(&self) -> Pace {
        Pace::of(
            self.board.layout().map_or(0, |layout| layout.bbbv()),
            self.time,
        )
    }

    /// The cell under the cursor.
    pub fn spot(&self) -> Spot {
        self.board.shape().under(self.cursor)
    }

    pub fn field(&self, view: Rectangle) -> Field {
        Field::new(self.board.shape(), view, self.camera, self.spot())
    }

    pub fn move_cursor(&mut self, direction: Direction, screen: Size) {
        self.cursor = self.board.shape().step(self.cursor, direction);
        self.camera = self.field(full_view(screen)).camera();
    }

    pub fn go_to(&mut self, spot: Spot, screen: Size) {
        self.cursor = self.board.shape().cell(spot);
        self.camera = self.field(full_view(screen)).camera();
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

    pub fn title(&self) -> &'static str {
        match self.board.status() {
            Status::Won => "Cleared!",
            Status::Lost => "Boom!",
            _ if self.standing == Standing::Imported => "Imported",
            _ if self.classic => "Classic",
            _ => self.level().name(),
        }
    }

    pub fn draw_header(&self, frame: &mut Frame, title: &str) {
        let (paper, ink) = match self.board.status() {
            Status::Fresh | Status::Playing => (palette::NAVY, palette::MIST),
            Status::Won => (palette::FOREST, palette::WHITE),
            Status::Lost => (palette::MAROON, palette::WHITE),
        };
        let width = frame.width();
        frame.fill(rect(0, 0, width, BAR), paper);
        frame.tile(&tiles::FLAG, Point::zero());
        frame.text(
            self.mines_left(),
            Point::new(22, 1),
            Style::body(palette::WHITE),
        );
        frame.text(title, Point::new(width / 2, 1), Style::body(ink).centered());
        let clock = frame.text(
            self.time,
            Point::new(width - 4, 1),
            Style::body(palette::WHITE).right(),
        );
        frame.tile(&tiles::CLOCK, Point::new(clock.top_left.x - 20, 0));
    }

    /// The board with all the room that it can have, and figures in its margins if they are wide.
    pub fn draw_board(&self, frame: &mut Frame, best: Option<Time>) -> Field {
        let field = self.field(full_view(frame.area().size));
        field.draw(frame, &self.board);
        if field.margin() >= 50 {
            let notes = [
                (
                    field.margin() / 2,
                    "To go",
                    Label::of(self.board.safe_left()),
                ),
                (
                    frame.width() - field.margin() / 2,
                    "Best",
                    best.map_or(Label::of("-"), Label::of),
                ),
            ];
            for (x, label, value) in notes {
                frame.text(
                    label,
                    Point::new(x, 100),
                    Style::small(palette::MIST).centered(),
                );
                frame.text(
                    value,
                    Point::new(x, 116),
                    Style::body(palette::WHITE).centered(),
                );
            }
        }
        field
    }

    /// An explosion is its own marker, and the cursor would hide it.
    pub fn draw_cursor(&self, frame: &mut Frame, field: Field) {
        let spot = self.spot();
        let exploded = self.board.cover(spot) == Cover::Open && self.board.is_mine(spot);
        field.each(frame, (!exploded).then_some(spot), |frame, _, at| {
            // A ring alone is hard to find among covered cells.
            if self.board.cover(spot) == Cover::Covered && !self.board.is_over() {
                frame.silhouette(&field.ground().covered, at, palette::GOLD);
            }
            frame.tile(&field.ground().cursor, at);
        });
    }

    pub fn draw_hint_bar(&self, frame: &mut Frame) {
        match self.board.cover(self.spot()) {
            Cover::Covered => widgets::hint_bar(frame, "Open", "Flag"),
            Cover::Flagged => widgets::hint_bar(frame, "", "Unflag"),
            Cover::Open if self.board.is_legal(&Move::Chord(self.spot())) => {
                widgets::hint_bar(frame, "Clear", "Next")
            }
            Cover::Open => widgets::hint_bar(frame, "", "Next number"),
        }
    }
}
