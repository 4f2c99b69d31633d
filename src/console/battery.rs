//! What the console makes of its battery's readings.

/// A warning is given as the level comes down to each of these, in percent.
const WARNINGS: [u8; 2] = [15, 7];
const EMPTY: u8 = 3;
/// One low reading may be a dip under load.
const READINGS_TO_BE_SURE: u32 = 5;

/// One reading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Charge {
    pub percent: u8,
    pub flow: Flow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Flow {
    /// There is outside power.
    Charging,
    Draining,
    #[default]
    Unknown,
}

impl Charge {
    pub fn is_low(self) -> bool {
        self.percent <= WARNINGS[0] && self.flow != Flow::Charging
    }

    pub fn is_empty(self) -> bool {
        self.percent <= EMPTY && self.flow == Flow::Draining
    }
}

#[derive(Debug, PartialEq)]
pub enum Alarm {
    Low(u8),
    AboutToStop,
    Empty,
}

#[derive(Default)]
pub struct Battery {
    /// `None` if there is none, or it could not be read.
    pub charge: Option<Charge>,
    empty_readings: u32,
    warnings_given: usize,
}

impl Battery {
    /// A warning is kept until somebody `is_looking`.
    pub fn note(&mut self, reading: Option<Charge>, is_looking: bool) -> Option<Alarm> {
        self.charge = reading;
        let is_empty = reading.is_some_and(Charge::is_empty);
        self.empty_readings = if is_empty { self.empty_readings + 1 } else { 0 };
        match self.empty_readings {
            0 => self.warning_for(reading?, is_looking),
            1..READINGS_TO_BE_SURE => Some(Alarm::AboutToStop),
            _ => Some(Alarm::Empty),
        }
    }

    fn warning_for(&mut self, charge: Charge, is_looking: bool) -> Option<Alarm> {
        if charge.flow == Flow::Charging {
            self.warnings_given = 0;
            return None;
        }
        let passed = WARNINGS.iter().filter(|&&level| charge.percent <= level);
        let due = passed.count();
        if due <= self.warnings_given || !is_looking {
            return None;
        }
        self.warnings_given = due;
        Some(Alarm::Low(charge.percent))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alarms(flow: Flow, levels: &[u8]) -> Vec<Alarm> {
        let mut battery = Battery::default();
        let note = |&percent| battery.note(Some(Charge { percent, flow }), true);
        levels.iter().filter_map(note).collect()
    }

    #[test]
    fn each_warning_comes_once_however_the_level_wavers() {
        let heard = alarms(Flow::Draining, &[17, 15, 16, 15, 14, 7, 8, 6]);
        assert_eq!(heard, [Alarm::Low(15), Alarm::Low(7)]);
    }

    #[test]
    fn it_is_empty_only_after_five_readings_in_a_row_that_are_known_to_drain() {
        let is_empty = |flow, levels: &[u8]| alarms(flow, levels).contains(&Alarm::Empty);
        assert!(is_empty(Flow::Draining, &[3, 3, 2, 2, 2]));
        assert!(!is_empty(Flow::Draining, &[0, 0, 0, 0, 40, 0, 0, 0, 0]));
        assert!(!is_empty(Flow::Charging, &[0; 20]));
        assert!(!is_empty(Flow::Unknown, &[0; 20]));
    }
}
