//! The built-in files, and the tiles that the player has repainted. There is one screen in a program, so there
//! is one set of these too.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use include_dir::{Dir, include_dir};

use super::image::Image;
use super::picture::Picture;
use super::tile::LARGEST_SIDE;
use crate::files;

/// What all the repainted tiles may hold in memory. A whole repainting of the built-in ones takes under 1 MB.
const PACK_MEGABYTES: usize = 16;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
static REPAINTED: RwLock<BTreeMap<String, Arc<Repainted>>> = RwLock::new(BTreeMap::new());
static GENERATION: AtomicU32 = AtomicU32::new(0);

pub(super) struct Repainted {
    pub picture: Picture,
    png: Vec<u8>,
}

/// The names of the folders of built-in files.
pub fn folders() -> impl Iterator<Item = &'static str> {
    ASSETS.dirs().filter_map(|folder| folder.path().to_str())
}

/// Each file in one of those, with its path from above it.
pub fn built_in(folder: &str) -> impl Iterator<Item = (&'static Path, &'static [u8])> + use<> {
    ASSETS
        .get_dir(folder)
        .into_iter()
        .flat_map(Dir::files)
        .map(|file| (file.path(), file.contents()))
}

/// A built-in file, or the player's repainting of it.
pub fn file(path: &Path) -> Option<Vec<u8>> {
    let original = ASSETS.get_file(path)?.contents();
    Some(repainted(&name_of(path)).map_or(original.to_vec(), |tile| tile.png.clone()))
}

pub(super) fn repainted(name: &str) -> Option<Arc<Repainted>> {
    REPAINTED
        .read()
        .unwrap_or_else(PoisonError::into_inner)
        .get(name)
        .cloned()
}

/// Goes up whenever the repainted tiles may have changed.
pub fn generation() -> u32 {
    GENERATION.load(Ordering::Relaxed)
}

fn name_of(path: &Path) -> String {
    path.with_extension("")
        .to_string_lossy()
        .replace('\\', "/")
        .to_lowercase()
}

/// Reads the PNG files in `folder`'s folders, and returns what is wrong with any. A bad one leaves its last
/// good version in use.
pub fn repaint(folder: &Path) -> Vec<String> {
    let (mut tiles, mut problems) = (BTreeMap::new(), Vec::new());
    let mut bytes = 0;
    for path in files::walk(folder, 2, 5000).iter().filter(|path| {
        path.extension()
            .is_some_and(|found| found.eq_ignore_ascii_case("png"))
    }) {
        let short = path.strip_prefix(folder).unwrap_or(path);
        let name = name_of(short);
        let tile = read(path, &name)
            .map_err(|cause| problems.push(format!("tiles/{}: {cause}", short.display())));
        let Some(tile) = tile.ok().map(Arc::new).or_else(|| repainted(&name)) else {
            continue;
        };
        bytes += tile.picture.bytes() + tile.png.len();
        if bytes > PACK_MEGABYTES << 20 {
            problems.push(format!(
                "tiles/{}: it and the tiles after it are left out, as the limit for all is {PACK_MEGABYTES} MB",
                short.display()
            ));
            break;
        }
        tiles.insert(name, tile);
    }
    let mut current = REPAINTED.write().unwrap_or_else(PoisonError::into_inner);
    GENERATION.fetch_add(
        u32::from(!(current.is_empty() && tiles.is_empty())),
        Ordering::Relaxed,
    );
    *current = tiles;
    problems
}

fn read(path: &Path, name: &str) -> Result<Repainted, Box<dyn std::error::Error>> {
    let image = Image::from_png(&files::read_bytes(path, 4)?, LARGEST_SIDE)?;
    match ASSETS
        .get_file(format!("{name}.png"))
        .map(|file| Image::from_png(file.contents(), LARGEST_SIDE))
        .transpose()?
    {
        Some(Image { width, height, .. }) if (width, height) != (image.width, image.height) => {
            Err(format!(
                "it is {}×{}, and must be {width}×{height}",
                image.width, image.height
            )
            .into())
        }
        // Another folder may be for a game that is not built in.
        None if name
            .split_once('/')
            .is_none_or(|(game, _)| ASSETS.contains(game)) =>
        {
            Err("no tile has this name".into())
        }
        // Encoding it afresh drops the metadata, which can be far larger than the pixels.
        _ => Ok(Repainted {
            picture: Picture::from(&image),
            png: image.to_png()?,
        }),
    }
}
