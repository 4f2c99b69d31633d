//! What a guest says to a host. The host answers with [notices](crate::console::guests::Notice) and
//! [pictures](crate::gfx::delta).

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::console::Input;
use crate::console::input::Signal;
use crate::gfx::Size;
use crate::grid::Direction;

/// The host sends one this often, and the guest sends it back. A page in the background has no timers of its own.
pub const BEAT_EVERY: Duration = Duration::from_secs(2);
/// After this long without a word, the other end is taken to be gone.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(8);

const LONGEST_NAME: usize = 16;
const WIDE: u32 = 320;
const NARROW: u32 = 240;
const HEIGHT: u32 = 240;

/// The query of the address at which a WebSocket is opened.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    /// Empty the first time.
    pub token: String,
    pub name: String,
    pub width: u32,
}

/// The screen for a width that was asked for.
pub fn screen_of(width: u32) -> Size {
    Size::new(if width == WIDE { WIDE } else { NARROW }, HEIGHT)
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Word {
    Press {
        button: Pressed,
        #[serde(default)]
        repeats: u16,
    },
    Name {
        name: String,
    },
    /// For a script's `state`.
    Ask,
    Beat,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pressed {
    A,
    B,
    /// Tapped.
    Menu,
    /// Menu, held.
    Hint,
    #[serde(untagged)]
    Pad(Direction),
}

impl From<Pressed> for Signal {
    fn from(pressed: Pressed) -> Self {
        match pressed {
            Pressed::Pad(direction) => Self::Press(Input::Move(direction)),
            Pressed::A => Self::Press(Input::A),
            Pressed::B => Self::Press(Input::B),
            Pressed::Menu => Self::Pause,
            Pressed::Hint => Self::Hint,
        }
    }
}

impl Word {
    pub fn press(signal: Signal, repeats: u32) -> Self {
        let button = match signal {
            Signal::Press(Input::Move(direction)) => Pressed::Pad(direction),
            Signal::Press(Input::A) => Pressed::A,
            Signal::Press(Input::B) => Pressed::B,
            Signal::Pause => Pressed::Menu,
            Signal::Hint => Pressed::Hint,
        };
        let repeats = u16::try_from(repeats).unwrap_or(u16::MAX);
        Self::Press { button, repeats }
    }
}

/// A name from another machine, made fit for a screen.
pub fn tidy_name(name: &str) -> String {
    let letters =
        crate::gfx::font::transliterated(name.trim()).filter(|letter| !letter.is_control());
    let name: String = letters.take(LONGEST_NAME).collect();
    if name.trim().is_empty() {
        "Guest".to_owned()
    } else {
        name
    }
}
