//! Conway's Life on an unbounded field: a whole tiledeck game. `docs/adding-a-game.md` walks through it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tiledeck::gfx::{Frame, Point, palette, rect, widgets};
use tiledeck::grid::Cell;
use tiledeck::{Cartridge, Context, Game, Input, Page, TICKS_PER_SECOND};

const CELL_PIXELS: i32 = 10;
/// How many cells show on each side of the middle, and how far the cursor goes before the view follows.
const IN_VIEW: Cell = Cell::new(16, 10);
const LEEWAY: Cell = Cell::new(8, 7);
const TICKS_PER_GENERATION: u32 = TICKS_PER_SECOND / 10;

const R_PENTOMINO: &[(i32, i32)] = &[(0, -1), (1, -1), (-1, 0), (0, 0), (0, 1)];
const DIEHARD: &[(i32, i32)] = &[(3, -1), (-3, 0), (-2, 0), (-2, 1), (2, 1), (3, 1), (4, 1)];

/// The whole game, and so also its save.
#[derive(Default, Serialize, Deserialize)]
pub struct Life {
    alive: BTreeSet<Cell>,
    generation: u32,
    cursor: Cell,
    /// The cell in the middle of the screen.
    center: Cell,
    /// Ticks until the next generation, while Life is running.
    countdown: Option<u32>,
}

/// The rules: a cell with three living neighbours is born, and one with two or three survives.
fn next_generation(alive: &BTreeSet<Cell>) -> BTreeSet<Cell> {
    let mut neighbours = BTreeMap::new();
    for cell in alive.iter().flat_map(|cell| cell.neighbours()) {
        *neighbours.entry(cell).or_insert(0) += 1;
    }
    neighbours.retain(|cell, count| *count == 3 || *count == 2 && alive.contains(cell));
    neighbours.into_keys().collect()
}

impl Life {
    fn with(pattern: &[(i32, i32)]) -> Self {
        Self {
            alive: pattern.iter().copied().map(Cell::from).collect(),
            ..Self::default()
        }
    }

    fn follow_cursor(&mut self) {
        let Cell { x, y } = self.cursor;
        self.center.x = self.center.x.clamp(x - LEEWAY.x, x + LEEWAY.x);
        self.center.y = self.center.y.clamp(y - LEEWAY.y, y + LEEWAY.y);
    }

    fn draw_field(&self, frame: &mut Frame) {
        let middle = Point::new(frame.width(), frame.height()) / 2;
        let square = |cell: Cell| {
            let x = middle.x + (cell.x - self.center.x) * CELL_PIXELS;
            let y = middle.y + (cell.y - self.center.y) * CELL_PIXELS;
            rect(x, y, CELL_PIXELS - 1, CELL_PIXELS - 1)
        };
        for x in self.center.x - IN_VIEW.x..self.center.x + IN_VIEW.x {
            for y in self.center.y - IN_VIEW.y..self.center.y + IN_VIEW.y {
                frame.fill(square(Cell::new(x, y)), palette::NAVY);
            }
        }
        for &cell in &self.alive {
            frame.fill(square(cell), palette::LIME);
        }
        frame.outline(square(self.cursor).offset(2), 2, palette::GOLD);
    }
}

impl Game for Life {
    const NAME: &str = "life";
    const TITLE: &str = "Life";
    const TAGLINE: &str = "Draw, then watch";
    const ICON: &[u8] = include_bytes!("life.png");
    const HELP: &[Page] = &[Page::new(
        "Life",
        "A draws or erases a cell. B runs or stops.\n\nA cell with 3 neighbours is born. One with 2 or 3 lives on.",
    )];

    fn new(_: &mut Context) -> Self {
        Self::with(R_PENTOMINO)
    }

    fn press(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Move(direction) => {
                self.cursor = self.cursor.step(direction);
                self.follow_cursor();
                return;
            }
            Input::A if self.alive.contains(&self.cursor) => _ = self.alive.remove(&self.cursor),
            Input::A => _ = self.alive.insert(self.cursor),
            Input::B => self.countdown = self.countdown.is_none().then_some(TICKS_PER_GENERATION),
        }
        cx.save_soon();
    }

    fn next_tick(&self) -> Option<u32> {
        self.countdown
    }

    fn tick(&mut self, elapsed: u32, _: &mut Context) {
        self.countdown = self.countdown.map(|ticks| ticks.saturating_sub(elapsed));
        if self.countdown == Some(0) {
            self.alive = next_generation(&self.alive);
            self.generation += 1;
            self.countdown = (!self.alive.is_empty()).then_some(TICKS_PER_GENERATION);
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let cells = format!("{} alive", self.alive.len());
        let field = widgets::page(frame, format_args!("Gen {}", self.generation), cells);
        frame.clipped_to(field, |frame| self.draw_field(frame));
        let is_alive = self.alive.contains(&self.cursor);
        let is_running = self.countdown.is_some();
        let a = if is_alive { "Erase" } else { "Draw" };
        let b = if is_running { "Stop" } else { "Run" };
        widgets::hint_bar(frame, a, b);
    }

    fn pause_items(&self) -> Vec<&'static str> {
        vec!["Clear", "Diehard"]
    }

    fn pause_item(&mut self, item: &str, _: &mut Context) {
        *self = Self::with(if item == "Diehard" { DIEHARD } else { &[] });
    }

    fn standing(&self) -> Option<String> {
        Some(format!("Generation {}", self.generation))
    }

    fn summary(&self) -> serde_json::Value {
        serde_json::json!({ "generation": self.generation, "population": self.alive.len() })
    }
}

fn main() -> std::process::ExitCode {
    tiledeck::run([Cartridge::of::<Life>()])
}
