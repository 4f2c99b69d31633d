//! What a world's maker probably did not mean. The world can be played all the same.

use crate::files::quote;
use crate::gfx::font::can_draw;

const MOST_LETTERS_NAMED: usize = 12;

#[derive(Debug, thiserror::Error)]
pub enum Slip {
    #[error("`{name}` is {}, but must be {wanted}", quote(found))]
    WrongValue {
        name: &'static str,
        found: String,
        wanted: String,
    },
    #[error("the property {} is unknown. Is it `{meant}`?", quote(found))]
    MisspeltProperty { found: String, meant: &'static str },
    #[error("the property {} is unknown. It can have: {}", quote(found), known.join(", "))]
    UnknownProperty {
        found: String,
        known: Vec<&'static str>,
    },
    #[error("the class {} is unknown. Is it `{meant}`?", quote(found))]
    MisspeltClass { found: String, meant: &'static str },
    #[error("it has no class. Give it one of: {}", known.join(", "))]
    NoClass { known: Vec<&'static str> },
    #[error("{what} has letters that the font cannot draw: {}", quote(letters))]
    Undrawable { what: String, letters: String },
    #[error("{what} will not fit: it has {letters} letters, and there is room for {room}")]
    TooLong {
        what: String,
        letters: usize,
        room: usize,
    },
    #[error("it needs a name, for other objects to call it by")]
    NoName,
    #[error("`day` and `parts` must be at least 1")]
    DayOrPartsTooLow,
    #[error("it is due before it is set")]
    DueTooEarly,
    #[error("another assignment has this name, and the save cannot tell them apart")]
    NameTaken,
}

/// `what` is how to call the text, and `room` how many letters of it can be shown.
pub fn slips_in_text(what: &str, text: &str, room: usize) -> impl Iterator<Item = Slip> + use<> {
    let letters = text.chars().count();
    let too_long = (letters > room).then(|| Slip::TooLong {
        what: what.to_owned(),
        letters,
        room,
    });
    undrawable(what, text).into_iter().chain(too_long)
}

/// The letters of `text` that would show as question marks, if any.
fn undrawable(what: &str, text: &str) -> Option<Slip> {
    let mut letters = Vec::new();
    for letter in text.chars() {
        let is_missing = letter != '\n' && !can_draw(letter);
        if is_missing && letters.len() < MOST_LETTERS_NAMED && !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    if letters.is_empty() {
        return None;
    }
    Some(Slip::Undrawable {
        what: what.to_owned(),
        letters: String::from_iter(letters),
    })
}
