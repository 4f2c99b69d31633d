//! `tiledeck quest`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::Outcome;
use super::tiles::write_new_files;
use crate::files::output::Output;
use crate::games::quest::formats::{self, BuiltIn, Drawing, Layers, Problem, Verdict};
use crate::gfx::pack;
use crate::platform::pi::system::share_with_group;

#[derive(Subcommand)]
pub enum Quest {
    /// Explore a world, name whatever is broken, unreachable or misspelt, and note what Quest ignores in it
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
        /// Write a tiny adventure instead, with a Tiled project that lists every property
        #[arg(long)]
        starter: bool,
        /// Write the built-in adventure instead, The Last Light
        #[arg(long, conflicts_with = "starter")]
        adventure: bool,
    },
}

#[derive(Debug, thiserror::Error)]
enum CheckError {
    #[error("{} has a problem", world.display())]
    OneProblem { world: PathBuf },
    #[error("{} has {count} problems", world.display())]
    Problems { world: PathBuf, count: usize },
}

impl Quest {
    pub fn run(self) -> Outcome {
        match self {
            Self::Check { path } => check(path),
            Self::Render {
                map,
                out,
                all_layers,
            } => {
                let layers = if all_layers {
                    Layers::All
                } else {
                    Layers::Tiles
                };
                render(&map, &out, layers)
            }
            Self::New {
                dir, starter: true, ..
            } => copy(BuiltIn::Starter, &dir),
            Self::New {
                dir,
                adventure: true,
                ..
            } => copy(BuiltIn::Adventure, &dir),
            Self::New { dir, .. } => copy(BuiltIn::Week, &dir),
        }
    }
}

fn check(world: PathBuf) -> Outcome {
    let loaded = formats::load(&world);
    let Verdict {
        problems,
        notes,
        is_complete,
    } = formats::check(&loaded);
    // The exit code must tell of the problems even if nobody reads them all.
    let _ = print_findings(&problems, &notes);
    match problems.len() {
        0 => {
            let rooms = loaded.files.len();
            let verdict = if is_complete {
                "all is well"
            } else {
                "no problem so far"
            };
            writeln!(
                io::stdout(),
                "{}: {verdict}. Rooms: {rooms}",
                world.display()
            )?;
            Ok(())
        }
        1 => Err(CheckError::OneProblem { world }.into()),
        count => Err(CheckError::Problems { world, count }.into()),
    }
}

fn print_findings(problems: &[Problem], notes: &[Problem]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for problem in problems {
        writeln!(out, "{problem}")?;
    }
    for note in notes {
        writeln!(out, "{}: note: {}", note.file, note.detail)?;
    }
    Ok(())
}

fn render(map: &Path, out: &Path, layers: Layers) -> Outcome {
    // Finding a world's files means reading it, which is only worth while if something would be replaced.
    let inputs = if out.exists() {
        formats::files_in_use(map)
    } else {
        Vec::new()
    };
    let output = Output::new(out, inputs)?;
    let drawing = Drawing::of(map, layers)?;
    Ok(output.write_with(|file| drawing.write_png(file))?)
}

fn copy(world: BuiltIn, dir: &Path) -> Outcome {
    share_with_group(crate::files::folder_of(dir));
    let mut files = Vec::new();
    for (path, bytes) in pack::built_in(world.folder()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if is_part_of_world(&name) {
            files.push((dir.join(&*name), bytes));
        }
    }
    write_new_files(files)
}

/// The launcher's icon and the meters' are not.
fn is_part_of_world(file_name: &str) -> bool {
    file_name != "icon.png" && !file_name.starts_with("need_")
}
