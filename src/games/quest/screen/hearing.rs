//! What the player hears of a week.

use super::Quest;
use crate::Context;
use crate::games::quest::rules::Noise;
use crate::games::quest::sounds;
use crate::sound::{Sound, stock};

impl Quest {
    /// The room's music, unless the week is over.
    pub(super) fn choose_music(&self, cx: &mut Context) {
        let sight = self.sight().filter(|_| !self.is_week_over());
        let room = sight
            .as_ref()
            .map(|sight| sight.playing.room_in(sight.world()));
        let music = room.map(|room| written_or(room.music.as_deref(), &sounds::HOME));
        cx.set_music(music.as_ref());
    }

    pub(super) fn play_ending(&self, cx: &mut Context) {
        let ending = self
            .sight()
            .and_then(|sight| sight.week().ending(sight.story()));
        let own = ending.and_then(|ending| ending.sound.as_deref());
        cx.play(&written_or(own, &sounds::END));
    }
}

pub fn play(noise: &Noise, cx: &mut Context) {
    cx.play(match noise {
        Noise::Own(text) => return cx.play(&written_or(Some(text), &stock::SILENCE)),
        Noise::Pickup => &sounds::PICKUP,
        Noise::Door => &sounds::DOOR,
        Noise::Refusal => &stock::REFUSAL,
        Noise::Barking => &sounds::BARK,
        Noise::HappyDog => &sounds::YIP,
        Noise::Solved => &sounds::SOLVED,
        Noise::Night => &sounds::NIGHT,
    });
}

fn written_or(text: Option<&str>, usual: &Sound) -> Sound {
    let own = text.and_then(|text| sounds::written(text).ok());
    own.unwrap_or_else(|| usual.clone())
}
