//! `tiledeck rails`

mod boxes;
mod export;
mod import;
mod logs;
mod selfplay;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Subcommand;

#[cfg(feature = "lua")]
pub use self::boxes::install as install_box;
use super::{Options, Outcome};
use crate::files::output::Output;
use crate::games::rails::boxes::Shelf;
use crate::games::rails::title::Title;
use crate::{Rng, files};

#[derive(Subcommand)]
pub enum Rails {
    /// Install a BOARD18 box
    AddBox {
        /// A zip, or a folder with the box's JSON and pictures
        #[arg(value_name = "ZIP|DIR")]
        path: PathBuf,
    },
    /// Make a BOARD18 session the current table, or an 18xx.games log the current game
    Import(import::Import),
    /// Write the current table as a BOARD18 session, or the current game as an 18xx.games log
    Export(export::Export),
    /// Draw a session at full size
    Render(boxes::Render),
    /// Check an 18xx.games log against the rules, and print the state after each action
    Replay(logs::LogFile),
    /// Print the best routes at each run of an 18xx.games log
    Routes(logs::LogFile),
    /// Play games between computer players, rotating the seats
    Selfplay(selfplay::Selfplay),
}

impl Rails {
    pub fn run(self, options: &Options) -> Outcome {
        let title = Title::built_in();
        let bot_stream = || Rng::named(options.seed_or_random(), "rails");
        match self {
            Self::AddBox { path } => {
                with_shelf(options, title, |shelf| boxes::add_box(&path, shelf))
            }
            Self::Import(import) => {
                with_shelf(options, title, |shelf| import.run(shelf, bot_stream()))
            }
            Self::Export(export) => export.run(options, title),
            Self::Render(render) => with_shelf(options, title, |shelf| render.run(shelf)),
            Self::Replay(log) => log.replay(title),
            Self::Routes(log) => log.routes(title),
            Self::Selfplay(series) => series.run(title, bot_stream()),
        }
    }
}

fn with_shelf(
    options: &Options,
    title: &'static Title,
    command: impl FnOnce(Shelf) -> Outcome,
) -> Outcome {
    let data_dir = &options.data_dir()?;
    command(Shelf { data_dir, title })
}

/// What is wrong with a file, after the file's name.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
struct InFile<E> {
    file: String,
    cause: E,
}

fn in_file<E>(path: &Path) -> impl Fn(E) -> InFile<E> {
    move |cause| InFile {
        file: files::name_of(path),
        cause,
    }
}

/// Writes to a file that is none of `inputs`, or to standard output.
fn write_to(
    out: Option<&Path>,
    inputs: &[PathBuf],
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Outcome {
    match out.filter(|&path| path != Path::new(files::STANDARD_STREAM)) {
        Some(path) => Output::new(path, inputs)?.write_with(|file| fill(file))?,
        None => fill(&mut io::stdout().lock())?,
    }
    Ok(())
}
