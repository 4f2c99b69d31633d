//! How large the art is drawn.

use serde::{Deserialize, Serialize};

use crate::gfx::{Font, Point, Size};

/// Thousandths of full size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Zoom(pub u16);

impl Zoom {
    pub const FULL: Self = Self(1000);
    /// The smallest at which a title's own art has all its print.
    pub const PLAYING: Self = Self(600);
    pub const MIDDLE: Self = Self(400);

    /// The largest at which all of a picture fits in `view`.
    pub fn to_fit(picture: Size, view: Size) -> Self {
        let full = u32::from(Self::FULL.0);
        let across = full * view.width / picture.width.max(1);
        let down = full * view.height / picture.height.max(1);
        Self(across.min(down).clamp(1, full) as u16)
    }

    pub fn factor(self) -> f32 {
        f32::from(self.0) / f32::from(Self::FULL.0)
    }

    pub fn point(self, at: Point) -> Point {
        Point::new(self.length(at.x), self.length(at.y))
    }

    pub fn size(self, size: Size) -> Size {
        let scaled = self.point(Point::zero() + size);
        Size::new(scaled.x.max(1) as u32, scaled.y.max(1) as u32)
    }

    /// To the nearest pixel.
    fn length(self, length: i32) -> i32 {
        let full = i64::from(Self::FULL.0);
        let thousandths = i64::from(length) * i64::from(self.0);
        (thousandths + full / 2).div_euclid(full) as i32
    }

    pub(super) fn has_print(self) -> bool {
        self >= Self::PLAYING
    }

    /// For values, prices and the letters on tokens.
    pub(super) fn font(self) -> Font {
        if self == Self::FULL {
            Font::Body
        } else {
            Font::Small
        }
    }
}
