//! Images and frames as PNG files.

use std::io::{self, Write};

use super::{Format, Image, ImageError, to_rgb};
use crate::gfx::{Frame, Size};

/// Quick, for pictures that may be large.
const LIGHT_COMPRESSION: png::DeflateCompression = png::DeflateCompression::Level(2);

impl Image {
    /// Reads no more than the header.
    pub fn size_of_png(bytes: &[u8]) -> Result<(u32, u32), ImageError> {
        Ok(Format::Png.size(bytes)?.into())
    }

    /// Reads a PNG of any colour type and depth, up to `limit` pixels a side.
    pub fn from_png(bytes: &[u8], limit: u32) -> Result<Self, ImageError> {
        let Size { width, height } = Format::Png.size(bytes)?;
        if width.max(height) > limit {
            return Err(ImageError::TooLarge {
                width,
                height,
                limit,
            });
        }
        Format::Png.decode(bytes)
    }

    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        encode(
            self.size(),
            png::ColorType::Rgba,
            self.pixels.as_flattened(),
        )
    }

    /// The same with no second copy in memory, for a picture that may be large.
    pub fn write_png(&self, file: impl Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(file, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_deflate_compression(LIGHT_COMPRESSION);
        let mut writer = encoder.write_header()?;
        let mut rows = writer.stream_writer()?;
        rows.write_all(self.pixels.as_flattened())?;
        rows.finish()?;
        Ok(writer.finish()?)
    }
}

impl Frame {
    /// The picture as a PNG file, at its true size.
    pub(crate) fn to_png(&self) -> io::Result<Vec<u8>> {
        let samples: Vec<u8> = self.pixels().iter().copied().flat_map(to_rgb).collect();
        encode(self.area().size, png::ColorType::Rgb, &samples)
    }
}

fn encode(size: Size, color: png::ColorType, samples: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width, size.height);
    encoder.set_color(color);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(samples)?;
    writer.finish()?;
    Ok(bytes)
}
