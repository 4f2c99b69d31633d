//! Small PNG pictures, built into the program.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::image::Image;
use super::picture::Picture;
use super::{Color, Frame, Point, Rectangle, Size, pack, rect};

/// The side of a standard tile, in pixels.
pub const TILE: i32 = 20;

/// In pixels, each way.
pub const LARGEST_SHEET: u32 = 1024;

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
    /// Which tile of the picture it is, if that is a sheet.
    place_in_sheet: Option<u32>,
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
            place_in_sheet: None,
            decoded: OnceLock::new(),
        }
    }

    /// One tile cut from a sheet of them, up to 1024 pixels a side. They count from 0, in reading order.
    ///
    /// ```
    /// use tiledeck::gfx::Tile;
    ///
    /// const SHEET: &[u8] = include_bytes!("../../assets/quest/starter/tiles.png");
    /// static FIRST: Tile = Tile::from_sheet("golf/grass", SHEET, 0);
    /// static SECOND: Tile = Tile::from_sheet("golf/sand", SHEET, 1);
    /// ```
    pub const fn from_sheet(name: &'static str, png: &'static [u8], place: u32) -> Self {
        Self {
            name: Cow::Borrowed(name),
            png,
            place_in_sheet: Some(place),
            decoded: OnceLock::new(),
        }
    }

    pub(crate) fn icon_of(game: &str, png: &'static [u8]) -> Self {
        Self {
            name: format!("{game}/icon").into(),
            png,
            place_in_sheet: None,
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
        let image = self.image().unwrap_or_else(|error| {
            eprintln!("warning: the tile {} cannot be drawn: {error}", self.name);
            Image::from_fn(TILE as u32, TILE as u32, |_, _| RED)
        });
        Picture::from(&image)
    }

    fn image(&self) -> Result<Image, Box<dyn std::error::Error>> {
        let Some(place) = self.place_in_sheet else {
            return Ok(pack::decode_tile(self.png)?);
        };
        let sheet = Image::from_png(self.png, LARGEST_SHEET)?;
        let area = area_in_sheet(sheet.size(), place).ok_or("its sheet has too few tiles")?;
        Ok(sheet.cropped(area))
    }
}

/// `None` beyond the last whole tile.
pub fn area_in_sheet(sheet: Size, place: u32) -> Option<Rectangle> {
    let (columns, rows) = (sheet.width / TILE as u32, sheet.height / TILE as u32);
    let corner = |tiles: u32| tiles as i32 * TILE;
    (place < columns * rows)
        .then(|| rect(corner(place % columns), corner(place / columns), TILE, TILE))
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

#[test]
fn a_sheet_is_cut_in_reading_order() {
    let sheet = Image::from_fn(65, 40, |x, y| {
        [0, 32 * (x / TILE + 3 * (y / TILE)) as u8, 0, 255]
    });
    let png = sheet.to_png().unwrap().leak();
    let middle_of = |place| {
        let mut frame = Frame::new(Size::new(21, 21));
        frame.tile(&Tile::from_sheet("test/sheet", png, place), Point::zero());
        assert_eq!(frame.pixel(Point::new(20, 20)), Some(super::palette::BLACK));
        frame.pixel(Point::new(10, 10)).unwrap()
    };
    let expected = [0x000000, 0x002000, 0x004000, 0x006000, 0xff0000].map(super::palette::rgb);
    assert_eq!([0, 1, 2, 3, 6].map(middle_of), expected);
}
