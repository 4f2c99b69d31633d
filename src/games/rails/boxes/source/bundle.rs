//! The files of a box, alike whether they are in a zip or in a folder.

use std::path::{Path, PathBuf};

use crate::files::archive::{Archive, stays_inside, tidy};
use crate::files::{self, has_extension};
use crate::games::rails::boxes::error::{PartError, Problem};
use crate::games::rails::boxes::places::inside_box;

const ZIP_MEGABYTES: u64 = 256;

pub struct Bundle {
    zip: Option<Archive>,
    /// The zip or the folder that `names` are in.
    root: PathBuf,
    names: Vec<PathBuf>,
    /// The folder of the box's JSON, within `root`.
    home: PathBuf,
}

pub fn is_loose_json(path: &Path) -> bool {
    has_extension(path, &["json"]) && !path.is_dir()
}

impl Bundle {
    /// A loose JSON file brings the rest of its folder.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        if path.metadata().map_err(Problem::Unreadable)?.is_dir() {
            return Ok(Self::of_folder(path));
        }
        if is_loose_json(path) {
            return Ok(Self::of_folder(files::folder_of(path)));
        }
        let zip = Archive::open(path, ZIP_MEGABYTES).map_err(Problem::Zip)?;
        Ok(Self {
            names: zip.names(),
            zip: Some(zip),
            root: path.into(),
            home: PathBuf::new(),
        })
    }

    fn of_folder(root: &Path) -> Self {
        let mut names = Vec::new();
        for path in inside_box(root) {
            if !path.is_dir()
                && let Ok(name) = path.strip_prefix(root)
            {
                names.push(name.to_owned());
            }
        }
        Self {
            zip: None,
            root: root.into(),
            names,
            home: PathBuf::new(),
        }
    }

    pub fn is_zipped(&self) -> bool {
        self.zip.is_some()
    }

    pub fn path_of(&self, name: &Path) -> PathBuf {
        self.root.join(name)
    }

    pub fn json_files(&self) -> Vec<PathBuf> {
        let names = self.names.iter();
        names
            .filter(|name| has_extension(name, &["json"]))
            .cloned()
            .collect()
    }

    pub fn read(&mut self, name: &Path, megabytes: u64) -> Result<Vec<u8>, PartError> {
        let Some(zip) = &mut self.zip else {
            return self.read_loose(name, megabytes);
        };
        if zip.size_of(name).is_ok_and(|size| size > megabytes << 20) {
            return Err(PartError::TooLarge { megabytes });
        }
        Ok(zip.read(name)?)
    }

    fn read_loose(&self, name: &Path, megabytes: u64) -> Result<Vec<u8>, PartError> {
        let path = self.path_of(name).canonicalize()?;
        if !path.starts_with(self.root.canonicalize()?) || !path.is_file() {
            return Err(PartError::NotPlain);
        }
        Ok(files::read_bytes(&path, megabytes)?)
    }

    pub fn look_for_pictures_beside(&mut self, json: &Path) {
        self.home = json.parent().map(Path::to_owned).unwrap_or_default();
    }

    /// A picture is named by its place on a server. In a zip it lies beside the JSON, without the `images/`.
    pub fn find_picture(&self, location: &str) -> Result<PathBuf, PartError> {
        let location = tidy(Path::new(location));
        if !stays_inside(&location) {
            return Err(PartError::Outside);
        }
        let without_images = location.strip_prefix("images").unwrap_or(&location);
        let file_name = location.file_name().unwrap_or_default();
        let guesses = [
            self.home.join(without_images),
            self.home.join(&location),
            self.home.join(file_name),
            location.clone(),
        ];
        self.first_of(&guesses, exact_spelling)
            .or_else(|| self.first_of(&guesses, lower_case_spelling))
            .ok_or(PartError::Missing)
    }

    fn first_of(&self, guesses: &[PathBuf], spelling: fn(&Path) -> String) -> Option<PathBuf> {
        guesses.iter().find_map(|guess| {
            let wanted = spelling(guess);
            self.names
                .iter()
                .find(|name| spelling(name) == wanted)
                .cloned()
        })
    }
}

fn exact_spelling(path: &Path) -> String {
    tidy(path).display().to_string()
}

fn lower_case_spelling(path: &Path) -> String {
    exact_spelling(path).to_lowercase()
}
