//! Drawing one map to a PNG file, a strip at a time.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Problem;
use super::budget::Budget;
use super::fault::Fault;
use super::images::{Images, area};
use super::layout::{Layers, Layout};
use super::load::files_of;
use super::map::Map;
use super::pieces::Pieces;
use super::reader::read_map;
use super::scene::{AsInTiled, Scene, around};
use super::source::Source;
use crate::files::{self, has_extension};
use crate::gfx::image::Image;
use crate::gfx::{Point, Rectangle, Size, parts, rect};

const MOST_PIXELS: u64 = 128 << 20;
const WIDEST: u32 = 1 << 20;
const PIXELS_A_STRIP: i32 = 1 << 20;
/// Past this, the best compression would take many seconds.
const MOST_PIXELS_PACKED_WELL: u64 = 16 << 20;
const MOST_NEIGHBOURS: usize = 5000;
const TILED_EXTENSIONS: [&str; 8] = [
    "tmx",
    "tmj",
    "tsx",
    "tsj",
    "tx",
    "tj",
    "tiled-project",
    "world",
];

/// A map that is ready to be drawn in full colour.
pub struct Drawing {
    scene: Scene,
    pictures: Vec<Image>,
    canvas: Rectangle,
}

impl Drawing {
    pub fn of(file: &Path, layers: Layers) -> Result<Self, Problem> {
        let mut source = Source::open(file).map_err(|unopened| unopened.problem)?;
        let mut images = Images::default();
        let map = read_map(file, &mut source, &mut images)?;
        let drawing = Self::prepare(map, layers, &mut source, &mut images);
        match images.problems.into_iter().next() {
            Some(bad_image) => Err(bad_image),
            None => drawing.map_err(|fault| Problem::new(file, fault)),
        }
    }

    fn prepare(
        map: Map,
        layers: Layers,
        source: &mut Source,
        images: &mut Images,
    ) -> Result<Self, Fault> {
        let mut pieces = Pieces::default();
        let scene = Layout::new(&map, images, &mut pieces, &mut Budget::default()).scene(layers)?;
        let canvas = canvas(&map, scene.size, layers);
        drop(map);
        let Size { width, height } = canvas.size;
        if area(canvas.size) > MOST_PIXELS || width > WIDEST {
            return Err(Fault::DrawingTooLarge {
                width,
                height,
                most: MOST_PIXELS,
            });
        }
        Ok(Self {
            scene,
            pictures: pieces.cut_in_full_colour(source, images)?,
            canvas,
        })
    }

    pub fn write_png(&self, file: impl Write) -> io::Result<()> {
        let (left, top, width, height) = parts(self.canvas);
        let mut encoder = png::Encoder::new(file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgba);
        if area(self.canvas.size) > MOST_PIXELS_PACKED_WELL {
            encoder.set_deflate_compression(png::DeflateCompression::Level(2));
            encoder.set_filter(png::Filter::NoFilter);
        }
        let mut writer = encoder.write_header()?;
        let mut rows = writer.stream_writer()?;
        let strip_height = (PIXELS_A_STRIP / width).max(1);
        for y in (top..top + height).step_by(strip_height as usize) {
            let strip = self.part(rect(left, y, width, strip_height.min(top + height - y)));
            rows.write_all(strip.pixels.as_flattened())?;
        }
        rows.finish()?;
        Ok(writer.finish()?)
    }

    fn part(&self, view: Rectangle) -> Image {
        let mut part = Image::clear(view.size);
        self.scene.draw(view, &AsInTiled, |picture, at| {
            part.overlay(&self.pictures[picture], at - view.top_left)
        });
        part
    }
}

/// As in Tiled's own pictures, it grows to hold the layers that are moved.
fn canvas(map: &Map, size: Size, layers: Layers) -> Rectangle {
    let mut leaves = map.leaves();
    leaves.retain(|leaf| layers == Layers::All || leaf.layer.as_tile_layer().is_some());
    let moved = leaves.iter().map(|leaf| Rectangle::new(leaf.shift(), size));
    moved.fold(Rectangle::new(Point::zero(), size), around)
}

/// The files of the world that a map is in: all that it leads to, and all that the maps beside it use.
pub fn files_in_use(map: &Path) -> Vec<PathBuf> {
    let folder = files::folder_of(map);
    let mut paths = files::walk(folder, 1, MOST_NEIGHBOURS);
    // These are somebody's work even if no map uses them yet.
    paths.retain(|path| has_extension(path, &TILED_EXTENSIONS));
    paths.extend(files_of(map));
    paths.extend(files_of(folder));
    paths
}
