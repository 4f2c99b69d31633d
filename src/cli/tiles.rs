//! `tiledeck tiles`

use std::path::{Path, PathBuf};

use clap::Args;

use super::Outcome;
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
        write_new_files(pictures.map(|(path, bytes)| (self.dir.join(path), bytes)).collect())
    }
}

/// Writes nothing if that would replace somebody's work.
pub fn write_new_files(files: Vec<(PathBuf, &[u8])>) -> Outcome {
    if let Some((path, _)) =
        files.iter().find(|(path, bytes)| std::fs::read(path).is_ok_and(|old| old != *bytes))
    {
        return Err(format!(
            "{} is there already, and has been changed. Name another folder",
            path.display()
        )
        .into());
    }
    for (path, bytes) in files {
        let written = std::fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))
            .and_then(|()| std::fs::write(&path, bytes));
        written.map_err(|cause| format!("cannot write {}: {cause}", path.display()))?;
    }
    Ok(())
}
