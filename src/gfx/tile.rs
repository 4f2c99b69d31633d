//! Small PNG pictures, built into the program.

use std::ops::Range;
use std::sync::OnceLock;

use super::image::Image;
use super::{Color, Frame, Point, palette, parts, rect};

/// The side of a standard tile, in pixels.
pub const TILE: i32 = 20;

const LARGEST_SIDE: u32 = 320;

/// A PNG picture, usually [`TILE`] pixels square. Any PNG colour type works, and a pixel that is less than
/// half opaque is not drawn. It is decoded when first drawn; a broken one shows as a red square, and says
/// why on standard error.
///
/// ```
/// use tiledeck::gfx::{Frame, Point, Size, Tile};
///
/// static FLAG: Tile = Tile::new(include_bytes!("../../assets/mines/flag.png"));
///
/// Frame::new(Size::new(240, 240)).tile(&FLAG, Point::new(40, 60));
/// ```
pub struct Tile {
    png: &'static [u8],
    decoded: OnceLock<Decoded>,
}

struct Decoded {
    width: i32,
    pixels: Vec<Color>,
    /// The opaque stretches of each row, so that drawing is a few copies instead of a test for each pixel.
    runs: Vec<(i32, Range<i32>)>,
}

impl Tile {
    /// A tile from the bytes of a PNG file.
    pub const fn new(png: &'static [u8]) -> Self {
        Self { png, decoded: OnceLock::new() }
    }

    fn decoded(&self) -> &Decoded {
        self.decoded.get_or_init(|| {
            Decoded::from(Image::from_png(self.png, LARGEST_SIDE).unwrap_or_else(|error| {
                eprintln!("warning: a tile cannot be drawn: {error}");
                let side = TILE as u32;
                Image { width: side, height: side, pixels: vec![[255, 0, 0, 255]; (side * side) as usize] }
            }))
        })
    }
}

impl From<Image> for Decoded {
    fn from(image: Image) -> Self {
        let mut runs = Vec::new();
        for (y, row) in (0..image.height as i32).zip(image.pixels.chunks(image.width as usize)) {
            let opaque = |pixel: &[u8; 4]| pixel[3] >= 128;
            let mut x = 0;
            for run in row.chunk_by(|left, right| opaque(left) == opaque(right)) {
                let end = x + run.len() as i32;
                if opaque(&run[0]) {
                    runs.push((y, x..end));
                }
                x = end;
            }
        }
        let color =
            |&[red, green, blue, _]: &[u8; 4]| palette::rgb(u32::from_be_bytes([0, red, green, blue]));
        Self { width: image.width as i32, pixels: image.pixels.iter().map(color).collect(), runs }
    }
}

impl Frame {
    /// Draws a tile with its top left corner at `at`.
    pub fn tile(&mut self, tile: &Tile, at: Point) {
        let tile = tile.decoded();
        self.each_run(tile, at, |target, first| {
            target.copy_from_slice(&tile.pixels[first..][..target.len()])
        });
    }

    /// Draws a tile's shape in one colour.
    pub fn silhouette(&mut self, tile: &Tile, at: Point, color: Color) {
        self.each_run(tile.decoded(), at, |target, _| target.fill(color));
    }

    /// Draws a tile `scale` times its size.
    pub fn tile_scaled(&mut self, tile: &Tile, at: Point, scale: i32) {
        let tile = tile.decoded();
        for (y, run) in &tile.runs {
            for x in run.clone() {
                let color = tile.pixels[(y * tile.width + x) as usize];
                for (down, across) in (0..scale).flat_map(|down| (0..scale).map(move |across| (down, across)))
                {
                    self.set(at + Point::new(x * scale + across, y * scale + down), color);
                }
            }
        }
    }

    /// Calls `paint` with the frame's pixels under each visible run, and the index of the run's first pixel.
    fn each_run(&mut self, tile: &Decoded, at: Point, mut paint: impl FnMut(&mut [Color], usize)) {
        let height = tile.pixels.len() as i32 / tile.width;
        let (left, top, width, height) = parts(self.visible(rect(at.x, at.y, tile.width, height)));
        if width == 0 {
            return;
        }
        for (y, run) in &tile.runs {
            let (start, end) = ((at.x + run.start).max(left), (at.x + run.end).min(left + width));
            if start < end && (top..top + height).contains(&(at.y + y)) {
                let first = y * tile.width + start - at.x;
                paint(&mut self.row_mut(at.y + y)[start as usize..end as usize], first as usize);
            }
        }
    }
}
