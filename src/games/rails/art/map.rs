//! The map, with no tiles on it.

use super::sprite::Sprite;
use super::{HEX_STEP, MAP_START, TILE, Zoom};
use crate::games::rails::title::{HexId, Title};
use crate::gfx::image::Image;
use crate::gfx::{Color, Font, Frame, Point, Rectangle, Size, palette};

const SEA: Color = palette::OCEAN;
/// To the right of the hexes, and below them.
const MARGIN: Size = Size::new(10, 40);
const TITLE_CENTER: Point = Point::new(150, 70);
const CREDIT_CENTER: Point = Point::new(150, 92);

pub fn map_size(title: &Title) -> Size {
    let corners = title.hex_ids().map(|hex| hex_corner(title, hex));
    let farthest = corners.fold(Point::zero(), Point::component_max);
    Size::new(farthest.x as u32, farthest.y as u32) + TILE + MARGIN
}

/// The top left corner of a hex's tile on the full-size map.
pub fn hex_corner(title: &Title, hex: HexId) -> Point {
    MAP_START + HEX_STEP.component_mul(title[hex].place.into())
}

/// With its top left corner at `origin`.
pub fn draw_map(frame: &mut Frame, title: &'static Title, zoom: Zoom, origin: Point) {
    frame.fill(frame.area(), SEA);
    for hex in title.hex_ids() {
        let corner = origin + zoom.point(hex_corner(title, hex));
        if frame.can_show(Rectangle::new(corner, zoom.size(TILE))) {
            frame.picture(&Sprite::Hex(hex).picture(title, zoom), corner);
        }
    }
}

/// The whole map at full size.
pub fn map(title: &Title) -> Image {
    let size = map_size(title);
    let mut image = Image::clear(size);
    image.fill(Rectangle::new(Point::zero(), size), SEA);
    for hex in title.hex_ids() {
        let printed = Sprite::Hex(hex).image(title, Zoom::FULL);
        image.overlay(&printed, hex_corner(title, hex));
    }
    let credit = format!("a game by {}", title.designer);
    image.write(&title.id, TITLE_CENTER, Font::Body, palette::WHITE);
    image.write(&credit, CREDIT_CENTER, Font::Small, palette::ICE);
    image
}
