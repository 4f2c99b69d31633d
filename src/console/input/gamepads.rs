//! Gamepads and keyboards that come and go, and what their controls do. The codes are Linux's.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Button, Key, Role};
use crate::grid::Direction::{Down, Left, Right, Up};

/// A gamepad or a keyboard.
#[derive(Clone, Debug, PartialEq)]
pub struct Gamepad {
    /// No two that are plugged in have the same.
    pub number: u32,
    /// The product's. A remapping goes by it.
    pub name: Arc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Key(u16),
    /// An axis, pushed to its low or its high end.
    Low(u16),
    High(u16),
}

/// For each product that has been remapped, its controls in the order of [`Button::NAMED`].
pub type Remappings = BTreeMap<String, [Control; 7]>;

/// The left stick, and the pad that reports as a hat.
pub const ACROSS: [u16; 2] = [0x00, 0x10];
pub const UP_AND_DOWN: [u16; 2] = [0x01, 0x11];

/// A gamepad's keys from 0x130, a cheap one's from 0x120, and a keyboard's as in the window.
const USUAL_KEYS: [(Role, &[u16]); 8] = [
    // The pad, the arrows, and W, S, A and D.
    (Role::Button(Button::Pad(Up)), &[0x220, 103, 17]),
    (Role::Button(Button::Pad(Down)), &[0x221, 108, 31]),
    (Role::Button(Button::Pad(Left)), &[0x222, 105, 30]),
    (Role::Button(Button::Pad(Right)), &[0x223, 106, 32]),
    // South; Z and Enter.
    (Role::Button(Button::A), &[0x130, 0x120, 0x121, 44, 28]),
    // East and west; X and Backspace.
    (
        Role::Button(Button::B),
        &[0x131, 0x134, 0x122, 0x123, 45, 14],
    ),
    // Select, Start and Mode; Esc and M.
    (
        Role::Button(Button::Menu),
        &[0x13A, 0x13B, 0x13C, 0x128, 0x129, 1, 50],
    ),
    // North.
    (Role::Hint, &[0x133]),
];

impl Control {
    fn usual_role(self) -> Option<Role> {
        let way = match self {
            Self::Key(code) => {
                let (role, _) = USUAL_KEYS.iter().find(|(_, codes)| codes.contains(&code))?;
                return Some(*role);
            }
            Self::Low(axis) if ACROSS.contains(&axis) => Left,
            Self::High(axis) if ACROSS.contains(&axis) => Right,
            Self::Low(axis) if UP_AND_DOWN.contains(&axis) => Up,
            Self::High(axis) if UP_AND_DOWN.contains(&axis) => Down,
            Self::Low(_) | Self::High(_) => return None,
        };
        Some(Role::Button(Button::Pad(way)))
    }
}

#[derive(Default)]
pub struct Gamepads {
    held: Vec<Key>,
}

impl Gamepads {
    /// The key that a control stands for, if any. One that a remapping leaves out keeps its usual role.
    pub fn close(
        &mut self,
        pad: &Gamepad,
        control: Control,
        remappings: &Remappings,
    ) -> Option<Key> {
        let remapping = remappings.get(&*pad.name);
        let place = remapping.and_then(|controls| controls.iter().position(|&own| own == control));
        let remapped = place.map(|place| Role::Button(Button::numbered(place)));
        let key = Key {
            id: 0,
            role: remapped.or_else(|| control.usual_role())?,
            is_stick: false,
            on_gamepad: Some((pad.number, control)),
        };
        self.held.push(key);
        Some(key)
    }

    /// The keys that are let go: one control's, or with `None` all of the pad's.
    pub fn open(&mut self, pad: &Gamepad, control: Option<Control>) -> Vec<Key> {
        let is_let_go = |key: &mut Key| {
            key.on_gamepad.is_some_and(|(number, held)| {
                number == pad.number && control.is_none_or(|control| control == held)
            })
        };
        self.held.extract_if(.., is_let_go).collect()
    }
}
