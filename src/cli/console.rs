//! `tiledeck` with no subcommand: the console itself, on a Pi or in a window.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use super::Outcome;
use super::options::{Backend, Options};
use crate::console::{Cartridge, Setup};
use crate::platform::pi::board::{Board, BoardError, preset_names};
use crate::platform::{self, pi};

#[derive(Debug, thiserror::Error)]
enum NoBoard {
    #[error(
        "no board is named, and one cannot be detected. Run `tiledeck --board NAME` with one of {}, or with a board \
         file (see `tiledeck boards`). `tiledeck play SCRIPT` plays with no display",
        preset_names()
    )]
    Unnamed,
    #[error(
        "{0}. That is the board that was last used here: mend it, or name another with --board"
    )]
    Remembered(BoardError),
}

/// A board, and the preset or file that it came from.
struct NamedBoard {
    board: Board,
    name: String,
}

pub fn run(options: &Options, games: Vec<Cartridge>, link_up: impl FnOnce(&mut Setup)) -> Outcome {
    let mut setup = options.setup(games, &options.data_dir()?, options.seed_or_random())?;
    link_up(&mut setup);
    let mark = running_mark(options);
    if let Some(service) = &mut setup.service
        && let Some(mark) = &mark
    {
        let made = File::create_new(mark);
        service.is_recovering = made.is_err_and(|error| error.kind() == ErrorKind::AlreadyExists);
    }
    let service = setup.service.clone();
    let outcome = show(options, setup);
    if let Some(mark) = mark {
        let _ = std::fs::remove_file(mark);
    }
    if service.is_some_and(|service| service.power_off.load(Ordering::Relaxed)) {
        std::process::exit(pi::system::POWER_OFF.into());
    }
    outcome
}

/// A file that exists while the service runs. systemd keeps its folder, in memory, across a restart, so only a
/// crash leaves it behind.
fn running_mark(options: &Options) -> Option<PathBuf> {
    let folder = std::env::var_os("RUNTIME_DIRECTORY")?;
    options.service.then(|| Path::new(&folder).join("running"))
}

fn show(options: &Options, mut setup: Setup) -> Outcome {
    #[cfg(unix)]
    platform::quit_on_signals(setup.events.sender.clone())?;

    let named = load_board(options, &setup)?;
    if let Some(named) = &named {
        setup.screen = named.board.size;
        setup.about.board = Some(named.name.clone());
    }
    let backend = options
        .backend
        .unwrap_or_else(|| usual_backend(named.is_some()));
    match backend {
        Backend::Window => window(setup),
        Backend::Pi => on_pi(named.ok_or(NoBoard::Unnamed)?, setup),
    }
}

/// The one that `--board` names, or else the one that was last used here.
fn load_board(options: &Options, setup: &Setup) -> Outcome<Option<NamedBoard>> {
    if let Some(name) = options.board.clone() {
        let board = Board::load(&name)?;
        return Ok(Some(NamedBoard { board, name }));
    }
    // A data folder that was copied from a Pi may name a board file that is not here.
    if pi::is_pi()
        && let Some(name) = setup.settings.board.clone()
    {
        let board = Board::load(&name).map_err(NoBoard::Remembered)?;
        return Ok(Some(NamedBoard { board, name }));
    }
    Ok(None)
}

fn usual_backend(has_board: bool) -> Backend {
    if pi::is_pi() && (has_board || !has_window()) {
        Backend::Pi
    } else {
        Backend::Window
    }
}

fn on_pi(named: NamedBoard, mut setup: Setup) -> Outcome {
    let is_from_standard_input = named.name == "-";
    if !is_from_standard_input {
        setup.settings.board = Some(lasting_name(named.name));
    }
    Ok(pi::run(&named.board, setup)?)
}

/// A name that finds the same board from any folder.
fn lasting_name(name: String) -> String {
    if Board::preset(&name).is_some() {
        return name;
    }
    std::path::absolute(&name).map_or(name, |file| file.display().to_string())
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
