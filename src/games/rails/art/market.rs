//! The stock market, with no markers on it.

use super::{MARKET_START, SQUARE, Zoom};
use crate::games::rails::title::{Square, Title, Zone};
use crate::gfx::image::{Image, to_rgb};
use crate::gfx::{Color, Frame, Label, Point, Rectangle, Size, Style, palette, rect};

/// Between squares.
const GAP: Size = Size::new(1, 1);
const PRICE_DIGITS: u32 = 3;
/// A price is left out unless its square has more pixels than this to spare.
const PRICE_MARGIN: u32 = 3;

pub fn market_size(title: &Title) -> Size {
    let far = MARKET_START * 2 + SQUARE.component_mul(title.market.size().into());
    Size::new(far.x as u32, far.y as u32)
}

/// Where a square is on the market's picture.
pub fn square_area(square: Square, zoom: Zoom) -> Rectangle {
    let place = Point::new(square.column.into(), square.row.into());
    let corner = MARKET_START + SQUARE.component_mul(place);
    let near = zoom.point(corner);
    let far = zoom.point(corner + SQUARE);
    rect(near.x, near.y, far.x - near.x, far.y - near.y)
}

/// With its top left corner at `origin`. It is too large to keep as a picture, and quick to draw.
pub fn draw_market(frame: &mut Frame, title: &Title, zoom: Zoom, origin: Point) {
    let font = zoom.font();
    let price_width = PRICE_DIGITS * font.width() as u32 + PRICE_MARGIN;
    for square in title.market.squares() {
        let Rectangle { top_left, size } = square_area(square, zoom);
        let area = Rectangle::new(origin + top_left, size.saturating_sub(GAP));
        if !frame.can_show(area) {
            continue;
        }
        frame.fill(area, colour_of(title.market.zone(square)));
        if size.width > price_width {
            let price = Label::of(title.market.price(square));
            let top_middle = area.top_left + Point::new(size.width as i32 / 2, 1);
            let style = Style::new(font, palette::BLACK).centered();
            frame.paint_line(&price, top_middle, style);
        }
    }
}

fn colour_of(zone: Zone) -> Color {
    match zone {
        Zone::Plain => palette::CREAM,
        Zone::Par => palette::PINK,
        Zone::Yellow => palette::GOLD,
        Zone::Orange => palette::ORANGE,
    }
}

/// The whole market at full size.
pub fn market(title: &Title) -> Image {
    let size = market_size(title);
    let mut frame = Frame::new(size);
    frame.fill(frame.area(), palette::NIGHT);
    draw_market(&mut frame, title, Zoom::FULL, Point::zero());
    Image::from_fn(size.width, size.height, |x, y| {
        let colour = frame.pixel(Point::new(x, y)).unwrap_or(palette::NIGHT);
        let [red, green, blue] = to_rgb(colour);
        [red, green, blue, u8::MAX]
    })
}
