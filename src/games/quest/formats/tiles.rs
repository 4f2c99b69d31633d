//! Where a tile's pixels are in its image, and where Tiled puts them on the map.

use std::path::PathBuf;

use tiled::{FillMode, Object, ObjectAlignment, ObjectShape, TileRenderSize, Tileset};

use super::images::LARGEST_IMAGE_SIDE;
use super::map::{Tile, pixel};
use crate::gfx::{Point, Rectangle, rect};

const MOST_FRAMES: usize = 64;
/// An object that is this long, and has more than [`LARGEST_STRETCH`] pixels, keeps its tile's size.
const LONG_SIDE: f32 = 4096.0;
const LARGEST_STRETCH: f32 = (4 << 20) as f32;

/// A rectangle in pixels, which need not be whole.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// A part of an image.
pub struct Art {
    pub file: PathBuf,
    /// The colour that counts as clear.
    pub key: Option<[u8; 3]>,
    pub area: Rectangle,
}

impl Bounds {
    pub fn in_whole_pixels(self) -> Rectangle {
        let side = |length: f32| pixel(length).clamp(1, LARGEST_IMAGE_SIDE as i32);
        rect(
            pixel(self.x),
            pixel(self.y),
            side(self.width),
            side(self.height),
        )
    }

    /// The part of this frame that art of that size fills, moved by the tileset's offset.
    fn filled(self, art: &Art, tileset: &Tileset) -> Self {
        let (art_width, art_height) = art.size();
        let mut across = self.width / art_width;
        let mut down = self.height / art_height;
        if tileset.fill_mode == FillMode::PreserveAspectFit {
            across = across.min(down);
            down = across;
        }
        let width = art_width * across;
        let height = art_height * down;
        let x = self.x + (self.width - width) / 2.0 + tileset.offset_x as f32 * across;
        let y = self.y + (self.height - height) / 2.0 + tileset.offset_y as f32 * down;
        Self {
            x,
            y,
            width,
            height,
        }
    }
}

impl Art {
    pub fn whole(image: &tiled::Image) -> Self {
        Self::part(image, rect(0, 0, image.width, image.height))
    }

    fn part(image: &tiled::Image, area: Rectangle) -> Self {
        let key = image
            .transparent_colour
            .map(|color| [color.red, color.green, color.blue]);
        Self {
            file: image.source.clone(),
            key,
            area,
        }
    }

    /// The tile's own, if the tileset has such a tile.
    pub fn of(tileset: &Tileset, id: u32) -> Option<Self> {
        let Some(tile) = tileset.get_tile(id).filter(|tile| tile.image.is_some()) else {
            let sheet = tileset.image.as_ref()?;
            return Some(Self::part(sheet, area_on_sheet(tileset, id)?));
        };
        let image = tile.image.as_ref()?;
        let part = tile.image_rect.as_ref()?;
        let corner = |along: i32| along.clamp(0, LARGEST_IMAGE_SIDE as i32);
        let area = rect(
            corner(part.x),
            corner(part.y),
            part.width.min(image.width),
            part.height.min(image.height),
        );
        (!area.is_zero_sized()).then(|| Self::part(image, area))
    }

    pub fn exists(tileset: &Tileset, id: u32) -> bool {
        let has_own_image = tileset
            .get_tile(id)
            .is_some_and(|tile| tile.image.is_some());
        has_own_image || area_on_sheet(tileset, id).is_some()
    }

    /// What the tile shows: the first frame of its animation, if it has one.
    pub fn shown_by(tileset: &Tileset, id: u32) -> Option<Self> {
        Self::first_frame(tileset, id).or_else(|| Self::of(tileset, id))
    }

    /// Each with its milliseconds. A tile that is not animated has none.
    pub fn frames(tileset: &Tileset, id: u32) -> Vec<(Self, u32)> {
        let tile = tileset.get_tile(id);
        let frames = tile.iter().flat_map(|tile| tile.animation.iter().flatten());
        let with_art =
            frames.filter_map(|frame| Some((Self::of(tileset, frame.tile_id)?, frame.duration)));
        with_art.take(MOST_FRAMES).collect()
    }

    fn first_frame(tileset: &Tileset, id: u32) -> Option<Self> {
        let tile = tileset.get_tile(id)?;
        let frame = tile.animation.as_ref()?.first()?;
        Self::of(tileset, frame.tile_id)
    }

    fn size(&self) -> (f32, f32) {
        (self.area.size.width as f32, self.area.size.height as f32)
    }
}

fn area_on_sheet(tileset: &Tileset, id: u32) -> Option<Rectangle> {
    let sheet = tileset.image.as_ref()?;
    let Tileset {
        tile_width,
        tile_height,
        margin,
        spacing,
        ..
    } = *tileset;
    let tiles_along = |length: i32, side: u32| {
        let room = (length as u32 + spacing).saturating_sub(margin);
        (room / (side + spacing)).max(1)
    };
    let columns = tiles_along(sheet.width, tile_width);
    let rows = tiles_along(sheet.height, tile_height);
    if id / columns >= rows {
        return None;
    }
    let left = margin + id % columns * (tile_width + spacing);
    let top = margin + id / columns * (tile_height + spacing);
    Some(rect(
        left as i32,
        top as i32,
        tile_width as i32,
        tile_height as i32,
    ))
}

/// Where a tile is drawn, from the top left corner of its cell. It stands on the cell's bottom left corner.
pub fn cell_bounds(tile: Tile, cell: Point) -> Option<Bounds> {
    let (width, height) = match tile.tileset.tile_render_size {
        TileRenderSize::Grid => (cell.x as f32, cell.y as f32),
        TileRenderSize::Tile => Art::of(tile.tileset, tile.id)?.size(),
    };
    let frame = Bounds {
        x: 0.0,
        y: cell.y as f32 - height,
        width,
        height,
    };
    let upright = frame.filled(&Art::shown_by(tile.tileset, tile.id)?, tile.tileset);
    if !tile.flips.transposed {
        return Some(upright);
    }
    // It turns about its middle, and then moves back to the corner.
    let slide = (height - width - upright.height + upright.width) / 2.0;
    Some(Bounds {
        x: upright.x + slide,
        y: upright.y + upright.height - upright.width + slide,
        width: upright.height,
        height: upright.width,
    })
}

/// Where an object's tile is drawn in its layer, if it has one.
pub fn tile_object_bounds(object: Object) -> Option<Bounds> {
    let tile = object.get_tile()?;
    let tileset = tile.get_tileset();
    let own_size = Art::of(tileset, tile.id()).map_or((0.0, 0.0), |art| art.size());
    let (width, height) = if is_overstretched(object) {
        own_size
    } else {
        stated_size(object, own_size)
    };
    let (across, down) = anchor(tileset.object_alignment);
    let frame = Bounds {
        x: object.x - width * across,
        y: object.y - height * down,
        width,
        height,
    };
    Some(Art::shown_by(tileset, tile.id()).map_or(frame, |art| frame.filled(&art, tileset)))
}

pub fn is_overstretched(object: Object) -> bool {
    let (width, height) = stated_size(object, (1.0, 1.0));
    width.max(height) >= LONG_SIDE && width * height > LARGEST_STRETCH
}

/// Older versions left a tile object's size out.
fn stated_size(object: Object, otherwise: (f32, f32)) -> (f32, f32) {
    let ObjectShape::Rect { width, height } = object.shape else {
        return otherwise;
    };
    let (other_width, other_height) = otherwise;
    let side = |stated: f32, other: f32| if stated > 0.0 { stated } else { other };
    (side(width, other_width), side(height, other_height))
}

/// How far across and down its picture a tile object's position is.
fn anchor(alignment: ObjectAlignment) -> (f32, f32) {
    match alignment {
        ObjectAlignment::TopLeft => (0.0, 0.0),
        ObjectAlignment::Top => (0.5, 0.0),
        ObjectAlignment::TopRight => (1.0, 0.0),
        ObjectAlignment::Left => (0.0, 0.5),
        ObjectAlignment::Center => (0.5, 0.5),
        ObjectAlignment::Right => (1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => (0.0, 1.0),
        ObjectAlignment::Bottom => (0.5, 1.0),
        ObjectAlignment::BottomRight => (1.0, 1.0),
    }
}
