//! A title's map, tiles, market and tokens. Each is drawn afresh at each zoom, so that it is always crisp.

mod hex;
mod layout;
mod map;
mod market;
mod sheet;
mod sprite;
mod token;
mod trace;
mod zoom;

pub use self::layout::slot_offset;
pub use self::map::{draw_map, map, map_size};
pub use self::market::{draw_market, market, market_size, square_area};
pub use self::sprite::{Sprite, prepare};
pub use self::token::livery;
pub use self::trace::Trace;
pub use self::zoom::Zoom;
use crate::gfx::{Point, Size};

/// At full size, as in BOARD18's usual boxes.
pub const TILE: Size = Size::new(116, 100);
pub const HEX_STEP: Point = Point::new(87, 50);
pub const MAP_START: Point = Point::new(10, 0);
pub const TOKEN: Size = Size::new(36, 36);
pub const SQUARE: Point = Point::new(60, 60);
pub const MARKET_START: Point = Point::new(10, 10);
