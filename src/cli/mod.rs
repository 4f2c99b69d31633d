//! The command line: one file for each subcommand.

#[cfg(feature = "lua")]
mod add;
mod boards;
mod console;
mod help;
mod island;
#[cfg(feature = "link")]
mod link;
mod mines;
mod options;
#[cfg(feature = "lua")]
mod own_games;
mod play;
mod quest;
mod rails;
mod seats;
mod system;
mod tiles;
#[cfg(feature = "workshop")]
mod workshop;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::options::Options;
use crate::{Cartridge, games};

/// Every error is typed where it arises. Here it only needs printing.
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// A handheld console for grid and hex games. With no command, it starts the console.
#[derive(Parser)]
#[command(version, about, long_about = None)]
struct Arguments {
    #[command(flatten)]
    options: Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run a script with no screen and no waiting
    Play(play::Play),
    /// List the presets, or print one as a board file
    Boards(boards::Boards),
    /// Make, solve and share Mines boards
    #[command(subcommand)]
    Mines(mines::Mines),
    /// Replay Island games, and run its computer players
    #[command(subcommand)]
    Island(island::Island),
    /// Make and check worlds for Quest
    #[command(subcommand)]
    Quest(quest::Quest),
    /// Move 18xx boxes, tables and games in and out of Rails
    #[command(subcommand)]
    Rails(rails::Rails),
    /// Keep a table for guests, with no screen
    #[cfg(feature = "link")]
    Host(link::Host),
    /// Sit at a table that another tiledeck keeps
    #[cfg(feature = "link")]
    Join(link::Join),
    /// Start a game of your own in Lua
    #[cfg(feature = "lua")]
    New(own_games::New),
    /// Pack a game of your own as a zip, to share
    #[cfg(feature = "lua")]
    Pack(own_games::Pack),
    /// Install a game, a world, a box or a tile pack
    #[cfg(feature = "lua")]
    Add(add::Add),
    /// Serve the workshop, with no screen
    #[cfg(feature = "workshop")]
    Workshop,
    /// Write the built-in tiles out, to be repainted
    Tiles(tiles::Tiles),
    /// Make a Pi start the console at boot: enable SPI, record the board and enable the service
    Setup(system::Setup),
    /// Check a Pi's set-up, and give the command that cures each fault
    Doctor(system::Doctor),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Write the man pages into a folder
    #[command(hide = true)]
    Manual { folder: std::path::PathBuf },
}

/// Runs the whole console and its command line, with `games` in the launcher after the built-in ones.
/// [`Game`](crate::Game) has an example.
pub fn run(games: impl IntoIterator<Item = Cartridge>) -> ExitCode {
    let arguments = Arguments::from_arg_matches(&command_line().get_matches());
    let Arguments { options, command } = arguments.unwrap_or_else(|error| error.exit());
    let games: Vec<_> = games::built_in().into_iter().chain(games).collect();
    exit_code(run_command(command, &options, games))
}

fn run_command(command: Option<Command>, options: &Options, games: Vec<Cartridge>) -> Outcome {
    check_names(&games)?;
    match command {
        None => console::run(options, games, |setup| options.link_up(setup)),
        Some(Command::Play(play)) => play.run(options, games),
        Some(Command::Boards(boards)) => boards.run(),
        Some(Command::Mines(mines)) => mines.run(options),
        Some(Command::Island(island)) => island.run(options),
        Some(Command::Quest(quest)) => quest.run(),
        Some(Command::Rails(rails)) => rails.run(options),
        #[cfg(feature = "link")]
        Some(Command::Host(host)) => host.run(options, games),
        #[cfg(feature = "link")]
        Some(Command::Join(join)) => join.run(options, games),
        #[cfg(feature = "lua")]
        Some(Command::New(new)) => new.run(&library_of(&games, &options.data_dir()?)),
        #[cfg(feature = "lua")]
        Some(Command::Pack(pack)) => pack.run(&library_of(&games, &options.data_dir()?)),
        #[cfg(feature = "lua")]
        Some(Command::Add(add)) => add.run(&library_of(&games, &options.data_dir()?)),
        #[cfg(feature = "workshop")]
        Some(Command::Workshop) => workshop::run(options, games),
        Some(Command::Tiles(tiles)) => tiles.run(),
        Some(Command::Setup(setup)) => setup.run(options),
        Some(Command::Doctor(doctor)) => doctor.run(options),
        Some(Command::Completions { shell }) => system::completions(shell),
        Some(Command::Manual { folder }) => system::manual(&folder),
    }
}

/// The owner's own games, none of which may take the name of one that is part of the program.
#[cfg(feature = "lua")]
fn library_of(games: &[Cartridge], data_dir: &std::path::Path) -> crate::files::library::Library {
    let built_in = games.iter().filter(|game| !game.is_found);
    crate::files::library::Library::new(data_dir, built_in.map(|game| game.name).collect())
}

/// Reports the error, if there is one.
fn exit_code(outcome: Outcome) -> ExitCode {
    let Err(error) = outcome else {
        return ExitCode::SUCCESS;
    };
    if let Some(wrong_usage) = error.downcast_ref::<clap::Error>() {
        wrong_usage.exit();
    }
    if is_closed_pipe(&*error) {
        return ExitCode::SUCCESS;
    }
    // `eprintln!` would panic if the reader has gone.
    let _ = writeln!(std::io::stderr(), "error: {error}");
    ExitCode::FAILURE
}

fn command_line() -> clap::Command {
    help::with_own_options_first(Arguments::command())
}

/// Prints one line of JSON.
fn print_line(value: &impl serde::Serialize) -> Outcome {
    let line = serde_json::to_string(value)?;
    Ok(writeln!(std::io::stdout().lock(), "{line}")?)
}

/// Shows on standard error, and only if that is a terminal.
fn progress_bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left");
    let bar = ProgressBar::new(total).with_finish(ProgressFinish::AndClear);
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// A reader such as `head` has seen all that it wants.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    let mut causes = std::iter::successors(Some(error), |error| error.source());
    causes.any(|cause| {
        cause
            .downcast_ref::<std::io::Error>()
            .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
    })
}

/// An error that exits with 2, as clap's own do.
fn wrong_usage(message: impl std::fmt::Display) -> Box<dyn std::error::Error> {
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, format!("{message}\n")).into()
}

#[derive(Debug, thiserror::Error)]
enum BadName {
    #[error("the game name `{0}` must be lower-case letters, digits and `-`")]
    NotPlain(&'static str),
    #[error("two games are named `{0}`. Give one another `Game::NAME`")]
    Taken(&'static str),
}

/// A game's name becomes a file name, so it must be plain and its own.
fn check_names(games: &[Cartridge]) -> Result<(), BadName> {
    let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    for (index, &Cartridge { name, .. }) in games.iter().enumerate() {
        if name.is_empty() || !name.bytes().all(is_plain) {
            return Err(BadName::NotPlain(name));
        }
        if games[..index].iter().any(|other| other.name == name) {
            return Err(BadName::Taken(name));
        }
    }
    Ok(())
}
