//! The cells of a map's tile layers. They are taken out before `tiled` sees the map, as it would keep 16 bytes
//! for each, and cannot limit what it unpacks.

use std::fmt::Display;
use std::io::Read;

use base64::Engine;

use super::element::Element;
use super::fault::Fault;
use crate::files::quote;
use crate::gfx::{Point, Rectangle, parts, rect};
use crate::grid::Grid;

/// In cells.
pub const LARGEST_MAP_SIDE: i64 = 1024;
/// Over all the layers of a map.
const MOST_CELLS: usize = 4 << 20;
const FARTHEST_CHUNK: i64 = 65_536;
/// An infinite map grows by squares of this many cells a side.
const CHUNK: i32 = 16;

/// Cells side by side that hold the same tile.
#[derive(Clone, Copy)]
pub struct Run {
    pub x: u16,
    pub y: u16,
    pub length: u16,
    pub tile: u32,
}

pub struct Cells {
    /// The map's own coordinates of the grid's top left cell.
    pub first: Point,
    pub grid: Grid,
    /// Each tile layer's runs in reading order, by the layer's id. Their tiles are Tiled's global ids.
    pub layers: Vec<Vec<Run>>,
    /// The global id at which each of the map's tilesets begins.
    pub first_ids: Vec<u32>,
}

impl Cells {
    /// Empties the map's tile layers, and gives each its index for an id.
    pub fn take_from(map: &mut Element) -> Result<Self, Fault> {
        let extent = extent(map)?;
        let first_id = |tileset: &Element| tileset.number("firstgid").unwrap_or(1) as u32;
        let first_ids = map.children_named("tileset").map(first_id).collect();
        let is_infinite = map.get("infinite") == Some("1");
        let mut decoder = Decoder {
            extent,
            is_infinite,
            cells_read: 0,
        };
        let mut layers = Vec::new();
        map.walk(&mut |element| {
            if element.name == "layer" {
                element.set("id", layers.len());
                layers.push(
                    decoder
                        .layer(element)
                        .map_err(|cause| in_layer(element, cause))?,
                );
                element.children.retain(|child| child.name != "data");
            }
            Ok(())
        })?;
        let grid = Grid::new(extent.size.width as u16, extent.size.height as u16);
        Ok(Self {
            first: extent.top_left,
            grid,
            layers,
            first_ids,
        })
    }
}

fn in_layer(layer: &Element, cause: Fault) -> Fault {
    Fault::InLayer {
        name: quote(layer.get("name").unwrap_or("")),
        cause: Box::new(cause),
    }
}

/// The cells of the map, a layer or a chunk.
fn area_of(element: &Element) -> Result<Rectangle, Fault> {
    element.limit(&["x", "y"], -FARTHEST_CHUNK..=FARTHEST_CHUNK)?;
    element.limit(&["width", "height"], 0..=LARGEST_MAP_SIDE)?;
    let number = |name| element.number(name).unwrap_or(0) as i32;
    Ok(rect(
        number("x"),
        number("y"),
        number("width"),
        number("height"),
    ))
}

/// An infinite map reaches as far as its chunks do.
fn extent(map: &mut Element) -> Result<Rectangle, Fault> {
    let mut squares = Vec::new();
    map.walk(&mut |element| {
        if element.name == "chunk" {
            let area = area_of(element)?;
            let corners = area
                .bottom_right()
                .into_iter()
                .flat_map(|last| [area.top_left, last]);
            squares.extend(
                corners.map(|cell| Point::new(cell.x.div_euclid(CHUNK), cell.y.div_euclid(CHUNK))),
            );
        }
        Ok(())
    })?;
    let first = squares.iter().copied().reduce(Point::component_min);
    let last = squares.iter().copied().reduce(Point::component_max);
    let Some((first, last)) = first.zip(last) else {
        return area_of(map);
    };
    let size = Rectangle::with_corners(first, last).size * CHUNK as u32;
    if i64::from(size.width.max(size.height)) > LARGEST_MAP_SIDE {
        return Err(Fault::MapTooLarge {
            width: size.width,
            height: size.height,
            most: LARGEST_MAP_SIDE,
        });
    }
    Ok(Rectangle::new(first * CHUNK, size))
}

struct Decoder {
    extent: Rectangle,
    is_infinite: bool,
    cells_read: usize,
}

impl Decoder {
    fn layer(&mut self, layer: &Element) -> Result<Vec<Run>, Fault> {
        let mut runs = Vec::new();
        let Some(data) = layer.children_named("data").last() else {
            return Ok(runs);
        };
        for chunk in data.children_named("chunk") {
            self.add_runs(data, &chunk.text, area_of(chunk)?, &mut runs)?;
        }
        // An empty layer of an infinite map has neither cells nor chunks.
        if data.children.is_empty() && !(self.is_infinite && data.text.is_empty()) {
            self.add_runs(data, &data.text, area_of(layer)?, &mut runs)?;
        }
        runs.sort_unstable_by_key(|run| (run.y, run.x));
        runs.shrink_to_fit();
        Ok(runs)
    }

    fn add_runs(
        &mut self,
        data: &Element,
        text: &str,
        area: Rectangle,
        runs: &mut Vec<Run>,
    ) -> Result<(), Fault> {
        let (left, top, width, height) = parts(Rectangle::new(
            area.top_left - self.extent.top_left,
            area.size,
        ));
        let count = (width * height) as usize;
        self.cells_read += count;
        if self.cells_read > MOST_CELLS {
            return Err(Fault::TooManyCells(MOST_CELLS));
        }
        let tiles = decode(data, text, count)?;
        let (_, _, map_width, map_height) = parts(self.extent);
        let rows = (top..).zip(tiles.chunks(width.max(1) as usize));
        for (y, row) in rows.filter(|(y, _)| (0..map_height).contains(y)) {
            let mut x = left;
            for same in row.chunk_by(|one, next| one == next) {
                let start = x.max(0);
                x += same.len() as i32;
                let length = x.min(map_width) - start;
                if same[0] != 0 && length > 0 {
                    runs.push(Run {
                        x: start as u16,
                        y: y as u16,
                        length: length as u16,
                        tile: same[0],
                    });
                }
            }
        }
        Ok(())
    }
}

/// Reads exactly `count` cells of any encoding. One more is enough to show that there are too many.
fn decode(data: &Element, text: &str, count: usize) -> Result<Vec<u32>, Fault> {
    let tiles: Vec<u32> = if data.get("encoding") == Some("base64") {
        let bytes = unpack(
            text,
            data.get("compression").unwrap_or(""),
            (count + 1) * size_of::<u32>(),
        )?;
        bytes
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| u32::from_le_bytes(bytes))
            .collect()
    } else {
        let cells = text
            .split(',')
            .map(str::trim)
            .filter(|cell| !cell.is_empty());
        cells
            .take(count + 1)
            .map(tile_number)
            .collect::<Result<_, _>>()?
    };
    if tiles.len() == count {
        Ok(tiles)
    } else {
        Err(Fault::WrongLength(count))
    }
}

/// Programs other than Tiled also write `"7"` and `7.0`.
fn tile_number(cell: &str) -> Result<u32, Fault> {
    let loosely = || {
        let number: f64 = cell.trim_matches('"').trim().parse().ok()?;
        Some(number as u32).filter(|&whole| f64::from(whole) == number)
    };
    cell.parse()
        .ok()
        .or_else(loosely)
        .ok_or_else(|| Fault::NotATile(quote(cell)))
}

fn unpack(text: &str, compression: &str, most: usize) -> Result<Vec<u8>, Fault> {
    let packed = base64::engine::general_purpose::STANDARD
        .decode(text.replace(char::is_whitespace, ""))
        .map_err(|cause| broken("base64", cause))?;
    let packed = packed.as_slice();
    let unpacker: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::read::GzDecoder::new(packed)),
        "zstd" => Box::new(
            ruzstd::decoding::StreamingDecoder::new(packed)
                .map_err(|cause| broken("zstd", cause))?,
        ),
        other => return Err(Fault::UnknownCompression(quote(other))),
    };
    let mut bytes = Vec::new();
    unpacker
        .take(most as u64)
        .read_to_end(&mut bytes)
        .map_err(|cause| broken(compression, cause))?;
    Ok(bytes)
}

fn broken(encoding: &str, cause: impl Display) -> Fault {
    Fault::Broken {
        encoding: encoding.to_owned(),
        cause: cause.to_string(),
    }
}
