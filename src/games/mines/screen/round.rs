//! One board being played: its cursor, its clock, and what it counts toward.

use serde::{Deserialize, Serialize};

use super::field::{Field, full_view};
use crate::TICKS_PER_SECOND;
use crate::games::mines::formats::Puzzle;
use crate::games::mines::records::{Level, Pace, Time};
use crate::games::mines::rules::{Board, Cover, Layout, Move, Spot, Status};
use crate::gfx::widgets::Camera;
use crate::gfx::{Rectangle, Size};
use crate::grid::{Cell, Direction};

#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    pub board: Board,
    pub classic: bool,
    pub standing: Standing,
    pub first: Option<Cell>,
    pub time: Time,
    /// For undo, and for the verdict on a loss.
    pub before_loss: Option<Board>,
    /// The player has lost, and asked to see the mines.
    #[serde(default)]
    is_revealed: bool,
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
        let shape = level.shape;
        let cursor = shape.center();
        Self {
            board: Board::new(shape, level.mines),
            classic: level.classic,
            standing: Standing::Unaided,
            first: None,
            time: Time(0),
            before_loss: None,
            is_revealed: false,
            cursor,
            camera: Field::centered_on(shape, full_view(screen), shape.under(cursor)),
        }
    }

    pub fn imported(Puzzle { layout, first }: Puzzle, screen: Size) -> Self {
        let board = Board::laid(layout);
        let level = Level {
            shape: board.shape(),
            mines: board.mines(),
            classic: false,
        };
        let mut round = Self {
            board,
            standing: Standing::Imported,
            ..Self::new(level, screen)
        };
        if let Some(spot) = first {
            round.go_to(spot, screen);
            round.board.apply(Move::Open(spot));
            round.note_first_click();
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

    /// Whether it has begun and not ended.
    pub fn is_under_way(&self) -> bool {
        self.board.status() == Status::Playing
    }

    pub fn is_won(&self) -> bool {
        self.board.status() == Status::Won
    }

    /// Like [`Round::is_under_way`], but also true of an imported board with nothing open.
    pub fn has_hidden_mines(&self) -> bool {
        self.board.layout().is_some() && !self.board.is_over()
    }

    /// Whether it goes into the statistics.
    pub fn counts(&self) -> bool {
        matches!(self.standing, Standing::Unaided | Standing::Hinted)
    }

    pub fn note_help(&mut self) {
        if self.standing == Standing::Unaided {
            self.standing = Standing::Hinted;
        }
    }

    /// The cell under the cursor is the first click, unless there has been one.
    pub fn note_first_click(&mut self) {
        if self.first.is_none() {
            self.first = Some(self.cell());
        }
    }

    pub fn can_undo(&self) -> bool {
        self.board.status() == Status::Lost && self.before_loss.is_some() && !self.is_revealed
    }

    pub fn shows_mines(&self) -> bool {
        self.board.status() == Status::Lost && !self.can_undo()
    }

    pub fn reveal(&mut self) {
        self.is_revealed = true;
    }

    /// Of the move that lost, only `mine` is kept: whatever else it opened would tell of other mines.
    pub fn lose_on(&mut self, mine: Spot, before: Board, screen: Size) {
        self.board = before.clone();
        if self.board.is_flagged(mine) {
            self.board.apply(Move::Flag(mine));
        }
        self.board.apply(Move::Open(mine));
        self.before_loss = Some(before);
        self.go_to(mine, screen);
    }

    pub fn undo(&mut self) {
        let Some(board) = self.before_loss.take() else {
            return;
        };
        self.board = board;
        if self.counts() {
            self.standing = Standing::Undone;
        }
    }

    pub fn pace(&self) -> Pace {
        let bbbv = self.board.layout().map_or(0, Layout::bbbv);
        Pace::of(bbbv, self.time)
    }

    /// The cell under the cursor.
    pub fn spot(&self) -> Spot {
        self.board.shape().under(self.cursor)
    }

    /// The same, as a column and a row.
    pub fn cell(&self) -> Cell {
        self.board.shape().cell(self.spot())
    }

    pub fn field(&self, view: Rectangle) -> Field {
        Field::new(self.board.shape(), view, self.camera, self.spot())
    }

    pub fn move_cursor(&mut self, direction: Direction, screen: Size) {
        self.put_cursor(self.board.shape().step(self.cursor, direction), screen);
    }

    pub fn go_to(&mut self, spot: Spot, screen: Size) {
        self.put_cursor(self.board.shape().cell(spot), screen);
    }

    fn put_cursor(&mut self, cell: Cell, screen: Size) {
        self.cursor = cell;
        self.camera = self.field(full_view(screen)).camera();
    }

    fn is_clock_running(&self) -> bool {
        self.is_under_way() && self.time < Time::LONGEST
    }

    /// Ticks until the clock next shows something else.
    pub fn next_tick(&self) -> Option<u32> {
        let rest_of_second = TICKS_PER_SECOND - self.time.0 % TICKS_PER_SECOND;
        self.is_clock_running().then_some(rest_of_second)
    }

    pub fn tick(&mut self, elapsed: u32) {
        if self.is_clock_running() {
            self.time = Time(self.time.0 + elapsed).min(Time::LONGEST);
        }
    }

    /// The counter: mines less flags.
    pub fn mines_left(&self) -> i32 {
        if self.is_won() {
            return 0;
        }
        self.board.mines() as i32 - self.board.count(Cover::Flagged) as i32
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
}
