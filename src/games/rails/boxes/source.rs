//! A box as it arrives: built in, zipped or loose.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;

use super::{BoxError, own};
use crate::files::archive::{Archive, stays_inside, tidy};
use crate::files::{self, has_extension, quote};
use crate::games::rails::formats::kit;
use crate::games::rails::table::Kit;
use crate::gfx::image::Image;

const ZIP_MEGABYTES: u64 = 256;
const PICTURE_MEGABYTES: u64 = 64;
const JSON_BYTES: usize = 4 << 20;
const LONGEST_SIDE: u32 = 10_000;
const MOST_MEGAPIXELS: u32 = 36;

pub struct Source {
    /// Its lattices have their sizes once their pictures have been read.
    pub kit: Kit,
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
    fn read(&mut self, name: &Path) -> Result<Vec<u8>, String> {
        if let Some(zip) = &mut self.zip {
            return zip.read(name).map_err(|error| error.to_string());
        }
        let resolve = |path: &Path| path.canonicalize().map_err(|error| error.to_string());
        let path = resolve(&self.root.join(name))?;
        if !path.starts_with(resolve(&self.root)?) || !path.is_file() {
            return Err("it is a link that leads outside the box, or is no plain file".into());
        }
        files::read_bytes(&path, PICTURE_MEGABYTES).map_err(|error| error.to_string())
    }

    /// A picture is named by its place on a server. In a zip it lies beside the JSON, without the `images/`.
    fn find(&self, location: &str) -> Result<PathBuf, String> {
        let location = tidy(Path::new(location));
        if !stays_inside(&location) {
            return Err("it reaches outside the box".into());
        }
        let short = location.strip_prefix("images").unwrap_or(&location);
        let bare = Path::new(location.file_name().unwrap_or_default());
        let guesses =
            [self.home.join(short), self.home.join(&location), self.home.join(bare), location.clone()];
        let found = |same: fn(&Path, &Path) -> bool| {
            guesses.iter().find_map(|guess| self.names.iter().find(|name| same(name, guess)))
        };
        let name = found(|name, guess| name == guess)
            .or_else(|| found(|name, guess| name.as_os_str().eq_ignore_ascii_case(guess)));
        name.cloned().ok_or_else(|| "it is missing".into())
    }
}

impl Source {
    pub fn own() -> Self {
        Self { kit: own::own_kit(), path: PathBuf::new(), files: None }
    }

    /// Reads the JSON of a zip or a folder. `path` may also be the JSON itself.
    pub fn open(path: &Path) -> Result<Self, BoxError> {
        let fail = |problem: &dyn std::fmt::Display| BoxError::new(path, problem);
        path.metadata().map_err(|cause| fail(&format_args!("it cannot be read: {cause}")))?;
        let is_json = has_extension(path, &["json"]) && !path.is_dir();
        let mut files = if path.is_dir() || is_json {
            let root = if is_json { files::folder_of(path) } else { path };
            let inside = files::walk(root, 4, 5000).into_iter().filter(|name| !name.is_dir());
            let names = inside.filter_map(|name| Some(name.strip_prefix(root).ok()?.to_owned())).collect();
            Files { zip: None, root: root.into(), names, home: PathBuf::new() }
        } else {
            let zip = Archive::open(path, ZIP_MEGABYTES).map_err(|error| fail(&error))?;
            Files { names: zip.names(), zip: Some(zip), root: path.into(), home: PathBuf::new() }
        };
        let mut candidates = files.names.clone();
        candidates.retain(|name| {
            if is_json { path.file_name() == Some(name.as_os_str()) } else { has_extension(name, &["json"]) }
        });
        let (mut found, mut fault) = (Vec::new(), None);
        for name in candidates {
            match read_kit(&mut files, &name) {
                Ok(kit) => found.extend(kit.map(|kit| (kit, name))),
                Err(problem) => fault = fault.or(Some(BoxError::new(&files.root.join(name), problem))),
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
        let (kit, name) = found.pop().ok_or_else(|| fault.unwrap_or_else(none))?;
        files.home = name.parent().map(Path::to_owned).unwrap_or_default();
        for picture in kit.pictures() {
            files.find(picture).map_err(|problem| picture_error(path, picture, &problem))?;
        }
        Ok(Self { kit, path: path.into(), files: Some(files) })
    }

    fn png(&mut self, name: &str) -> Result<Vec<u8>, BoxError> {
        match &mut self.files {
            None => own::own_picture(&self.kit, name).to_png().map_err(|error| error.to_string()),
            Some(files) => files.find(name).and_then(|found| files.read(&found)),
        }
        .map_err(|problem| picture_error(&self.path, name, &problem))
    }

    pub fn image(&mut self, name: &str) -> Result<Image, BoxError> {
        let png = self.png(name)?;
        let image = match Image::size_of_png(&png) {
            Ok((width, height))
                if u64::from(width) * u64::from(height) > u64::from(MOST_MEGAPIXELS) * 1_000_000 =>
            {
                Err(format!("it is {width}×{height}, and the limit is {MOST_MEGAPIXELS} million pixels"))
            }
            _ => Image::from_png(&png, LONGEST_SIDE).map_err(|error| error.to_string()),
        };
        let image = image.map_err(|problem| picture_error(&self.path, name, &problem))?;
        for lattice in
            [&mut self.kit.map, &mut self.kit.market].into_iter().filter(|lattice| lattice.picture == name)
        {
            lattice.size = (image.width, image.height);
        }
        Ok(image)
    }

    /// The box in BOARD18's own layout.
    pub fn write_zip(&mut self) -> Result<Vec<u8>, BoxError> {
        let (mut kit, mut entries) = (self.kit.clone(), Vec::<(String, Vec<u8>)>::new());
        let (old, id) = (self.kit.clone(), self.kit.id.clone());
        for (index, name) in old.pictures().into_iter().enumerate() {
            let bare = tidy(Path::new(name)).file_name().unwrap_or_default().to_string_lossy().into_owned();
            let taken = entries.iter().any(|(entry, _)| entry.eq_ignore_ascii_case(&format!("{id}/{bare}")));
            let entry = if taken { format!("{id}/{index}/{bare}") } else { format!("{id}/{bare}") };
            let trays =
                kit.trays.iter_mut().zip(&old.trays).map(|(new, old)| (&mut new.picture, &old.picture));
            let uses =
                [(&mut kit.map.picture, &old.map.picture), (&mut kit.market.picture, &old.market.picture)];
            uses.into_iter()
                .chain(trays)
                .filter(|(_, old)| *old == name)
                .for_each(|(new, _)| *new = format!("images/{entry}"));
            entries.push((entry, self.png(name)?));
        }
        entries.push((format!("{id}.json"), format!("{:#}\n", kit::write(&kit)).into_bytes()));
        let pack = || -> zip::result::ZipResult<Vec<u8>> {
            let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
            // PNG files are compressed already.
            let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
            zip.add_directory(format!("board18-{id}/"), stored)?;
            zip.add_directory(format!("board18-{id}/{id}/"), stored)?;
            for (entry, bytes) in entries {
                zip.start_file(format!("board18-{id}/{entry}"), stored)?;
                zip.write_all(&bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        pack().map_err(|error| BoxError::new(&self.path, error))
    }
}

fn picture_error(path: &Path, name: &str, problem: &str) -> BoxError {
    let tail: String = name.chars().skip(name.chars().count().saturating_sub(40)).collect();
    BoxError::new(path, format_args!("the picture {}: {problem}", quote(&tail)))
}

/// `None` for JSON that is not meant to be a box.
fn read_kit(files: &mut Files, name: &Path) -> Result<Option<Kit>, String> {
    let bytes = files.read(name)?;
    if bytes.len() > JSON_BYTES {
        return Err(format!("it is larger than the limit of {} MB", JSON_BYTES >> 20));
    }
    let json = files::json::parse(&files::decode(&bytes).map_err(|_| "it is not text")?)?;
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    kit::is_kit(&json).then(|| kit::read(&json, &stem)).transpose()
}
