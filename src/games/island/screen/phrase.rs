//! Lines of text with resources shown as pictures.

use std::fmt::{self, Write};

use super::tiles;
use crate::games::island::rules::{Hand, Purchase, Resource};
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

pub fn noun(purchase: Purchase) -> &'static str {
    match purchase {
        Purchase::Road => "a road",
        Purchase::Settlement => "a settlement",
        Purchase::City => "a city",
        Purchase::Card => "a card",
    }
}

/// Draws a line at the left of `area`, in the largest font that fits.
pub fn draw(frame: &mut Frame, text: impl fmt::Display, area: Rectangle, color: Color) {
    let text = Label::of(text);
    let (left, top, room, height) = parts(area);
    let fits_body = width_of(&text, Font::Body) <= room && height >= Font::Body.height();
    let font = if fits_body { Font::Body } else { Font::Small };
    let mut x = left;
    for character in text.chars() {
        if let Some(resource) = resource_of(character) {
            tiles::stamp(
                frame,
                tiles::resource(resource),
                Point::new(x + ICON_WIDTH / 2, top + height / 2),
            );
        } else {
            let at = Point::new(x, top + (height - font.height() + 1) / 2);
            frame.paint_line(
                character.encode_utf8(&mut [0; 4]),
                at,
                Style::new(font, color),
            );
        }
        x += advance(character, font);
    }
    let width = x - left;
    frame.transcribe(
        spoken(&text).trim(),
        rect(left, top, width, height),
        width > room,
    );
}

fn advance(character: char, font: Font) -> i32 {
    if resource_of(character).is_some() {
        ICON_WIDTH
    } else {
        font.width()
    }
}

fn width_of(text: &str, font: Font) -> i32 {
    text.chars().map(|character| advance(character, font)).sum()
}

/// With each picture as its name, for a script's `state`.
fn spoken(text: &str) -> Label {
    let mut words = Label::default();
    for character in text.chars() {
        let space = if words.ends_with(' ') { "" } else { " " };
        // A label that runs out of room is merely cut short.
        let _ = match resource_of(character) {
            Some(resource) => write!(words, "{space}{} ", resource.name()),
            None if character == ' ' => words.write_str(space),
            None => words.write_char(character),
        };
    }
    words
}
