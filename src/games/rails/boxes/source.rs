//! A box as it arrives: built in, zipped or loose.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sha1::{Digest, Sha1};
use zip::write::SimpleFileOptions;

use super::{BoxError, own};
use crate::files::archive::{Archive, stays_inside, tidy};
use crate::files::{self, has_extension, quote};
use crate::games::rails::formats::game_box;
use crate::games::rails::table::GameBox;
use crate::gfx::image::Image;

const ZIP_MEGABYTES: u64 = 256;
const PICTURE_MEGABYTES: u64 = 64;
pub const JSON_MEGABYTES: u64 = 4;
const LONGEST_SIDE: u32 = 10_000;
const MOST_MEGAPIXELS: u32 = 36;

pub struct Source {
    /// Its lattices have their sizes once their pictures have been read.
    pub game_box: GameBox,
    pub path: PathBuf,
    files: Option<Files>,
}

struct Files {
    zip: Option<Archive>,
    /// The zip or the folder that `names` are in.
    root: PathBuf,
    names: Vec<PathBuf>,
    /// The folder of the box's JSON, within `root`.
    home: PathBuf,
}

impl Files {
    fn read(&mut self, name: &Path, megabytes: u64) -> Result<Vec<u8>, String> {
        if let Some(zip) = &mut self.zip {
            if zip.size_of(name).is_ok_and(|size| size > megabytes << 20) {
                return Err(format!("it is larger than the limit of {megabytes} MB"));
            }
            return zip.read(name).map_err(|error| error.to_string());
        }
        let resolve = |path: &Path| path.canonicalize().map_err(|error| error.to_string());
        let path = resolve(&self.root.join(name))?;
        if !path.starts_with(resolve(&self.root)?) || !path.is_file() {
            return Err("it is a link that leads outside the box, or is no plain file".into());
        }
        files::read_bytes(&path, megabytes).map_err(|error| error.to_string())
    }

    /// A picture is named by its place on a server. In a zip it lies beside the JSON, without the `images/`.
    fn find(&self, location: &str) -> Result<PathBuf, String> {
        let location = tidy(Path::new(location));
        if !stays_inside(&location) {
            return Err("it reaches outside the box".into());
        }
        let short = location.strip_prefix("images").unwrap_or(&location);
        let bare = Path::new(location.file_name().unwrap_or_default());
        let guesses = [
            self.home.join(short),
            self.home.join(&location),
            self.home.join(bare),
            location.clone(),
        ];
        let found = |spelling: fn(&Path) -> String| {
            let mut guesses = guesses.iter().map(|guess| spelling(guess));
            guesses.find_map(|guess| self.names.iter().find(|name| spelling(name) == guess))
        };
        let name = found(|path| tidy(path).display().to_string())
            .or_else(|| found(|path| tidy(path).display().to_string().to_lowercase()));
        name.cloned().ok_or_else(|| "it is missing".into())
    }
}

impl Source {
    pub fn own() -> Self {
        Self {
            game_box: own::own_box(),
            path: PathBuf::new(),
            files: None,
        }
    }

    /// Reads the JSON of a zip or a folder. `path` may also be the JSON itself.
    pub fn open(path: &Path) -> Result<Self, BoxError> {
        let fail = |problem: &dyn std::fmt::Display| BoxError::new(path, problem);
        path.metadata()
            .map_err(|cause| fail(&format_args!("it cannot be read: {cause}")))?;
        let is_json = has_extension(path, &["json"]) && !path.is_dir();
        let mut files = if path.is_dir() || is_json {
            let root = if is_json {
                files::folder_of(path)
            } else {
                path
            };
            let inside = files::walk(root, 4, 5000)
                .into_iter()
                .filter(|name| !name.is_dir());
            let names = inside
                .filter_map(|name| Some(name.strip_prefix(root).ok()?.to_owned()))
                .collect();
            Files {
                zip: None,
                root: root.into(),
                names,
                home: PathBuf::new(),
            }
        } else {
            let zip = Archive::open(path, ZIP_MEGABYTES).map_err(|error| fail(&error))?;
            Files {
                names: zip.names(),
                zip: Some(zip),
                root: path.into(),
                home: PathBuf::new(),
            }
        };
        let mut candidates = files.names.clone();
        candidates.retain(|name| {
            if is_json {
                path.file_name() == Some(name.as_os_str())
            } else {
                has_extension(name, &["json"])
            }
        });
        let (mut found, mut fault) = (Vec::new(), None);
        for name in without_strays(candidates, &files.root) {
            match read_box(&mut files, &name) {
                Ok(game_box) => found.extend(game_box.map(|game_box| (game_box, name))),
                Err(problem) => {
                    fault = fault.or(Some(BoxError::new(&files.root.join(name), problem)))
                }
            }
            // A copy of the JSON is not another box.
            found.dedup_by(|(one, _), (other, _)| game_box::write(one) == game_box::write(other));
            if found.len() > 1 {
                break;
            }
        }
        if let [(_, first), (_, second), ..] = &found[..] {
            return Err(fail(&format_args!(
                "it holds several boxes, such as {} and {}. Add one at a time",
                first.display(),
                second.display()
            )));
        }
        let none = || fail(&"there is no box in it. A box has a JSON file with `board` and `tray`");
        let (game_box, name) = found.pop().ok_or_else(|| fault.unwrap_or_else(none))?;
        files.home = name.parent().map(Path::to_owned).unwrap_or_default();
        for picture in game_box.pictures() {
            files
                .find(picture)
                .map_err(|problem| picture_error(path, picture, &problem))?;
        }
        Ok(Self {
            game_box,
            path: path.into(),
            files: Some(files),
        })
    }

    /// The zip, or every file of the folder.
    pub fn files(&self) -> Vec<PathBuf> {
        let Some(files) = self.files.as_ref().filter(|files| files.zip.is_none()) else {
            return vec![self.path.clone()];
        };
        let pictures = self
            .game_box
            .pictures()
            .into_iter()
            .filter_map(|name| files.find(name).ok());
        let json = files
            .names
            .iter()
            .filter(|name| has_extension(name, &["json"]))
            .cloned();
        pictures
            .chain(json)
            .map(|name| files.root.join(name))
            .collect()
    }

    /// Eight hex digits that are the same for every copy of a box, whatever its files are called.
    pub fn fingerprint(&mut self) -> Result<String, BoxError> {
        let mut hasher = Sha1::new();
        let mut nameless = self.game_box.clone();
        for (index, name) in self.game_box.clone().pictures().into_iter().enumerate() {
            hasher.update(self.png(name)?);
            nameless.move_picture(&self.game_box, name, &index.to_string());
        }
        hasher.update(game_box::write(&nameless).to_string());
        Ok(hasher
            .finalize()
            .iter()
            .take(4)
            .map(|byte| format!("{byte:02x}"))
            .collect())
    }

    fn png(&mut self, name: &str) -> Result<Vec<u8>, BoxError> {
        match &mut self.files {
            None => own::own_picture(&self.game_box, name)
                .to_png()
                .map_err(|error| error.to_string()),
            Some(files) => files
                .find(name)
                .and_then(|found| files.read(&found, PICTURE_MEGABYTES)),
        }
        .map_err(|problem| picture_error(&self.path, name, &problem))
    }

    pub fn image(&mut self, name: &str) -> Result<Image, BoxError> {
        let png = self.png(name)?;
        let image = match Image::size_of_png(&png) {
            Ok((width, height))
                if u64::from(width) * u64::from(height)
                    > u64::from(MOST_MEGAPIXELS) * 1_000_000 =>
            {
                Err(format!(
                    "it is {width}×{height}, and the limit is {MOST_MEGAPIXELS} million pixels"
                ))
            }
            _ => Image::from_png(&png, LONGEST_SIDE).map_err(|error| error.to_string()),
        };
        let image = image.map_err(|problem| picture_error(&self.path, name, &problem))?;
        for lattice in [&mut self.game_box.map, &mut self.game_box.market]
            .into_iter()
            .filter(|lattice| lattice.picture == name)
        {
            lattice.size = (image.width, image.height);
        }
        Ok(image)
    }

    /// Writes the box in BOARD18's own layout, with one picture in memory at a time.
    pub fn write_zip(&mut self, out: impl Write + io::Seek) -> io::Result<()> {
        let old = self.game_box.clone();
        let mut new = old.clone();
        let id = &old.id;
        let mut zip = zip::ZipWriter::new(out);
        // PNG files are compressed already.
        let stored =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        zip.add_directory(format!("board18-{id}/"), stored)?;
        zip.add_directory(format!("board18-{id}/{id}/"), stored)?;
        let mut taken = HashSet::new();
        for (index, name) in old.pictures().into_iter().enumerate() {
            let bare = tidy(Path::new(name))
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
            let is_free = taken.insert(bare.to_lowercase());
            let entry = if is_free {
                format!("{id}/{bare}")
            } else {
                format!("{id}/{index}/{bare}")
            };
            new.move_picture(&old, name, &format!("images/{entry}"));
            zip.start_file(format!("board18-{id}/{entry}"), stored)?;
            zip.write_all(&self.png(name).map_err(io::Error::other)?)?;
        }
        zip.start_file(format!("board18-{id}/{id}.json"), stored)?;
        writeln!(zip, "{:#}", game_box::write(&new))?;
        zip.finish()?;
        Ok(())
    }
}

/// BOARD18 reads only `board18-ID/ID.json`, and keeps the pictures in a folder `ID` beside it.
fn without_strays(mut candidates: Vec<PathBuf>, root: &Path) -> Vec<PathBuf> {
    let is_in_place = |name: &PathBuf| {
        let path = root.join(name);
        let folder = files::folder_of(&path).file_name().unwrap_or_default();
        folder.eq_ignore_ascii_case(format!(
            "board18-{}",
            path.file_stem().unwrap_or_default().display()
        ))
    };
    if candidates.iter().any(is_in_place) {
        candidates.retain(is_in_place);
    }
    let picture_folders: HashSet<PathBuf> = candidates
        .iter()
        .map(|name| name.with_extension(""))
        .collect();
    candidates.retain(|name| {
        !name
            .ancestors()
            .any(|folder| picture_folders.contains(folder))
    });
    candidates
}

fn picture_error(path: &Path, name: &str, problem: &str) -> BoxError {
    let tail: String = name
        .chars()
        .skip(name.chars().count().saturating_sub(40))
        .collect();
    BoxError::new(
        path,
        format_args!("the picture {}: {problem}", quote(&tail)),
    )
}

/// `None` for JSON that is not meant to be a box.
fn read_box(files: &mut Files, name: &Path) -> Result<Option<GameBox>, String> {
    let bytes = files.read(name, JSON_MEGABYTES)?;
    let json = files::json::parse(&files::decode(&bytes).map_err(|_| "it is not text")?)
        .map_err(|error| error.to_string())?;
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    game_box::is_box(&json)
        .then(|| game_box::read(&json, &stem))
        .transpose()
        .map_err(|error| error.to_string())
}
