//! `tiledeck` with no subcommand: the console itself, on a Pi or in a window.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::atomic::Ordering;

use super::Outcome;
use super::options::{Backend, Options};
use crate::console::{Cartridge, Setup};
use crate::platform::pi::board::{Board, preset_names};
use crate::platform::{self, pi};

pub fn run(options: &Options, games: Vec<Cartridge>) -> Outcome {
    let mut setup = options.setup(games, &options.data_dir()?, options.seed_or_random())?;
    // systemd keeps this folder, in memory, across a restart. Only a crash leaves the mark in it.
    let mark = std::env::var_os("RUNTIME_DIRECTORY")
        .filter(|_| options.service)
        .map(|folder| Path::new(&folder).join("running"));
    if let Some((service, mark)) = setup.service.as_mut().zip(mark.as_ref()) {
        service.is_recovering =
            File::create_new(mark).is_err_and(|error| error.kind() == ErrorKind::AlreadyExists);
    }
    let (service, outcome) = (setup.service.clone(), show(options, setup));
    mark.into_iter()
        .for_each(|mark| drop(std::fs::remove_file(mark)));
    if service.is_some_and(|service| service.power_off.load(Ordering::Relaxed)) {
        std::process::exit(pi::system::POWER_OFF.into());
    }
    outcome
}

fn show(options: &Options, mut setup: Setup) -> Outcome {
    #[cfg(unix)]
    platform::quit_on_signals(setup.events.sender.clone())?;

    // A data folder that was copied from a Pi may name a board file that is not here.
    let remembered = setup.settings.board.clone().filter(|_| pi::is_pi());
    let name = options.board.clone().or(remembered);
    let board = name.as_deref().map(Board::load).transpose().map_err(|error| match options.board {
        Some(_) => error.to_string(),
        None => format!(
            "{error}. That is the board that was last used here: mend it, or name another with --board"
        ),
    })?;
    setup.screen = board.as_ref().map_or(setup.screen, |board| board.size);

    let on_a_pi = pi::is_pi() && (board.is_some() || !has_window());
    match (options.backend.unwrap_or(if on_a_pi { Backend::Pi } else { Backend::Window }), board.zip(name)) {
        (Backend::Window, _) => window(setup),
        (Backend::Pi, Some((board, name))) => {
            if name != "-" {
                let file = std::path::absolute(&name).ok().filter(|_| Board::preset(&name).is_none());
                setup.settings.board = Some(file.map_or(name, |file| file.display().to_string()));
            }
            Ok(pi::run(&board, setup)?)
        }
        (Backend::Pi, None) => Err(format!(
            "no board is named, and one cannot be detected. Run `tiledeck --board NAME` with one of {}, or with a board \
             file (see `tiledeck boards`). `tiledeck play SCRIPT` plays with no display",
            preset_names()
        )
        .into()),
    }
}

#[cfg(feature = "window")]
fn has_window() -> bool {
    platform::window::has_display()
}

#[cfg(not(feature = "window"))]
fn has_window() -> bool {
    false
}

#[cfg(feature = "window")]
fn window(setup: Setup) -> Outcome {
    if !has_window() {
        return Err(
            "there is no display to open a window on. `tiledeck play SCRIPT` plays without one"
                .into(),
        );
    }
    Ok(platform::window::run(setup)?)
}

#[cfg(not(feature = "window"))]
fn window(_: Setup) -> Outcome {
    Err("this build is for a Pi's own screen, and has no window. `tiledeck play SCRIPT` plays with no display".into())
}
