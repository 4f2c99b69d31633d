//! `tiledeck tiles`

use std::path::{Path, PathBuf};

use clap::Args;

use super::Outcome;
use crate::files::output::Output;
use crate::files::{folder_of, has_extension, read_bytes};
use crate::gfx::pack;

#[derive(Args)]
pub struct Tiles {
    /// Where to write a folder of PNG files for each game. The console reads them from `tiles` in its data folder
    dir: PathBuf,
}

#[derive(Debug, thiserror::Error)]
#[error("{} is there already, and has been changed. Name another folder", path.display())]
struct WouldReplace {
    path: PathBuf,
}

impl Tiles {
    pub fn run(self) -> Outcome {
        let files = pack::folders().flat_map(pack::built_in);
        let pictures = files.filter(|(path, _)| has_extension(path, &["png"]));
        let copies = pictures.map(|(path, bytes)| (self.dir.join(path), bytes));
        write_new_files(copies.collect())
    }
}

/// Writes nothing if that would replace somebody's work.
pub fn write_new_files(mut files: Vec<(PathBuf, &[u8])>) -> Outcome {
    files.retain(|(path, bytes)| !holds(path, bytes));
    for (path, _) in &files {
        // This finds what cannot be read too, and a link that leads nowhere.
        if path.symlink_metadata().is_ok() {
            return Err(WouldReplace { path: path.clone() }.into());
        }
    }
    for (path, bytes) in files {
        let output = Output::new(&path, None::<&Path>)?;
        std::fs::create_dir_all(folder_of(&path)).map_err(|cause| output.error(cause))?;
        output.write(bytes)?;
    }
    Ok(())
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    /// No built-in file is larger.
    const MEGABYTES: u64 = 1;
    path.is_file() && read_bytes(path, MEGABYTES).is_ok_and(|old| old == bytes)
}
