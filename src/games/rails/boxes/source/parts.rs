//! The files of a box, and which of them a picture's name means.

use std::path::{Path, PathBuf};

use crate::files::archive::{stays_inside, tidy};
use crate::files::bundle::Bundle;
use crate::files::{self, has_extension};
use crate::games::rails::boxes::error::{PartError, Problem};
use crate::games::rails::boxes::places::inside_box;

const ZIP_MEGABYTES: u64 = 256;

pub struct Parts {
    pub bundle: Bundle,
    /// The folder of the box's JSON, within the bundle.
    home: PathBuf,
}

pub fn is_loose_json(path: &Path) -> bool {
    has_extension(path, &["json"]) && !path.is_dir()
}

impl Parts {
    /// A loose JSON file brings the rest of its folder.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let of_folder = |root| Bundle::of_folder(root, &inside_box(root));
        let bundle = if path.metadata().map_err(Problem::Unreadable)?.is_dir() {
            of_folder(path)
        } else if is_loose_json(path) {
            of_folder(files::folder_of(path))
        } else {
            Bundle::of_zip(path, ZIP_MEGABYTES).map_err(Problem::Zip)?
        };
        Ok(Self {
            bundle,
            home: PathBuf::new(),
        })
    }

    pub fn json_files(&self) -> Vec<PathBuf> {
        let names = self.bundle.names().iter();
        names
            .filter(|name| has_extension(name, &["json"]))
            .cloned()
            .collect()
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
            self.bundle
                .names()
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
