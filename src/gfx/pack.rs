//! The built-in files, and the tiles that the player has repainted. There is one screen in a program, so there
//! is one set of these too.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use include_dir::{Dir, include_dir};

use super::Size;
use super::image::{Image, ImageError};
use super::picture::Picture;
use crate::files::{self, FileError};

/// What all the repainted tiles may hold in memory. A whole repainting of the built-in ones takes under 1 MB.
const PACK_MEGABYTES: usize = 16;
const FILE_MEGABYTES: u64 = 4;
const MOST_FILES: usize = 5000;
/// A tile is at `GAME/NAME.png`.
const DEPTH: usize = 2;
/// In pixels.
const LARGEST_SIDE: u32 = 320;

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
static REPAINTED: RwLock<Tiles> = RwLock::new(BTreeMap::new());
static GENERATION: AtomicU32 = AtomicU32::new(0);

/// By name.
type Tiles = BTreeMap<String, Arc<Repainted>>;

pub(super) struct Repainted {
    pub picture: Picture,
    png: Vec<u8>,
}

/// What is wrong with one of the player's tiles.
#[derive(Debug, thiserror::Error)]
#[error("tiles/{}: {fault}", file.display())]
pub struct TileError {
    /// From the folder of tiles.
    file: PathBuf,
    fault: Fault,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Image(#[from] ImageError),
    #[error(transparent)]
    Encoding(#[from] std::io::Error),
    #[error("it is {}×{}, and must be {}×{}", found.width, found.height, wanted.width, wanted.height)]
    WrongSize { found: Size, wanted: Size },
    #[error("no tile has this name")]
    UnknownName,
    #[error("it and the tiles after it are left out, as the limit for all is {PACK_MEGABYTES} MB")]
    PackTooLarge,
}

/// The names of the folders of built-in files.
pub fn folders() -> impl Iterator<Item = &'static str> {
    ASSETS.dirs().filter_map(|folder| folder.path().to_str())
}

/// Each file in one of those, with its path from above it.
pub fn built_in(folder: &str) -> impl Iterator<Item = (&'static Path, &'static [u8])> + use<> {
    let files = ASSETS.get_dir(folder).into_iter().flat_map(Dir::files);
    files.map(|file| (file.path(), file.contents()))
}

/// A built-in file, or the player's repainting of it.
pub fn file(path: &Path) -> Option<Vec<u8>> {
    let original = ASSETS.get_file(path)?.contents();
    Some(match repainted(&name_of(path)) {
        Some(tile) => tile.png.clone(),
        None => original.to_vec(),
    })
}

pub(super) fn repainted(name: &str) -> Option<Arc<Repainted>> {
    let tiles = REPAINTED.read().unwrap_or_else(PoisonError::into_inner);
    tiles.get(name).cloned()
}

pub(super) fn decode_tile(png: &[u8]) -> Result<Image, ImageError> {
    Image::from_png(png, LARGEST_SIDE)
}

/// Goes up whenever the repainted tiles may have changed.
pub fn generation() -> u32 {
    GENERATION.load(Ordering::Relaxed)
}

fn name_of(path: &Path) -> String {
    let stem = path.with_extension("");
    stem.to_string_lossy().replace('\\', "/").to_lowercase()
}

/// Reads the PNG files in `folder`'s folders, and returns what is wrong with any. A bad one leaves its last
/// good version in use.
pub fn repaint(folder: &Path) -> Vec<TileError> {
    let mut tiles = Tiles::new();
    let mut errors = Vec::new();
    let mut bytes = 0;
    for path in png_files_in(folder) {
        let file = path.strip_prefix(folder).unwrap_or(&path);
        let name = name_of(file);
        let mut report = |fault| {
            errors.push(TileError {
                file: file.to_owned(),
                fault,
            })
        };
        let fresh = read(&path, &name).map_err(&mut report).ok();
        let Some(tile) = fresh.map(Arc::new).or_else(|| repainted(&name)) else {
            continue;
        };
        bytes += tile.picture.bytes() + tile.png.len();
        if bytes > PACK_MEGABYTES << 20 {
            report(Fault::PackTooLarge);
            break;
        }
        tiles.insert(name, tile);
    }
    put_in_use(tiles);
    errors
}

/// Whether a picture could take the place of the tile at `file`, which counts from the folder of tiles.
#[cfg(feature = "lua")]
pub fn check(file: &Path, png: &[u8]) -> Result<(), TileError> {
    let image = decode_tile(png).map_err(Fault::from);
    let checked = image.and_then(|image| check_against_original(&name_of(file), image.size()));
    checked.map_err(|fault| TileError {
        file: file.to_owned(),
        fault,
    })
}

fn png_files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::walk(folder, DEPTH, MOST_FILES);
    paths.retain(|path| files::has_extension(path, &["png"]));
    paths
}

fn put_in_use(tiles: Tiles) {
    let mut in_use = REPAINTED.write().unwrap_or_else(PoisonError::into_inner);
    if !in_use.is_empty() || !tiles.is_empty() {
        GENERATION.fetch_add(1, Ordering::Relaxed);
    }
    *in_use = tiles;
}

fn read(path: &Path, name: &str) -> Result<Repainted, Fault> {
    let image = decode_tile(&files::read_bytes(path, FILE_MEGABYTES)?)?;
    check_against_original(name, image.size())?;
    Ok(Repainted {
        picture: Picture::from(&image),
        // Encoding it afresh drops the metadata, which can be far larger than the pixels.
        png: image.to_png()?,
    })
}

fn check_against_original(name: &str, found: Size) -> Result<(), Fault> {
    let wanted = match ASSETS.get_file(format!("{name}.png")) {
        Some(original) => decode_tile(original.contents())?.size(),
        None if is_for_a_game_not_built_in(name) => return Ok(()),
        None => return Err(Fault::UnknownName),
    };
    if found != wanted {
        return Err(Fault::WrongSize { found, wanted });
    }
    Ok(())
}

fn is_for_a_game_not_built_in(name: &str) -> bool {
    name.split_once('/')
        .is_some_and(|(game, _)| !ASSETS.contains(game))
}
