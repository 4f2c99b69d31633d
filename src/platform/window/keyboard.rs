//! Which key is which button, and the legend that says so.

use winit::keyboard::{Key as Typed, NamedKey};

use crate::console::Button;
use crate::console::input::{Key, Role};
use crate::gfx::{Frame, Point, Size, Style, palette, rect};
use crate::grid::Direction;

/// A named key and a letter for each button.
const BINDINGS: [(NamedKey, &str, Button); 7] = [
    (NamedKey::ArrowUp, "w", Button::Pad(Direction::Up)),
    (NamedKey::ArrowDown, "s", Button::Pad(Direction::Down)),
    (NamedKey::ArrowLeft, "a", Button::Pad(Direction::Left)),
    (NamedKey::ArrowRight, "d", Button::Pad(Direction::Right)),
    (NamedKey::Enter, "z", Button::A),
    (NamedKey::Backspace, "x", Button::B),
    (NamedKey::Escape, "m", Button::Menu),
];

pub fn key_for(typed: &Typed) -> Option<Key> {
    let button = BINDINGS
        .iter()
        .find(|&&(named, letter, _)| is(typed, named, letter))?
        .2;
    Some(Key {
        id: matches!(typed, Typed::Named(_)).into(),
        role: Role::Button(button),
        is_stick: false,
        on_gamepad: None,
    })
}

pub fn is_screenshot(typed: &Typed) -> bool {
    is(typed, NamedKey::F12, "p")
}

fn is(typed: &Typed, named: NamedKey, letter: &str) -> bool {
    match typed {
        Typed::Character(text) => text.eq_ignore_ascii_case(letter),
        other => *other == Typed::Named(named),
    }
}

/// The strip that goes under the screen.
pub fn legend(width: u32) -> Frame {
    let mut frame = Frame::new(Size::new(width, 48));
    frame.fill(rect(0, 0, frame.width(), 1), palette::CHARCOAL);
    let left: &[_] = &[
        ("Move", "Arrows, WASD"),
        ("A", "Z, Enter"),
        ("B", "X, Backspace"),
    ];
    let right: &[_] = &[("Menu", "Esc"), ("Shot", "F12")];
    for (x, column) in [(6, left), (frame.width() - 78, right)] {
        for (y, (button, keys)) in (5..).step_by(13).zip(column) {
            frame.text(button, Point::new(x, y), Style::small(palette::GOLD));
            frame.text(keys, Point::new(x + 40, y), Style::small(palette::GREY));
        }
    }
    frame
}
