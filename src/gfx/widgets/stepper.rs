//! Changing a value with left and right.

use std::ops::RangeInclusive;

use crate::grid::Direction;

/// Steps a number down for left and up for right, in larger strides the longer the button is held.
/// `repeats` is [`Context::repeats`](crate::Context::repeats).
///
/// ```
/// use tiledeck::{gfx::widgets::step_number, grid::Direction};
///
/// assert_eq!(step_number(12, Direction::Right, 0, 1..=99), 13);
/// assert_eq!(step_number(12, Direction::Right, 10, 1..=99), 15);
/// assert_eq!(step_number(1, Direction::Left, 0, 1..=99), 1);
/// ```
pub fn step_number(
    value: i32,
    direction: Direction,
    repeats: u32,
    range: RangeInclusive<i32>,
) -> i32 {
    let stride = match repeats {
        0..8 => 1,
        8..20 => 5,
        _ => 50,
    };
    // Long strides land on round numbers.
    let stepped = match direction {
        Direction::Left => value.saturating_sub(1).div_euclid(stride) * stride,
        Direction::Right => (value.div_euclid(stride) * stride).saturating_add(stride),
        Direction::Up | Direction::Down => value,
    };
    stepped.min(*range.end()).max(*range.start())
}

/// The choice before `current` for left, and otherwise the one after it, wrapping at the ends.
///
/// ```
/// use tiledeck::{gfx::widgets::cycle, grid::Direction};
///
/// assert_eq!(cycle("slow", Direction::Left, &["slow", "normal", "fast"]), "fast");
/// ```
pub fn cycle<T: Copy + PartialEq>(current: T, direction: Direction, choices: &[T]) -> T {
    let Some(index) = choices.iter().position(|&choice| choice == current) else {
        return choices.first().copied().unwrap_or(current);
    };
    let stride = if direction == Direction::Left {
        choices.len() - 1
    } else {
        1
    };
    choices[(index + stride) % choices.len()]
}
