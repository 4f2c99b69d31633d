//! Game time: whole ticks since the console started.

use std::time::Duration;

/// How many ticks make a second.
pub const TICKS_PER_SECOND: u32 = 60;

const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// The tick that is current at `time`.
pub fn tick_at(time: Duration) -> u64 {
    (time.as_nanos() * u128::from(TICKS_PER_SECOND) / NANOS_PER_SECOND) as u64
}

/// The first moment at which `tick` is current.
pub fn time_of(tick: u64) -> Duration {
    Duration::from_nanos(
        (u128::from(tick) * NANOS_PER_SECOND).div_ceil(TICKS_PER_SECOND.into()) as u64,
    )
}

#[test]
fn a_tick_begins_exactly_at_its_time() {
    for tick in (1..200).chain([60 * 86_400 * 365]) {
        assert_eq!(tick_at(time_of(tick)), tick);
        assert_eq!(tick_at(time_of(tick) - Duration::from_nanos(1)), tick - 1);
    }
}
