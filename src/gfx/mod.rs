//! Drawing: the [`Frame`], its [`palette`], [`Tile`]s, text and shared [`widgets`].
//!
//! A game draws its whole screen every time. The console works out what changed.
//!
//! ```
//! use tiledeck::gfx::{Frame, Point, Size, Style, palette, rect, widgets};
//!
//! let mut frame = Frame::new(Size::new(240, 240));
//! frame.fill(frame.area(), palette::NIGHT);
//! frame.fill(rect(20, 40, 20, 20), palette::GOLD);
//! frame.text(format_args!("Score {}", 12), Point::new(20, 80), Style::body(palette::WHITE));
//! widgets::hint_bar(&mut frame, "Jump", "Duck");
//! assert_eq!(frame.pixel(Point::new(25, 45)), Some(palette::GOLD));
//! ```

pub(crate) mod damage;
#[cfg(feature = "link")]
pub(crate) mod delta;
pub(crate) mod font;
mod frame;
pub(crate) mod image;
pub(crate) mod names;
pub(crate) mod pack;
pub mod palette;
pub(crate) mod picture;
pub(crate) mod sketch;
mod text;
mod tile;
pub(crate) mod transcript;
pub mod widgets;

pub use embedded_graphics::geometry::{Point, Size};
pub use embedded_graphics::primitives::Rectangle;
pub use font::Font;
pub use frame::Frame;
pub(crate) use text::wrap;
pub use text::{Label, Style};
pub(crate) use tile::tile;
#[cfg(feature = "lua")]
pub(crate) use tile::{LARGEST_SHEET, area_in_sheet};
pub use tile::{TILE, Tile};

/// A colour as the panel takes it: 5 bits of red, 6 of green and 5 of blue.
pub type Color = embedded_graphics::pixelcolor::Rgb565;

/// A rectangle from its top left corner and size. A negative size counts as 0.
pub const fn rect(x: i32, y: i32, width: i32, height: i32) -> Rectangle {
    const fn length(pixels: i32) -> u32 {
        if pixels < 0 { 0 } else { pixels as u32 }
    }
    Rectangle::new(Point::new(x, y), Size::new(length(width), length(height)))
}

/// A rectangle's `(x, y, width, height)`, all signed, as layout arithmetic wants them.
pub const fn parts(area: Rectangle) -> (i32, i32, i32, i32) {
    (
        area.top_left.x,
        area.top_left.y,
        area.size.width as i32,
        area.size.height as i32,
    )
}
