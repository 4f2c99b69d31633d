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

const NOISE: i32 = 40;
const FINE_PERCENT: i32 = 256;

/// Which way the level last moved, for a battery that does not say whether it is charging.
#[derive(Default)]
struct Trend {
    anchor: Option<i32>,
    flow: Flow,
}

impl Trend {
    fn judge(&mut self, reading: &Reading) -> Charge {
        let rise = reading.fine - *self.anchor.get_or_insert(reading.fine);
        if reading.flow != Flow::Unknown {
            *self = Self::default();
        } else if rise.abs() > NOISE {
            self.anchor = Some(reading.fine);
            self.flow = if rise > 0 {
                Flow::Charging
            } else {
                Flow::Draining
            };
        }
        Charge {
            percent: reading.percent,
            flow: if reading.flow == Flow::Unknown {
                self.flow
            } else {
                reading.flow
            },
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
fn a_battery_that_does_not_say_is_judged_by_how_its_level_last_moved() {
    let mut trend = Trend::default();
    let flows = [3500, 3490, 3510, 3450, 3470, 3520].map(|fine| {
        let (percent, flow) = (5, Flow::Unknown);
        trend
            .judge(&Reading {
                percent,
                flow,
                fine,
            })
            .flow
    });
    assert_eq!(flows[..3], [Flow::Unknown; 3]);
    assert_eq!(flows[3..], [Flow::Draining, Flow::Draining, Flow::Charging]);
}
