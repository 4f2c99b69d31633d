use std::collections::BTreeSet;

use super::*;
use crate::Rng;
use crate::grid::Direction;

/// `. . . . .` over `. . . . *` over `* . . . .`, opened at the top left.
fn started() -> Board {
    let shape = Shape::square(5, 3);
    let mut board = Board::new(shape, 2);
    assert!(board.apply(Move::Start(0, Layout::new(shape, [9, 10]))));
    board
}

#[test]
fn zeros_flood_and_sweep_away_flags() {
    assert_eq!(started().visible_rows(), ["0001#", "1101#", "#101#"]);

    let mut flagged = Board::new(Shape::square(5, 3), 2);
    assert!(flagged.apply(Move::Flag(2)));
    assert_eq!(flagged.status(), Status::Fresh);
    flagged.apply(Move::Start(0, Layout::new(flagged.shape(), [9, 10])));
    assert_eq!(flagged, started());
}

#[test]
fn opening_every_safe_cell_wins_with_no_flags_and_flags_alone_do_not() {
    let mut board = started();
    assert!(board.apply(Move::Open(4)) && board.apply(Move::Open(14)));
    assert_eq!(board.status(), Status::Won);
    assert!(!board.apply(Move::Open(9)), "the game is over");

    let mut board = started();
    assert!(board.apply(Move::Flag(9)) && board.apply(Move::Flag(10)));
    assert_eq!(board.status(), Status::Playing);
    assert!(!board.apply(Move::Open(9)), "a flag protects its cell");
    assert!(!board.apply(Move::Flag(0)), "an open cell takes no flag");
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags_and_trusts_them() {
    let after = |flags: &[Spot]| {
        let mut board = started();
        for &spot in flags {
            assert!(board.apply(Move::Flag(spot)));
        }
        (board.apply(Move::Chord(8)), board.status())
    };
    assert_eq!(after(&[]), (false, Status::Playing));
    assert_eq!(after(&[9, 4]), (false, Status::Playing));
    assert_eq!(after(&[9]), (true, Status::Won));
    assert_eq!(after(&[4]), (true, Status::Lost));
}

#[test]
fn every_layout_has_its_exact_count_and_an_opening_at_the_first_click() {
    let mut rng = Rng::new(2);
    for _ in 0..300 {
        let shape = Shape::square(4 + rng.below(47) as u8, 4 + rng.below(47) as u8);
        let most = shape.most_mines();
        let some = 1 + rng.below(most as u32) as usize;
        let mines = *rng.choose(&[1, some, most]).unwrap();
        let first = *rng.choose(&shape.spots().collect::<Vec<_>>()).unwrap();
        let layout = Layout::random(shape, mines, first, &mut rng);
        assert_eq!(layout.mines().count(), mines);
        assert_eq!(layout.number(first), 0);
        assert!(!layout.is_mine(first));
    }
}

#[test]
fn mines_fall_evenly() {
    const BOARDS: usize = 4000;
    let mut rng = Rng::new(3);
    let mut hits = [0.0; 100];
    for _ in 0..BOARDS {
        for mine in Layout::random(Shape::square(10, 10), 15, 44, &mut rng).mines() {
            hits[mine] += 1.0;
        }
    }
    let expected = BOARDS as f64 * 15.0 / 91.0;
    let allowed = hits.iter().filter(|&&count| count > 0.0);
    assert_eq!(allowed.clone().count(), 91);
    let chi_squared: f64 = allowed
        .map(|count: &f64| (count - expected).powi(2) / expected)
        .sum();
    assert!(
        chi_squared < 137.0,
        "{chi_squared} is past the 99.9th percentile for 90 degrees of freedom"
    );
}

#[test]
fn a_hexagon_of_radius_3_has_rows_of_4_5_6_7_6_5_4_and_six_neighbours_inside() {
    let shape = Shape::Hexagon { radius: 3 };
    assert_eq!(
        Layout::new(shape, []).rows(),
        [
            "  .... ", " ..... ", " ......", ".......", " ......", " ..... ", "  .... "
        ]
    );
    let with = |count| {
        shape
            .spots()
            .filter(|&spot| shape.neighbours(spot).count() == count)
            .count()
    };
    assert_eq!([with(3), with(4), with(6)], [6, 12, 19]);
}

#[test]
fn odd_rows_of_hexes_sit_to_the_right() {
    let shape = Shape::Hex {
        width: 4,
        height: 4,
    };
    let neighbours = |spot| BTreeSet::from_iter(shape.neighbours(spot));
    assert_eq!(neighbours(5), [1, 2, 4, 6, 9, 10].into());
    assert_eq!(neighbours(9), [4, 5, 8, 10, 12, 13].into());
}

#[test]
fn opposite_presses_undo_each_other_and_up_keeps_its_column() {
    let shapes = [
        Shape::Hex {
            width: 5,
            height: 7,
        },
        Shape::Hexagon { radius: 3 },
        Shape::Hexagon { radius: 4 },
    ];
    for shape in shapes {
        for cursor in shape.grid().cells() {
            for direction in Direction::ALL {
                let there = shape.step(cursor, direction);
                let back = shape.step(there, direction.opposite());
                assert_ne!(shape.under(there), shape.under(cursor));
                assert_eq!(shape.under(back), shape.under(cursor));
            }
            assert_eq!(shape.step(cursor, Direction::Up).x, cursor.x);
        }
    }
}

#[test]
fn bbbv_counts_areas_and_lone_numbers() {
    let bbbv = |mines: &[Spot]| Layout::new(Shape::square(5, 3), mines.iter().copied()).bbbv();
    assert_eq!(bbbv(&[]), 1);
    assert_eq!(bbbv(&[9, 10]), 3);
    assert_eq!(bbbv(&[7]), 4);
    assert_eq!(bbbv(&[6, 8]), 13);
}
