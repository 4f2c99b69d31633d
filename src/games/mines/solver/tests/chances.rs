//! Exact odds, and their limits.

use super::*;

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

/// Every way to place the mines in the covered cells.
fn all_layouts(position: &Position) -> Vec<Layout> {
    let covered: Vec<Spot> = position.covered().collect();
    let layout = |choice: u32| {
        let chosen = (0..covered.len()).filter(|bit| choice >> bit & 1 == 1);
        Layout::new(position.shape, chosen.map(|bit| covered[bit]))
    };
    (0..1_u32 << covered.len())
        .filter(|choice| choice.count_ones() as usize == position.mines)
        .map(layout)
        .collect()
}

fn fits(layout: &Layout, position: &Position) -> bool {
    position
        .shape
        .spots()
        .all(|spot| match position.seen[spot] {
            Seen::Number(number) => number == layout.number(spot),
            Seen::Covered | Seen::Outside => true,
        })
}

fn brute_force(position: &Position) -> Option<Vec<f64>> {
    let mut layouts = all_layouts(position);
    layouts.retain(|layout| fits(layout, position));
    if layouts.is_empty() {
        return None;
    }
    let chance = |spot| {
        let hits = layouts.iter().filter(|layout| layout.is_mine(spot));
        hits.count() as f64 / layouts.len() as f64
    };
    Some((0..position.seen.len()).map(chance).collect())
}

fn assert_agree(found: &[f64], expected: &[f64]) {
    let is_certain = |chance: f64| chance == 0.0 || chance == 1.0;
    for (&found, &expected) in found.iter().zip(expected) {
        assert!((found - expected).abs() < 1e-12);
        assert_eq!(is_certain(found), is_certain(expected));
    }
}

#[test]
fn odds_agree_with_brute_force_on_every_shape_even_when_the_total_is_wrong() {
    let shapes = [
        Shape::square(6, 3),
        hexes(6, 3),
        Shape::Hexagon { radius: 2 },
        Shape::square(17, 1),
    ];
    let mut rng = Rng::new(1);
    let mut impossible = 0;
    for shape in shapes.repeat(100) {
        let mut position = scattered(shape, 3 + rng.below(4) as usize, 45, &mut rng);
        position.mines = position.mines + rng.below(4) as usize - 2;
        match (odds(&position, Budget::GAME), brute_force(&position)) {
            (Ok(odds), Some(expected)) => assert_agree(&odds.chances, &expected),
            (Err(NoOdds::Impossible), None) => impossible += 1,
            (found, expected) => panic!("{found:?} should be {expected:?}"),
        }
    }
    assert!((20..300).contains(&impossible));
}

#[test]
fn odds_add_up_to_the_mines_on_boards_whose_counts_overflow_a_float() {
    let position = scattered(Shape::square(120, 120), 3000, 3, &mut Rng::new(2));
    let odds = odds(&position, Budget::COMMAND).unwrap();
    let total: f64 = odds.chances.iter().sum();
    assert!((total - 3000.0).abs() < 1e-6, "{total}");
}

#[test]
fn a_lattice_of_numbers_is_too_tangled_and_says_so() {
    let numbers = "#3".repeat(20) + "#";
    let covered = "#".repeat(41);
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
fn counting_stops_when_it_runs_out_of_room() {
    let position = position(6, &["#####", "#2#2#", "#####", "#2#2#", "#####"]);
    let notes = notes::Notes::of(&position);
    let clues: Vec<Spot> = notes.live_clues().collect();
    let tally = |room| {
        let groups = groups::connected_groups(&notes, &clues).remove(0);
        let mut budget = Budget::GAME;
        count::Tally::new(&notes, groups, &mut budget, room).err()
    };
    assert_eq!(tally(100_000), None);
    assert_eq!(tally(1000), Some(NoOdds::TooTangled));
}
