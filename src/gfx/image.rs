//! PNG files in and out.

use std::io::Cursor;

use embedded_graphics::pixelcolor::RgbColor;

use super::{Color, Frame};

/// A picture in full colour: red, green, blue and opacity, row by row.
pub struct Image {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 4]>,
}

#[derive(Debug, thiserror::Error)]
pub enum ImageError {
    #[error("it is not a readable PNG ({0})")]
    Unreadable(#[from] png::DecodingError),
    #[error("it is {width}×{height}, and the limit is {limit} pixels a side")]
    TooLarge { width: u32, height: u32, limit: u32 },
}

impl Image {
    /// Reads a PNG of any colour type and depth, up to `limit` pixels a side.
    pub fn from_png(bytes: &[u8], limit: u32) -> Result<Self, ImageError> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let (width, height) = reader.info().size();
        if width.max(height) > limit {
            return Err(ImageError::TooLarge { width, height, limit });
        }
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let channels = reader.next_frame(&mut samples)?.color_type.samples();
        let pixels = samples.chunks_exact(channels).map(|pixel| match *pixel {
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, 255],
            [red, green, blue, alpha] => [red, green, blue, alpha],
            _ => [pixel[0], pixel[0], pixel[0], 255],
        });
        Ok(Self { width, height, pixels: pixels.collect() })
    }
}

/// Widens a panel colour to 8 bits a channel by repeating its top bits, so that white stays white.
pub fn to_rgb(color: Color) -> [u8; 3] {
    [color.r() << 3 | color.r() >> 2, color.g() << 2 | color.g() >> 4, color.b() << 3 | color.b() >> 2]
}

impl Frame {
    /// The picture as a PNG file, at its true size.
    pub(crate) fn to_png(&self) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width() as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Rgb);
        let samples: Vec<u8> = self.pixels().iter().copied().flat_map(to_rgb).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&samples)?;
        writer.finish()?;
        Ok(bytes)
    }
}
