use std::time::Duration;

use super::*;
use crate::console::input::Signal;
use crate::grid::Direction;

struct Counter;

impl Host for Counter {
    type View<'a> = ();
    type Wish = ();
    type Draft = ();
}

/// A and B both wish, at the same stake.
struct Fateful(Stake);

impl Page<Counter> for Fateful {
    fn name(&self, (): &()) -> &'static str {
        "fateful"
    }

    fn stake(&self, input: Input, (): &()) -> Stake {
        if matches!(input, Input::Move(_)) {
            Stake::Nothing
        } else {
            self.0
        }
    }

    fn press(&mut self, press: Press, (): &()) -> Reply<Counter> {
        if matches!(press.input, Input::Move(_)) {
            Reply::Stay
        } else {
            Reply::Wish(())
        }
    }

    fn draw(&self, _: &mut Frame, (): &()) {}
}

/// A page arrives at time 0, because of `cause` or else by itself. Returns when the first press landed on it.
fn first_landing(stake: Stake, cause: Option<Signal>, presses: &[(u64, Input)]) -> Option<u64> {
    let guard = Guard::default();
    let mut stack = Stack::<Counter>::default();
    if let Some(signal) = cause {
        guard.notice(signal, 0);
    }
    stack.open(Fateful(stake), &guard);
    let landing = presses.iter().find(|&&(ms, input)| {
        guard.advance_to(Duration::from_millis(ms));
        guard.notice(Signal::Press(input), 0);
        stack.press(input, &(), &guard).is_some()
    });
    landing.map(|&(ms, _)| ms)
}

const BY_A: Option<Signal> = Some(Signal::Press(Input::A));

fn tapping(gap: u64, taps: u64) -> Vec<(u64, Input)> {
    (1..=taps).map(|tap| (tap * gap, Input::A)).collect()
}

#[test]
fn a_double_tap_lands_only_where_nothing_is_at_stake() {
    assert_eq!(
        first_landing(Stake::Nothing, BY_A, &tapping(160, 1)),
        Some(160)
    );
    assert_eq!(first_landing(Stake::Move, BY_A, &tapping(160, 1)), None);
    assert_eq!(
        first_landing(Stake::Move, BY_A, &tapping(400, 1)),
        Some(400)
    );
}

#[test]
fn tapping_on_never_shows_a_secret_and_makes_a_move_only_after_two_seconds() {
    assert_eq!(first_landing(Stake::Secret, BY_A, &tapping(350, 100)), None);
    assert_eq!(
        first_landing(Stake::Move, BY_A, &tapping(350, 100)),
        Some(2100)
    );
    let then_a_pause = [tapping(200, 20), vec![(4400, Input::A)]].concat();
    assert_eq!(
        first_landing(Stake::Secret, BY_A, &then_a_pause),
        Some(4400)
    );
}

#[test]
fn a_page_that_comes_by_itself_is_safe_from_both_buttons() {
    assert_eq!(
        first_landing(Stake::Move, None, &[(100, Input::B), (300, Input::A)]),
        None
    );
}

#[test]
fn a_player_who_is_plainly_looking_is_not_held_up() {
    let down = Input::Move(Direction::Down);
    assert_eq!(
        first_landing(Stake::Move, BY_A, &[(100, Input::B)]),
        Some(100)
    );
    assert_eq!(
        first_landing(Stake::Move, BY_A, &[(100, down), (200, Input::A)]),
        Some(200)
    );
    assert_eq!(
        first_landing(Stake::Move, Some(Signal::Hint), &tapping(100, 1)),
        Some(100)
    );
}
