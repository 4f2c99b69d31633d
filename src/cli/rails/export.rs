//! `tiledeck rails export`

use std::io::Cursor;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use serde_json::Value;

use super::write_to;
use crate::cli::{Options, Outcome};
use crate::console::saves::{self, Current};
use crate::games::rails::boxes::{Source, own_box};
use crate::games::rails::formats::{log, position, session};
use crate::games::rails::title::Title;
use crate::games::rails::{Kept, Rails};

#[derive(clap::Args)]
pub struct Export {
    /// The file to write, if not standard output
    out: Option<PathBuf>,
    /// With board18, a game's position is written as a session for the built-in box
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Write the built-in box instead, as a BOARD18 zip
    #[arg(long, value_name = "OUT", conflicts_with = "out")]
    box_zip: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Board18,
    Log,
}

#[derive(Debug, thiserror::Error)]
enum ExportError {
    #[error("there is no table or game of Rails in {}", .0.display())]
    NothingKept(PathBuf),
    #[error("a free table has no log. Only a game has")]
    TableAsLog,
}

impl Export {
    pub fn run(self, options: &Options, title: &'static Title) -> Outcome {
        if let Some(out) = &self.box_zip {
            return export_own_box(out, options, title);
        }
        let data_dir = options.data_dir()?;
        let json = to_json(current(&data_dir)?, self.format)?;
        let inputs = saves::kept_files(&data_dir);
        write_to(self.out.as_deref(), &inputs, |out| writeln!(out, "{json}"))
    }
}

fn export_own_box(out: &Path, options: &Options, title: &'static Title) -> Outcome {
    let mut zip = Cursor::new(Vec::new());
    Source::own(title).write_zip(&mut zip)?;
    let kept = options.data_dir().map(|folder| saves::kept_files(&folder));
    let inputs = kept.unwrap_or_default();
    write_to(Some(out), &inputs, |out| out.write_all(zip.get_ref()))
}

fn current(data_dir: &Path) -> Outcome<Kept> {
    match saves::current::<Rails>(data_dir)? {
        Current::Imported(kept) => Ok(kept),
        Current::Saved(rails) => Ok(rails.into_current()),
        Current::None => Err(ExportError::NothingKept(data_dir.to_owned()).into()),
    }
}

fn to_json(kept: Kept, format: Option<Format>) -> Result<Value, ExportError> {
    match (kept, format) {
        (Kept::Table(_), Some(Format::Log)) => Err(ExportError::TableAsLog),
        (Kept::Table(kept), _) => Ok(session::write(kept.table.session())),
        (Kept::Game(kept), Some(Format::Board18)) => {
            let game = &kept.position().game;
            let session = position::of(game, &kept.name, &own_box(game.title));
            Ok(session::write(&session))
        }
        (Kept::Game(kept), _) => Ok(log::write(kept.record())),
    }
}
