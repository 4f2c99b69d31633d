//! A game as a zip.

use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Contents, FileName, GAME_MEGABYTES, LibraryError, Name, check_size, last_part};
use crate::files::archive::Archive;

/// The files lie in a folder with the game's name, so that the zip itself can be called anything.
pub fn pack(name: &Name, contents: &Contents) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (file, bytes) in contents {
        zip.start_file(
            format!("{name}/{}", file.as_str()),
            SimpleFileOptions::default(),
        )?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// It takes the files beside `main.lua` that a game can have. The name is their folder's, or else the zip's.
pub fn unpack(path: &Path) -> Result<(Name, Contents), LibraryError> {
    let mut zip = Archive::open(path, GAME_MEGABYTES)?;
    let named = |path: PathBuf| Some((last_part::<FileName>(&path)?, path));
    let mut files: Vec<(FileName, PathBuf)> = zip.names().into_iter().filter_map(named).collect();
    let mut mains = files.iter().filter(|(file, _)| file.is_main());
    let home = match (mains.next(), mains.next()) {
        (Some((_, main)), None) => main.parent().unwrap_or(Path::new("")).to_owned(),
        (None, _) => return Err(LibraryError::NoMain),
        (Some(_), Some(_)) => return Err(LibraryError::SeveralGames),
    };
    files.retain(|(_, path)| path.parent() == Some(&home));

    let mut contents = Contents::new();
    for (file, path) in files {
        contents.insert(file, zip.read(&path)?);
    }
    check_size(contents.values().map(|bytes| bytes.len() as u64))?;
    let name = home.file_name().or(path.file_stem()).unwrap_or_default();
    Ok((Name::like(&name.to_string_lossy())?, contents))
}
