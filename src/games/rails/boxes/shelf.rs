//! Opening the boxes in the data folder.

use std::path::Path;

use super::error::{BoxError, Problem, unwritable};
use super::library::Library;
use super::own::OWN_ID;
use super::pack::{Draft, Pack, Progress};
use super::pictures::Pictures;
use super::places::pack_path;
use super::stamp::Stamp;
use crate::Cancel;
use crate::games::rails::table::Edition;
use crate::games::rails::title::Title;

/// Where boxes come from: the data folder, and the title that has a box of its own.
#[derive(Clone, Copy)]
pub struct Shelf<'a> {
    pub data_dir: &'a Path,
    pub title: &'static Title,
}

impl Shelf<'_> {
    pub fn library(self) -> Library {
        Library::scan(self.data_dir, self.title)
    }

    /// Opens a box's pack, which is first made if it is missing, damaged or out of date.
    pub fn open(
        self,
        id: &str,
        progress: &Progress,
        cancel: &Cancel,
    ) -> Result<Pictures, BoxError> {
        if id.eq_ignore_ascii_case(OWN_ID) {
            return Ok(Pictures::own(self.title));
        }
        let pack = match Pack::open(&pack_path(self.data_dir, id)) {
            Some(pack) if pack.stamp().is_up_to_date(self.data_dir) => pack,
            _ => self.make_pack(id, progress, cancel)?,
        };
        Ok(Pictures::packed(pack))
    }

    /// Opens a table's box, under whatever id it has now. If it is gone, only another edition of it will do.
    pub fn reopen(
        self,
        id: &str,
        edition: &Edition,
        progress: &Progress,
        cancel: &Cancel,
    ) -> Result<Pictures, BoxError> {
        let with_the_id = self.open(id, progress, cancel);
        let is_the_edition =
            |pictures: &Pictures| pictures.game_box().edition().as_ref() == Some(edition);
        if with_the_id.as_ref().is_ok_and(is_the_edition) {
            return with_the_id;
        }
        if let Some(new_id) = self.library().id_of_edition(edition) {
            return self.open(new_id, progress, cancel);
        }
        let pictures = with_the_id?;
        if pictures.game_box().name != edition.name {
            let name = edition.name.clone();
            return Err(BoxError::new(id, Problem::Replaced { name }));
        }
        Ok(pictures)
    }

    fn make_pack(self, id: &str, progress: &Progress, cancel: &Cancel) -> Result<Pack, BoxError> {
        let path = pack_path(self.data_dir, id);
        let mut source = self.library().source(id)?;
        let stamp = Stamp::of_box(self.data_dir, &source.path);
        let draft = Draft::prepare(&mut source, &path, progress, cancel)?;
        draft.persist(&path, stamp).map_err(unwritable(&path))?;
        Pack::open(&path).ok_or_else(|| BoxError::new(&path, Problem::BadPack))
    }
}
