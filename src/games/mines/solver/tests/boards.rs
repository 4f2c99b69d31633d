//! Boards that need no guess.

use super::*;
use crate::Cancel;

fn generated(shape: Shape, mines: usize, first: Spot, rng: &mut Rng) -> Layout {
    let Some(layout) = Generator::new(shape, mines).no_guess(first, rng, &Cancel::default()) else {
        panic!("no board for {shape} with {mines} mines from {first}");
    };
    assert_eq!(layout.mines().count(), mines);
    assert_eq!(layout.number(first), 0);
    assert!(!layout.is_mine(first));
    layout
}

#[test]
fn generated_boards_are_cleared_by_hints_with_no_guess_from_any_first_click() {
    let boards = [
        (Shape::square(9, 9), 35),
        (Shape::square(30, 16), 170),
        (Shape::square(4, 4), 7),
        (hexes(9, 9), 35),
        (hexes(30, 16), 170),
        (Shape::Hexagon { radius: 3 }, 12),
    ];
    let mut rng = Rng::new(4);
    for (shape, mines) in boards {
        for first in shape.spots().step_by(shape.grid().area() / 12) {
            let layout = generated(shape, mines, first, &mut rng);
            assert_eq!(needs_no_guess(&layout, first, Budget::GAME), Ok(true));
            let (status, reasons) = follow_hints(layout, first, &mut rng);
            assert_eq!(status, Status::Won);
            assert!(!reasons.iter().any(is_guess));
        }
    }
}

#[test]
fn a_fifty_fifty_needs_a_guess() {
    let verdict = |mines: &[Spot]| {
        let layout = Layout::new(Shape::square(4, 2), mines.iter().copied());
        needs_no_guess(&layout, 0, Budget::GAME)
    };
    assert_eq!(verdict(&[3]), Ok(false));
    assert_eq!(verdict(&[3, 7]), Ok(true));
    assert_eq!(verdict(&[0]), Ok(false));
}

/// Plays through the game's rules, with none of the solver's code. It only ever uses one number at a time.
fn is_cleared_by_single_numbers(layout: &Layout, first: Spot) -> bool {
    let mut board = Board::laid(layout.clone());
    board.apply(Move::Open(first));
    loop {
        let before = board.clone();
        for clue in layout.shape().spots() {
            let Some(number) = board.number(clue) else {
                continue;
            };
            let covered: Vec<Spot> = board.around(clue, Cover::Covered).collect();
            if covered.len() + board.around(clue, Cover::Flagged).count() == usize::from(number) {
                for cell in covered {
                    board.apply(Move::Flag(cell));
                }
            }
            board.apply(Move::Chord(clue));
        }
        if board == before {
            return board.status() == Status::Won;
        }
    }
}

#[test]
fn small_boards_are_made_with_every_count_of_mines_from_every_first_click() {
    let mut rng = Rng::new(5);
    let shapes = [
        Shape::square(3, 4),
        Shape::square(3, 7),
        Shape::square(8, 3),
        Shape::square(4, 4),
        Shape::square(5, 5),
        Shape::square(1, 9),
        hexes(4, 4),
        hexes(5, 4),
        hexes(3, 7),
        Shape::Hexagon { radius: 2 },
    ];
    for shape in shapes {
        for first in shape.spots() {
            for mines in 0..=shape.most_mines() {
                let layout = generated(shape, mines, first, &mut rng);
                assert_eq!(
                    needs_no_guess(&layout, first, Budget::GAME),
                    Ok(true),
                    "{:?}",
                    layout.rows()
                );
            }
        }
    }
}

#[test]
fn crowded_boards_are_cleared_by_a_player_who_shares_no_code_with_the_solver() {
    let mut rng = Rng::new(6);
    let shapes = [
        Shape::square(9, 9),
        Shape::square(16, 16),
        Shape::square(3, 60),
        Shape::Hex {
            width: 16,
            height: 12,
        },
        Shape::Hexagon { radius: 6 },
    ];
    for shape in shapes {
        let spots: Vec<Spot> = shape.spots().collect();
        let crowded = spots.len() * 65 / 100..=shape.most_mines();
        for mines in crowded.rev().step_by(3) {
            for first in [spots[0], *rng.choose(&spots).unwrap()] {
                let layout = generated(shape, mines, first, &mut rng);
                assert!(
                    is_cleared_by_single_numbers(&layout, first),
                    "{first} {:?}",
                    layout.rows()
                );
            }
        }
    }
    assert!(!is_cleared_by_single_numbers(
        &Layout::new(Shape::square(4, 2), [3]),
        0
    ));
}

#[test]
fn a_crowded_board_is_more_than_one_empty_room() {
    let mut rng = Rng::new(7);
    let shape = Shape::square(16, 16);
    let total_bbbv: usize = shape
        .spots()
        .map(|first| generated(shape, 150, first, &mut rng).bbbv())
        .sum();
    // Tatham's boards of this size have a mean of about 10.
    assert!(total_bbbv / 256 > 50, "{total_bbbv}");
}
