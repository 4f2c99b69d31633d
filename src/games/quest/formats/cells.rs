//! The cells of a map's tile layers. They are taken out before `tiled` sees the map, as it would keep 16 bytes
//! for each, and cannot limit what it unpacks.

use super::element::Element;
use super::encoding::decode;
use super::fault::Fault;
use crate::files::quote;
use crate::gfx::{Point, Rectangle, rect};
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
                let runs = decoder.layer(element);
                layers.push(runs.map_err(|cause| in_layer(element, cause))?);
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
    let squares = squares_of_chunks(map)?;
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

/// The squares that hold the first and last cell of each chunk.
fn squares_of_chunks(map: &mut Element) -> Result<Vec<Point>, Fault> {
    let square_of = |cell: Point| Point::new(cell.x.div_euclid(CHUNK), cell.y.div_euclid(CHUNK));
    let mut squares = Vec::new();
    map.walk(&mut |element| {
        if element.name == "chunk" {
            let area = area_of(element)?;
            if let Some(last) = area.bottom_right() {
                squares.extend([square_of(area.top_left), square_of(last)]);
            }
        }
        Ok(())
    })?;
    Ok(squares)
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
        let width = area.size.width as usize;
        let count = width * area.size.height as usize;
        self.cells_read += count;
        if self.cells_read > MOST_CELLS {
            return Err(Fault::TooManyCells(MOST_CELLS));
        }
        let tiles = decode(data, text, count)?;
        let corner = area.top_left - self.extent.top_left;
        let rows_of_map = 0..self.extent.size.height as i32;
        for (y, row) in (corner.y..).zip(tiles.chunks(width.max(1))) {
            if rows_of_map.contains(&y) {
                self.add_row(row, Point::new(corner.x, y), runs);
            }
        }
        Ok(())
    }

    /// Empty cells are left out, and so is whatever lies beside the map.
    fn add_row(&self, row: &[u32], first: Point, runs: &mut Vec<Run>) {
        let map_width = self.extent.size.width as i32;
        let mut x = first.x;
        for same in row.chunk_by(|one, next| one == next) {
            let tile = same[0];
            let start = x.max(0);
            x += same.len() as i32;
            let length = x.min(map_width) - start;
            if tile != 0 && length > 0 {
                runs.push(Run {
                    x: start as u16,
                    y: first.y as u16,
                    length: length as u16,
                    tile,
                });
            }
        }
    }
}
