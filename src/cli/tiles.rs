//! `tiledeck tiles`

use std::path::{Path, PathBuf};

use clap::Args;

use super::Outcome;
use crate::files::output::Output;
use crate::files::{folder_of, read_bytes};
use crate::gfx::pack;

#[derive(Args)]
pub struct Tiles {
    /// Where to write a folder of PNG files for each game. The console reads them from `tiles` in its data folder
    dir: PathBuf,
}

impl Tiles {
    pub fn run(self) -> Outcome {
        let pictures = pack::folders()
            .flat_map(pack::built_in)
            .filter(|(path, _)| path.extension() == Some("png".as_ref()));
        write_new_files(
            pictures
                .map(|(path, bytes)| (self.dir.join(path), bytes))
                .collect(),
        )
    }
}

/// Writes nothing if that would replace somebody's work.
pub fn write_new_files(mut files: Vec<(PathBuf, &[u8])>) -> Outcome {
    files.retain(|(path, bytes)| !holds(path, bytes));
    // This finds what cannot be read too, and a link that leads nowhere.
    if let Some((path, _)) = files
        .iter()
        .find(|(path, _)| path.symlink_metadata().is_ok())
    {
        let name = path.display();
        return Err(
            format!("{name} is there already, and has been changed. Name another folder").into(),
        );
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
