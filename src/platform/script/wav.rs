//! Writes what a script played as a WAV file.

use std::io;
use std::time::Duration;

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::files::output::Writing;
use crate::sound::{Cue, Mixer, SAMPLE_RATE};

pub const LONGEST_MINUTES: u64 = 60;

const FORMAT: WavSpec = WavSpec {
    channels: 1,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

/// It goes on past the `end` of the script until the last sound has died away.
pub fn write(
    mut file: Writing,
    cues: impl Iterator<Item = (Duration, Cue)>,
    end: Duration,
) -> io::Result<()> {
    let cues = cues.chain([(end, Cue::Music(None))]);
    mix(&mut file, cues).map_err(io::Error::other)?;
    file.finish()
}

fn mix(file: &mut Writing, cues: impl Iterator<Item = (Duration, Cue)>) -> hound::Result<()> {
    let mut wav = WavWriter::new(file, FORMAT)?;
    let mut mixer = Mixer::new(SAMPLE_RATE);
    for (time, cue) in cues {
        let sample = time.as_micros() * u128::from(SAMPLE_RATE) / 1_000_000;
        while u128::from(wav.duration()) < sample {
            wav.write_sample(mixer.next_sample())?;
        }
        mixer.obey(cue);
    }
    while !mixer.is_quiet() {
        wav.write_sample(mixer.next_sample())?;
    }
    wav.finalize()
}
