//! Adds effects and music up into one stream of samples.

use std::sync::Arc;

use super::tune::Tune;
use super::voice::{FULL, Voice, samples_in, scaled};

/// A Pi's sound cards take this as it is.
pub const SAMPLE_RATE: u32 = 48_000;
pub const LOUDEST: u8 = 10;

const MOST_EFFECTS: usize = 4;
const QUICK_FADE_MILLISECONDS: u32 = 8;
const MUSIC_FADE_MILLISECONDS: u32 = 300;
/// Beyond this a sample is squeezed, so that it never reaches the end of its range.
const KNEE: i32 = 24_576;
const ROOM_ABOVE_KNEE: i32 = 8000;
/// Each sample goes this many eighths of the way to where it should be, which takes the edge off a pulse.
const EIGHTHS_OF_A_STEP: i32 = 3;
/// The smoothing keeps fractions, so that it comes to rest at nought.
const FINENESS: i32 = 256;

/// What the console tells its speaker.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Effect(Arc<Tune>),
    /// It repeats. After `None`, the same music goes on from where it was.
    Music(Option<Arc<Tune>>),
    /// From 0 to [`LOUDEST`].
    Volume(u8),
}

/// An endless stream of samples.
pub struct Mixer {
    rate: u32,
    effects: Vec<Playback>,
    music: Option<Playback>,
    volume: Fader,
    smoothed: i32,
}

impl Mixer {
    pub fn new(rate: u32) -> Self {
        Self {
            rate,
            effects: Vec::new(),
            music: None,
            volume: Fader::at(FULL),
            smoothed: 0,
        }
    }

    pub fn obey(&mut self, cue: Cue) {
        match cue {
            Cue::Effect(tune) => self.start_effect(tune),
            Cue::Music(tune) => self.change_music(tune),
            Cue::Volume(volume) => self.set_volume(volume),
        }
    }

    /// Whether there is nothing but silence to come, until the next cue.
    pub fn is_quiet(&self) -> bool {
        let is_music_off = self.music.as_ref().is_none_or(|music| music.fader.is_off());
        self.effects.is_empty() && is_music_off && self.smoothed / FINENESS == 0
    }

    /// For when they would come too late to mean anything.
    pub fn forget_effects(&mut self) {
        self.effects.clear();
    }

    /// The oldest make way, and so does an earlier playing of the same one.
    fn start_effect(&mut self, tune: Arc<Tune>) {
        let fade = samples_in(QUICK_FADE_MILLISECONDS, self.rate);
        self.effects
            .retain(|effect| effect.has_sounded || effect.tune != tune);
        for (newer, effect) in self.effects.iter_mut().rev().enumerate() {
            if effect.tune == tune || newer + 1 >= MOST_EFFECTS {
                effect.fader.head_for(0, fade);
            }
        }
        self.effects.push(Playback::new(tune, self.rate));
    }

    fn change_music(&mut self, tune: Option<Arc<Tune>>) {
        let fade = samples_in(MUSIC_FADE_MILLISECONDS, self.rate);
        if let Some(music) = &mut self.music {
            let goes_on = tune.as_ref() == Some(&music.tune);
            music.fader.head_for(if goes_on { FULL } else { 0 }, fade);
            if goes_on {
                return;
            }
        }
        if let Some(tune) = tune.filter(|tune| !tune.voices.is_empty()) {
            let fading = self.music.replace(Playback::new(tune, self.rate));
            self.effects.extend(fading);
        }
    }

    /// The lower steps are smaller, as the ear hears them.
    fn set_volume(&mut self, volume: u8) {
        let curve = |volume: u8| i32::from(volume) * i32::from(volume + LOUDEST);
        let level = FULL * curve(volume.min(LOUDEST)) / curve(LOUDEST);
        if self.is_quiet() {
            self.volume = Fader::at(level);
        } else {
            let fade = samples_in(QUICK_FADE_MILLISECONDS, self.rate);
            self.volume.head_for(level, fade);
        }
    }

    pub fn next_sample(&mut self) -> i16 {
        let mut sum = self.next_of_music();
        self.effects.retain_mut(|effect| {
            let sample = effect.next();
            sum += sample.unwrap_or(0);
            sample.is_some()
        });
        let wanted = scaled(limited(sum), self.volume.next_level());
        self.smoothed += (wanted * FINENESS - self.smoothed) * EIGHTHS_OF_A_STEP / 8;
        (self.smoothed / FINENESS) as i16
    }

    fn next_of_music(&mut self) -> i32 {
        let Some(music) = self.music.as_mut().filter(|music| !music.fader.is_off()) else {
            return 0;
        };
        music.next().unwrap_or_else(|| {
            music.rewind();
            music.next().unwrap_or(0)
        })
    }
}

fn limited(sample: i32) -> i32 {
    let excess = i64::from(sample.abs() - KNEE);
    if excess <= 0 {
        return sample;
    }
    let room = i64::from(ROOM_ABOVE_KNEE);
    sample.signum() * (KNEE + (room * excess / (room + excess)) as i32)
}

/// A level that changes gradually.
struct Fader {
    level: i32,
    goal: i32,
    step: i32,
}

impl Fader {
    fn at(level: i32) -> Self {
        Self {
            level,
            goal: level,
            step: 0,
        }
    }

    fn head_for(&mut self, goal: i32, samples: u32) {
        self.goal = goal;
        self.step = (FULL as u32).div_ceil(samples.max(1)) as i32;
    }

    fn is_off(&self) -> bool {
        self.level == 0 && self.goal == 0
    }

    fn next_level(&mut self) -> i32 {
        self.level += (self.goal - self.level).clamp(-self.step, self.step);
        self.level
    }
}

/// A tune that is being played.
struct Playback {
    tune: Arc<Tune>,
    rate: u32,
    /// For each voice, the index of its note, and that note unless it is past the last.
    voices: Vec<(usize, Option<Voice>)>,
    fader: Fader,
    has_sounded: bool,
}

impl Playback {
    fn new(tune: Arc<Tune>, rate: u32) -> Self {
        let mut playback = Self {
            tune,
            rate,
            voices: Vec::new(),
            fader: Fader::at(FULL),
            has_sounded: false,
        };
        playback.rewind();
        playback
    }

    fn rewind(&mut self) {
        let first_notes = self.tune.voices.iter().map(|notes| notes[0]);
        let start = |note| (0, Some(Voice::new(note, self.rate)));
        self.voices = first_notes.map(start).collect();
    }
}

impl Iterator for Playback {
    type Item = i32;

    /// It ends with its longest voice, or when it has faded out.
    fn next(&mut self) -> Option<i32> {
        let mut sum = None;
        for ((index, voice), notes) in self.voices.iter_mut().zip(&self.tune.voices) {
            while let Some(sounding) = voice {
                if let Some(sample) = sounding.next() {
                    *sum.get_or_insert(0) += sample;
                    break;
                }
                *index += 1;
                *voice = notes.get(*index).map(|&note| Voice::new(note, self.rate));
            }
        }
        self.has_sounded = true;
        let sum = sum.filter(|_| !self.fader.is_off())?;
        Some(scaled(limited(sum), self.fader.next_level()))
    }
}
