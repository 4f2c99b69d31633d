//! A title's map, tiles, market and tokens. Each is drawn afresh at each zoom, so that it is always crisp.

mod gallery;
mod hex;
mod layout;
mod trace;

use serde::{Deserialize, Serialize};

pub use self::gallery::{Sprite, prepare};
pub use self::layout::slot_offset;
pub use self::trace::Trace;
use super::title::{CorpId, HexId, Square, Title, Zone};
use crate::gfx::image::{Image, to_rgb};
use crate::gfx::sketch::Xy;
use crate::gfx::{Color, Font, Frame, Label, Point, Rectangle, Size, Style, palette, rect};

/// At full size, as in BOARD18's usual boxes.
pub const TILE: Size = Size::new(116, 100);
pub const HEX_STEP: Point = Point::new(87, 50);
pub const MAP_START: Point = Point::new(10, 0);
pub const TOKEN: Size = Size::new(36, 36);
pub const SQUARE: Point = Point::new(60, 60);
pub const MARKET_START: Point = Point::new(10, 10);
pub const SEA: Color = palette::OCEAN;

/// Thousandths of full size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Zoom(pub u16);

impl Zoom {
    pub const FULL: Self = Self(1000);
    /// The smallest at which the built-in art has all its print.
    pub const PLAYING: Self = Self(600);
    pub const MIDDLE: Self = Self(400);

    /// The largest at which all of a picture fits in `view`.
    pub fn to_fit(picture: Size, view: Size) -> Self {
        let fit = (1000 * view.width / picture.width.max(1))
            .min(1000 * view.height / picture.height.max(1));
        Self(fit.clamp(1, 1000) as u16)
    }

    pub fn factor(self) -> f32 {
        f32::from(self.0) / 1000.0
    }

    pub fn point(self, at: Point) -> Point {
        let scale =
            |length: i32| (i64::from(length) * i64::from(self.0) + 500).div_euclid(1000) as i32;
        Point::new(scale(at.x), scale(at.y))
    }

    pub fn size(self, size: Size) -> Size {
        let scaled = self.point(Point::zero() + size);
        Size::new(scaled.x.max(1) as u32, scaled.y.max(1) as u32)
    }

    fn has_print(self) -> bool {
        self >= Self::PLAYING
    }
}

pub fn livery(title: &Title, corp: CorpId) -> Color {
    palette::rgb(u32::from_str_radix(&title[corp].colour, 16).unwrap_or(0))
}

pub fn map_size(title: &Title) -> Size {
    let far = title
        .hex_ids()
        .map(|hex| hex_corner(title, hex))
        .fold(Point::zero(), Point::component_max);
    Size::new(far.x as u32 + 10, far.y as u32 + 40) + TILE
}

/// The top left corner of a hex's tile on the full-size map.
pub fn hex_corner(title: &Title, hex: HexId) -> Point {
    MAP_START + HEX_STEP.component_mul(title[hex].place.into())
}

pub fn market_size(title: &Title) -> Size {
    let far = MARKET_START * 2 + SQUARE.component_mul(title.market.size().into());
    Size::new(far.x as u32, far.y as u32)
}

/// Where a square is on the market's picture.
pub fn square_area(square: Square, zoom: Zoom) -> Rectangle {
    let corner =
        MARKET_START + SQUARE.component_mul(Point::new(square.column.into(), square.row.into()));
    let (near, far) = (zoom.point(corner), zoom.point(corner + SQUARE));
    rect(near.x, near.y, far.x - near.x, far.y - near.y)
}

/// The whole map at full size, with no tiles.
pub fn map(title: &Title) -> Image {
    let mut image = Image::clear(map_size(title));
    image.fill(Rectangle::new(Point::zero(), map_size(title)), SEA);
    for hex in title.hex_ids() {
        image.overlay(
            &Sprite::Hex(hex).image(title, Zoom::FULL),
            hex_corner(title, hex),
        );
    }
    image.write(&title.id, Point::new(150, 70), Font::Body, palette::WHITE);
    image.write(
        &format!("a game by {}", title.designer),
        Point::new(150, 92),
        Font::Small,
        palette::ICE,
    );
    image
}

/// With its top left corner at `origin`. It is too large to keep as a picture, and quick to draw.
pub fn draw_market(frame: &mut Frame, title: &Title, zoom: Zoom, origin: Point) {
    let font = if zoom == Zoom::FULL {
        Font::Body
    } else {
        Font::Small
    };
    for square in title.market.squares() {
        let Rectangle { top_left, size } = square_area(square, zoom);
        let area = Rectangle::new(origin + top_left, size.saturating_sub(Size::new(1, 1)));
        if !frame.can_show(area) {
            continue;
        }
        frame.fill(
            area,
            match title.market.zone(square) {
                Zone::Plain => palette::CREAM,
                Zone::Par => palette::PINK,
                Zone::Yellow => palette::GOLD,
                Zone::Orange => palette::ORANGE,
            },
        );
        if size.width > 3 * font.width() as u32 + 3 {
            let at = area.top_left + Point::new(size.width as i32 / 2, 1);
            frame.paint_line(
                &Label::of(title.market.price(square)),
                at,
                Style::new(font, palette::BLACK).centered(),
            );
        }
    }
}

/// The whole market at full size.
pub fn market(title: &Title) -> Image {
    let mut frame = Frame::new(market_size(title));
    frame.fill(frame.area(), palette::NIGHT);
    draw_market(&mut frame, title, Zoom::FULL, Point::zero());
    Image::from_fn(frame.width() as u32, frame.height() as u32, |x, y| {
        let [red, green, blue] = to_rgb(frame.pixel(Point::new(x, y)).unwrap_or(palette::NIGHT));
        [red, green, blue, 255]
    })
}

/// The back of a token is pale, with the letters in its colour.
fn token(title: &Title, corp: CorpId, flipped: bool, zoom: Zoom) -> Image {
    let size = zoom.size(TOKEN);
    let (mut image, radius) = (Image::clear(size), size.width as f32 / 2.0);
    let colours = [livery(title, corp), palette::WHITE];
    let [face, ink] = if flipped {
        [colours[1], colours[0]]
    } else {
        colours
    };
    image.disc(
        Xy(radius, radius),
        radius,
        if flipped { ink } else { palette::BLACK },
    );
    image.disc(
        Xy(radius, radius),
        radius - (1.6 * zoom.factor()).max(0.6),
        face,
    );
    if zoom.has_print() {
        let font = if zoom == Zoom::FULL {
            Font::Body
        } else {
            Font::Small
        };
        image.write(&title[corp].id, Xy(radius, radius).rounded(), font, ink);
    }
    image
}
