//! The boxes and sessions in the data folder.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::pack::Pack;
use super::source::JSON_MEGABYTES;
use super::{BoxError, OWN_ID, Pictures, Progress, Source};
use crate::Cancel;
use crate::files::{self, has_extension};
use crate::games::rails::formats::{game_box, session};
use crate::games::rails::table::{Edition, GameBox, Session};

/// Where `add-box` puts a box. Everything in it is meant to be one.
const BOXES: &str = "boxes";
/// What the console and the other games keep in the data folder.
const NOT_OURS: [&str; 8] = [
    "saves",
    "inbox",
    "cache",
    "tiles",
    "worlds",
    "images",
    "settings.json",
    "place.json",
];

/// An id has at most 60 characters, and a fingerprint and its dash take nine.
const LONGEST_STEM: usize = 51;

/// Changes when any of the files does.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stamp(Vec<(PathBuf, Option<(SystemTime, u64)>)>);

impl Stamp {
    fn of(paths: Vec<PathBuf>) -> Self {
        let version = |path: &PathBuf| {
            files::version_of(path).filter(|(time, _)| *time >= SystemTime::UNIX_EPOCH)
        };
        Self(
            paths
                .into_iter()
                .map(|path| (version(&path), path))
                .map(|(version, path)| (path, version))
                .collect(),
        )
    }

    /// Where the box was that a pack with this stamp was made from.
    fn home(&self, data_dir: &Path) -> Option<PathBuf> {
        self.0.first().map(|(home, _)| data_dir.join(home))
    }

    /// Of one box. Its paths are kept from the data folder down, so that the folder can be moved.
    fn of_box(data_dir: &Path, path: &Path) -> Self {
        let loose = path.parent().filter(|_| has_extension(path, &["json"]));
        let mut paths = files::walk(loose.unwrap_or(path), 4, 5000);
        paths.retain(|inner| {
            has_extension(inner, &["png"]) || loose.is_none() && has_extension(inner, &["json"])
        });
        let mut stamp = Self::of([path.to_owned()].into_iter().chain(paths).collect());
        stamp.0.iter_mut().for_each(|(path, _)| {
            *path = path
                .strip_prefix(data_dir)
                .unwrap_or(path)
                .to_string_lossy()
                .as_ref()
                .into()
        });
        stamp
    }
}

fn candidates(data_dir: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = [BOXES, "sessions", "rails", ""]
        .iter()
        .flat_map(|folder| files::walk(&data_dir.join(folder), 1, 1000))
        .collect();
    paths.retain(|path| {
        let is_ours = !NOT_OURS
            .iter()
            .chain(&[BOXES, "sessions", "rails"])
            .any(|name| path.ends_with(name));
        is_ours && (path.is_dir() || has_extension(path, &["zip", "json"]))
    });
    paths
}

pub struct Library {
    /// The built-in box first. No two have the same id.
    pub boxes: Vec<(GameBox, PathBuf)>,
    /// JSON files that are not boxes.
    pub files: Vec<PathBuf>,
    /// What was meant to be a box, and is not a good one.
    pub faults: Vec<BoxError>,
}

impl Library {
    /// Everything that a scan would look at.
    pub fn candidates(data_dir: &Path) -> Vec<PathBuf> {
        candidates(data_dir)
    }

    pub fn scan(data_dir: &Path) -> Self {
        let mut library = Self {
            boxes: vec![(Source::own().game_box, PathBuf::new())],
            files: Vec::new(),
            faults: Vec::new(),
        };
        let mut sources = Vec::new();
        for path in candidates(data_dir) {
            let is_json = has_extension(&path, &["json"]);
            if is_json
                && !files::read_text(&path, JSON_MEGABYTES)
                    .is_ok_and(|text| game_box::is_box_text(&text))
            {
                library.files.push(path);
                continue;
            }
            let is_named_so = path
                .file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b"board18"));
            let is_meant = is_json || is_named_so || path.parent() == Some(&data_dir.join(BOXES));
            match Source::open(&path) {
                Ok(source) => sources.push((source.game_box, path)),
                Err(error) if is_meant => library.faults.push(error),
                Err(_) => {}
            }
        }
        // Of several boxes with one id, it stays with the one that has been opened under it.
        let ids: Vec<String> = sources
            .iter()
            .map(|(game_box, _)| game_box.id.to_lowercase())
            .collect();
        sources.sort_by_cached_key(|(game_box, path)| {
            let is_contested = ids
                .iter()
                .filter(|id| id.eq_ignore_ascii_case(&game_box.id))
                .count()
                > 1;
            is_contested && last_opened(data_dir, &game_box.id).as_ref() != Some(path)
        });
        for (game_box, path) in sources {
            if let Err(error) = library.add(game_box, path) {
                library.faults.push(error);
            }
        }
        library
    }

    /// Lists a box under an id of its own, unless it is a copy of one that is listed.
    fn add(&mut self, mut game_box: GameBox, path: PathBuf) -> Result<(), BoxError> {
        if self.find(&game_box.id).is_some() {
            game_box.id = self.id_for(&mut Source::open(&path)?)?;
        }
        if self.find(&game_box.id).is_none() {
            self.boxes.push((game_box, path));
        }
        Ok(())
    }

    /// The id that a box has here, or would have: its own, with its fingerprint if a different box has that.
    pub fn id_for(&self, source: &mut Source) -> Result<String, BoxError> {
        let own_id = source.game_box.id.clone();
        let Some((holder, _)) = self.find(&own_id) else {
            return Ok(own_id);
        };
        let fingerprint = source.fingerprint()?;
        let holders = self
            .source(&holder.id)
            .and_then(|mut holder| holder.fingerprint());
        if holders.is_ok_and(|holders| holders == fingerprint) {
            Ok(holder.id.clone())
        } else {
            Ok(long_id(&own_id, &fingerprint))
        }
    }

    fn find(&self, id: &str) -> Option<&(GameBox, PathBuf)> {
        self.boxes
            .iter()
            .find(|(game_box, _)| game_box.id.eq_ignore_ascii_case(id))
    }

    /// The id that a box with these very contents has now.
    fn id_of(&self, edition: &Edition) -> Option<&str> {
        let namesakes = self
            .boxes
            .iter()
            .filter(|(game_box, _)| game_box.name == edition.name);
        for (game_box, path) in namesakes {
            let fingerprint = Source::open(path).and_then(|mut source| source.fingerprint());
            if fingerprint.is_ok_and(|fingerprint| fingerprint == edition.fingerprint) {
                return Some(&game_box.id);
            }
        }
        None
    }

    /// A box goes back to its short id when the other that had it is deleted, but tables keep the long one.
    fn find_by_long_id(&self, id: &str) -> Option<&(GameBox, PathBuf)> {
        self.boxes
            .iter()
            .filter(|(game_box, _)| id.starts_with(&long_id(&game_box.id, "")))
            .find(|(game_box, path)| {
                let fingerprint = Source::open(path).and_then(|mut source| source.fingerprint());
                fingerprint.is_ok_and(|fingerprint| long_id(&game_box.id, &fingerprint) == id)
            })
    }

    fn ids<'a>(boxes: impl Iterator<Item = &'a GameBox>) -> String {
        boxes
            .map(|game_box| game_box.id.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn source(&self, id: &str) -> Result<Source, BoxError> {
        let listed = self
            .find(id)
            .map(|(game_box, path)| (game_box.id.as_str(), path));
        match listed.or_else(|| self.find_by_long_id(id).map(|(_, path)| (id, path))) {
            Some((OWN_ID, _)) => Ok(Source::own()),
            Some((id, path)) => {
                let mut source = Source::open(path)?;
                source.game_box.id = id.to_owned();
                Ok(source)
            }
            None => {
                let known = Self::ids(self.boxes.iter().map(|(game_box, _)| game_box));
                Err(BoxError::new(
                    Path::new(id),
                    format_args!("there is no such box. The boxes here are: {known}"),
                ))
            }
        }
    }

    pub fn fitting(&self, session: &Session) -> Vec<&GameBox> {
        self.boxes
            .iter()
            .map(|(game_box, _)| game_box)
            .filter(|game_box| session.check(game_box).is_ok())
            .collect()
    }

    /// The one box that a session fits.
    pub fn only_fit(&self, session: &Session) -> Result<&GameBox, String> {
        match self.fitting(session)[..] {
            [game_box] => Ok(game_box),
            [] => {
                // Where the trays match, it is one of the pieces that is wrong.
                let bare = |game_box| Session {
                    counts: session.counts.clone(),
                    ..session::blank("", game_box)
                };
                let mut alike = self
                    .boxes
                    .iter()
                    .map(|(game_box, _)| game_box)
                    .filter(|game_box| bare(game_box).check(game_box).is_ok());
                let why = alike
                    .next_back()
                    .and_then(|game_box| session.check(game_box).err())
                    .map_or(String::new(), |why| format!(" ({why})"));
                let known = Self::ids(self.boxes.iter().map(|(game_box, _)| game_box));
                Err(format!(
                    "no box here fits it{why}. The boxes are: {known}. If its own is missing, add it with `tiledeck rails add-box`"
                ))
            }
            ref several => Err(format!(
                "several boxes fit it: {}. Choose one with --box",
                Self::ids(several.iter().copied())
            )),
        }
    }
}

fn long_id(id: &str, fingerprint: &str) -> String {
    format!("{id:.LONGEST_STEM$}-{fingerprint}")
}

/// The box that an id's pack was made from.
fn last_opened(data_dir: &Path, id: &str) -> Option<PathBuf> {
    Pack::open(&pack_path(data_dir, id))?.stamp().home(data_dir)
}

fn pack_path(data_dir: &Path, id: &str) -> PathBuf {
    data_dir.join("cache").join(format!("{id}.pack"))
}

fn unwritable(path: &Path) -> impl Fn(std::io::Error) -> BoxError {
    move |cause| BoxError::new(path, format_args!("it cannot be written: {cause}"))
}

/// Gives a box that is about to be installed the id that it will have, which no different box has.
pub fn settle_id(data_dir: &Path, source: &mut Source) -> Result<(), BoxError> {
    let library = Library::scan(data_dir);
    let place = source.path.canonicalize().ok();
    if let Some((game_box, _)) = library
        .boxes
        .iter()
        .find(|(_, path)| path.canonicalize().ok() == place)
    {
        source.game_box.id.clone_from(&game_box.id);
        return Ok(());
    }
    // A name with no Latin letters leaves an id of dashes, which could not be typed after --box.
    if !source
        .game_box
        .id
        .contains(|letter: char| letter.is_ascii_alphanumeric())
    {
        source.game_box.id = long_id("box", &source.fingerprint()?);
    }
    source.game_box.id = library.id_for(source)?;
    // The file that it would be copied to may hold a box with another id.
    if library.find(&source.game_box.id).is_none()
        && Source::open(&zip_path(data_dir, &source.game_box.id)).is_ok()
    {
        source.game_box.id = long_id(&source.game_box.id.clone(), &source.fingerprint()?);
    }
    Ok(())
}

fn zip_path(data_dir: &Path, id: &str) -> PathBuf {
    data_dir.join(BOXES).join(format!("board18-{id}.zip"))
}

/// Copies a box with a [settled](settle_id) id into the data folder, and prepares it. A box with a fault leaves
/// nothing behind.
pub fn install(data_dir: &Path, source: &mut Source, progress: &Progress) -> Result<(), BoxError> {
    if source.game_box.id.eq_ignore_ascii_case(OWN_ID) {
        return Ok(());
    }
    let pack = pack_path(data_dir, &source.game_box.id);
    let draft = Pack::prepare(source, &pack, progress, &Cancel::default())?;
    // A box that lies in the data folder already is used where it is.
    let home = match Library::scan(data_dir).find(&source.game_box.id) {
        Some((_, path)) => path.clone(),
        None => {
            let zip = zip_path(data_dir, &source.game_box.id);
            write_copy(source, &zip).map_err(unwritable(&zip))?;
            zip
        }
    };
    draft
        .persist(&pack, Stamp::of_box(data_dir, &home))
        .map_err(unwritable(&pack))
}

fn write_copy(source: &mut Source, path: &Path) -> std::io::Result<()> {
    let draft = files::draft_of(path)?;
    source.write_zip(draft.as_file())?;
    files::put_in_place(draft, path)
}

/// Opens a table's box, under whatever id it has now. If it is gone, only another edition of it will do.
pub fn reopen(
    data_dir: &Path,
    id: &str,
    edition: &Edition,
    progress: &Progress,
    cancel: &Cancel,
) -> Result<Pictures, BoxError> {
    let with_the_id = open(data_dir, id, progress, cancel);
    if with_the_id
        .as_ref()
        .is_ok_and(|pictures| pictures.game_box().edition().as_ref() == Some(edition))
    {
        return with_the_id;
    }
    if let Some(id) = Library::scan(data_dir).id_of(edition) {
        return open(data_dir, id, progress, cancel);
    }
    let pictures = with_the_id?;
    if pictures.game_box().name != edition.name {
        let problem = format!(
            "this is another box now. Add the one for {} again",
            files::quote(&edition.name)
        );
        return Err(BoxError::new(Path::new(id), problem));
    }
    Ok(pictures)
}

/// Opens a box's pack, which is first made if it is missing, damaged or out of date.
pub fn open(
    data_dir: &Path,
    id: &str,
    progress: &Progress,
    cancel: &Cancel,
) -> Result<Pictures, BoxError> {
    if id.eq_ignore_ascii_case(OWN_ID) {
        return Ok(Pictures::own());
    }
    let path = pack_path(data_dir, id);
    let is_fresh = |pack: &Pack| {
        let home = pack.stamp().home(data_dir);
        home.is_some_and(|home| Stamp::of_box(data_dir, &home) == *pack.stamp())
    };
    let pack = match Pack::open(&path).filter(is_fresh) {
        Some(pack) => pack,
        None => {
            let mut source = Library::scan(data_dir).source(id)?;
            let stamp = Stamp::of_box(data_dir, &source.path);
            Pack::prepare(&mut source, &path, progress, cancel)?
                .persist(&path, stamp)
                .map_err(unwritable(&path))?;
            Pack::open(&path).ok_or_else(|| BoxError::new(&path, "it cannot be read"))?
        }
    };
    Ok(Pictures::new(Some(pack)))
}
