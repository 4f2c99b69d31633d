//! The console's own sounds, and when music may play.

use std::time::Duration;

use super::Console;
use crate::console::Input;
use crate::console::input::Signal;
use crate::console::pages::Fate;
use crate::sound::stock;

/// Music needs the processor and the amplifier, so it does not play to an empty room.
const MUSIC_OUTLASTS_A_PRESS_BY: Duration = Duration::from_secs(10);

impl Console {
    /// For a press that made no sound of its own.
    pub(super) fn click_for(&mut self, signal: Signal) {
        let sound = match (self.services.guard.fate(), signal) {
            (Fate::Dropped, _) => &stock::SILENCE,
            (Fate::Refused, _) => &stock::REFUSAL,
            (Fate::Taken, Signal::Press(Input::Move(_))) => &stock::CURSOR,
            (Fate::Taken, Signal::Press(Input::A)) => &stock::CONFIRM,
            (Fate::Taken, Signal::Press(Input::B) | Signal::Pause) => &stock::BACK,
            (Fate::Taken, Signal::Hint) => &stock::HINT,
        };
        self.services.speaker.play(sound);
    }

    pub(super) fn send_sounds(&mut self) {
        let settings = &self.services.settings;
        let is_attended = self.now < self.last_activity + MUSIC_OUTLASTS_A_PRESS_BY;
        let has_music = settings.music && is_attended && self.is_playing();
        let volume = settings.volume_heard();
        let musical_slot = has_music.then_some(self.current);
        self.services.speaker.send(self.now, volume, musical_slot);
    }

    pub(super) fn end_of_music_due(&self) -> Option<Duration> {
        let is_playing = self.services.speaker.is_music_playing();
        is_playing.then_some(self.last_activity + MUSIC_OUTLASTS_A_PRESS_BY)
    }
}
