//! What the games and the console have asked to be heard, on its way to the platform.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::Input;
use super::input::Signal;
use super::pages::{Fate, Guard};
use crate::sound::{Cue, Sound, Tune, stock};

/// Each cue comes with the console's time.
pub type Cues = Sender<(Duration, Cue)>;

#[derive(Default)]
pub struct Speaker {
    /// `None` where nothing can be heard.
    pub cues: Option<Cues>,
    effects: Vec<Arc<Tune>>,
    /// What each slot's game would like.
    music_of: BTreeMap<usize, Arc<Tune>>,
    /// These two are as the platform was last told.
    music: Option<Arc<Tune>>,
    volume: Option<u8>,
}

impl Speaker {
    pub fn play(&mut self, sound: &Sound) {
        self.effects.push(sound.tune().clone());
    }

    /// For a press that made no sound of its own.
    pub fn click_for(&mut self, signal: Signal, guard: &Guard) {
        self.play(match (guard.fate(), signal) {
            (Fate::Dropped, _) => &stock::SILENCE,
            (Fate::Refused, _) => &stock::REFUSAL,
            (Fate::Taken, Signal::Press(Input::Move(_))) => &stock::CURSOR,
            (Fate::Taken, Signal::Press(Input::A)) => &stock::CONFIRM,
            (Fate::Taken, Signal::Press(Input::B) | Signal::Pause) => &stock::BACK,
            (Fate::Taken, Signal::Hint) => &stock::HINT,
        });
    }

    /// For a speaker that is somewhere else.
    pub fn take_effects(&mut self) -> Vec<Arc<Tune>> {
        std::mem::take(&mut self.effects)
    }

    /// How many effects have yet to be sent.
    pub fn waiting(&self) -> usize {
        self.effects.len()
    }

    pub fn choose_music(&mut self, slot: usize, music: Option<&Sound>) {
        match music {
            Some(music) => self.music_of.insert(slot, music.tune().clone()),
            None => self.music_of.remove(&slot),
        };
    }

    pub fn is_music_playing(&self) -> bool {
        self.music.is_some()
    }

    /// Tells the platform what is new. `musical_slot` is the game whose music may play. At a volume of 0 no sound is
    /// sent at all, so that the device stays closed.
    pub fn send(&mut self, now: Duration, volume: u8, musical_slot: Option<usize>) {
        let send = |cue| {
            if let Some(cues) = &self.cues {
                // This fails only if the player has ended, and the game goes on without it.
                let _ = cues.send((now, cue));
            }
        };
        if self.volume.replace(volume) != Some(volume) {
            send(Cue::Volume(volume));
        }
        let is_audible = |tune: &Arc<Tune>| volume > 0 && !tune.voices.is_empty();
        let music = musical_slot.and_then(|slot| self.music_of.get(&slot));
        let music = music.filter(|tune| is_audible(tune));
        if music != self.music.as_ref() {
            self.music = music.cloned();
            send(Cue::Music(self.music.clone()));
        }
        for effect in self.effects.drain(..).filter(is_audible) {
            send(Cue::Effect(effect));
        }
    }
}
