//! Lines of text with resources shown as pictures.

use std::fmt::{self, Write};

use super::tiles;
use crate::games::island::rules::{Hand, Resource};
use crate::gfx::{Color, Font, Frame, Label, Point, Rectangle, Style, parts, rect};

const ICON_WIDTH: i32 = 16;
/// Resources travel in a string as the first five of Unicode's private characters.
const FIRST_ICON: u32 = 0xe000;

pub fn icon(resource: Resource) -> char {
    char::from_u32(FIRST_ICON + resource as u32).unwrap_or('?')
}

fn resource_of(character: char) -> Option<Resource> {
    Resource::ALL
        .get(u32::from(character).checked_sub(FIRST_ICON)? as usize)
        .copied()
}

/// Prints each kind's count and picture.
pub struct Cards(pub Hand);

impl fmt::Display for Cards {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0
            .kinds()
            .try_for_each(|kind| write!(out, "{}{}", self.0[kind], icon(kind)))
    }
}

/// `2 wool and 1 ore`, for sentences that wrap.
pub fn in_words(cards: Hand) -> String {
    cards
        .kinds()
        .map(|kind| format!("{} {}", cards[kind], kind.name()))
        .collect::<Vec<_>>()
        .join(" and ")
}

/// Draws a line at the left of `area`, in the largest font that fits.
pub fn draw(frame: &mut Frame, text: impl fmt::Display, area: Rectangle, color: Color) {
    let (text, (left, top, room, height)) = (Label::of(text), parts(area));
    let width_in = |font: Font| {
        text.chars()
            .map(|c| {
                if resource_of(c).is_some() {
                    ICON_WIDTH
                } else {
                    font.width()
                }
            })
            .sum::<i32>()
    };
    let font = if width_in(Font::Body) <= room && height >= Font::Body.height() {
        Font::Body
    } else {
        Font::Small
    };
    let (mut x, mut spoken) = (left, Label::default());
    for character in text.chars() {
        if let Some(resource) = resource_of(character) {
            tiles::stamp(
                frame,
                tiles::resource(resource),
                Point::new(x + ICON_WIDTH / 2, top + height / 2),
            );
            x += ICON_WIDTH;
            let _ = write!(
                spoken,
                "{}{} ",
                if spoken.ends_with(' ') { "" } else { " " },
                resource.name()
            );
        } else {
            let at = Point::new(x, top + (height - font.height() + 1) / 2);
            frame.paint_line(
                character.encode_utf8(&mut [0; 4]),
                at,
                Style::new(font, color),
            );
            x += font.width();
            if character != ' ' || !spoken.ends_with(' ') {
                let _ = spoken.write_char(character);
            }
        }
    }
    frame.transcribe(
        spoken.trim(),
        rect(left, top, x - left, height),
        x - left > room,
    );
}
