//! Repainting the built-in games' tiles.

use std::path::{Path, PathBuf};

use hyper::Method;
use serde_json::json;

use super::refusal::{Outcome, Refusal, done, json};
use crate::console::saves::TILES;
use crate::files::library::{self, FILE_MEGABYTES, trash};
use crate::files::{has_extension, read_bytes};
use crate::gfx::pack;
use crate::platform::link::server::reply;

pub fn answer(data_dir: &Path, method: &Method, path: &[&str], body: &[u8]) -> Outcome {
    let (game, file) = match (method, path) {
        (&Method::GET, []) => return list(data_dir),
        (_, [game, file]) => (game, file),
        _ => return Err(Refusal::not_found()),
    };
    // Only a built-in tile's own path is ever used, never one from the request.
    let wanted = Path::new(game).join(file);
    let (tile, original) = all()
        .find(|&(tile, _)| tile == wanted)
        .ok_or_else(Refusal::not_found)?;
    let repainted = library::without_links(data_dir, &home_of(tile))?;
    match *method {
        Method::GET => {
            let png = read_bytes(&repainted, FILE_MEGABYTES).unwrap_or_else(|_| original.to_vec());
            Ok(reply::content("image/png", png))
        }
        Method::PUT => {
            pack::check(tile, body).map_err(Refusal::because)?;
            library::write_whole(&repainted, body)?;
            done()
        }
        Method::DELETE => {
            trash::put(data_dir, &[home_of(tile)])?;
            done()
        }
        _ => Err(Refusal::not_found()),
    }
}

fn all() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    let files = pack::folders().flat_map(pack::built_in);
    files.filter(|(path, _)| has_extension(path, &["png"]))
}

/// From the data folder.
fn home_of(tile: &Path) -> PathBuf {
    Path::new(TILES).join(tile)
}

fn list(data_dir: &Path) -> Outcome {
    let described = |(tile, _): (&Path, _)| {
        let is_repainted = data_dir.join(home_of(tile)).is_file();
        json!({ "path": tile.to_string_lossy(), "is_repainted": is_repainted })
    };
    json(all().map(described).collect())
}
