//! The fonts, as rows of bits that are quick to paint.

use std::sync::OnceLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::mono_font::iso_8859_1::{FONT_8X13_BOLD, FONT_10X20};

use super::Point;

/// The sizes of text that can be read on a screen 23 mm wide. They cover Latin-1; anything else shows as `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Font {
    /// 8×13, for details.
    Small,
    /// 10×20, for whatever must be read.
    Body,
    /// 20×40, for a word or a number that is the point of the screen.
    Huge,
}

/// One row of pixels a number, with the leftmost pixel in the lowest bit.
pub(super) type Glyph = [u16; 20];

impl Font {
    /// The width of every character, in pixels.
    pub const fn width(self) -> i32 {
        match self {
            Self::Small => 8,
            Self::Body => 10,
            Self::Huge => 20,
        }
    }

    /// The height of a line, in pixels.
    pub const fn height(self) -> i32 {
        match self {
            Self::Small => 13,
            Self::Body => 20,
            Self::Huge => 40,
        }
    }

    pub(super) fn glyph(self, character: char) -> &'static Glyph {
        static SMALL: OnceLock<Vec<Glyph>> = OnceLock::new();
        static BODY: OnceLock<Vec<Glyph>> = OnceLock::new();
        let glyphs = match self {
            Self::Small => SMALL.get_or_init(|| latin_1(&FONT_8X13_BOLD)),
            Self::Body | Self::Huge => BODY.get_or_init(|| latin_1(&FONT_10X20)),
        };
        // Editors put these in by themselves.
        let character = match character {
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            '–' | '—' => '-',
            '…' => '.',
            other => other,
        };
        glyphs.get(character as usize).unwrap_or(&glyphs['?' as usize])
    }
}

fn latin_1(font: &MonoFont) -> Vec<Glyph> {
    use embedded_graphics::geometry::OriginDimensions;

    let (width, height) = (font.character_size.width as i32, font.character_size.height as i32);
    let per_row = font.image.size().width as i32 / width;
    let glyph = |character: char| {
        let index = font.glyph_mapping.index(character) as i32;
        let corner = Point::new(index % per_row * width, index / per_row * height);
        let inked =
            |x, y| y < height && font.image.pixel(corner + Point::new(x, y)).is_some_and(|ink| ink.is_on());
        std::array::from_fn(|y| (0..width).filter(|&x| inked(x, y as i32)).map(|x| 1 << x).sum())
    };
    ('\0'..='\u{ff}').map(glyph).collect()
}
