//! When sounds are sent, and when music may play.

use std::time::Duration;

use super::Console;

/// Music needs the processor and the amplifier, so it does not play to an empty room.
const MUSIC_OUTLASTS_A_PRESS_BY: Duration = Duration::from_secs(10);

impl Console {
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
