//! Guesses, against a plain search of every layout and every order of play.

use std::collections::BTreeMap;

use super::*;

/// Every layout that fits, found by trying every set of covered cells.
fn fitting_layouts(position: &Position) -> Vec<Layout> {
    let covered: Vec<Spot> = position.covered().collect();
    let lay = |set: u32| {
        let places = (0..covered.len()).filter(|place| set >> place & 1 == 1);
        Layout::new(position.shape, places.map(|place| covered[place]))
    };
    let fits = |layout: &Layout| {
        let mut spots = position.shape.spots();
        spots.all(|spot| match position.seen[spot] {
            Seen::Number(number) => layout.number(spot) == number,
            _ => true,
        })
    };
    let sets = 0..1u32 << covered.len();
    let right_size = sets.filter(|set| set.count_ones() as usize == position.mines);
    right_size.map(lay).filter(fits).collect()
}

/// In how many layouts the best play wins, if it starts by opening `cell`.
fn wins_from(cell: Spot, covered: &[Spot], layouts: &[&Layout]) -> usize {
    let mut by_number: BTreeMap<u8, Vec<&Layout>> = BTreeMap::new();
    for layout in layouts.iter().filter(|layout| !layout.is_mine(cell)) {
        let alike = by_number.entry(layout.number(cell)).or_default();
        alike.push(layout);
    }
    let mut rest = covered.to_vec();
    rest.retain(|&other| other != cell);
    let outcomes = by_number.values();
    outcomes.map(|alike| most_wins(&rest, alike)).sum()
}

fn most_wins(covered: &[Spot], layouts: &[&Layout]) -> usize {
    if layouts.len() == 1 {
        return 1;
    }
    let wins = |&cell: &Spot| wins_from(cell, covered, layouts);
    covered.iter().map(wins).max().unwrap()
}

/// For each covered cell, the chance of a win by starting there.
fn chances_to_win(position: &Position) -> BTreeMap<Spot, f64> {
    let layouts = fitting_layouts(position);
    let layouts: Vec<&Layout> = layouts.iter().collect();
    let covered: Vec<Spot> = position.covered().collect();
    let chance = |cell| wins_from(cell, &covered, &layouts) as f64 / layouts.len() as f64;
    covered.iter().map(|&cell| (cell, chance(cell))).collect()
}

fn certain_mines(position: &Position) -> Vec<Spot> {
    let odds = odds(position, Budget::GAME).unwrap();
    let covered = position.covered();
    covered.filter(|&cell| odds.is_mine(cell)).collect()
}

/// The hint once the certain mines have flags, if it is a guess.
fn guess_for(position: &Position) -> Option<(Spot, f64, Merit)> {
    let step = hint_for(position, &certain_mines(position));
    match step.reason {
        Reason::Guess { chance, merit } => Some((step.safe[0], chance, merit)),
        _ => None,
    }
}

/// A random board with a few safe cells open.
fn tiny_position(shape: Shape, rng: &mut Rng) -> Position {
    const COVERED: usize = 7;
    let mut spots: Vec<Spot> = shape.spots().collect();
    rng.shuffle(&mut spots);
    let mines = 2 + rng.below(3) as usize;
    let layout = Layout::new(shape, spots[..mines].iter().copied());
    let mut seen = vec![Seen::Covered; spots.len()];
    for &spot in &spots[COVERED..] {
        seen[spot] = Seen::Number(layout.number(spot));
    }
    Position::new(shape, mines, seen)
}

#[test]
fn on_tiny_boards_no_cell_wins_more_often_than_the_guess() {
    let mut rng = Rng::new(5);
    let mut merits = Vec::new();
    for shape in [Shape::square(5, 2), Shape::square(3, 3), hexes(3, 3)].repeat(100) {
        let position = tiny_position(shape, &mut rng);
        let Some((cell, _, merit)) = guess_for(&position) else {
            continue;
        };
        let chances = chances_to_win(&position);
        let best = chances.values().copied().fold(0.0, f64::max);
        assert_eq!(chances[&cell], best, "{:?}", position.seen);
        if merit != Merit::FiftyFifty {
            assert_eq!(merit, Merit::BestFinish { wins: best });
        }
        merits.push(merit);
    }
    assert!(merits.len() > 50);
    assert!(merits.contains(&Merit::FiftyFifty));
}

#[test]
fn the_safest_cell_is_not_always_the_best_way_to_finish() {
    let position = position(3, &["##2#", "####"]);
    let (cell, risk, merit) = guess_for(&position).unwrap();
    let odds = odds(&position, Budget::GAME).unwrap();
    let chances = chances_to_win(&position);
    let wins = chances[&cell];
    assert_eq!(merit, Merit::BestFinish { wins });

    let is_safer = |&other: &Spot| odds.chances[other] < risk - 0.01;
    let safer: Vec<Spot> = position.covered().filter(is_safer).collect();
    assert!(!safer.is_empty());
    assert!(safer.iter().all(|other| chances[other] < wins));
}

#[test]
fn an_unavoidable_fifty_fifty_is_taken_before_safer_cells() {
    // Every cell that touches one of the first column's two cells touches the other too.
    let rows = ["#11#########", "#11#########"];
    let position = position(6, &rows);
    let (cell, risk, merit) = guess_for(&position).unwrap();
    assert_eq!(merit, Merit::FiftyFifty);
    assert!([0, 12].contains(&cell));
    assert!((risk - 0.5).abs() < 1e-9);
}

#[test]
fn a_fifty_fifty_that_a_later_number_can_settle_is_left() {
    // The 1 in the corner has two cells left, and a number in the third row can tell them apart.
    let rows = ["1#############", "2#############", "##############"];
    let (_, risk, merit) = guess_for(&position(7, &rows)).unwrap();
    assert_eq!(merit, Merit::Promising);
    assert!(risk < 0.3);
}

#[test]
fn a_guess_leaves_the_players_own_bet_alone() {
    let position = position(1, &["#1#"]);
    assert_eq!(hint_for(&position, &[0]).safe, [2]);
    assert_eq!(hint_for(&position, &[2]).safe, [0]);
}

#[test]
fn the_first_hint_is_three_cells_in_from_a_corner() {
    let shape = Shape::square(30, 16);
    let position = Position::of(&Board::new(shape, 99));
    let step = hint(&position, &[], shape.center(), false);
    assert_eq!(step.safe, [shape.under(Cell::new(3, 3))]);
}
