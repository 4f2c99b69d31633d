//! `tiledeck quest`

use std::io::Write;
use std::path::PathBuf;

use clap::Subcommand;

use super::Outcome;
use super::tiles::write_new_files;
use crate::files::output::Output;
use crate::games::quest::formats::{self, Drawing, Layers};
use crate::gfx::pack;
use crate::platform::pi::system::share_with_group;

#[derive(Subcommand)]
pub enum Quest {
    /// Name whatever is broken, unreachable or misspelt in a world, and note what Quest ignores in it
    Check {
        /// A folder, a map, or a zip of a folder
        path: PathBuf,
    },
    /// Draw a map's visible tile layers
    Render {
        /// A .tmx or .tmj file
        map: PathBuf,
        /// The PNG file to write
        out: PathBuf,
        /// Draw its image layers and tile objects too, as the game does
        #[arg(long)]
        all_layers: bool,
    },
    /// Write a copy of the built-in world, to edit in Tiled
    New {
        /// The folder to make
        dir: PathBuf,
    },
}

impl Quest {
    pub fn run(self) -> Outcome {
        match self {
            Self::Check { path } => {
                let (loaded, mut out) = (formats::load(Some(&path)), std::io::stdout().lock());
                let problems = formats::check(&loaded);
                // The exit code must tell of the problems even if nobody reads them all.
                let _ = problems
                    .iter()
                    .try_for_each(|problem| writeln!(out, "{problem}"));
                for note in &loaded.notes {
                    let _ = writeln!(out, "{}: note: {}", note.file, note.detail);
                }
                match problems.len() {
                    0 => Ok(writeln!(
                        out,
                        "{}: all is well. Rooms: {}",
                        path.display(),
                        loaded.files.len()
                    )?),
                    1 => Err(format!("{} has a problem", path.display()).into()),
                    count => Err(format!("{} has {count} problems", path.display()).into()),
                }
            }
            Self::Render {
                map,
                out,
                all_layers,
            } => {
                let inputs = if out.exists() {
                    formats::files_in_use(&map)
                } else {
                    Vec::new()
                };
                let output = Output::new(&out, inputs)?;
                let drawing = Drawing::of(
                    &map,
                    if all_layers {
                        Layers::All
                    } else {
                        Layers::Tiles
                    },
                )?;
                Ok(output.write_with(|file| drawing.write_png(file))?)
            }
            Self::New { dir } => {
                share_with_group(crate::files::folder_of(&dir));
                // The launcher's icon and the meters' are no part of a world.
                let files = pack::built_in("quest")
                    .filter_map(|(path, bytes)| Some((path.file_name()?.to_str()?, bytes)));
                write_new_files(
                    files
                        .filter(|(name, _)| *name != "icon.png" && !name.starts_with("need_"))
                        .map(|(name, bytes)| (dir.join(name), bytes))
                        .collect(),
                )
            }
        }
    }
}
