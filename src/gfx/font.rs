//! The fonts, as rows of bits that are quick to paint.

use std::fmt::Write;
use std::sync::OnceLock;

use super::Label;
use deunicode::deunicode_char;
use embedded_graphics::geometry::OriginDimensions;
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::mono_font::iso_8859_1::{FONT_8X13_BOLD, FONT_10X20};
use unicode_normalization::UnicodeNormalization;

use super::Point;

/// The fonts cover Latin-1.
const LAST_GLYPH: char = '\u{ff}';

/// The sizes of text that can be read on a screen 23 mm wide. They cover Latin-1. Any other letter shows
/// as the nearest of those, or as `?`.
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
        let stand_in = || nearest_letter(character).unwrap_or('?');
        glyphs
            .get(character as usize)
            .unwrap_or_else(|| &glyphs[stand_in() as usize])
    }
}

/// A user's text in letters that can be drawn, cut to fit.
pub(crate) fn shortened(text: &str, most: usize) -> Label {
    const DOTS: &str = "..";
    let is_long = transliterated(text).nth(most).is_some();
    let kept = if is_long {
        most.saturating_sub(DOTS.len())
    } else {
        most
    };
    let mut label = Label::default();
    for letter in transliterated(text).take(kept) {
        let _ = label.write_char(letter);
    }
    if is_long {
        let _ = label.write_str(DOTS);
    }
    label
}

/// Whether a character shows as itself, or as good as that.
pub fn can_draw(character: char) -> bool {
    character <= LAST_GLYPH || plain_punctuation(character).is_some()
}

/// A user's text in letters that can be drawn: `Šimon` becomes `Simon`, and `Иван` becomes `Ivan`.
pub fn transliterated(text: &str) -> impl Iterator<Item = char> {
    text.nfc().flat_map(|character| {
        let (itself, spelling) = match character {
            _ if character.is_control() => (Some(' '), ""),
            _ if can_draw(character) => (Some(character), ""),
            _ => (None, deunicode_char(character).unwrap_or("?").trim()),
        };
        itself.into_iter().chain(spelling.chars())
    })
}

fn nearest_letter(character: char) -> Option<char> {
    plain_punctuation(character).or_else(|| deunicode_char(character)?.parse().ok())
}

/// Editors put these in by themselves.
fn plain_punctuation(character: char) -> Option<char> {
    match character {
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '–' | '—' => Some('-'),
        '…' => Some('.'),
        _ => None,
    }
}

fn latin_1(font: &MonoFont) -> Vec<Glyph> {
    let characters = '\0'..=LAST_GLYPH;
    characters
        .map(|character| read_glyph(font, character))
        .collect()
}

fn read_glyph(font: &MonoFont, character: char) -> Glyph {
    let width = font.character_size.width as i32;
    let height = font.character_size.height as i32;
    let per_row = font.image.size().width as i32 / width;
    let index = font.glyph_mapping.index(character) as i32;
    let corner = Point::new(index % per_row * width, index / per_row * height);

    let mut glyph = Glyph::default();
    for (y, bits) in (0..height).zip(&mut glyph) {
        for x in 0..width {
            let ink = font.image.pixel(corner + Point::new(x, y));
            if ink.is_some_and(|ink| ink.is_on()) {
                *bits |= 1 << x;
            }
        }
    }
    glyph
}

#[test]
fn other_scripts_are_spelt_in_letters_that_can_be_drawn() {
    let spelt: String = transliterated("Šimon Zoe\u{308} Иван 山田\n").collect();
    assert_eq!(spelt, "Simon Zoë Ivan ShanTian ");
    assert_eq!(Font::Body.glyph('Š'), Font::Body.glyph('S'));
    assert_eq!(Font::Body.glyph('山'), Font::Body.glyph('?'));
}
