//! Dimming, sleeping, and the battery.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::Console;
use super::data_folder::SAVE_MOVE_AFTER;
use crate::console::battery::{Alarm, Charge};
use crate::console::settings::BRIGHTEST;
use crate::sound::stock;

/// The screen dims this long before it sleeps, or for the last third of a shorter wait.
const DIM_FOR: Duration = Duration::from_secs(15);
const SHOW_ALARM_FOR: Duration = Duration::from_secs(5);
/// In percent of the time that the backlight is on.
const FAINTEST: u8 = 2;
const DIMMING_DIVIDES_BY: u8 = 4;

impl Console {
    /// For how many percent of the time the backlight should be on. It is 0 only while the screen sleeps.
    pub fn light(&self) -> u8 {
        let setting = self.services.settings.brightness.min(BRIGHTEST);
        // The eye sees the square as even steps.
        let usual = setting.pow(2).max(FAINTEST);
        if self.asleep {
            0
        } else if self.dimming_time().is_some_and(|time| time <= self.now) {
            usual.div_ceil(DIMMING_DIVIDES_BY)
        } else {
            usual
        }
    }

    pub(super) fn sleep_due(&self) -> Option<Duration> {
        if self.asleep {
            return None;
        }
        Some(self.last_activity + self.services.settings.sleep_after()?)
    }

    pub(super) fn dimming_due(&self) -> Option<Duration> {
        self.dimming_time().filter(|&time| time > self.now)
    }

    fn dimming_time(&self) -> Option<Duration> {
        let wait = self.services.settings.sleep_after()?;
        let time = self.sleep_due()? - DIM_FOR.min(wait / 3);
        self.services.can_dim.then_some(time)
    }

    pub(super) fn note_charge(&mut self, reading: Option<Charge>) {
        let text = match self.services.battery.note(reading, !self.asleep) {
            None => return,
            Some(Alarm::Low(percent)) => format!("Battery low: {percent}%"),
            Some(Alarm::AboutToStop) => "Battery empty. Plug in now, or it will switch off.".into(),
            Some(Alarm::Empty) => {
                eprintln!("note: the battery is empty, so the console saves and stops");
                return self.switch_off();
            }
        };
        self.save_within(SAVE_MOVE_AFTER);
        if !self.asleep {
            self.warn(text, SHOW_ALARM_FOR);
            self.services.speaker.play(&stock::LOW_BATTERY);
        }
    }

    /// Only the service can have the Pi switched off. Any other console just quits.
    pub(super) fn switch_off(&mut self) {
        if let Some(service) = &self.service {
            service.power_off.store(true, Ordering::Relaxed);
        }
        self.quit = true;
    }
}
