//! What a script's `state` says about Mines.

use serde_json::{Value, json};

use super::round::Round;
use crate::games::mines::rules::{Shape, Spot, Status};
use crate::games::mines::solver::Hint;
use crate::grid::Cell;

/// `hint` is the one on the screen.
pub fn summary(round: &Round, hint: Option<Hint>) -> Value {
    let board = &round.board;
    let shape = board.shape();
    json!({
        "status": status_name(board.status()),
        "shape": if shape.is_hex() { "hex" } else { "square" },
        "width": shape.grid().width(),
        "height": shape.grid().height(),
        "mines": board.mines(),
        "classic": round.classic,
        "mines_left": round.mines_left(),
        "seconds": round.time.seconds(),
        "cursor": round.cell(),
        "rows": board.visible_rows(),
        "hint": hint.map(|hint| hint_summary(&hint, shape)),
    })
}

fn status_name(status: Status) -> &'static str {
    match status {
        Status::Fresh => "fresh",
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    }
}

fn hint_summary(hint: &Hint, shape: Shape) -> Value {
    json!({
        "numbers": cells(&hint.clues, shape),
        "open": cells(&hint.safe, shape),
        "flag": cells(&hint.mines, shape),
    })
}

fn cells(spots: &[Spot], shape: Shape) -> Vec<Cell> {
    spots.iter().map(|&spot| shape.cell(spot)).collect()
}
