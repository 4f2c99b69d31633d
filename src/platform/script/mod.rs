//! Plays a script with no screen and no waiting.

mod parse;
mod recorder;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use parse::Script;
use parse::Step;
use recorder::Recorder;

use crate::console::{Driver, Setup};
use crate::gfx::Frame;

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error("line {line}: cannot write {}: {cause}", path.display())]
    Shot { line: usize, path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {cause}", path.display())]
    Gif { path: PathBuf, cause: io::Error },
    #[error("cannot print the state: {0}")]
    Output(#[source] io::Error),
}

pub fn play(
    script: &Script,
    setup: Setup,
    gif: Option<&Path>,
    out: &mut impl Write,
) -> Result<(), PlayError> {
    let gif_error = |cause| PlayError::Gif { path: gif.unwrap_or(Path::new("")).to_owned(), cause };
    let mut recorder = gif.map(|path| Recorder::create(path, setup.screen)).transpose().map_err(gif_error)?;
    let watcher =
        recorder.as_mut().map(|recorder| Box::new(|frame: &Frame, time| recorder.watch(frame, time)) as _);
    let mut driver = Driver::new(setup, watcher);
    let outcome = run(script, &mut driver, out);
    let end = driver.close();
    recorder.map_or(Ok(()), |recorder| recorder.finish(end)).map_err(gif_error)?;
    outcome
}

fn run(script: &Script, driver: &mut Driver, out: &mut impl Write) -> Result<(), PlayError> {
    for &(line, ref step) in &script.steps {
        if driver.has_quit() {
            eprintln!("note: the console has quit, so the script stops at line {line}");
            break;
        }
        match step {
            Step::Press(button) => driver.press(*button),
            Step::Hold(button, time) => driver.hold(*button, *time),
            Step::Wait(time) => driver.wait(*time),
            Step::Shot(path) => {
                let written = driver.frame().to_png().and_then(|png| std::fs::write(path, png));
                written.map_err(|cause| PlayError::Shot { line, path: path.clone(), cause })?;
            }
            Step::State => {
                let state = driver.state();
                state.spoilt.iter().for_each(|text| {
                    eprintln!("warning: line {line}: {text:?} is clipped or overlaps other text")
                });
                let printed = serde_json::to_string(&state)
                    .map_err(io::Error::from)
                    .and_then(|json| writeln!(out, "{json}"));
                printed.map_err(PlayError::Output)?;
            }
        }
    }
    Ok(())
}
