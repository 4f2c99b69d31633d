//! Typing a short name with the pad.

use super::{Host, Page, Press, Reply};
use crate::console::Input;
use crate::gfx::widgets::{hint_bar, page, panel};
use crate::gfx::{Frame, Point, Rectangle, Style, palette, rect};
use crate::grid::Direction;

const KEYS: [&str; 4] = ["abcdefghij", "klmnopqrst", "uvwxyz .-#", "1234567890"];
const COLUMNS: usize = 10;
/// Below the keys.
const DONE_ROW: usize = KEYS.len();
const LONGEST_NAME: usize = 20;

const MARGIN: i32 = 6;
const FIELD_TOP: i32 = 28;
const FIELD_HEIGHT: i32 = 32;
const KEYS_TOP: i32 = 68;
const DONE_TOP: i32 = 186;
const KEY_HEIGHT: i32 = 27;
const KEY_GAP: i32 = 2;

/// The cursor starts on *Done*, so that one press takes the suggested name.
pub struct Naming<H: Host> {
    name: &'static str,
    title: &'static str,
    wish_for: fn(String) -> H::Wish,
    text: String,
    /// The suggestion is replaced by the first key.
    is_untouched: bool,
    column: usize,
    row: usize,
}

impl<H: Host> Naming<H> {
    pub fn new(
        name: &'static str,
        title: &'static str,
        suggestion: &str,
        wish_for: fn(String) -> H::Wish,
    ) -> Self {
        let text = suggestion.chars().take(LONGEST_NAME).collect();
        Self {
            name,
            title,
            wish_for,
            text,
            is_untouched: true,
            column: 0,
            row: DONE_ROW,
        }
    }

    fn step(&mut self, direction: Direction) {
        let (across, down) = direction.delta();
        self.column = (self.column as i32 + across).rem_euclid(COLUMNS as i32) as usize;
        self.row = (self.row as i32 + down).rem_euclid(DONE_ROW as i32 + 1) as usize;
    }

    fn type_key(&mut self) {
        if std::mem::take(&mut self.is_untouched) {
            self.text.clear();
        }
        let key = char::from(KEYS[self.row].as_bytes()[self.column]);
        let starts_word = self.text.is_empty() || self.text.ends_with(' ');
        if self.text.chars().count() < LONGEST_NAME {
            self.text.push(if starts_word {
                key.to_ascii_uppercase()
            } else {
                key
            });
        }
    }

    fn can_erase(&self) -> bool {
        !self.is_untouched && !self.text.is_empty()
    }

    fn draw_field(&self, frame: &mut Frame) {
        let field = rect(MARGIN, FIELD_TOP, frame.width() - 2 * MARGIN, FIELD_HEIGHT);
        panel(frame, field, palette::SLATE);
        let ink = if self.is_untouched {
            palette::MIST
        } else {
            palette::WHITE
        };
        let start = field.top_left + Point::new(8, 6);
        let typed = frame.text(&self.text, start, Style::body(ink));
        let caret = rect(start.x + typed.size.width as i32 + 1, start.y + 1, 2, 18);
        frame.fill(caret, palette::GOLD);
    }

    fn draw_keys(&self, frame: &mut Frame) {
        let pitch = (frame.width() - 2 * MARGIN + KEY_GAP) / COLUMNS as i32;
        for (row, keys) in KEYS.iter().enumerate() {
            let top = KEYS_TOP + (KEY_HEIGHT + KEY_GAP) * row as i32;
            for column in 0..COLUMNS {
                let area = rect(
                    MARGIN + pitch * column as i32,
                    top,
                    pitch - KEY_GAP,
                    KEY_HEIGHT,
                );
                let is_selected = row == self.row && column == self.column;
                draw_key(frame, keys[column..=column].trim(), area, is_selected);
            }
        }
        let done = rect(
            MARGIN,
            DONE_TOP,
            COLUMNS as i32 * pitch - KEY_GAP,
            KEY_HEIGHT,
        );
        draw_key(frame, "Done", done, self.row == DONE_ROW);
    }
}

fn draw_key(frame: &mut Frame, label: &str, area: Rectangle, is_selected: bool) {
    let paper = if is_selected {
        palette::GOLD
    } else {
        palette::NAVY
    };
    let ink = if is_selected {
        palette::NIGHT
    } else {
        palette::WHITE
    };
    frame.fill_rounded(area, paper);
    frame.text_in(label, area, Style::body(ink).centered());
}

impl<H: Host> Page<H> for Naming<H> {
    fn name(&self, _: &H::View<'_>) -> &'static str {
        self.name
    }

    fn press(&mut self, press: Press, _: &H::View<'_>) -> Reply<H> {
        match press.input {
            Input::Move(direction) => self.step(direction),
            Input::A if self.row != DONE_ROW => self.type_key(),
            Input::A if self.text.trim().is_empty() => {}
            Input::A => return Reply::CloseWith((self.wish_for)(self.text.trim().to_owned())),
            Input::B if self.can_erase() => _ = self.text.pop(),
            Input::B => return Reply::Close,
        }
        Reply::Stay
    }

    fn draw(&self, frame: &mut Frame, _: &H::View<'_>) {
        page(frame, self.title, "");
        self.draw_field(frame);
        self.draw_keys(frame);
        let a_label = if self.row == DONE_ROW { "Done" } else { "Type" };
        let b_label = if self.can_erase() { "Erase" } else { "Back" };
        hint_bar(frame, a_label, b_label);
    }
}
