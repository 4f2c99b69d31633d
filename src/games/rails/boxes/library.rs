//! The boxes and sessions in the data folder.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::pack::Pack;
use super::{BoxError, OWN_ID, Pictures, Progress, Source};
use crate::Cancel;
use crate::files::{self, has_extension};
use crate::games::rails::formats::{MEGABYTES, kit, session};
use crate::games::rails::table::{Kit, Session};

/// Where `add-box` puts a box. Everything in it is meant to be one.
const BOXES: &str = "boxes";
/// What the console and the other games keep in the data folder.
const NOT_OURS: [&str; 8] =
    ["saves", "inbox", "cache", "tiles", "worlds", "images", "settings.json", "place.json"];

/// Changes when any of the files does.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Stamp(Vec<(PathBuf, Option<(SystemTime, u64)>)>);

impl Stamp {
    fn of(paths: Vec<PathBuf>) -> Self {
        let version =
            |path: &PathBuf| files::version_of(path).filter(|(time, _)| *time >= SystemTime::UNIX_EPOCH);
        Self(
            paths
                .into_iter()
                .map(|path| (version(&path), path))
                .map(|(version, path)| (path, version))
                .collect(),
        )
    }

    /// Of everything that a [`Library`] would look at.
    pub fn of_library(data_dir: &Path) -> Self {
        Self::of(candidates(data_dir))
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
            *path = path.strip_prefix(data_dir).unwrap_or(path).to_string_lossy().as_ref().into()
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
        let is_ours = !NOT_OURS.iter().chain(&[BOXES, "sessions", "rails"]).any(|name| path.ends_with(name));
        is_ours && (path.is_dir() || has_extension(path, &["zip", "json"]))
    });
    paths
}

pub struct Library {
    /// The built-in box first. No two have the same id.
    pub boxes: Vec<(Kit, PathBuf)>,
    /// JSON files that are not boxes.
    pub files: Vec<PathBuf>,
    /// What was meant to be a box, and is not a good one.
    pub faults: Vec<BoxError>,
}

impl Library {
    pub fn scan(data_dir: &Path) -> Self {
        let mut library =
            Self { boxes: vec![(Source::own().kit, PathBuf::new())], files: Vec::new(), faults: Vec::new() };
        for path in candidates(data_dir) {
            let is_json = has_extension(&path, &["json"]);
            if is_json && !files::json::read_document(&path, MEGABYTES).is_ok_and(|json| kit::is_kit(&json)) {
                library.files.push(path);
                continue;
            }
            let is_named_so =
                path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"board18"));
            match Source::open(&path) {
                Ok(source) if library.find(&source.kit.id).is_none() => {
                    library.boxes.push((source.kit, path))
                }
                Err(error) if is_json || is_named_so || path.parent() == Some(&data_dir.join(BOXES)) => {
                    library.faults.push(error)
                }
                _ => {}
            }
        }
        library
    }

    fn find(&self, id: &str) -> Option<&(Kit, PathBuf)> {
        self.boxes.iter().find(|(kit, _)| kit.id.eq_ignore_ascii_case(id))
    }

    fn ids<'a>(kits: impl Iterator<Item = &'a Kit>) -> String {
        kits.map(|kit| kit.id.as_str()).collect::<Vec<_>>().join(", ")
    }

    pub fn source(&self, id: &str) -> Result<Source, BoxError> {
        match self.find(id) {
            Some((kit, _)) if kit.id == OWN_ID => Ok(Source::own()),
            Some((_, path)) => Source::open(path),
            None => {
                let known = Self::ids(self.boxes.iter().map(|(kit, _)| kit));
                Err(BoxError::new(
                    Path::new(id),
                    format_args!("there is no such box. The boxes here are: {known}"),
                ))
            }
        }
    }

    pub fn fitting(&self, session: &Session) -> Vec<&Kit> {
        self.boxes.iter().map(|(kit, _)| kit).filter(|kit| session.check(kit).is_ok()).collect()
    }

    /// The one box that a session fits.
    pub fn only_fit(&self, session: &Session) -> Result<&Kit, String> {
        match self.fitting(session)[..] {
            [kit] => Ok(kit),
            [] => {
                // Where the trays match, it is one of the pieces that is wrong.
                let bare = |kit| Session { counts: session.counts.clone(), ..session::blank("", kit) };
                let mut alike =
                    self.boxes.iter().map(|(kit, _)| kit).filter(|kit| bare(kit).check(kit).is_ok());
                let why = alike
                    .next_back()
                    .and_then(|kit| session.check(kit).err())
                    .map_or(String::new(), |why| format!(" ({why})"));
                let known = Self::ids(self.boxes.iter().map(|(kit, _)| kit));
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

fn pack_path(data_dir: &Path, id: &str) -> PathBuf {
    data_dir.join("cache").join(format!("{id}.pack"))
}

fn unwritable(path: &Path) -> impl Fn(std::io::Error) -> BoxError {
    move |cause| BoxError::new(path, format_args!("it cannot be written: {cause}"))
}

/// Copies a box into the data folder and prepares it. A box with a fault leaves nothing behind.
pub fn install(data_dir: &Path, source: &mut Source, progress: &Progress) -> Result<(), BoxError> {
    if source.kit.id.eq_ignore_ascii_case(OWN_ID) {
        return Ok(());
    }
    let (pack, zip) = (
        pack_path(data_dir, &source.kit.id),
        data_dir.join(BOXES).join(format!("board18-{}.zip", source.kit.id)),
    );
    let draft = Pack::prepare(source, &pack, progress, &Cancel::default())?;
    // A box that lies in the data folder already is used where it is.
    let is_here = |path: &PathBuf| path.canonicalize().ok() == source.path.canonicalize().ok();
    let home = match candidates(data_dir).into_iter().find(is_here) {
        Some(path) => path,
        None => {
            let (bytes, mut file) = (source.write_zip()?, files::draft_of(&zip).map_err(unwritable(&zip))?);
            file.write_all(&bytes)
                .and_then(|()| files::put_in_place(file, &zip))
                .map_err(unwritable(&zip))?;
            zip
        }
    };
    draft.persist(&pack, Stamp::of_box(data_dir, &home)).map_err(unwritable(&pack))
}

/// Opens a box's pack, which is first made if it is missing, damaged or out of date.
pub fn open(data_dir: &Path, id: &str, progress: &Progress, cancel: &Cancel) -> Result<Pictures, BoxError> {
    if id.eq_ignore_ascii_case(OWN_ID) {
        return Ok(Pictures::own());
    }
    let path = pack_path(data_dir, id);
    let is_fresh = |pack: &Pack| {
        let home = pack.stamp().0.first().map(|(home, _)| data_dir.join(home));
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
