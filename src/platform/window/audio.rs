//! Sound on macOS and Windows, through cpal.

use std::error::Error;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Sample, Stream};

use crate::console::Cues;
use crate::sound::{Cue, Mixer};

const CLOSE_AFTER_QUIET: Duration = Duration::from_millis(1500);

/// Plays on the default device for as long as the result is kept.
pub fn start() -> Cues {
    let (sender, cues) = mpsc::channel();
    std::thread::spawn(move || {
        if let Err(cause) = serve(&cues) {
            eprintln!("warning: there is no sound: {cause}");
        }
    });
    sender
}

fn serve(cues: &Receiver<(Duration, Cue)>) -> Result<(), Box<dyn Error>> {
    let rate = default_device()?.default_output_config()?.sample_rate();
    let mixer = Arc::new(Mutex::new(Mixer::new(rate)));
    while let Ok((_, cue)) = cues.recv() {
        lock(&mixer).obey(cue);
        if lock(&mixer).is_quiet() {
            continue;
        }
        // Headphones come and go, so the next sound tries again.
        match open(rate, mixer.clone()) {
            Ok(_stream) => obey_until_quiet(cues, &mixer),
            Err(_) => lock(&mixer).forget_effects(),
        }
    }
    Ok(())
}

fn obey_until_quiet(cues: &Receiver<(Duration, Cue)>, mixer: &Mutex<Mixer>) {
    loop {
        match cues.recv_timeout(CLOSE_AFTER_QUIET) {
            Ok((_, cue)) => lock(mixer).obey(cue),
            Err(RecvTimeoutError::Timeout) if !lock(mixer).is_quiet() => {}
            Err(_) => return,
        }
    }
}

fn default_device() -> Result<cpal::Device, &'static str> {
    let device = cpal::default_host().default_output_device();
    device.ok_or("the computer has no sound device")
}

fn open(rate: u32, mixer: Arc<Mutex<Mixer>>) -> Result<Stream, Box<dyn Error>> {
    let device = default_device()?;
    let mut config = device.default_output_config()?.config();
    config.sample_rate = rate;
    let channels = usize::from(config.channels);
    let fill = move |samples: &mut [f32], _: &_| {
        let mut mixer = lock(&mixer);
        for frame in samples.chunks_mut(channels) {
            frame.fill(mixer.next_sample().to_sample());
        }
    };
    let stream = device.build_output_stream(config, fill, |_| (), None)?;
    stream.play()?;
    Ok(stream)
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
