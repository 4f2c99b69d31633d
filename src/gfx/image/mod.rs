//! Pictures in full colour, and their files.

mod decode;

use std::io::Write;

use embedded_graphics::pixelcolor::RgbColor;

pub use self::decode::Format;
use super::{Color, Frame, Point, Rectangle, Size, parts, rect};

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

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((x as u32) < self.width && (y as u32) < self.height)
            .then(|| y as usize * self.width as usize + x as usize)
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
        let (x, y, width, height) =
            parts(area.intersection(&rect(0, 0, self.width as i32, self.height as i32)));
        for y in y..y + height {
            self.pixels[(y * self.width as i32 + x) as usize..][..width as usize]
                .fill([red, green, blue, 255]);
        }
    }

    pub fn cropped(&self, area: Rectangle) -> Self {
        Self::from_fn(area.size.width, area.size.height, |x, y| {
            self.get(area.top_left.x + x, area.top_left.y + y)
        })
    }

    /// Made smaller, with each pixel the average of all that it covers, so that fine print stays legible.
    pub fn shrunk(&self, size: Size) -> Self {
        // For each new pixel along an axis: the first old one that it covers, and the share of each.
        let shares = |old: u32, new: u32| -> Vec<(usize, Vec<f32>)> {
            let covered = |at: u32| {
                let (start, end) = (at * old, (at + 1) * old);
                let share = |from: u32| {
                    (end.min((from + 1) * new) - start.max(from * new)) as f32 / old as f32
                };
                (
                    (start / new) as usize,
                    (start / new..end.div_ceil(new)).map(share).collect(),
                )
            };
            (0..new).map(covered).collect()
        };
        let (columns, mut pixels) = (
            shares(self.width, size.width),
            Vec::with_capacity((size.width * size.height) as usize),
        );
        let mut sums = vec![[0.0_f32; 4]; self.width as usize];
        for (top, parts) in shares(self.height, size.height) {
            sums.fill([0.0; 4]);
            for (row, part) in self.pixels.chunks(self.width as usize).skip(top).zip(parts) {
                for (sum, &[red, green, blue, opacity]) in sums.iter_mut().zip(row) {
                    let weight = part * f32::from(opacity);
                    *sum = [
                        sum[0] + weight * f32::from(red),
                        sum[1] + weight * f32::from(green),
                        sum[2] + weight * f32::from(blue),
                        sum[3] + weight,
                    ];
                }
            }
            pixels.extend(columns.iter().map(|(left, parts)| {
                let add = |total: [f32; 4], (sum, part): (&[f32; 4], &f32)| {
                    std::array::from_fn(|at| total[at] + sum[at] * part)
                };
                let [red, green, blue, opacity] =
                    sums[*left..].iter().zip(parts).fold([0.0; 4], add);
                [red / opacity, green / opacity, blue / opacity, opacity]
                    .map(|value| (value + 0.5) as u8)
            }));
        }
        Self {
            width: size.width,
            height: size.height,
            pixels,
        }
    }

    /// Lays another image over this one.
    pub fn overlay(&mut self, other: &Self, at: Point) {
        let covered = Rectangle::new(at, Size::new(other.width, other.height));
        let (left, top, width, height) =
            parts(covered.intersection(&rect(0, 0, self.width as i32, self.height as i32)));
        for y in top..top + height {
            let (Some(to), Some(from)) = (self.index(left, y), other.index(left - at.x, y - at.y))
            else {
                continue;
            };
            let row = &mut self.pixels[to..][..width as usize];
            for (under, &above) in row.iter_mut().zip(&other.pixels[from..]) {
                *under = over(*under, above);
            }
        }
    }

    /// Reads no more than the header.
    pub fn size_of_png(bytes: &[u8]) -> Result<(u32, u32), ImageError> {
        Format::Png
            .size(bytes)
            .map(|size| (size.width, size.height))
    }

    pub fn to_png(&self) -> std::io::Result<Vec<u8>> {
        encode(
            self.width,
            self.height,
            png::ColorType::Rgba,
            self.pixels.as_flattened(),
        )
    }

    /// The same with no second copy in memory, for a picture that may be large.
    pub fn write_png(&self, file: impl Write) -> std::io::Result<()> {
        let mut encoder = png::Encoder::new(file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        let mut writer = encoder.write_header()?;
        let mut rows = writer.stream_writer()?;
        rows.write_all(self.pixels.as_flattened())?;
        rows.finish()?;
        Ok(writer.finish()?)
    }

    /// Reads a PNG of any colour type and depth, up to `limit` pixels a side.
    pub fn from_png(bytes: &[u8], limit: u32) -> Result<Self, ImageError> {
        let (width, height) = Self::size_of_png(bytes)?;
        if width.max(height) > limit {
            return Err(ImageError::TooLarge {
                width,
                height,
                limit,
            });
        }
        Format::Png.decode(bytes)
    }
}

/// One pixel laid over another.
pub fn over(under: [u8; 4], over: [u8; 4]) -> [u8; 4] {
    match over[3] {
        0 => under,
        255 => over,
        opacity => {
            let (top, bottom) = (
                u32::from(opacity) * 255,
                u32::from(under[3]) * u32::from(255 - opacity),
            );
            let mix = |at: usize| {
                ((u32::from(over[at]) * top + u32::from(under[at]) * bottom + (top + bottom) / 2)
                    / (top + bottom)) as u8
            };
            [mix(0), mix(1), mix(2), ((top + bottom + 127) / 255) as u8]
        }
    }
}

/// Widens a panel colour to 8 bits a channel by repeating its top bits, so that white stays white.
pub fn to_rgb(color: Color) -> [u8; 3] {
    [
        color.r() << 3 | color.r() >> 2,
        color.g() << 2 | color.g() >> 4,
        color.b() << 3 | color.b() >> 2,
    ]
}

impl Frame {
    /// The picture as a PNG file, at its true size.
    pub(crate) fn to_png(&self) -> std::io::Result<Vec<u8>> {
        let samples: Vec<u8> = self.pixels().iter().copied().flat_map(to_rgb).collect();
        encode(
            self.width() as u32,
            self.height() as u32,
            png::ColorType::Rgb,
            &samples,
        )
    }
}

fn encode(
    width: u32,
    height: u32,
    color: png::ColorType,
    samples: &[u8],
) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(color);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(samples)?;
    writer.finish()?;
    Ok(bytes)
}
