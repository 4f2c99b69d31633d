//! Dots and Boxes for two to four: a whole table game on the public API.
//!
//! Seats, computer players, hints, undo, saves and guests on their phones all come from `tiledeck::table`.
//!
//! ```sh
//! cargo run --release --example boxes -- --game boxes
//! ```

use std::collections::{BTreeMap, BTreeSet};
use std::process::ExitCode;

use serde::{Deserialize, Serialize};
use tiledeck::gfx::{Color, Frame, Point, Rectangle, Style, palette, rect, widgets};
use tiledeck::grid::{Cell, Direction};
use tiledeck::table::{self, Page, Reply, Rules};
use tiledeck::{Input, Rng};

/// Boxes along each side.
const SIDE: i32 = 4;
/// Dots, lines and boxes all lie on one grid: a dot's x and y are both even, and a box's are both odd.
const LAST: i32 = 2 * SIDE;

#[derive(Clone, Serialize, Deserialize)]
struct Boxes {
    /// The lines that have yet to be drawn.
    open: BTreeSet<Cell>,
    /// Who closed each box.
    owners: BTreeMap<Cell, usize>,
    latest: Option<Cell>,
    seats: usize,
    next: usize,
}

fn all_cells() -> impl Iterator<Item = Cell> {
    (0..=LAST).flat_map(|y| (0..=LAST).map(move |x| Cell::new(x, y)))
}

fn is_on_board(cell: Cell) -> bool {
    (0..=LAST).contains(&cell.x) && (0..=LAST).contains(&cell.y)
}

fn is_line(cell: Cell) -> bool {
    is_on_board(cell) && cell.x % 2 != cell.y % 2
}

fn is_box(cell: Cell) -> bool {
    is_on_board(cell) && cell.x % 2 == 1 && cell.y % 2 == 1
}

fn beside(cell: Cell) -> [Cell; 4] {
    Direction::ALL.map(|direction| cell.step(direction))
}

impl Boxes {
    fn score(&self, seat: usize) -> usize {
        self.owners.values().filter(|&&owner| owner == seat).count()
    }
}

impl Rules for Boxes {
    /// The line to draw.
    type Move = Cell;
    type Page = Cursor;

    const NAME: &str = "boxes";
    const TITLE: &str = "Boxes";
    const TAGLINE: &str = "Dots and boxes";
    const ICON: &[u8] = include_bytes!("boxes.png");
    const HELP: &[tiledeck::Page] = &[tiledeck::Page::new(
        "Boxes",
        "Take turns to draw a line. Close a box to win it, and go again. The most boxes win.",
    )];
    const SEATS: &[&str] = &["Gold", "Sky", "Pink", "Lime"];

    fn new(seats: usize, _: &mut Rng) -> Self {
        Self {
            open: all_cells().filter(|&cell| is_line(cell)).collect(),
            owners: BTreeMap::new(),
            latest: None,
            seats,
            next: 0,
        }
    }

    fn turn(&self) -> Option<usize> {
        (!self.open.is_empty()).then_some(self.next)
    }

    fn moves(&self) -> Vec<Cell> {
        self.open.iter().copied().collect()
    }

    fn apply(&mut self, line: &Cell, _: &mut Rng) {
        self.open.remove(line);
        self.latest = Some(*line);
        let boxes_before = self.owners.len();
        for cell in beside(*line) {
            if is_box(cell) && !beside(cell).iter().any(|side| self.open.contains(side)) {
                self.owners.insert(cell, self.next);
            }
        }
        if self.owners.len() == boxes_before {
            self.next = (self.next + 1) % self.seats;
        }
    }

    fn winner(&self) -> Option<usize> {
        let best = (0..self.seats).map(|seat| self.score(seat)).max()?;
        let mut leaders = (0..self.seats).filter(|&seat| self.score(seat) == best);
        let leader = leaders.next();
        leader.filter(|_| leaders.next().is_none())
    }
}

const COLORS: [Color; 4] = [palette::GOLD, palette::SKY, palette::PINK, palette::LIME];
/// In pixels, from one cell of the grid to the next.
const PITCH: i32 = 22;
const THICKNESS: i32 = 6;
const SCORES_WIDTH: i32 = 46;
const SCORE_HEIGHT: i32 = 24;
const TOP: i32 = 32;

/// The line that a player is pointing at.
struct Cursor(Cell);

impl Default for Cursor {
    fn default() -> Self {
        Self(Cell::new(SIDE - 1, SIDE))
    }
}

impl Cursor {
    /// Every step swaps a lying line for an upright one, so the cursor zigzags along a row of boxes.
    fn step(&mut self, direction: Direction) {
        let ahead = self.0.step(direction);
        let sideways = match direction {
            Direction::Left | Direction::Right if ahead.y % 2 == 0 => {
                [Direction::Down, Direction::Up]
            }
            Direction::Left | Direction::Right => [Direction::Up, Direction::Down],
            Direction::Up | Direction::Down if ahead.x % 2 == 0 => {
                [Direction::Left, Direction::Right]
            }
            Direction::Up | Direction::Down => [Direction::Right, Direction::Left],
        };
        let mut lines = sideways.map(|side| ahead.step(side)).into_iter();
        self.0 = lines.find(|&cell| is_line(cell)).unwrap_or(self.0);
    }
}

impl Page<Boxes> for Cursor {
    fn press(&mut self, input: Input, _: &Boxes) -> Reply<Boxes> {
        match input {
            Input::Move(direction) => self.step(direction),
            Input::A => return Reply::Play(self.0),
            Input::B => {}
        }
        Reply::Stay
    }

    fn suggest(&mut self, line: &Cell, _: &Boxes) {
        self.0 = *line;
    }

    fn draw(&self, frame: &mut Frame, game: &Boxes, _you: Option<usize>) {
        let left = (frame.width() - SCORES_WIDTH - LAST * PITCH) / 2;
        let area = |cell| area_of(cell, left);
        for cell in all_cells().filter(|&cell| !is_box(cell)) {
            let color = match cell {
                _ if game.open.contains(&cell) => palette::NAVY,
                _ if game.latest == Some(cell) => palette::WHITE,
                _ => palette::STEEL,
            };
            frame.fill(area(cell), color);
        }
        for (&cell, &owner) in &game.owners {
            draw_badge(frame, area(cell).offset(-2), owner, "");
        }
        for seat in 0..game.seats {
            let top = TOP + seat as i32 * (SCORE_HEIGHT + 4);
            let area = rect(
                frame.width() - SCORES_WIDTH,
                top,
                SCORES_WIDTH - 4,
                SCORE_HEIGHT,
            );
            draw_badge(frame, area, seat, &game.score(seat).to_string());
        }
        if game.turn().is_some() {
            frame.outline(area(self.0).offset(3), 2, palette::ORANGE);
        }
        widgets::hint_bar(frame, "Draw the line", "");
    }
}

fn area_of(cell: Cell, left: i32) -> Rectangle {
    let length = |place: i32| {
        if place % 2 == 0 {
            THICKNESS
        } else {
            2 * PITCH - THICKNESS
        }
    };
    let (width, height) = (length(cell.x), length(cell.y));
    let middle = Point::new(left + cell.x * PITCH, TOP + cell.y * PITCH);
    rect(middle.x - width / 2, middle.y - height / 2, width, height)
}

/// With the seat's initial, since colour alone is never enough.
fn draw_badge(frame: &mut Frame, area: Rectangle, seat: usize, figure: &str) {
    let initial = &Boxes::SEATS[seat][..1];
    frame.fill_rounded(area, COLORS[seat]);
    let style = Style::body(palette::NIGHT).centered();
    frame.text_in(format!("{initial} {figure}").trim_end(), area, style);
}

fn main() -> ExitCode {
    tiledeck::run([table::cartridge::<Boxes>()])
}
