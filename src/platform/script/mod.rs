//! Plays a script with no screen and no waiting.

mod parse;
mod recorder;
mod wav;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

pub use parse::{Script, Step};
use recorder::Recorder;

use crate::console::{Driver, PRESS_DOWN, PRESS_UP, Setup};
use crate::files::output::{Output, OutputError};
use crate::gfx::Frame;

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error("line {line}: {cause}")]
    Shot { line: usize, cause: OutputError },
    #[error(transparent)]
    Recording(#[from] OutputError),
    #[error(
        "--wav records at most {} minutes, and the script is longer",
        wav::LONGEST_MINUTES
    )]
    TooLongToRecord,
    #[error("cannot print the state: {0}")]
    Output(#[source] io::Error),
}

/// Where to keep what a script shows and plays.
pub struct Recordings {
    pub gif: Option<Output>,
    pub wav: Option<Output>,
}

/// No picture is written over one of the `inputs`.
pub fn play(
    script: &Script,
    mut setup: Setup,
    recordings: &Recordings,
    inputs: &[PathBuf],
    out: &mut impl Write,
) -> Result<(), PlayError> {
    let gif = recordings.gif.as_ref();
    let Some(wav) = &recordings.wav else {
        return show(script, setup, gif, inputs, out).map(drop);
    };
    if length_of(script) > Duration::from_secs(60 * wav::LONGEST_MINUTES) {
        return Err(PlayError::TooLongToRecord);
    }
    let file = wav.begin().map_err(|cause| wav.error(cause))?;
    let (speaker, cues) = mpsc::channel();
    setup.fittings.speaker = Some(speaker);
    let end = show(script, setup, gif, inputs, out)?;
    Ok(wav::write(file, cues.try_iter(), end).map_err(|cause| wav.error(cause))?)
}

/// Returns how much game time passed.
fn show(
    script: &Script,
    setup: Setup,
    gif: Option<&Output>,
    inputs: &[PathBuf],
    out: &mut impl Write,
) -> Result<Duration, PlayError> {
    let Some(gif) = gif else {
        let mut driver = Driver::new(setup, None);
        let outcome = run(script, &mut driver, inputs, out);
        let end = driver.close();
        return outcome.map(|()| end);
    };
    let mut recorder = Recorder::create(gif, setup.screen).map_err(|cause| gif.error(cause))?;
    let spectator = Box::new(|frame: &Frame, time| recorder.watch(frame, time));
    let mut driver = Driver::new(setup, Some(spectator));
    let outcome = run(script, &mut driver, inputs, out);
    let end = driver.close();
    recorder.finish(end).map_err(|cause| gif.error(cause))?;
    outcome.map(|()| end)
}

fn length_of(script: &Script) -> Duration {
    let length = |(_, step)| match step {
        Step::Press(buttons) => (PRESS_DOWN + PRESS_UP) * buttons.len() as u32,
        Step::Hold(_, time) => time + PRESS_UP,
        Step::Wait(time) => time,
        Step::Shot(_) | Step::State => Duration::ZERO,
    };
    script.steps().map(length).sum()
}

fn run(
    script: &Script,
    driver: &mut Driver,
    inputs: &[PathBuf],
    out: &mut impl Write,
) -> Result<(), PlayError> {
    for (line, step) in script.steps() {
        if driver.has_quit() {
            eprintln!("note: the console has quit, so the script stops at line {line}");
            break;
        }
        match step {
            Step::Press(buttons) => {
                for button in buttons {
                    driver.press(button);
                }
            }
            Step::Hold(button, time) => driver.hold(button, time),
            Step::Wait(time) => driver.wait(time),
            Step::Shot(path) => {
                shoot(driver.frame(), path, inputs)
                    .map_err(|cause| PlayError::Shot { line, cause })?;
            }
            Step::State => print_state(driver, line, out).map_err(PlayError::Output)?,
        }
    }
    Ok(())
}

pub fn shoot(frame: &Frame, path: &Path, inputs: &[PathBuf]) -> Result<(), OutputError> {
    Output::new(path, inputs)?.write_with(|file| file.write_all(&frame.to_png()?))
}

fn print_state(driver: &mut Driver, line: usize, out: &mut impl Write) -> io::Result<()> {
    let state = driver.state();
    for text in &state.spoilt {
        eprintln!("warning: line {line}: {text:?} is clipped or overlaps other text");
    }
    writeln!(out, "{}", serde_json::to_string(&state)?)
}
