mod help;
mod loss;
mod play;
mod stray_presses;

use serde_json::Value;

use super::*;
use crate::console::testing::Rig;
use crate::games::mines::formats::tatham;
use crate::games::mines::records::Statistics;
use crate::gfx::Size;
use crate::grid::Cell;

/// `001#` over `001#`, with the mine at the top right.
const FIFTY_FIFTY: &str = "4x2:0,0,u10";

fn game(rig: &mut Rig) -> Value {
    rig.state().game
}

/// The console, opened on a Tatham ID.
fn imported(id: &str, width: u32) -> Rig {
    let round = Round::imported(tatham::read(id).unwrap(), Size::new(width, 240));
    Rig::resume(&Mines::with(round), width)
}

fn saved(rig: &mut Rig) -> Table {
    rig.wait(1000).saved::<Mines>().table
}

/// At the level being played.
fn saved_statistics(rig: &mut Rig) -> Statistics {
    let table = saved(rig);
    table.records.at(table.round.level())
}

fn go_to(rig: &mut Rig, target: Cell) {
    let cursor: Cell = serde_json::from_value(game(rig)["cursor"].take()).unwrap();
    let vertical = if target.y < cursor.y { "up " } else { "down " };
    let horizontal = if target.x < cursor.x {
        "left "
    } else {
        "right "
    };
    rig.press(&vertical.repeat(target.y.abs_diff(cursor.y) as usize));
    rig.press(&horizontal.repeat(target.x.abs_diff(cursor.x) as usize));
}

/// Learnt by peeking at the save.
fn mines(rig: &mut Rig) -> Vec<Cell> {
    let board = saved(rig).round.board;
    let mines = board.layout().unwrap().mines();
    mines.map(|spot| board.shape().cell(spot)).collect()
}

fn safe_cells(rig: &mut Rig) -> Vec<Cell> {
    let board = saved(rig).round.board;
    let safe = board.shape().spots().filter(|&spot| !board.is_mine(spot));
    safe.map(|spot| board.shape().cell(spot)).collect()
}

/// What `rows` has for a cell.
fn mark(rig: &mut Rig, cell: Cell) -> char {
    let row = game(rig)["rows"][cell.y as usize].take();
    row.as_str().unwrap().chars().nth(cell.x as usize).unwrap()
}

fn is_covered(rig: &mut Rig, cell: Cell) -> bool {
    mark(rig, cell) == '#'
}

fn covered_safe_cell(rig: &mut Rig) -> Cell {
    let mut cells = safe_cells(rig).into_iter();
    cells.find(|&cell| is_covered(rig, cell)).unwrap()
}

fn win(rig: &mut Rig) {
    for cell in safe_cells(rig.press("a")) {
        if is_covered(rig, cell) {
            go_to(rig, cell);
            rig.press("a");
        }
    }
    assert_eq!(game(rig)["status"], "won");
}

/// Follows hints to the end, checking that each can be read. Returns their sentences.
fn follow_hints(rig: &mut Rig) -> Vec<String> {
    let mut sentences = Vec::new();
    while matches!(game(rig)["status"].as_str(), Some("fresh" | "playing")) {
        sentences.push(rig.press("hint").state().text[3].clone());
        rig.press("a");
    }
    sentences
}
