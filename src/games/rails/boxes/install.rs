//! Adding a box to the data folder.

use std::io;
use std::path::{Path, PathBuf};

use super::error::{BoxError, unwritable};
use super::library::long_id;
use super::own::OWN_ID;
use super::pack::{Draft, Progress};
use super::places::{pack_path, zip_path};
use super::shelf::Shelf;
use super::source::Source;
use super::stamp::Stamp;
use crate::{Cancel, files};

impl Shelf<'_> {
    /// Gives a box that is about to be installed the id that it will have, which no different box has.
    pub fn settle_id(self, source: &mut Source) -> Result<(), BoxError> {
        let library = self.library();
        if let Some(id) = library.id_at(&source.path) {
            source.game_box.id = id.to_owned();
            return Ok(());
        }
        if !can_be_typed(&source.game_box.id) {
            source.game_box.id = long_id("box", &source.fingerprint()?);
        }
        let id = library.id_for(source)?;
        // The file that it would be copied to may hold a box with another id.
        let is_new = library.path_of(&id).is_none();
        let would_overwrite = is_new && Source::open(&zip_path(self.data_dir, &id)).is_ok();
        source.game_box.id = if would_overwrite {
            long_id(&id, &source.fingerprint()?)
        } else {
            id
        };
        Ok(())
    }

    /// Copies a box with a [settled](Self::settle_id) id into the data folder, and prepares it. A box with a fault
    /// leaves nothing behind.
    pub fn install(self, source: &mut Source, progress: &Progress) -> Result<(), BoxError> {
        if source.game_box.id.eq_ignore_ascii_case(OWN_ID) {
            return Ok(());
        }
        let path = pack_path(self.data_dir, &source.game_box.id);
        let draft = Draft::prepare(source, &path, progress, &Cancel::default())?;
        let home = self.bring_in(source)?;
        let stamp = Stamp::of_box(self.data_dir, &home);
        draft.persist(&path, stamp).map_err(unwritable(&path))
    }

    /// Returns where the box now lies. One that is in the data folder already is used where it is.
    fn bring_in(self, source: &mut Source) -> Result<PathBuf, BoxError> {
        if let Some(path) = self.library().path_of(&source.game_box.id) {
            return Ok(path.to_owned());
        }
        let zip = zip_path(self.data_dir, &source.game_box.id);
        write_copy(source, &zip).map_err(unwritable(&zip))?;
        Ok(zip)
    }
}

/// A name with no Latin letters leaves an id of dashes, which could not be typed after --box.
fn can_be_typed(id: &str) -> bool {
    id.contains(|letter: char| letter.is_ascii_alphanumeric())
}

fn write_copy(source: &mut Source, path: &Path) -> io::Result<()> {
    let draft = files::draft_of(path)?;
    source.write_zip(draft.as_file())?;
    files::put_in_place(draft, path)
}
