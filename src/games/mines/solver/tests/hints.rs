//! Hints, and the verdict on a loss.

use super::*;

#[test]
fn one_number_needs_its_last_cell_and_then_frees_another() {
    let position = position(2, &["1#1###"]);
    let full = Hint::new(Reason::Full { number: 1 }).resting_on([0]);
    assert_eq!(hint_for(&position, &[]), full.flagging([1]));
    let satisfied = Hint::new(Reason::Satisfied { number: 1 }).resting_on([2]);
    assert_eq!(hint_for(&position, &[1]), satisfied.opening([3], &[]));
}

#[test]
fn the_total_frees_the_rest() {
    let expected = Hint::new(Reason::Total).opening([2, 3], &[]);
    assert_eq!(hint_for(&position(1, &["1###"]), &[1]), expected);
}

fn pair(more: u8, fewer: u8, shared_cells: [Spot; 2]) -> Hint {
    let numbers = Pair {
        more,
        fewer,
        shared: 1,
    };
    Hint {
        shared: shared_cells.into(),
        ..Hint::new(Reason::Pair(numbers))
    }
}

fn with_sorted_shared_cells(mut hint: Hint) -> Hint {
    hint.shared.sort_unstable();
    hint
}

#[test]
fn two_numbers_settle_the_cells_that_they_do_not_share() {
    let step = |mines, rows| with_sorted_shared_cells(hint_for(&position(mines, rows), &[]));
    let one_one = pair(1, 1, [0, 1]).resting_on([4, 5]);
    assert_eq!(step(3, &["####", "11##"]), one_one.opening([2, 6], &[]));
    let two_one = pair(2, 1, [0, 1]).resting_on([4, 3]);
    assert_eq!(step(2, &["###", "121"]), two_one.flagging([2]));
}

#[test]
fn counting_comes_before_a_guess() {
    let counting = Hint::new(Reason::Counting { mines_left: 1 }).resting_on([1]);
    let step = hint_for(&position(1, &["#1###"]), &[]);
    assert_eq!(step, counting.opening([3, 4], &[]));
    let step = hint_for(&position(1, &["#1#"]), &[]);
    let fifty_fifty = Reason::Guess {
        chance: 0.5,
        merit: Merit::FiftyFifty,
    };
    assert_eq!(step.reason, fifty_fifty);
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

#[test]
fn hints_are_always_true_on_classic_boards() {
    let mut rng = Rng::new(3);
    let mut all_reasons = Vec::new();
    for shape in [Shape::square(12, 12), Shape::Hexagon { radius: 6 }].repeat(30) {
        let first = shape.under(shape.center());
        let layout = Layout::random(shape, 30, first, &mut rng);
        let (_, reasons) = follow_hints(layout, first, &mut rng);
        all_reasons.extend(reasons);
    }
    assert!(all_reasons.contains(&Reason::Several));
    let is_counting = |reason: &Reason| matches!(reason, Reason::Counting { .. });
    assert!(all_reasons.iter().any(is_counting));
}
