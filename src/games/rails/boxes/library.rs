//! The boxes in the data folder, each under an id of its own.

use std::path::{Path, PathBuf};

use super::error::{BoxError, Problem};
use super::own::{OWN_ID, own_box};
use super::pack::Pack;
use super::places::{candidates, is_placed_as_a_box, pack_path};
use super::source::{JSON_MEGABYTES, Source};
use crate::files::{self, has_extension};
use crate::games::rails::formats::game_box::is_box_text;
use crate::games::rails::table::{Edition, GameBox};
use crate::games::rails::title::Title;

/// An id has at most 60 characters, and a fingerprint and its dash take nine.
const LONGEST_STEM: usize = 51;

pub struct Library {
    title: &'static Title,
    /// The title's own box first. No two have the same id.
    listed: Vec<Listed>,
    /// JSON files that are not boxes.
    pub files: Vec<PathBuf>,
    /// What was meant to be a box, and is not a good one.
    pub faults: Vec<BoxError>,
}

struct Listed {
    game_box: GameBox,
    /// Empty for the title's own box.
    path: PathBuf,
}

impl Listed {
    fn id(&self) -> &str {
        &self.game_box.id
    }

    fn fingerprint(&self) -> Option<String> {
        Source::open(&self.path).ok()?.fingerprint().ok()
    }

    fn has_long_id(&self, id: &str) -> bool {
        // The first test spares the reading of every other box.
        id.starts_with(&long_id(self.id(), ""))
            && self
                .fingerprint()
                .is_some_and(|found| long_id(self.id(), &found) == id)
    }

    fn is_edition(&self, edition: &Edition) -> bool {
        self.game_box.name == edition.name
            && self.fingerprint().as_ref() == Some(&edition.fingerprint)
    }
}

impl Library {
    pub fn scan(data_dir: &Path, title: &'static Title) -> Self {
        let own = Listed {
            game_box: own_box(title),
            path: PathBuf::new(),
        };
        let mut library = Self {
            title,
            listed: vec![own],
            files: Vec::new(),
            faults: Vec::new(),
        };
        let mut found = Vec::new();
        for path in candidates(data_dir) {
            found.extend(library.examine(path, data_dir));
        }
        put_holders_first(&mut found, data_dir);
        for newcomer in found {
            if let Err(error) = library.add(newcomer) {
                library.faults.push(error);
            }
        }
        library
    }

    /// Returns a good box. Anything else that is of interest goes among the files or the faults.
    fn examine(&mut self, path: PathBuf, data_dir: &Path) -> Option<Listed> {
        let is_json = has_extension(&path, &["json"]);
        if is_json && !is_box_json(&path) {
            self.files.push(path);
            return None;
        }
        match Source::open(&path) {
            Ok(Source { game_box, .. }) => return Some(Listed { game_box, path }),
            Err(error) if is_json || is_placed_as_a_box(data_dir, &path) => self.faults.push(error),
            Err(_) => {}
        }
        None
    }

    /// Lists a box under an id of its own, unless it is a copy of one that is listed.
    fn add(&mut self, mut newcomer: Listed) -> Result<(), BoxError> {
        if self.find(newcomer.id()).is_some() {
            newcomer.game_box.id = self.id_for(&mut Source::open(&newcomer.path)?)?;
        }
        if self.find(newcomer.id()).is_none() {
            self.listed.push(newcomer);
        }
        Ok(())
    }

    pub fn boxes(&self) -> impl DoubleEndedIterator<Item = &GameBox> {
        self.listed.iter().map(|listed| &listed.game_box)
    }

    pub fn source(&self, id: &str) -> Result<Source, BoxError> {
        if let Some(listed) = self.find(id) {
            return self.open_as(listed, listed.id());
        }
        // A box goes back to its short id when the other that had it is deleted, but tables keep the long one.
        if let Some(listed) = self.listed.iter().find(|listed| listed.has_long_id(id)) {
            return self.open_as(listed, id);
        }
        let known = self.ids();
        Err(BoxError::new(id, Problem::NoSuchBox { known }))
    }

    fn open_as(&self, listed: &Listed, id: &str) -> Result<Source, BoxError> {
        if id == OWN_ID {
            return Ok(Source::own(self.title));
        }
        let mut source = Source::open(&listed.path)?;
        source.game_box.id = id.to_owned();
        Ok(source)
    }

    fn find(&self, id: &str) -> Option<&Listed> {
        self.listed
            .iter()
            .find(|listed| listed.id().eq_ignore_ascii_case(id))
    }

    pub(super) fn ids(&self) -> Vec<String> {
        self.boxes().map(|game_box| game_box.id.clone()).collect()
    }

    pub(super) fn path_of(&self, id: &str) -> Option<&Path> {
        Some(&self.find(id)?.path)
    }

    /// The id that a box has here, or would have: its own, with its fingerprint if a different box has that.
    pub(super) fn id_for(&self, source: &mut Source) -> Result<String, BoxError> {
        let Some(holder) = self.find(&source.game_box.id) else {
            return Ok(source.game_box.id.clone());
        };
        let fingerprint = source.fingerprint()?;
        let holders = self
            .source(holder.id())
            .and_then(|mut holder| holder.fingerprint());
        if holders.is_ok_and(|holders| holders == fingerprint) {
            Ok(holder.id().to_owned())
        } else {
            Ok(long_id(&source.game_box.id, &fingerprint))
        }
    }

    /// The id that a box with these very contents has now.
    pub(super) fn id_of_edition(&self, edition: &Edition) -> Option<&str> {
        let listed = self
            .listed
            .iter()
            .find(|listed| listed.is_edition(edition))?;
        Some(listed.id())
    }

    pub(super) fn id_at(&self, path: &Path) -> Option<&str> {
        let place = path.canonicalize().ok();
        let is_there = |listed: &&Listed| listed.path.canonicalize().ok() == place;
        self.listed.iter().find(is_there).map(Listed::id)
    }
}

pub fn long_id(id: &str, fingerprint: &str) -> String {
    format!("{id:.LONGEST_STEM$}-{fingerprint}")
}

fn is_box_json(path: &Path) -> bool {
    files::read_text(path, JSON_MEGABYTES).is_ok_and(|text| is_box_text(&text))
}

/// Of several boxes with one id, it stays with the one that has been opened under it.
fn put_holders_first(found: &mut [Listed], data_dir: &Path) {
    let ids: Vec<String> = found.iter().map(|listed| listed.id().to_owned()).collect();
    found.sort_by_cached_key(|listed| {
        let claims = ids.iter().filter(|id| id.eq_ignore_ascii_case(listed.id()));
        let is_contested = claims.count() > 1;
        is_contested && last_opened(data_dir, listed.id()).as_ref() != Some(&listed.path)
    });
}

/// The box that an id's pack was made from.
fn last_opened(data_dir: &Path, id: &str) -> Option<PathBuf> {
    let pack = Pack::open(&pack_path(data_dir, id))?;
    pack.stamp().home(data_dir)
}
