//! The buttons, the keys that stand for them, and what a press means.

mod buttons;
pub mod gamepads;

use serde::{Deserialize, Serialize};

pub use self::buttons::Buttons;
use self::gamepads::Control;
use crate::grid::Direction;

/// One of the console's seven buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    /// Up, down, left or right.
    Pad(Direction),
    /// Confirms.
    A,
    /// Goes back, or is the game's second action.
    B,
    /// Pauses when tapped, and asks for a hint when held.
    Menu,
}

impl Button {
    /// Each button with its name in scripts and board files.
    pub(crate) const NAMED: [(&str, Self); 7] = [
        ("up", Self::Pad(Direction::Up)),
        ("down", Self::Pad(Direction::Down)),
        ("left", Self::Pad(Direction::Left)),
        ("right", Self::Pad(Direction::Right)),
        ("a", Self::A),
        ("b", Self::B),
        ("menu", Self::Menu),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        let mut all = Self::NAMED.into_iter();
        let (_, button) = all.find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(button)
    }

    /// Its place in [`Button::NAMED`].
    fn number(self) -> usize {
        let place = Self::NAMED.iter().position(|&(_, button)| button == self);
        place.expect("every button has a name")
    }

    /// A number from a settings file may be anything, so it wraps round.
    fn numbered(number: usize) -> Self {
        let (_, button) = Self::NAMED[number % Self::NAMED.len()];
        button
    }
}

/// A press that a game handles. The menu button belongs to the console.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    /// A direction on the pad.
    Move(Direction),
    /// Confirms.
    A,
    /// Goes back, or is the game's second action.
    B,
}

/// What a physical key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Button(Button),
    /// A spare button that asks for a hint at once.
    Hint,
}

/// What each button does. Both count in the order of [`Button::NAMED`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout([usize; 7]);

impl Default for Layout {
    fn default() -> Self {
        Self([0, 1, 2, 3, 4, 5, 6])
    }
}

impl Layout {
    /// With each direction swapped for its opposite.
    pub fn turned(self) -> Self {
        Self(self.0.map(|job| match Button::numbered(job) {
            Button::Pad(direction) => Button::Pad(direction.opposite()).number(),
            _ => job,
        }))
    }

    /// The button that is now `order[0]` becomes up, and so on.
    pub fn reordered(self, order: &[Button]) -> Self {
        let new_job = |job| {
            order
                .iter()
                .position(|&button| button == Button::numbered(job))
        };
        Self(self.0.map(|job| new_job(job).unwrap_or(job)))
    }

    /// A gamepad is not turned with the handheld, and has a remapping of its own.
    fn role_of(self, key: Key) -> Role {
        match key.role {
            role if key.on_gamepad.is_some() => role,
            Role::Button(button) => Role::Button(Button::numbered(self.0[button.number()])),
            Role::Hint => Role::Hint,
        }
    }
}

/// One physical switch or keyboard key. Several may have the same role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// Tells keys apart: a GPIO number, say.
    pub id: u8,
    pub role: Role,
    /// It is the centre of a five-way stick, and pressing it often closes a direction too.
    pub is_stick: bool,
    /// The gamepad's number, and which of its controls it is.
    pub on_gamepad: Option<(u32, Control)>,
}

impl From<Button> for Key {
    fn from(button: Button) -> Self {
        Self {
            id: 0,
            role: Role::Button(button),
            is_stick: false,
            on_gamepad: None,
        }
    }
}

/// What the player meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Press(Input),
    Pause,
    Hint,
}
