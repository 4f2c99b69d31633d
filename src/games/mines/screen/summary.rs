//! What a script's `state` says about Mines.

use serde_json::{Value, json};

use super::{Mines, View};
use crate::TICKS_PER_SECOND;
use crate::games::mines::rules::{Spot, Status};

pub fn summary(game: &Mines) -> Value {
    let (round, board, shape) = (&game.round, &game.round.board, game.round.board.shape());
    let cells = |spots: &[Spot]| {
        spots
            .iter()
            .map(|&spot| shape.cell(spot))
            .collect::<Vec<_>>()
    };
    let hint = match &game.view {
        View::Hint(hint, _) => {
            json!({ "numbers": cells(&hint.clues), "open": cells(&hint.safe), "flag": cells(&hint.mines) })
        }
        _ => Value::Null,
    };
    let status = match board.status() {
        Status::Fresh => "fresh",
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    json!({
        "status": status,
        "shape": if shape.is_hex() { "hex" } else { "square" },
        "width": shape.grid().width(),
        "height": shape.grid().height(),
        "mines": board.mines(),
        "classic": round.classic,
        "mines_left": round.mines_left(),
        "seconds": round.time.0 / TICKS_PER_SECOND,
        "cursor": shape.cell(round.spot()),
        "rows": board.visible_rows(),
        "hint": hint,
    })
}
