mod boards;
mod chances;
mod guesses;
mod hints;

use super::*;
use crate::Rng;
use crate::games::mines::rules::{Board, Cover, Layout, Move, Shape, Spot, Status};
use crate::grid::Cell;

fn hexes(width: u8, height: u8) -> Shape {
    Shape::Hex { width, height }
}

fn position(mines: usize, rows: &[&str]) -> Position {
    let seen = |mark: char| match mark.to_digit(10) {
        Some(number) => Seen::Number(number as u8),
        None => Seen::Covered,
    };
    let shape = Shape::square(rows[0].len() as u8, rows.len() as u8);
    Position::new(shape, mines, rows.concat().chars().map(seen).collect())
}

fn hint_for(position: &Position, flags: &[Spot]) -> Hint {
    hint(position, flags, Cell::new(0, 0), true)
}

fn is_guess(reason: &Reason) -> bool {
    matches!(reason, Reason::Guess { .. })
}

/// Follows the hints with stray flags thrown in, and checks each against the truth. Returns the reasons.
fn follow_hints(layout: Layout, first: Spot, rng: &mut Rng) -> (Status, Vec<Reason>) {
    let spots: Vec<Spot> = layout.shape().spots().collect();
    let mut reasons = Vec::new();
    let mut board = Board::laid(layout);
    board.apply(Move::Open(first));
    while !board.is_over() {
        if rng.below(8) == 0 {
            board.apply(Move::Flag(*rng.choose(&spots).unwrap()));
        }
        let step = hint_for(&Position::of(&board), &board.flags());
        assert_true(&step, &board);
        let before = board.clone();
        step.follow(&mut board);
        assert_ne!(board, before, "{step:?} changed nothing");
        reasons.push(step.reason);
    }
    (board.status(), reasons)
}

fn assert_true(step: &Hint, board: &Board) {
    let is_open = |&spot: &Spot| board.cover(spot) == Cover::Open;
    assert!(step.clues.iter().all(is_open));
    if is_guess(&step.reason) {
        let position = Position::of(board);
        let odds = odds(&position, Budget::GAME).unwrap();
        let has_safe_cell = position.covered().any(|spot| odds.is_safe(spot));
        assert!(!has_safe_cell, "a guess was offered beside a safe cell");
    } else {
        assert!(step.safe.iter().all(|&spot| !board.is_mine(spot)));
        assert!(step.mines.iter().all(|&spot| board.is_mine(spot)));
    }
}
