//! One note as samples. A Pi Zero has no instruction for dividing, so all of that is done as the note begins.

use super::tune::{Envelope, Note, Pitch, Wave};

/// How far a wave at full volume swings either way. Three at once stay clear of the limiter.
const PEAK: i32 = 8192;
/// Levels are fractions with this many bits.
const LEVEL_BITS: u32 = 15;
pub const FULL: i32 = 1 << LEVEL_BITS;
/// An envelope's slope needs more, for a long note.
const SLOPE_BITS: u32 = 15;
/// Every note begins and ends with a ramp this long, so that it does not click.
const RAMP_MILLISECONDS: u32 = 3;
/// The noise takes a new value eight times in each cycle of its pitch.
const NOISE_SHIFT: u32 = 29;
const NOISE_TAPS: u16 = 0xB400;

/// A sample at a fraction of its strength.
pub fn scaled(sample: i32, level: i32) -> i32 {
    sample * level / FULL
}

pub fn samples_in(milliseconds: u32, rate: u32) -> u32 {
    (u64::from(milliseconds) * u64::from(rate) / 1000) as u32
}

pub struct Voice {
    wave: Wave,
    volume: i32,
    /// A whole cycle is all of a `u32`.
    phase: u32,
    stride: u32,
    slide: i32,
    envelope: i32,
    slope: i32,
    ramp_step: u32,
    age: u32,
    length: u32,
    noise: u16,
}

impl Voice {
    pub fn new(note: Note, rate: u32) -> Self {
        let length = samples_in(note.milliseconds, rate).max(1);
        let stride_of = |pitch: Pitch| (pitch.millihertz() << u32::BITS) / (u64::from(rate) * 1000);
        let strides = note
            .pitches
            .map(|(from, to)| (stride_of(from), stride_of(to)));
        let (first_stride, last_stride) = strides.unwrap_or_default();
        let (first_level, last_level) = match note.manner.envelope {
            Envelope::Pluck => (FULL, 0),
            Envelope::Hold => (FULL, FULL),
            Envelope::Swell => (0, FULL),
        };
        let percent = note.pitches.map_or(0, |_| note.manner.percent);
        Self {
            wave: note.manner.wave,
            volume: FULL * i32::from(percent) / 100,
            phase: 0,
            stride: first_stride as u32,
            slide: ((last_stride as i64 - first_stride as i64) / i64::from(length)) as i32,
            envelope: first_level << SLOPE_BITS,
            slope: ((last_level - first_level) << SLOPE_BITS) / length as i32,
            ramp_step: FULL as u32 / samples_in(RAMP_MILLISECONDS, rate).max(1),
            age: 0,
            length,
            noise: NOISE_TAPS,
        }
    }

    fn advance(&mut self) {
        let before = self.phase;
        self.phase = before.wrapping_add(self.stride);
        if self.phase >> NOISE_SHIFT != before >> NOISE_SHIFT {
            self.noise = (self.noise >> 1) ^ ((self.noise & 1) * NOISE_TAPS);
        }
        self.stride = self.stride.wrapping_add_signed(self.slide);
        self.envelope += self.slope;
        self.age += 1;
    }

    /// Each wave is as much above the middle as below it, since an offset would thump.
    fn height(&self) -> i32 {
        let quarter = self.phase >> (u32::BITS - 2);
        match self.wave {
            Wave::Pulse if quarter < 2 => PEAK,
            Wave::Pulse => -PEAK,
            Wave::Thin if quarter == 0 => PEAK * 3 / 2,
            Wave::Thin => -PEAK / 2,
            // It sounds quieter than the others, so it swings twice as far.
            Wave::Triangle => ((self.phase as i32) >> 16).abs() - 2 * PEAK,
            Wave::Noise if self.noise & 1 == 1 => PEAK,
            Wave::Noise => -PEAK,
        }
    }

    fn level(&self) -> i32 {
        let from_an_end = self.age.min(self.length - 1 - self.age);
        let ramp = from_an_end.saturating_mul(self.ramp_step).min(FULL as u32);
        let envelope = self.envelope >> SLOPE_BITS;
        scaled(scaled(self.volume, envelope), ramp as i32)
    }
}

impl Iterator for Voice {
    type Item = i32;

    fn next(&mut self) -> Option<i32> {
        if self.age == self.length {
            return None;
        }
        let sample = scaled(self.height(), self.level());
        self.advance();
        Some(sample)
    }
}
