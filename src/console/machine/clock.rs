//! What happens by itself as time passes.

use std::time::Duration;

use super::Console;
use crate::console::cartridge::Call;
use crate::console::guests::TableCall;
use crate::console::time::{tick_at, time_of};

impl Console {
    /// When something next happens by itself. With `None`, nothing does until an event arrives.
    pub fn next_wake(&self) -> Option<Duration> {
        let due = [
            self.game_due(),
            self.services.buttons.next_due(),
            self.save_due,
            self.dimming_due(),
            self.sleep_due(),
            self.end_of_music_due(),
            self.warning.as_ref().map(|warning| warning.until),
        ];
        due.into_iter().flatten().min()
    }

    fn game_due(&self) -> Option<Duration> {
        let of_game = self.ask_game(|game| game.next_tick()).flatten();
        let of_table = self.ask_table(|table| table.next_table_tick()).flatten();
        let ticks = of_game.into_iter().chain(of_table).min()?;
        Some(time_of(tick_at(self.now) + u64::from(ticks.max(1))))
    }

    /// Lets time pass, with everything that falls due on the way happening in order.
    pub fn advance_to(&mut self, time: Duration) {
        loop {
            let stop = self.next_wake().map_or(time, |wake| wake.min(time));
            self.tick_to(stop.max(self.now));
            self.do_what_is_due();
            if self.now >= time {
                return;
            }
        }
    }

    fn tick_to(&mut self, time: Duration) {
        let elapsed = u32::try_from(tick_at(time) - tick_at(self.now)).unwrap_or(u32::MAX);
        self.now = time;
        self.services.guard.advance_to(time);
        for outlet in self.services.outlets.values() {
            outlet.guard.advance_to(time);
        }
        if elapsed == 0 {
            return;
        }
        if self.is_playing() {
            self.call(Call::Tick(elapsed));
        }
        self.call_table(TableCall::Tick(elapsed));
    }

    fn do_what_is_due(&mut self) {
        let now = self.now;
        while let Some(signal) = self.services.buttons.fire(now) {
            self.signal(signal);
        }
        if self.save_due.take_if(|due| *due <= now).is_some() {
            self.save();
        }
        self.warning.take_if(|warning| warning.until <= now);
        if self.sleep_due().is_some_and(|due| due <= now) {
            // Whatever is waiting to be saved still falls due.
            self.asleep = true;
        }
        self.settle();
    }
}
