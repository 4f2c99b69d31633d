use super::*;
use crate::games::mines::rules::{Board, Cover, Layout, Move, Shape, Spot, Status};
use crate::grid::Cell;
use crate::{Cancel, Rng};

fn position(mines: usize, rows: &[&str]) -> Position {
    let seen = rows
        .concat()
        .chars()
        .map(|mark| {
            mark.to_digit(9)
                .map_or(Seen::Covered, |n| Seen::Number(n as u8))
        })
        .collect();
    Position::new(
        Shape::square(rows[0].len() as u8, rows.len() as u8),
        mines,
        seen,
    )
}

fn hint_for(position: &Position, flags: &[Spot]) -> Hint {
    hint(position, flags, Cell::new(0, 0), true)
}

/// A random board with about `open` percent of its safe cells showing.
fn scattered(shape: Shape, mines: usize, open: u32, rng: &mut Rng) -> Position {
    let layout = Layout::random(shape, mines, shape.under(Cell::new(0, 0)), rng);
    let mut seen = vec![Seen::Outside; shape.grid().area()];
    for spot in shape.spots() {
        seen[spot] = if !layout.is_mine(spot) && rng.below(100) < open {
            Seen::Number(layout.number(spot))
        } else {
            Seen::Covered
        };
    }
    Position::new(shape, mines, seen)
}

/// Tries every way to place the mines.
fn brute_force(position: &Position) -> Option<Vec<f64>> {
    let covered: Vec<Spot> = position.covered().collect();
    let (mut fits, mut hits) = (0.0, vec![0.0; position.seen.len()]);
    for choice in
        (0u32..1 << covered.len()).filter(|choice| choice.count_ones() as usize == position.mines)
    {
        let layout = Layout::new(
            position.shape,
            (0..covered.len())
                .filter(|bit| choice >> bit & 1 == 1)
                .map(|bit| covered[bit]),
        );
        if position.shape.spots().all(|spot| {
            [Seen::Covered, Seen::Number(layout.number(spot))].contains(&position.seen[spot])
        }) {
            fits += 1.0;
            layout.mines().for_each(|spot| hits[spot] += 1.0);
        }
    }
    (fits > 0.0).then(|| hits.iter().map(|hits| hits / fits).collect())
}

#[test]
fn odds_agree_with_brute_force_on_every_shape_even_when_the_total_is_wrong() {
    let (mut rng, mut impossible) = (Rng::new(1), 0);
    for round in 0..400 {
        let shape = [
            Shape::square(6, 3),
            Shape::Hex {
                width: 6,
                height: 3,
            },
            Shape::Hexagon { radius: 2 },
            Shape::square(17, 1),
        ][round % 4];
        let mut position = scattered(shape, 3 + rng.below(4) as usize, 45, &mut rng);
        position.mines = position.mines + rng.below(4) as usize - 2;
        match (odds(&position, Budget::GAME), brute_force(&position)) {
            (Ok(odds), Some(expected)) => {
                for (found, expected) in odds.chances.into_iter().zip(expected) {
                    assert!(
                        (found - expected).abs() < 1e-12
                            && (found % 1.0 == 0.0) == (expected % 1.0 == 0.0)
                    );
                }
            }
            (Err(NoOdds::Impossible), None) => impossible += 1,
            (found, expected) => panic!("{found:?} should be {expected:?}"),
        }
    }
    assert!((20..300).contains(&impossible));
}

#[test]
fn odds_add_up_to_the_mines_on_boards_whose_counts_overflow_a_float() {
    let position = scattered(Shape::square(120, 120), 3000, 3, &mut Rng::new(2));
    let total: f64 = odds(&position, Budget::COMMAND)
        .unwrap()
        .chances
        .iter()
        .sum();
    assert!((total - 3000.0).abs() < 1e-6, "{total}");
}

#[test]
fn a_lattice_of_numbers_is_too_tangled_and_says_so() {
    let (numbers, covered) = ("#3".repeat(20) + "#", "#".repeat(41));
    let rows: Vec<&str> = (0..41)
        .map(|y| if y % 2 == 1 { &*numbers } else { &*covered })
        .collect();
    let position = position(600, &rows);
    assert_eq!(
        odds(&position, Budget::GAME).unwrap_err(),
        NoOdds::TooTangled
    );
    assert_eq!(hint_for(&position, &[]).reason, Reason::TooTangled);
    assert_eq!(review(&position, 0), Review::TooTangled);
}

#[test]
fn each_kind_of_step_is_found_with_its_cells() {
    let step = |mines, rows: &[&str], flags: &[Spot]| {
        let Hint {
            reason,
            clues,
            safe,
            mines,
            ..
        } = hint_for(&position(mines, rows), flags);
        (reason, clues, safe, mines)
    };
    assert_eq!(
        step(2, &["1#1###"], &[]),
        (Reason::Full { number: 1 }, vec![0], vec![], vec![1])
    );
    assert_eq!(
        step(2, &["1#1###"], &[1]),
        (Reason::Satisfied { number: 1 }, vec![2], vec![3], vec![])
    );
    assert_eq!(
        step(1, &["1###"], &[1]),
        (Reason::Total, vec![], vec![2, 3], vec![])
    );
    assert_eq!(
        step(3, &["####", "11##"], &[]),
        (
            Reason::Pair {
                more: 1,
                fewer: 1,
                shared: 1
            },
            vec![4, 5],
            vec![2, 6],
            vec![]
        )
    );
    assert_eq!(
        step(2, &["###", "121"], &[]),
        (
            Reason::Pair {
                more: 2,
                fewer: 1,
                shared: 1
            },
            vec![4, 3],
            vec![],
            vec![2]
        )
    );
    assert_eq!(
        step(1, &["#1###"], &[]),
        (
            Reason::Counting { mines_left: 1 },
            vec![1],
            vec![3, 4],
            vec![]
        )
    );
    assert_eq!(step(1, &["#1#"], &[]).0, Reason::Guess { chance: 0.5 });
}

#[test]
fn a_wrong_flag_is_never_trusted_and_is_pointed_out() {
    let position = position(2, &["1#1###"]);
    assert_eq!(hint_for(&position, &[3]).mines, [1]);
    assert_eq!(hint_for(&position, &[1, 3]).wrong_flags, [3]);
}

#[test]
fn a_loss_is_judged_by_what_could_be_known() {
    assert_eq!(
        review(&position(2, &["1#1###"]), 1),
        Review::Knowable { clues: vec![0] }
    );
    assert_eq!(
        review(&position(2, &["1#1###"]), 5),
        Review::Needless {
            chance: 0.5,
            safe: 3
        }
    );
    assert_eq!(
        review(&position(1, &["#1#"]), 0),
        Review::Unlucky { chance: 0.5 }
    );
}

/// Follows the hints with stray flags thrown in, and checks each against the truth. Returns the reasons.
fn follow_hints(layout: Layout, first: Spot, rng: &mut Rng) -> (Status, Vec<Reason>) {
    let (shape, mut reasons) = (layout.shape(), Vec::new());
    let mut board = Board::laid(layout);
    board.apply(Move::Open(first));
    while !board.is_over() {
        if rng.below(8) == 0 {
            board.apply(Move::Flag(
                *rng.choose(&shape.spots().collect::<Vec<_>>()).unwrap(),
            ));
        }
        let position = Position::of(&board);
        let step = hint_for(&position, &board.flags());
        if matches!(step.reason, Reason::Guess { .. }) {
            let chances = odds(&position, Budget::GAME).unwrap().chances;
            assert!(
                position.covered().all(|spot| chances[spot] > 0.0),
                "a guess was offered beside a safe cell"
            );
        } else {
            assert!(
                step.safe.iter().all(|&spot| !board.is_mine(spot))
                    && step.mines.iter().all(|&spot| board.is_mine(spot))
            );
        }
        assert!(
            step.clues
                .iter()
                .all(|&spot| board.cover(spot) == Cover::Open)
        );
        let before = board.clone();
        step.follow(&mut board);
        assert_ne!(board, before, "{step:?} changed nothing");
        reasons.push(step.reason);
    }
    (board.status(), reasons)
}

#[test]
fn hints_are_always_true_on_classic_boards() {
    let (mut rng, mut reasons) = (Rng::new(3), Vec::new());
    for shape in [Shape::square(12, 12), Shape::Hexagon { radius: 6 }].repeat(30) {
        let first = shape.under(shape.center());
        reasons.extend(follow_hints(Layout::random(shape, 30, first, &mut rng), first, &mut rng).1);
    }
    assert!(
        reasons.contains(&Reason::Several)
            && reasons
                .iter()
                .any(|reason| matches!(reason, Reason::Counting { .. }))
    );
}

#[test]
fn generated_boards_are_cleared_by_hints_with_no_guess_from_any_first_click() {
    let hexes = [
        (
            Shape::Hex {
                width: 9,
                height: 9,
            },
            35,
        ),
        (
            Shape::Hex {
                width: 30,
                height: 16,
            },
            170,
        ),
        (Shape::Hexagon { radius: 3 }, 12),
    ];
    let mut rng = Rng::new(4);
    for (shape, mines) in [
        (Shape::square(9, 9), 35),
        (Shape::square(30, 16), 170),
        (Shape::square(4, 4), 7),
    ]
    .into_iter()
    .chain(hexes)
    {
        let generator = Generator::new(shape, mines);
        for first in shape.spots().step_by(shape.grid().area() / 12) {
            let layout = generator
                .no_guess(first, &mut rng, &Cancel::default())
                .unwrap();
            assert_eq!((layout.mines().count(), layout.number(first)), (mines, 0));
            assert_eq!(needs_no_guess(&layout, first, Budget::GAME), Ok(true));
            let (status, reasons) = follow_hints(layout, first, &mut rng);
            assert!(
                status == Status::Won
                    && !reasons
                        .iter()
                        .any(|reason| matches!(reason, Reason::Guess { .. }))
            );
        }
    }
}

#[test]
fn a_fifty_fifty_needs_a_guess() {
    let verdict = |mines: &[Spot]| {
        needs_no_guess(
            &Layout::new(Shape::square(4, 2), mines.iter().copied()),
            0,
            Budget::GAME,
        )
    };
    assert_eq!(
        (verdict(&[3]), verdict(&[3, 7]), verdict(&[0])),
        (Ok(false), Ok(true), Ok(false))
    );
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
                covered
                    .into_iter()
                    .for_each(|cell| _ = board.apply(Move::Flag(cell)));
            }
            board.apply(Move::Chord(clue));
        }
        if board == before {
            return board.status() == Status::Won;
        }
    }
}

fn generated(shape: Shape, mines: usize, first: Spot, rng: &mut Rng) -> Layout {
    let layout = Generator::new(shape, mines).no_guess(first, rng, &Cancel::default());
    let layout =
        layout.unwrap_or_else(|| panic!("no board for {shape} with {mines} mines from {first}"));
    assert_eq!(
        (
            layout.mines().count(),
            layout.number(first),
            layout.is_mine(first)
        ),
        (mines, 0, false)
    );
    layout
}

#[test]
fn small_boards_are_made_with_every_count_of_mines_from_every_first_click() {
    let mut rng = Rng::new(5);
    let squares =
        [(3, 4), (3, 7), (8, 3), (4, 4), (5, 5), (1, 9)].map(|(x, y)| Shape::square(x, y));
    let hexes = [(4, 4), (5, 4), (3, 7)].map(|(width, height)| Shape::Hex { width, height });
    for shape in squares
        .into_iter()
        .chain(hexes)
        .chain([Shape::Hexagon { radius: 2 }])
    {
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
        for mines in (spots.len() * 13 / 20..=shape.most_mines())
            .rev()
            .step_by(3)
        {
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

#[test]
fn counting_stops_when_it_runs_out_of_room() {
    let position = position(6, &["#####", "#2#2#", "#####", "#2#2#", "#####"]);
    let notes = notes::Notes::of(&position);
    let clues: Vec<Spot> = notes.live_clues().collect();
    let tally = |room| {
        let groups = count::connected_groups(&notes, &clues).remove(0);
        count::Tally::new(&notes, groups, &mut { Budget::GAME }, room).err()
    };
    assert_eq!(tally(100_000), None);
    assert_eq!(tally(1000), Some(NoOdds::TooTangled));
}
