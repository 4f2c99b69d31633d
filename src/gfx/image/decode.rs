//! Reading PNG, JPEG and BMP files.

use std::io::Cursor;

use ::image::ImageDecoder;
use ::image::codecs::bmp::BmpDecoder;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{Image, ImageError, OPAQUE};
use crate::gfx::Size;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Png,
    Jpeg,
    Bmp,
}

impl Format {
    /// Goes by how the file begins, as its extension is often wrong.
    pub fn of(bytes: &[u8]) -> Result<Self, ImageError> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Ok(Self::Png),
            [0xff, 0xd8, ..] => Ok(Self::Jpeg),
            [b'B', b'M', ..] => Ok(Self::Bmp),
            _ => Err(ImageError::UnknownFormat),
        }
    }

    /// Reads no more than the header.
    pub fn size(self, bytes: &[u8]) -> Result<Size, ImageError> {
        let size = match self {
            Self::Png => {
                let mut decoder = png::Decoder::new(Cursor::new(bytes));
                decoder.read_header_info()?.size()
            }
            Self::Jpeg => {
                let (width, height) = jpeg(bytes)?.dimensions().unwrap_or_default();
                (width as u32, height as u32)
            }
            Self::Bmp => BmpDecoder::new(Cursor::new(bytes))?.dimensions(),
        };
        Ok(size.into())
    }

    /// It takes 4 bytes a pixel, so look at the [`size`](Self::size) first.
    pub fn decode(self, bytes: &[u8]) -> Result<Image, ImageError> {
        let mut image = Image::clear(self.size(bytes)?);
        let samples = image.pixels.as_flattened_mut();
        let length = match self {
            Self::Png => read_png(bytes, samples)?,
            Self::Jpeg => read_jpeg(bytes, samples)?,
            Self::Bmp => read_bmp(bytes, samples)?,
        };
        let channels = length / image.pixels.len().max(1);
        widen(&mut image.pixels, channels);
        Ok(image)
    }
}

/// Like the next two, it fills the start of `samples`, and returns how many it has read.
fn read_png(bytes: &[u8], samples: &mut [u8]) -> Result<usize, ImageError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let frame = decoder.read_info()?.next_frame(samples)?;
    Ok(frame.buffer_size())
}

fn read_jpeg(bytes: &[u8], samples: &mut [u8]) -> Result<usize, ImageError> {
    let mut decoder = jpeg(bytes)?;
    let wanted = decoder.output_buffer_size().unwrap_or_default();
    let length = wanted.min(samples.len());
    decoder.decode_into(&mut samples[..length])?;
    Ok(length)
}

fn read_bmp(bytes: &[u8], samples: &mut [u8]) -> Result<usize, ImageError> {
    let decoder = BmpDecoder::new(Cursor::new(bytes))?;
    let length = decoder.total_bytes() as usize;
    decoder.read_image(&mut samples[..length])?;
    Ok(length)
}

fn jpeg(bytes: &[u8]) -> Result<JpegDecoder<Cursor<&[u8]>>, ImageError> {
    // The decoder's own limit on a side is lower than the format's.
    let longest = u16::MAX.into();
    let options = DecoderOptions::default()
        .set_max_width(longest)
        .set_max_height(longest);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers()?;
    Ok(decoder)
}

/// Spreads the samples at the start of `pixels` over the whole. Going backward needs no second buffer.
fn widen(pixels: &mut [[u8; 4]], channels: usize) {
    for index in (0..pixels.len()).rev() {
        pixels[index] = match pixels.as_flattened()[index * channels..][..channels] {
            [grey] => [grey, grey, grey, OPAQUE],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, OPAQUE],
            _ => return,
        };
    }
}
