//! Pictures in full colour, and their files.

mod decode;
mod png_file;
mod shrink;

use embedded_graphics::pixelcolor::RgbColor;

pub use self::decode::Format;
use super::{Color, Point, Rectangle, Size, parts};

pub const OPAQUE: u8 = 255;

/// A picture in full colour: red, green, blue and opacity, row by row.
#[derive(Clone)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 4]>,
}

#[derive(Debug, thiserror::Error)]
pub enum ImageError {
    #[error("it is not a readable PNG ({0})")]
    Unreadable(#[from] png::DecodingError),
    #[error("it is not a readable JPEG ({0})")]
    UnreadableJpeg(#[from] zune_jpeg::errors::DecodeErrors),
    #[error("it is not a readable BMP ({0})")]
    UnreadableBmp(#[from] ::image::ImageError),
    #[error("it is not a PNG, a JPEG or a BMP")]
    UnknownFormat,
    #[error("it is {width}×{height}, and the limit is {limit} pixels a side")]
    TooLarge { width: u32, height: u32, limit: u32 },
}

impl Image {
    pub fn from_fn(width: u32, height: u32, pixel: impl Fn(i32, i32) -> [u8; 4]) -> Self {
        let places = (0..height as i32).flat_map(|y| (0..width as i32).map(move |x| (x, y)));
        Self {
            width,
            height,
            pixels: places.map(|(x, y)| pixel(x, y)).collect(),
        }
    }

    pub fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The part of an area that is in the image.
    fn clip(&self, area: Rectangle) -> Rectangle {
        area.intersection(&Rectangle::new(Point::zero(), self.size()))
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        // A negative number becomes a huge one.
        let is_inside = (x as u32) < self.width && (y as u32) < self.height;
        is_inside.then(|| y as usize * self.width as usize + x as usize)
    }

    /// Outside the image everything is clear.
    pub fn get(&self, x: i32, y: i32) -> [u8; 4] {
        self.index(x, y).map_or([0; 4], |index| self.pixels[index])
    }

    pub fn clear(size: Size) -> Self {
        Self {
            width: size.width,
            height: size.height,
            pixels: vec![[0; 4]; (size.width * size.height) as usize],
        }
    }

    pub fn fill(&mut self, area: Rectangle, color: Color) {
        let [red, green, blue] = to_rgb(color);
        let (left, top, width, height) = parts(self.clip(area));
        for y in top..top + height {
            let start = (y * self.width as i32 + left) as usize;
            self.pixels[start..][..width as usize].fill([red, green, blue, OPAQUE]);
        }
    }

    pub fn cropped(&self, area: Rectangle) -> Self {
        Self::from_fn(area.size.width, area.size.height, |x, y| {
            self.get(area.top_left.x + x, area.top_left.y + y)
        })
    }

    /// Lays another image over this one.
    pub fn overlay(&mut self, other: &Self, at: Point) {
        let covered = self.clip(Rectangle::new(at, other.size()));
        let (left, top, width, height) = parts(covered);
        for y in top..top + height {
            let to = self.index(left, y);
            let from = other.index(left - at.x, y - at.y);
            let Some((to, from)) = to.zip(from) else {
                continue;
            };
            let row = &mut self.pixels[to..][..width as usize];
            for (under, &above) in row.iter_mut().zip(&other.pixels[from..]) {
                *under = over(*under, above);
            }
        }
    }
}

/// One pixel laid over another.
pub fn over(under: [u8; 4], above: [u8; 4]) -> [u8; 4] {
    match above {
        [.., 0] => under,
        [.., OPAQUE] => above,
        _ => mix(under, above),
    }
}

fn mix(under: [u8; 4], above: [u8; 4]) -> [u8; 4] {
    let [.., opacity_under] = under.map(u32::from);
    let [.., opacity_above] = above.map(u32::from);
    let full = u32::from(OPAQUE);
    let weight_above = opacity_above * full;
    let weight_under = opacity_under * (full - opacity_above);
    let weight = weight_above + weight_under;
    let mixed = |channel: usize| {
        let sum =
            u32::from(above[channel]) * weight_above + u32::from(under[channel]) * weight_under;
        rounded_ratio(sum, weight)
    };
    [mixed(0), mixed(1), mixed(2), rounded_ratio(weight, full)]
}

fn rounded_ratio(dividend: u32, divisor: u32) -> u8 {
    ((dividend + divisor / 2) / divisor) as u8
}

/// Widens a panel colour to 8 bits a channel by repeating its top bits, so that white stays white.
pub fn to_rgb(color: Color) -> [u8; 3] {
    [
        color.r() << 3 | color.r() >> 2,
        color.g() << 2 | color.g() >> 4,
        color.b() << 3 | color.b() >> 2,
    ]
}
