//! Lines and paragraphs of text, drawn without allocating.

use std::fmt::{self, Display, Write};
use std::ops::Deref;

use super::{Color, Font, Frame, Point, Rectangle, parts, rect};

/// How text looks: its font, colour and alignment.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    font: Font,
    color: Color,
    align: Align,
}

/// Which part of a line is at its point.
#[derive(Clone, Copy, Debug)]
enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    /// How far that part is from the left of something `width` wide.
    fn offset_in(self, width: i32) -> i32 {
        match self {
            Self::Left => 0,
            Self::Center => width / 2,
            Self::Right => width,
        }
    }
}

impl Style {
    /// Left-aligned text in any font.
    pub const fn new(font: Font, color: Color) -> Self {
        Self {
            font,
            color,
            align: Align::Left,
        }
    }

    /// Left-aligned text in [`Font::Body`].
    pub const fn body(color: Color) -> Self {
        Self::new(Font::Body, color)
    }

    /// Left-aligned text in [`Font::Small`].
    pub const fn small(color: Color) -> Self {
        Self::new(Font::Small, color)
    }

    /// The same, centred on its point.
    pub const fn centered(self) -> Self {
        Self {
            align: Align::Center,
            ..self
        }
    }

    /// The same, ending at its point.
    pub const fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }

    /// The same, in [`Font::Small`] if `text` would otherwise be wider than `width`.
    pub fn fitted(self, text: &str, width: i32) -> Self {
        if self.width_of(text) > width {
            Self {
                font: Font::Small,
                ..self
            }
        } else {
            self
        }
    }

    /// How wide `text` is in this style, in pixels.
    pub fn width_of(self, text: &str) -> i32 {
        text.chars().count() as i32 * self.font.width()
    }
}

/// A short string that needs no allocation. It keeps its first 160 bytes, more than fit on a line.
///
/// ```
/// use tiledeck::gfx::Label;
///
/// assert_eq!(&*Label::of(format_args!("{}×{}", 9, 9)), "9×9");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label(heapless::String<160>);

impl Label {
    /// Anything that can be printed, as a label.
    pub fn of(text: impl Display) -> Self {
        let mut label = Self::default();
        // The only error is running out of room, and then the beginning is what we want.
        let _ = write!(label, "{text}");
        label
    }
}

impl Write for Label {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars()
            .try_for_each(|character| self.0.push(character).map_err(|_| fmt::Error))
    }
}

impl Deref for Label {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self)
    }
}

impl Frame {
    /// Draws one line with its top at `at`, and returns the area that it took.
    pub fn text(&mut self, text: impl Display, at: Point, style: Style) -> Rectangle {
        let text = Label::of(text);
        let area = self.paint_line(&text, at, style);
        self.transcribe(&text, area, false);
        area
    }

    /// Draws one line in `area`: level with its middle, and in the small font if it needs that to fit.
    pub fn text_in(&mut self, text: impl Display, area: Rectangle, style: Style) -> Rectangle {
        let text = Label::of(text);
        let (x, y, width, height) = parts(area);
        let style = style.fitted(&text, width);
        let at = Point::new(
            x + style.align.offset_in(width),
            y + (height - style.font.height() + 1) / 2,
        );
        let taken = self.paint_line(&text, at, style);
        self.transcribe(&text, taken, taken.size.width > area.size.width);
        taken
    }

    /// Draws text broken into lines that fit `area`, and returns the height that it took.
    pub fn paragraph(&mut self, text: &str, area: Rectangle, style: Style) -> i32 {
        let (x, top, width, height) = parts(area);
        let mut y = top;
        for line in wrap(text, width / style.font.width()) {
            self.paint_line(line, Point::new(x + style.align.offset_in(width), y), style);
            y += style.font.height();
        }
        self.transcribe(text, rect(x, top, width, y - top), y - top > height);
        y - top
    }

    /// Like [`Frame::text`], but left out of the transcript: for letters that are part of a picture.
    pub(crate) fn paint_line(&mut self, text: &str, at: Point, style: Style) -> Rectangle {
        let width = style.width_of(text);
        let left = at.x - style.align.offset_in(width);
        for (column, character) in (0..).zip(text.chars()) {
            let corner = Point::new(left + column * style.font.width(), at.y);
            self.paint_character(character, corner, style);
        }
        rect(left, at.y, width, style.font.height())
    }

    fn paint_character(&mut self, character: char, corner: Point, style: Style) {
        let Style { font, color, .. } = style;
        let cell = rect(corner.x, corner.y, font.width(), font.height());
        let visible = self.visible(cell);
        if visible.is_zero_sized() {
            return;
        }
        let rows = (0..).zip(*font.glyph(character));
        for (y, bits) in rows.filter(|&(_, bits)| bits != 0) {
            let columns = places_of_ones(bits.into());
            if font == Font::Huge {
                let dot = |x| rect(corner.x + 2 * x, corner.y + 2 * y, 2, 2);
                columns.for_each(|x| self.fill(dot(x), color));
            } else if visible == cell {
                // Nearly every letter is whole, and then no pixel of it needs checking.
                let row = self.row_mut(corner.y + y);
                columns.for_each(|x| row[(corner.x + x) as usize] = color);
            } else {
                columns.for_each(|x| self.set(corner + Point::new(x, y), color));
            }
        }
    }

    pub(crate) fn transcribe(&mut self, text: &str, area: Rectangle, overflowed: bool) {
        let clipped = overflowed || self.visible(area) != area;
        if let Some(transcript) = self.transcript.as_mut().filter(|_| !text.is_empty()) {
            transcript.add(text.to_owned(), area, clipped);
        }
    }
}

fn places_of_ones(mut bits: u32) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits ^= 1 << lowest;
        Some(lowest as i32)
    })
}

/// Breaks text into lines of at most `columns` characters: at newlines, at spaces, or inside a word that
/// is longer than a line. The lines are slices of `text`.
pub fn wrap(text: &str, columns: i32) -> impl Iterator<Item = &str> + Clone {
    let columns = columns.max(1) as usize;
    text.lines().flat_map(move |paragraph| {
        let mut rest = Some(paragraph);
        std::iter::from_fn(move || {
            let (line, after) = first_line(rest?, columns);
            rest = (!after.is_empty()).then_some(after);
            Some(line)
        })
    })
}

/// As much of a paragraph as fits on a line, and what is left of it.
fn first_line(text: &str, columns: usize) -> (&str, &str) {
    let Some((limit, first_left_out)) = text.char_indices().nth(columns) else {
        return (text, "");
    };
    let end = match text[..limit].rfind(' ') {
        Some(space) if space > 0 && first_left_out != ' ' => space,
        _ => limit,
    };
    (&text[..end], text[end..].trim_start())
}

#[cfg(test)]
mod tests {
    use embedded_graphics::mono_font::{MonoTextStyle, iso_8859_1::FONT_10X20};
    use embedded_graphics::prelude::*;
    use embedded_graphics::text::{Baseline, Text};

    use super::*;
    use crate::gfx::palette::{RED, WHITE};
    use crate::gfx::transcript::Transcript;

    #[test]
    fn wraps_at_spaces_and_newlines_and_splits_long_words() {
        let lines: Vec<_> = wrap("9×9 is ok now\n\nunbreakable x", 6).collect();
        assert_eq!(lines, ["9×9 is", "ok now", "", "unbrea", "kable", "x"]);
    }

    #[test]
    fn paints_the_same_pixels_as_embedded_graphics() {
        let mut ours = Frame::new(Size::new(80, 24));
        let mut theirs = ours.clone();
        let text = "Ag×é☃9";
        let at = Point::new(-3, 2);
        ours.text(text, at, Style::body(WHITE));
        let style = MonoTextStyle::new(&FONT_10X20, WHITE);
        Text::with_baseline(text, at, style, Baseline::Top)
            .draw(&mut theirs)
            .unwrap();
        assert!(ours.pixels() == theirs.pixels());
    }

    #[test]
    fn the_transcript_drops_hidden_text_and_notices_spoilt_text() {
        let mut frame = Frame::new(Size::new(100, 100));
        frame.transcript = Some(Transcript::default());
        frame.text("hidden", Point::zero(), Style::body(WHITE));
        frame.fill(rect(0, 0, 100, 20), RED);
        frame.text("fine", Point::zero(), Style::body(WHITE));
        frame.text("on top", Point::new(10, 5), Style::body(WHITE));
        frame.text("far too long", Point::new(0, 40), Style::body(WHITE));
        let transcript = frame.transcript.unwrap();
        assert_eq!(
            transcript.strings().collect::<Vec<_>>(),
            ["fine", "on top", "far too long"]
        );
        assert_eq!(
            transcript.spoilt().collect::<Vec<_>>(),
            ["on top", "far too long"]
        );
    }
}
