//! `tiledeck play`

use std::path::{Path, PathBuf};

use clap::Args;
use tempfile::TempDir;

use super::{Options, Outcome, wrong_usage};
use crate::console::{Cartridge, saves};
use crate::files;
use crate::files::output::Output;
use crate::games::quest::formats::{files_of, worlds_in};
use crate::platform::pi::board::Board;
use crate::platform::script::{self, Recordings, Script};

pub const SCRIPT_MEGABYTES: u64 = 16;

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
    /// Record the sound as a WAV file of 16-bit PCM
    #[arg(long, value_name = "OUT")]
    wav: Option<PathBuf>,
}

impl Play {
    pub fn run(self, options: &Options, games: Vec<Cartridge>) -> Outcome {
        if self.gif.is_some() && self.gif == self.wav {
            return Err(wrong_usage("--gif and --wav name the same file"));
        }
        let text = files::read_text(&self.file, SCRIPT_MEGABYTES)?;
        let script = Script::parse(&files::name_of(&self.file), &text)?;
        let board = options.board.as_deref().map(Board::load).transpose()?;
        let scratch;
        let data_dir = match &options.data_dir {
            Some(named) => named,
            None => {
                scratch = TempDir::with_prefix("tiledeck-")?;
                scratch.path()
            }
        };
        let inputs = self.inputs(&script, options, data_dir);
        let output =
            |path: &Option<PathBuf>| path.as_deref().map(|path| Output::new(path, &inputs));
        let recordings = Recordings {
            gif: output(&self.gif).transpose()?,
            wav: output(&self.wav).transpose()?,
        };
        let mut setup = options.setup(games, data_dir, options.seed.unwrap_or(0))?;
        setup.screen = board.map_or(setup.screen, |board| board.size);
        #[cfg(feature = "link")]
        super::link::link_up(&mut setup, crate::platform::link::Reach::this_machine());
        if options.data_dir.is_none() {
            setup.about.data_folder = None;
        }
        Ok(script::play(
            &script,
            setup,
            &recordings,
            &inputs,
            &mut std::io::stdout().lock(),
        )?)
    }

    /// Every file that playing the script may read.
    fn inputs(&self, script: &Script, options: &Options, data_dir: &Path) -> Vec<PathBuf> {
        let mut inputs = saves::kept_files(data_dir);
        inputs.push(self.file.clone());
        inputs.extend(
            options
                .board
                .iter()
                .filter(|name| Board::preset(name).is_none())
                .map(PathBuf::from),
        );
        // Finding a world's files means reading it, which is only worth while if something would be replaced.
        let recordings = [&self.gif, &self.wav]
            .into_iter()
            .filter_map(Option::as_deref);
        if script.shots().chain(recordings).any(Path::exists) {
            for world in options.world.iter().chain(&worlds_in(data_dir)) {
                inputs.push(world.clone());
                inputs.extend(files_of(world));
            }
        }
        inputs
    }
}
