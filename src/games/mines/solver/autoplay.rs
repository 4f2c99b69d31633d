//! Plays by the hints alone, to measure how good they are.

use super::adviser::hint;
use super::hint::Reason;
use super::position::Position;
use crate::Rng;
use crate::games::mines::rules::{Board, Layout, Move, Shape, Status};

/// Plays one classic board, and says whether that won.
pub fn autoplay(shape: Shape, mines: usize, rng: &mut Rng) -> bool {
    let mut board = Board::new(shape, mines);
    let mut position = Position::of(&board);
    let mut near = shape.center();
    while !board.is_over() {
        let hint = hint(&position, &board.flags(), near, board.layout().is_some());
        // With no advice to follow, the game counts as lost.
        let Some(spot) = hint.first_cell() else {
            return false;
        };
        if hint.reason == Reason::FirstClick {
            let layout = Layout::random(shape, mines, spot, rng);
            board.apply(Move::Start(spot, layout));
        } else {
            hint.follow(&mut board);
        }
        position.catch_up(&board);
        near = shape.cell(spot);
    }
    board.status() == Status::Won
}
