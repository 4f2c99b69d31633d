//! The thread that reads the battery: from the kernel if it knows of one, and otherwise from a named gauge.

mod gauges;
mod kernel;

use std::io::Write;
use std::sync::mpsc::Sender;
use std::time::Duration;

pub use self::gauges::{Chip, GaugeFault};
use crate::console::Event;
use crate::console::battery::{Charge, Flow};
use crate::platform::pi::board::Gauge;

const READ_EVERY: Duration = Duration::from_secs(10);
const READ_WHEN_LOW_EVERY: Duration = Duration::from_secs(2);

pub struct Reading {
    pub percent: u8,
    flow: Flow,
    /// The level at its finest, in units of which [`NOISE`] mean nothing: millivolts, or 256ths of a percent.
    fine: i32,
}

const NOISE: i32 = 30;
const FINE_PERCENT: i32 = 256;

/// Which way the level is moving, for a battery that does not say whether it is charging.
#[derive(Default)]
struct Trend {
    /// The lowest level since it began to fall, or the highest since it began to rise.
    turning_point: Option<i32>,
    flow: Flow,
    last_two: [Option<i32>; 2],
}

impl Trend {
    fn judge(&mut self, reading: &Reading) -> Charge {
        let guess = self.follow(reading.fine);
        Charge {
            percent: reading.percent,
            flow: if reading.flow == Flow::Unknown {
                guess
            } else {
                reading.flow
            },
        }
    }

    fn follow(&mut self, level: i32) -> Flow {
        let rise = level - *self.turning_point.get_or_insert(level);
        let way = if rise > 0 {
            Flow::Charging
        } else {
            Flow::Draining
        };
        if way == self.flow || rise.abs() > NOISE {
            self.turning_point = Some(level);
            self.flow = if rise == 0 { self.flow } else { way };
        }
        // A rise that is too small to be sure of is still reason not to switch off.
        let is_creeping_up = self
            .last_two
            .iter()
            .all(|earlier| earlier.is_some_and(|earlier| earlier < level));
        self.last_two = [self.last_two[1], Some(level)];
        match self.flow {
            Flow::Draining if is_creeping_up => Flow::Unknown,
            flow => flow,
        }
    }
}

/// The kernel's reading, or else the gauge's. `None` if there is neither.
pub fn read(chip: Option<&mut Chip>) -> Option<Result<Reading, GaugeFault>> {
    kernel::read().map(Ok).or_else(|| chip.map(Chip::read))
}

pub fn watch(gauge: Option<Gauge>, events: Sender<Event>) {
    std::thread::spawn(move || {
        let mut chip = gauge.map(Chip::new);
        let mut trend = Trend::default();
        let mut previous = None;
        let mut has_warned = false;
        loop {
            let outcome = read(chip.as_mut());
            if let Some(Err(fault)) = &outcome
                && !std::mem::replace(&mut has_warned, true)
            {
                let _ = writeln!(std::io::stderr(), "warning: {fault}");
            }
            let charge = outcome
                .and_then(Result::ok)
                .map(|reading| trend.judge(&reading));
            let is_low = charge.is_some_and(Charge::is_low);
            if is_low || charge != previous {
                let _ = events.send(Event::Battery(charge));
            }
            previous = charge;
            std::thread::sleep(if is_low {
                READ_WHEN_LOW_EVERY
            } else {
                READ_EVERY
            });
        }
    });
}

#[test]
fn a_battery_that_does_not_say_is_judged_by_how_its_level_moves() {
    let last_of = |levels: &[i32]| {
        let mut trend = Trend::default();
        levels
            .iter()
            .fold(Flow::Unknown, |_, &level| trend.follow(level))
    };
    assert_eq!(last_of(&[3500, 3490, 3510, 3500]), Flow::Unknown);
    assert_eq!(last_of(&[3300, 3260, 3230, 3240, 3235]), Flow::Draining);
    assert_eq!(
        last_of(&[3300, 3260, 3230, 3270, 3270, 3270]),
        Flow::Charging
    );
    assert_eq!(
        last_of(&[3300, 3260, 3220, 3221, 3222, 3223]),
        Flow::Unknown
    );
    assert_eq!(last_of(&[3200, 3280, 3200, 3204, 3208]), Flow::Unknown);
}
