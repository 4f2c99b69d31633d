//! Typing a short name with the pad.

use super::Input;
use crate::gfx::widgets::{hint_bar, page, panel};
use crate::gfx::{Frame, Point, Style, palette, rect};
use crate::grid::Direction;

const KEYS: [&str; 4] = ["abcdefghij", "klmnopqrst", "uvwxyz .-#", "1234567890"];
const LONGEST: usize = 20;

/// The cursor starts on *Done*, below the keys, so that one press takes the suggested name.
pub struct Keyboard {
    text: String,
    /// The suggestion is replaced by the first key.
    untouched: bool,
    column: usize,
    row: usize,
}

impl Keyboard {
    pub fn new(suggestion: &str) -> Self {
        Self {
            text: suggestion.chars().take(LONGEST).collect(),
            untouched: true,
            column: 0,
            row: KEYS.len(),
        }
    }

    /// Once the player has finished, it returns the name, or nothing if they backed out.
    pub fn press(&mut self, input: Input) -> Option<Option<String>> {
        match input {
            Input::Move(direction) => {
                self.step(direction);
                None
            }
            Input::A => self.confirm().map(Some),
            Input::B => (!self.erase()).then_some(None),
        }
    }

    fn step(&mut self, direction: Direction) {
        let (x, y) = direction.delta();
        self.column = (self.column as i32 + x).rem_euclid(10) as usize;
        self.row = (self.row as i32 + y).rem_euclid(KEYS.len() as i32 + 1) as usize;
    }

    /// Types the key under the cursor. On *Done* it returns the name, unless that is blank.
    fn confirm(&mut self) -> Option<String> {
        let Some(keys) = KEYS.get(self.row) else {
            return Some(self.text.trim().to_owned()).filter(|name| !name.is_empty());
        };
        if std::mem::take(&mut self.untouched) {
            self.text.clear();
        }
        let key = char::from(keys.as_bytes()[self.column]);
        let starts_word = self.text.is_empty() || self.text.ends_with(' ');
        if self.text.chars().count() < LONGEST {
            self.text.push(if starts_word {
                key.to_ascii_uppercase()
            } else {
                key
            });
        }
        None
    }

    /// Returns false when there is nothing typed to erase, which means that the player wants to leave.
    fn erase(&mut self) -> bool {
        !self.untouched && self.text.pop().is_some()
    }

    pub fn draw(&self, frame: &mut Frame, title: &str) {
        page(frame, title, "");
        let (width, pitch) = (frame.width(), (frame.width() - 10) / 10);
        panel(frame, rect(6, 28, width - 12, 32), palette::SLATE);
        let ink = if self.untouched {
            palette::MIST
        } else {
            palette::WHITE
        };
        let end = frame.text(&self.text, Point::new(14, 34), Style::body(ink));
        frame.fill(rect(15 + end.size.width as i32, 35, 2, 18), palette::GOLD);
        let mut key = |label: &str, area, selected| {
            frame.fill_rounded(
                area,
                if selected {
                    palette::GOLD
                } else {
                    palette::NAVY
                },
            );
            frame.text_in(
                label,
                area,
                Style::body(if selected {
                    palette::NIGHT
                } else {
                    palette::WHITE
                })
                .centered(),
            );
        };
        for (row, keys) in KEYS.iter().enumerate() {
            for column in 0..10 {
                let area = rect(
                    6 + pitch * column as i32,
                    68 + 29 * row as i32,
                    pitch - 2,
                    27,
                );
                key(
                    keys[column..=column].trim(),
                    area,
                    (row, column) == (self.row, self.column),
                );
            }
        }
        let done = self.row == KEYS.len();
        key("Done", rect(6, 186, 10 * pitch - 2, 27), done);
        let back = if self.untouched || self.text.is_empty() {
            "Back"
        } else {
            "Erase"
        };
        hint_bar(frame, if done { "Done" } else { "Type" }, back);
    }
}
