//! Small PNG pictures, built into the program.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::image::Image;
use super::picture::Picture;
use super::{Color, Frame, Point, pack};

/// The side of a standard tile, in pixels.
pub const TILE: i32 = 20;

const RED: [u8; 4] = [255, 0, 0, 255];

/// A PNG picture of any colour type, usually [`TILE`] pixels square. It is decoded when first drawn; a broken
/// one shows as a red square, and says why on standard error.
///
/// Its name is `GAME/TILE`. A player's `tiles/GAME/TILE.png` in the data folder takes its place.
///
/// ```
/// use tiledeck::gfx::{Frame, Point, Size, Tile};
///
/// static FLAG: Tile = Tile::new("golf/flag", include_bytes!("../../assets/mines/flag.png"));
///
/// Frame::new(Size::new(240, 240)).tile(&FLAG, Point::new(40, 60));
/// ```
pub struct Tile {
    name: Cow<'static, str>,
    png: &'static [u8],
    decoded: OnceLock<Picture>,
}

/// The built-in tile whose name is these parts joined.
macro_rules! tile {
    ($($part:literal),+) => {
        $crate::gfx::Tile::new(concat!($($part),+), include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($part),+, ".png")))
    };
}
pub(crate) use tile;

impl Tile {
    /// A tile from its name and the bytes of a PNG file.
    pub const fn new(name: &'static str, png: &'static [u8]) -> Self {
        Self {
            name: Cow::Borrowed(name),
            png,
            decoded: OnceLock::new(),
        }
    }

    pub(crate) fn icon_of(game: &str, png: &'static [u8]) -> Self {
        Self {
            name: format!("{game}/icon").into(),
            png,
            decoded: OnceLock::new(),
        }
    }

    /// Lends the player's repainting if there is one of the right size, and otherwise the tile's own picture.
    fn draw(&self, draw: impl FnOnce(&Picture)) {
        let own = self.decoded.get_or_init(|| self.decode());
        match pack::repainted(&self.name) {
            Some(repainted) if repainted.picture.size() == own.size() => draw(&repainted.picture),
            _ => draw(own),
        }
    }

    fn decode(&self) -> Picture {
        let image = pack::decode_tile(self.png).unwrap_or_else(|error| {
            eprintln!("warning: the tile {} cannot be drawn: {error}", self.name);
            Image::from_fn(TILE as u32, TILE as u32, |_, _| RED)
        });
        Picture::from(&image)
    }
}

impl Frame {
    /// Draws a tile with its top left corner at `at`.
    pub fn tile(&mut self, tile: &Tile, at: Point) {
        tile.draw(|picture| self.picture(picture, at));
    }

    /// Draws a tile's shape in one colour.
    pub fn silhouette(&mut self, tile: &Tile, at: Point, color: Color) {
        tile.draw(|picture| self.each_run(picture, at, |target, _, _| target.fill(color)));
    }

    /// Draws a tile `scale` times its size.
    pub fn tile_scaled(&mut self, tile: &Tile, at: Point, scale: i32) {
        tile.draw(|picture| self.picture_scaled(picture, at, scale));
    }
}
