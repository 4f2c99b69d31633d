//! `tiledeck play`

use std::path::PathBuf;

use clap::Args;
use tempfile::TempDir;

use super::{Options, Outcome};
use crate::console::Cartridge;
use crate::files;
use crate::platform::pi::board::Board;
use crate::platform::script::{self, Script};

const SCRIPT_MEGABYTES: u64 = 64;

#[derive(Args)]
#[command(after_help = "Steps, one a line or separated by `;`:
  press BUTTON...   up, down, left, right, a, b or menu, each in turn
  hold BUTTON MS    hold a button down
  wait MS           let game time pass
  shot FILE         write the screen as a PNG
  state             print the screen's name, its text and the game's summary as JSON")]
pub struct Play {
    /// The script, or - for standard input
    file: PathBuf,
    /// Record the screen as an animated GIF
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
}

impl Play {
    pub fn run(self, options: &Options, games: Vec<Cartridge>) -> Outcome {
        let script =
            Script::parse(&files::name_of(&self.file), &files::read_text(&self.file, SCRIPT_MEGABYTES)?)?;
        let board = options.board.as_deref().map(Board::load).transpose()?;
        let scratch;
        let data_dir = match &options.data_dir {
            Some(named) => named,
            None => {
                scratch = TempDir::with_prefix("tiledeck-")?;
                scratch.path()
            }
        };
        let mut setup = options.setup(games, data_dir, options.seed.unwrap_or(0))?;
        setup.screen = board.map_or(setup.screen, |board| board.size);
        Ok(script::play(&script, setup, self.gif.as_deref(), &mut std::io::stdout().lock())?)
    }
}
