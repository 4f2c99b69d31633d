//! Writing a box as a zip in BOARD18's own layout.

use std::collections::HashSet;
use std::io::{self, Seek, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Source;
use crate::files::archive::tidy;
use crate::games::rails::formats::game_box;
use crate::games::rails::table::GameBox;

impl Source {
    /// One picture is in memory at a time.
    pub fn write_zip(&mut self, out: impl Write + Seek) -> io::Result<()> {
        let original = self.game_box.clone();
        let id = &original.id;
        // PNG files are compressed already.
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        let mut zip = ZipWriter::new(out);
        zip.add_directory(format!("board18-{id}/"), stored)?;
        zip.add_directory(format!("board18-{id}/{id}/"), stored)?;

        let mut copy = original.clone();
        for (name, new_name) in new_names(&original) {
            copy.move_picture(&original, name, &format!("images/{new_name}"));
            zip.start_file(format!("board18-{id}/{new_name}"), stored)?;
            zip.write_all(&self.png(name).map_err(io::Error::other)?)?;
        }
        zip.start_file(format!("board18-{id}/{id}.json"), stored)?;
        writeln!(zip, "{:#}", game_box::write(&copy))?;
        zip.finish()?;
        Ok(())
    }
}

/// Each picture, and its name in the zip. One whose file name is taken gets a folder of its own.
fn new_names(game_box: &GameBox) -> Vec<(&str, String)> {
    let id = &game_box.id;
    let mut taken = HashSet::new();
    let mut names = Vec::new();
    for (index, name) in game_box.pictures().into_iter().enumerate() {
        let path = tidy(Path::new(name));
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let is_free = taken.insert(file.to_lowercase());
        let new_name = if is_free {
            format!("{id}/{file}")
        } else {
            format!("{id}/{index}/{file}")
        };
        names.push((name, new_name));
    }
    names
}
