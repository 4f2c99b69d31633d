//! The pictures of the student, the dog and their things: built in, or else beside a world's first map.

use std::path::Path;

use super::images::{Images, Sheet};
use super::source::Source;
use crate::gfx::{Point, Size, pack};

/// How the names of the built-in ones begin.
const PREFIXES: [&str; 4] = [HERO, "dog_", "ball", "mess"];
const HERO: &str = "student_";
const HERO_AT_REST: &str = "student_down_0";
/// It begins like a sprite, and is furniture.
const RUG_PREFIX: &str = "dog_rug";
/// In cells. A picture that keeps its own size is shrunk to this.
const LONGEST_SIDE: u32 = 4;

/// Each one's name and path.
pub fn built_in() -> impl Iterator<Item = (&'static str, &'static Path)> {
    pack::built_in("quest").filter_map(|(path, _)| {
        let name = path.file_stem()?.to_str()?;
        let has_prefix = PREFIXES.iter().any(|prefix| name.starts_with(prefix));
        (has_prefix && !name.starts_with(RUG_PREFIX)).then_some((name, path))
    })
}

/// The world's own picture for a sprite, if it has one. A hero who lacks a pose stands still in its place.
pub fn own(
    name: &str,
    first_map: &Path,
    source: &mut Source,
    images: &mut Images,
) -> Option<Sheet> {
    let mut names = vec![name.to_owned()];
    if let Some((way, _)) = name.rsplit_once('_').filter(|_| name.starts_with(HERO)) {
        names.extend([format!("{way}_0"), HERO_AT_REST.to_owned()]);
    }
    let mut paths = names
        .iter()
        .map(|name| first_map.with_file_name(format!("{name}.png")));
    let path = paths.find(|path| source.has(path))?;
    images.add(source, &path, &path)
}

/// A square picture, or one of the cell's shape, fills a cell unless it `keeps_size`. Any other keeps its size.
pub fn size_of(picture: Size, cell: Point, keeps_size: bool) -> Size {
    let cell = Size::new(cell.x as u32, cell.y as u32);
    let Size { width, height } = picture;
    let is_like_a_cell = width == height || width * cell.height == height * cell.width;
    if is_like_a_cell && !keeps_size {
        return cell;
    }
    let room = cell * LONGEST_SIDE;
    let shrinkage = width.div_ceil(room.width).max(height.div_ceil(room.height));
    (picture / shrinkage.max(1)).component_max(Size::new(1, 1))
}
