//! A world's image files. They are measured as the maps name them, and decoded afterwards, one at a time.

use std::collections::HashMap;
use std::panic::catch_unwind;
use std::path::{Path, PathBuf};

use super::Problem;
use super::fault::Fault;
use super::source::Source;
use crate::files::archive::tidy;
use crate::gfx::image::{Format, Image, ImageError};
use crate::gfx::{Size, pack};

/// In pixels.
pub const LARGEST_IMAGE_SIDE: u32 = 65_535;
const MOST_PIXELS: u64 = 16 << 20;
/// Decoding a progressive one takes up to three times the memory of its pixels.
const MOST_JPEG_PIXELS: u64 = 8 << 20;
/// This bounds the time that loading takes.
const MOST_PIXELS_IN_ALL: u64 = 128 << 20;

/// An image that can be used, as far as its header tells.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub index: usize,
    pub size: Size,
}

struct File {
    path: PathBuf,
    /// The file to blame. A built-in image has none.
    user: Option<PathBuf>,
    size: Size,
}

#[derive(Default)]
pub struct Images {
    /// Loading goes on without a bad image, so that all are named at once.
    pub problems: Vec<Problem>,
    files: Vec<File>,
    known: HashMap<PathBuf, Option<Sheet>>,
    pixels: u64,
}

impl Images {
    /// `user` is the file that names it.
    pub fn add(&mut self, source: &mut Source, path: &Path, user: &Path) -> Option<Sheet> {
        let path = tidy(path);
        if let Some(&known) = self.known.get(&path) {
            return known;
        }
        let sheet = match source.read(&path).and_then(|bytes| self.admit(&bytes)) {
            Ok(size) => Some(self.keep(File {
                path: path.clone(),
                user: Some(user.to_owned()),
                size,
            })),
            Err(cause) => {
                self.problems.push(unusable(&path, user, cause));
                None
            }
        };
        self.known.insert(path, sheet);
        sheet
    }

    pub fn add_built_in(&mut self, path: &Path) -> Option<Sheet> {
        let size = self.admit(&pack::file(path)?).ok()?;
        Some(self.keep(File {
            path: path.to_owned(),
            user: None,
            size,
        }))
    }

    pub fn get(&self, path: &Path) -> Option<Sheet> {
        *self.known.get(&tidy(path))?
    }

    pub fn count(&self) -> usize {
        self.files.len()
    }

    pub fn decode(&mut self, source: &mut Source, index: usize) -> Option<Image> {
        let file = &self.files[index];
        let bytes = match file.user {
            Some(_) => source.read(&file.path),
            None => pack::file(&file.path).ok_or(Fault::Missing),
        };
        let image = bytes.and_then(|bytes| decode_if_unchanged(&bytes, file.size));
        let user = file.user.as_ref().unwrap_or(&file.path);
        match image {
            Ok(image) => Some(image),
            Err(cause) => {
                self.problems.push(unusable(&file.path, user, cause));
                None
            }
        }
    }

    fn admit(&mut self, bytes: &[u8]) -> Result<Size, Fault> {
        let size = measure(bytes)?;
        self.pixels += area(size);
        if self.pixels > MOST_PIXELS_IN_ALL {
            Err(Fault::TooManyPixels(MOST_PIXELS_IN_ALL))
        } else {
            Ok(size)
        }
    }

    fn keep(&mut self, file: File) -> Sheet {
        let sheet = Sheet {
            index: self.files.len(),
            size: file.size,
        };
        self.files.push(file);
        sheet
    }
}

pub fn area(size: Size) -> u64 {
    u64::from(size.width) * u64::from(size.height)
}

fn measure(bytes: &[u8]) -> Result<Size, Fault> {
    let format = Format::of(bytes)?;
    let size @ Size { width, height } = format.size(bytes)?;
    let most = if format == Format::Jpeg {
        MOST_JPEG_PIXELS
    } else {
        MOST_PIXELS
    };
    if area(size) > most {
        return Err(Fault::ImageTooLarge {
            width,
            height,
            most,
        });
    }
    if width.max(height) > LARGEST_IMAGE_SIDE {
        let limit = LARGEST_IMAGE_SIDE;
        return Err(Fault::Image(ImageError::TooLarge {
            width,
            height,
            limit,
        }));
    }
    Ok(size)
}

fn decode_if_unchanged(bytes: &[u8], size: Size) -> Result<Image, Fault> {
    if measure(bytes)? != size {
        return Err(Fault::Changed);
    }
    // A damaged file must not stop the console, whatever a decoder makes of it.
    let decoded = catch_unwind(|| Format::of(bytes)?.decode(bytes));
    Ok(decoded.unwrap_or(Err(ImageError::UnknownFormat))?)
}

fn unusable(image: &Path, user: &Path, cause: Fault) -> Problem {
    let name = image.file_name().unwrap_or_default().to_string_lossy();
    let fault = Fault::InImage {
        name: name.into_owned(),
        cause: Box::new(cause),
    };
    Problem::new(user, fault)
}
