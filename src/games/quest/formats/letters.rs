//! Finds the letters in a world's words that would show as question marks.

use crate::files::quote;
use crate::gfx::font::can_draw;

const MOST_NAMED: usize = 12;

/// Says which letters of `text` cannot be drawn, if any. `what` is how to call the text.
pub fn undrawable(what: &str, text: &str) -> Option<String> {
    let mut letters = Vec::new();
    for letter in text
        .chars()
        .filter(|&letter| letter != '\n' && !can_draw(letter))
    {
        if letters.len() < MOST_NAMED && !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    let letters = String::from_iter(letters);
    (!letters.is_empty()).then(|| {
        format!(
            "{what} has letters that the font cannot draw: {}",
            quote(&letters)
        )
    })
}
