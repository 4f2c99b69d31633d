//! Feeds the `tiled` crate. On the way it translates JSON, enforces the size limits before anything large is
//! allocated, and fills in what Tiled itself does not insist on.

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use base64::Engine;

use super::element::Element;
use super::source::{Source, Stamp};
use super::{Problem, json};
use crate::files;
use crate::files::{archive::tidy, has_extension};
use crate::gfx::image::Image;

/// In cells.
pub const LARGEST_MAP_SIDE: i64 = 1024;
const LARGEST_TILE_SIDE: i64 = 512;
const MOST_TILES: i64 = 65_536;
/// Over all the layers of a map.
const MOST_CELLS: i64 = 4 << 20;
/// In pixels.
const LARGEST_IMAGE_SIDE: u32 = 4096;
const MOST_PIXELS: usize = 32 << 20;

pub struct Reader<'a> {
    pub source: &'a Source,
    pub stamp: &'a mut Stamp,
    /// Images that cannot be used. Loading goes on without them, so that all are named at once.
    pub bad_images: Vec<Problem>,
    images: HashMap<PathBuf, Option<Rc<Image>>>,
    pixels: usize,
}

impl tiled::ResourceReader for &mut Reader<'_> {
    type Resource = Cursor<String>;
    type Error = Problem;

    fn read_from(&mut self, path: &Path) -> Result<Self::Resource, Problem> {
        let path = &tidy(path);
        let mut read = || {
            let text =
                files::decode(&self.bytes(path)?).map_err(|line| format!("line {line} is not text"))?;
            let is_json =
                text.trim_start().starts_with('{') || has_extension(path, &["tmj", "tsj", "tj", "json"]);
            let mut root = if is_json { json::translate(&text) } else { Element::from_xml(&text) }?;
            self.mend(&mut root, path, &mut 0)?;
            Ok::<_, String>(Cursor::new(root.to_string()))
        };
        read().map_err(|detail| Problem::new(path, detail))
    }
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source, stamp: &'a mut Stamp) -> Self {
        Self { source, stamp, bad_images: Vec::new(), images: HashMap::new(), pixels: 0 }
    }

    pub fn bytes(&mut self, path: &Path) -> Result<Vec<u8>, String> {
        if let Source::Disk(_) = self.source {
            self.stamp.note(path);
        }
        self.source.read(path)
    }

    /// `user` is the file to blame.
    pub fn image(&mut self, path: &Path, user: &Path) -> Option<Rc<Image>> {
        let path = tidy(path);
        if !self.images.contains_key(&path) {
            let image = self.bytes(&path).and_then(|bytes| {
                Image::from_png(&bytes, LARGEST_IMAGE_SIDE).map_err(|error| error.to_string())
            });
            let image = image.and_then(|image| self.afford(image.pixels.len()).map(|()| Rc::new(image)));
            let name = path.file_name().unwrap_or_default().display();
            let image = image.map_err(|cause| {
                self.bad_images.push(Problem::new(user, format!("the image {name} cannot be used: {cause}")))
            });
            self.images.insert(path.clone(), image.ok());
        }
        self.images[&path].clone()
    }

    pub fn afford(&mut self, pixels: usize) -> Result<(), String> {
        self.pixels = self.pixels.saturating_add(pixels);
        if self.pixels > MOST_PIXELS {
            Err(format!("the world's pictures have more than {MOST_PIXELS} pixels"))
        } else {
            Ok(())
        }
    }

    fn mend(&mut self, element: &mut Element, file: &Path, cells: &mut i64) -> Result<(), String> {
        element
            .children
            .retain(|child| !matches!(child.name.as_str(), "wangsets" | "terraintypes" | "editorsettings"));
        match element.name.as_str() {
            "map" => {
                if let Some(kind) = element.get("orientation").filter(|kind| *kind != "orthogonal") {
                    return Err(format!(
                        "this map is {}, and Quest plays only orthogonal maps",
                        if kind == "staggered" { "staggered isometric" } else { kind }
                    ));
                }
                limit(element, &["width", "height"], 0..=LARGEST_MAP_SIDE)?;
                limit(element, &["tilewidth", "tileheight"], 1..=LARGEST_TILE_SIDE)?;
            }
            "tileset" => {
                limit(element, &["tilecount", "columns"], 0..=MOST_TILES)?;
                limit(element, &["tilewidth", "tileheight"], 1..=LARGEST_IMAGE_SIDE.into())?;
                limit(element, &["margin", "spacing"], 0..=LARGEST_TILE_SIDE)?;
            }
            "layer" => {
                limit(element, &["width", "height"], 0..=LARGEST_MAP_SIDE)?;
                let (name, size) = (files::quote(element.get("name").unwrap_or("")), area(element));
                let mut data = element.children.iter_mut().filter(|child| child.name == "data");
                data.try_for_each(|data| to_csv(data, size, cells))
                    .map_err(|cause| format!("layer {name}: {cause}"))?;
            }
            "image" => {
                let path = file.with_file_name(element.get("source").unwrap_or_default().replace('\\', "/"));
                if let Some(image) = self.image(&path, file) {
                    element.set("width", image.width);
                    element.set("height", image.height);
                }
                for side in ["width", "height"] {
                    element.set(side, element.number(side).unwrap_or(1).clamp(1, LARGEST_IMAGE_SIDE.into()));
                }
            }
            "property" if !matches!(element.get("type"), Some("class" | "list")) => {
                let value = element.remove("value").unwrap_or(std::mem::take(&mut element.text));
                element.remove("type");
                element.set("value", value);
            }
            _ => {}
        }
        element.children.iter_mut().try_for_each(|child| self.mend(child, file, cells))?;
        if element.name == "tileset" { count_tiles(element) } else { Ok(()) }
    }
}

/// Tiled works these out from the image, whatever the file says.
fn count_tiles(tileset: &mut Element) -> Result<(), String> {
    let Some(image) = tileset.children.iter().find(|child| child.name == "image") else { return Ok(()) };
    let [margin, spacing] = ["margin", "spacing"].map(|name| tileset.number(name).unwrap_or(0));
    let along = |side, tile| {
        ((image.number(side).unwrap_or(0) - margin + spacing)
            / (tileset.number(tile).unwrap_or(1) + spacing).max(1))
        .max(1)
    };
    let (columns, rows) = (along("width", "tilewidth"), along("height", "tileheight"));
    tileset.set("columns", columns);
    tileset.set("tilecount", columns * rows);
    limit(tileset, &["tilecount"], 0..=MOST_TILES)
}

fn limit(element: &Element, names: &[&str], range: std::ops::RangeInclusive<i64>) -> Result<(), String> {
    match names
        .iter()
        .find_map(|name| Some((name, element.number(name).filter(|number| !range.contains(number))?)))
    {
        Some((name, number)) => Err(format!(
            "a {}'s {name} is {number}, and the limit is {} to {}",
            element.name,
            range.start(),
            range.end()
        )),
        None => Ok(()),
    }
}

fn area(element: &Element) -> i64 {
    element.number("width").unwrap_or(0) * element.number("height").unwrap_or(0)
}

/// Decodes a layer of any encoding, unpacking no more than its size allows.
fn to_csv(data: &mut Element, size: i64, total: &mut i64) -> Result<(), String> {
    let (encoding, compression) =
        (data.remove("encoding").unwrap_or_default(), data.remove("compression").unwrap_or_default());
    data.set("encoding", "csv");
    let mut convert = |part: &mut Element, size: i64| {
        *total += size.max(256);
        if *total > MOST_CELLS {
            return Err(format!("the map's layers have more than {MOST_CELLS} cells"));
        }
        let cells: Vec<String> = match encoding.as_str() {
            "base64" => unpack(&part.text, &compression, size as u64 * 4 + 4)?
                .as_chunks()
                .0
                .iter()
                .map(|&bytes| u32::from_le_bytes(bytes).to_string())
                .collect(),
            "csv" => part
                .text
                .split(',')
                .map(str::trim)
                .filter(|cell| !cell.is_empty())
                .map(str::to_owned)
                .collect(),
            _ => part.children.drain(..).map(|tile| tile.get("gid").unwrap_or("0").to_owned()).collect(),
        };
        part.text = cells.join(",");
        if cells.len() as i64 == size {
            Ok(())
        } else {
            Err(format!("it should have {size} cells, and does not"))
        }
    };
    // An empty layer of an infinite map has neither cells nor chunks.
    if data.children.iter().all(|child| child.name == "chunk") && data.text.is_empty() {
        return data.children.iter_mut().try_for_each(|chunk| {
            limit(chunk, &["x", "y"], -MOST_TILES..=MOST_TILES).and(limit(
                chunk,
                &["width", "height"],
                1..=LARGEST_MAP_SIDE,
            ))?;
            convert(chunk, area(chunk))
        });
    }
    convert(data, size)
}

fn unpack(text: &str, compression: &str, most: u64) -> Result<Vec<u8>, String> {
    let packed = base64::engine::general_purpose::STANDARD
        .decode(text.replace(char::is_whitespace, ""))
        .map_err(|cause| format!("its base64 is broken: {cause}"))?;
    let (packed, mut bytes) = (packed.as_slice(), Vec::new());
    let unpacker: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
        // `tiled`'s own zstd needs a C compiler for every target.
        "zstd" => Box::new(
            ruzstd::decoding::StreamingDecoder::new(packed)
                .map_err(|cause| format!("its zstd is broken: {cause}"))?,
        ),
        other => return Err(format!("the compression {} is unknown", files::quote(other))),
    };
    unpacker
        .take(most)
        .read_to_end(&mut bytes)
        .map_err(|cause| format!("its {compression} is broken: {cause}"))?;
    Ok(bytes)
}
