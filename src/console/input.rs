//! Turns contacts that close and open into presses: debouncing, repeats, and tapping or holding menu.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::grid::Direction;

const FIRST_REPEAT: Duration = Duration::from_millis(300);
const NEXT_REPEAT: Duration = Duration::from_millis(100);
const HOLD_FOR_HINT: Duration = Duration::from_millis(400);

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
        Self::NAMED
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|&(_, button)| button)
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
        Self(self.0.map(|job| if job < 4 { job ^ 1 } else { job }))
    }

    /// The button that is now `order[0]` becomes up, and so on.
    pub fn reordered(self, order: &[Button]) -> Self {
        Self(self.0.map(|job| {
            order
                .iter()
                .position(|&button| button == Button::NAMED[job % 7].1)
                .unwrap_or(job)
        }))
    }

    fn role_of(self, key: Key) -> Role {
        let place = Button::NAMED
            .iter()
            .position(|&(_, button)| key.role == Role::Button(button));
        place.map_or(key.role, |place| {
            Role::Button(Button::NAMED[self.0[place] % 7].1)
        })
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
}

impl From<Button> for Key {
    fn from(button: Button) -> Self {
        Self {
            id: 0,
            role: Role::Button(button),
            is_stick: false,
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

struct Contact {
    key: Key,
    /// What the layout made of the key when it closed.
    role: Role,
    /// When it last opened, or `None` while it is closed.
    opened: Option<Duration>,
    /// When a direction next repeats, or menu becomes a hint.
    held_until: Option<Duration>,
    repeats: u32,
}

pub struct Buttons {
    pub layout: Layout,
    /// How long a contact must stay open to count as released. Closing any sooner is a bounce.
    settle: Duration,
    contacts: Vec<Contact>,
    repeats: u32,
}

impl Buttons {
    pub fn new(settle: Duration) -> Self {
        Self {
            layout: Layout::default(),
            settle,
            contacts: Vec::new(),
            repeats: 0,
        }
    }

    /// A contact closed. A press acts on this first edge.
    pub fn close(&mut self, key: Key, at: Duration) -> Option<Signal> {
        let settle = self.settle;
        let is_down = |contact: &Contact| contact.opened.is_none_or(|opened| at < opened + settle);
        if let Some(contact) = self
            .contacts
            .iter_mut()
            .find(|contact| contact.key == key && is_down(contact))
        {
            contact.opened = None;
            return None;
        }
        if key.is_stick {
            // A direction that closed a moment earlier has acted already, but it need not repeat.
            let directions = self
                .contacts
                .iter_mut()
                .filter(|contact| contact.role != Role::Button(Button::Menu));
            directions.for_each(|contact| contact.held_until = None);
        }
        let stick_is_in = self
            .contacts
            .iter()
            .any(|contact| contact.key.is_stick && is_down(contact));
        let role = self.layout.role_of(key);
        let (signal, hold) = match role {
            _ if stick_is_in && matches!(key.role, Role::Button(Button::Pad(_))) => (None, None),
            Role::Button(Button::Pad(direction)) => (
                Some(Signal::Press(Input::Move(direction))),
                Some(FIRST_REPEAT),
            ),
            Role::Button(Button::A) => (Some(Signal::Press(Input::A)), None),
            Role::Button(Button::B) => (Some(Signal::Press(Input::B)), None),
            Role::Button(Button::Menu) => (None, Some(HOLD_FOR_HINT)),
            Role::Hint => (Some(Signal::Hint), None),
        };
        self.contacts.retain(|contact| contact.key != key);
        self.contacts.push(Contact {
            key,
            role,
            opened: None,
            held_until: hold.map(|hold| at + hold),
            repeats: 0,
        });
        self.repeats = 0;
        signal
    }

    /// Whatever is down now will not repeat, or count as a tap or a hold.
    pub fn swallow(&mut self) {
        self.contacts
            .iter_mut()
            .for_each(|contact| contact.held_until = None);
    }

    /// A contact opened.
    pub fn open(&mut self, key: Key, at: Duration) {
        if let Some(contact) = self.contacts.iter_mut().find(|contact| contact.key == key) {
            contact.opened = Some(at);
        }
    }

    /// When [`Buttons::fire`] next has something to say.
    pub fn next_due(&self) -> Option<Duration> {
        self.contacts
            .iter()
            .filter_map(|contact| self.due(contact))
            .min()
    }

    /// A repeat, a hold or the end of a tap that is due by `now`.
    pub fn fire(&mut self, now: Duration) -> Option<Signal> {
        let index = self
            .contacts
            .iter()
            .position(|contact| self.due(contact).is_some_and(|due| due <= now))?;
        let contact = &mut self.contacts[index];
        if let Role::Button(Button::Pad(direction)) = contact.role {
            contact.held_until = Some(now + NEXT_REPEAT);
            contact.repeats += 1;
            self.repeats = contact.repeats;
            return Some(Signal::Press(Input::Move(direction)));
        }
        contact.held_until = None;
        Some(if contact.opened.is_some() {
            Signal::Pause
        } else {
            Signal::Hint
        })
    }

    fn due(&self, contact: &Contact) -> Option<Duration> {
        let held_until = contact.held_until?;
        match contact.opened {
            None => Some(held_until),
            Some(opened) => {
                (contact.role == Role::Button(Button::Menu)).then(|| opened + self.settle)
            }
        }
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.contacts.iter().any(|contact| {
            let ignored = matches!(button, Button::Pad(_)) && contact.held_until.is_none();
            contact.role == Role::Button(button) && contact.opened.is_none() && !ignored
        })
    }

    /// How many times the latest direction has repeated.
    pub fn repeats(&self) -> u32 {
        self.repeats
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn key(id: u8, button: Button, is_stick: bool) -> Key {
        Key {
            id,
            role: Role::Button(button),
            is_stick,
        }
    }

    const A: Key = key(1, Button::A, false);
    const MENU: Key = key(2, Button::Menu, false);
    const STICK: Key = key(3, Button::A, true);
    const UP: Key = key(4, Button::Pad(Direction::Up), false);
    const PRESS_A: Signal = Signal::Press(Input::A);
    const PRESS_UP: Signal = Signal::Press(Input::Move(Direction::Up));

    /// Each key closes and opens in turn at its milliseconds. Returns the signals with theirs.
    fn signals(edges: &[(Key, &[u64])]) -> Vec<(u64, Signal)> {
        let (mut buttons, mut seen) = (Buttons::new(Duration::from_millis(20)), Vec::new());
        for ms in 0..1000 {
            let now = Duration::from_millis(ms);
            seen.extend(buttons.fire(now).map(|signal| (ms, signal)));
            for &(key, times) in edges {
                match times.iter().position(|&time| time == ms) {
                    Some(edge) if edge % 2 == 0 => {
                        seen.extend(buttons.close(key, now).map(|signal| (ms, signal)))
                    }
                    Some(_) => buttons.open(key, now),
                    None => {}
                }
            }
        }
        seen
    }

    #[test]
    fn a_bouncing_contact_is_one_press_on_its_first_edge() {
        assert_eq!(
            signals(&[(A, &[5, 6, 8, 12, 17, 80, 81, 84, 92, 93])]),
            [(5, PRESS_A)]
        );
        assert_eq!(
            signals(&[(MENU, &[5, 6, 8, 80, 81, 84])]),
            [(104, Signal::Pause)]
        );
    }

    #[test]
    fn the_shortest_taps_count() {
        assert_eq!(
            signals(&[(A, &[5, 6, 30, 31])]),
            [(5, PRESS_A), (30, PRESS_A)]
        );
    }

    #[test]
    fn only_directions_repeat_and_a_glitch_does_not_restart_them() {
        let repeats = [0, 300, 400, 500].map(|ms| (ms, PRESS_UP));
        assert_eq!(signals(&[(UP, &[0, 150, 152, 590])]), repeats);
        assert_eq!(signals(&[(A, &[0, 900])]), [(0, PRESS_A)]);
    }

    #[test]
    fn holding_menu_is_a_hint_and_no_pause() {
        assert_eq!(signals(&[(MENU, &[0, 700])]), [(400, Signal::Hint)]);
        assert_eq!(signals(&[(MENU, &[0, 399])]), [(419, Signal::Pause)]);
    }

    #[test]
    fn a_direction_that_closes_under_the_stick_is_ignored_until_it_is_pressed_again() {
        assert_eq!(
            signals(&[(STICK, &[0, 60]), (UP, &[3, 500, 600, 650])]),
            [(0, PRESS_A), (600, PRESS_UP)]
        );
        assert_eq!(
            signals(&[(UP, &[0, 500]), (STICK, &[3, 500])]),
            [(0, PRESS_UP), (3, PRESS_A)]
        );
    }
}
