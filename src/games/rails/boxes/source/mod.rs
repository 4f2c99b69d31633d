//! A box as it arrives: a title's own, zipped or loose.

mod export;
mod parts;
mod search;

use std::path::{Path, PathBuf};

use sha1::{Digest, Sha1};

use self::parts::Parts;
pub use self::search::JSON_MEGABYTES;
use super::error::{BoxError, PartError};
use super::own::{own_box, own_picture};
use crate::games::rails::formats::game_box;
use crate::games::rails::table::{GameBox, Surface};
use crate::games::rails::title::Title;
use crate::gfx::image::Image;

const PICTURE_MEGABYTES: u64 = 64;
const LONGEST_SIDE: u32 = 10_000;
const MOST_MEGAPIXELS: u64 = 36;
const FINGERPRINT_BYTES: usize = 4;

pub struct Source {
    /// Its lattices have their sizes once their pictures have been read.
    pub game_box: GameBox,
    pub path: PathBuf,
    origin: Origin,
}

enum Origin {
    Own(&'static Title),
    Files(Parts),
}

impl Source {
    pub fn own(title: &'static Title) -> Self {
        Self {
            game_box: own_box(title),
            path: PathBuf::new(),
            origin: Origin::Own(title),
        }
    }

    /// Reads the JSON of a zip or a folder. `path` may also be the JSON itself.
    pub fn open(path: &Path) -> Result<Self, BoxError> {
        let mut parts = Parts::open(path).map_err(|problem| BoxError::new(path, problem))?;
        let found = search::only_box(&mut parts, path)?;
        parts.look_for_pictures_beside(&found.json);
        for name in found.game_box.pictures() {
            if let Err(cause) = parts.find_picture(name) {
                return Err(BoxError::in_picture(path, name, cause));
            }
        }
        Ok(Self {
            game_box: found.game_box,
            path: path.into(),
            origin: Origin::Files(parts),
        })
    }

    /// The zip, or every file of the folder.
    pub fn files(&self) -> Vec<PathBuf> {
        let parts = match &self.origin {
            Origin::Files(parts) if !parts.bundle.is_zipped() => parts,
            _ => return vec![self.path.clone()],
        };
        let mut names = parts.json_files();
        for picture in self.game_box.pictures() {
            names.extend(parts.find_picture(picture).ok());
        }
        names
            .iter()
            .map(|name| parts.bundle.path_of(name))
            .collect()
    }

    /// Eight hex digits that are the same for every copy of a box, whatever its files are called.
    pub fn fingerprint(&mut self) -> Result<String, BoxError> {
        let original = self.game_box.clone();
        let mut nameless = original.clone();
        let mut hasher = Sha1::new();
        for (index, name) in original.pictures().into_iter().enumerate() {
            hasher.update(self.png(name)?);
            nameless.move_picture(&original, name, &index.to_string());
        }
        hasher.update(game_box::write(&nameless).to_string());
        let hash = hasher.finalize();
        let bytes = hash.iter().take(FINGERPRINT_BYTES);
        Ok(bytes.map(|byte| format!("{byte:02x}")).collect())
    }

    /// The bare map or market.
    pub fn backdrop(&mut self, surface: Surface) -> Result<Image, BoxError> {
        let name = self.game_box.lattice(surface).picture.clone();
        self.image(&name)
    }

    pub fn image(&mut self, name: &str) -> Result<Image, BoxError> {
        let png = self.png(name)?;
        let image = decode(&png).map_err(|cause| BoxError::in_picture(&self.path, name, cause))?;
        for lattice in [&mut self.game_box.map, &mut self.game_box.market] {
            if lattice.picture == name {
                lattice.size = (image.width, image.height);
            }
        }
        Ok(image)
    }

    fn png(&mut self, name: &str) -> Result<Vec<u8>, BoxError> {
        let png = self.read_png(name);
        png.map_err(|cause| BoxError::in_picture(&self.path, name, cause))
    }

    fn read_png(&mut self, name: &str) -> Result<Vec<u8>, PartError> {
        match &mut self.origin {
            Origin::Own(title) => Ok(own_picture(title, &self.game_box, name).to_png()?),
            Origin::Files(parts) => {
                let file = parts.find_picture(name)?;
                Ok(parts.bundle.read(&file, PICTURE_MEGABYTES)?)
            }
        }
    }
}

fn decode(png: &[u8]) -> Result<Image, PartError> {
    let megapixels = MOST_MEGAPIXELS;
    if let Ok((width, height)) = Image::size_of_png(png)
        && u64::from(width) * u64::from(height) > megapixels * 1_000_000
    {
        return Err(PartError::TooManyPixels {
            width,
            height,
            megapixels,
        });
    }
    Ok(Image::from_png(png, LONGEST_SIDE)?)
}
