//! Turns contacts that close and open into presses: debouncing, repeats, and tapping or holding menu.

use std::time::Duration;

use super::{Button, Input, Key, Layout, Role, Signal};

const FIRST_REPEAT: Duration = Duration::from_millis(300);
const NEXT_REPEAT: Duration = Duration::from_millis(100);
const HOLD_FOR_HINT: Duration = Duration::from_millis(400);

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

impl Contact {
    /// One that opened less than `settle` ago may only be bouncing.
    fn is_down(&self, at: Duration, settle: Duration) -> bool {
        self.opened.is_none_or(|opened| at < opened + settle)
    }

    fn is_menu(&self) -> bool {
        self.role == Role::Button(Button::Menu)
    }
}

impl Role {
    /// What it means as soon as it closes.
    fn signal(self) -> Option<Signal> {
        match self {
            Self::Button(Button::Pad(direction)) => Some(Signal::Press(Input::Move(direction))),
            Self::Button(Button::A) => Some(Signal::Press(Input::A)),
            Self::Button(Button::B) => Some(Signal::Press(Input::B)),
            Self::Button(Button::Menu) => None,
            Self::Hint => Some(Signal::Hint),
        }
    }

    /// How long it must be held to mean something more.
    fn hold_time(self) -> Option<Duration> {
        match self {
            Self::Button(Button::Pad(_)) => Some(FIRST_REPEAT),
            Self::Button(Button::Menu) => Some(HOLD_FOR_HINT),
            Self::Button(Button::A | Button::B) | Self::Hint => None,
        }
    }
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
        if let Some(bouncing) = self.contact_of(key)
            && bouncing.is_down(at, settle)
        {
            bouncing.opened = None;
            return None;
        }
        if key.is_stick {
            self.stop_repeats();
        }
        let role = self.layout.role_of(key);
        let counts = !self.is_slip_of_stick(key, at);
        let hold_time = role.hold_time().filter(|_| counts);
        self.contacts.retain(|contact| contact.key != key);
        self.contacts.push(Contact {
            key,
            role,
            opened: None,
            held_until: hold_time.map(|time| at + time),
            repeats: 0,
        });
        self.repeats = 0;
        role.signal().filter(|_| counts)
    }

    fn contact_of(&mut self, key: Key) -> Option<&mut Contact> {
        self.contacts.iter_mut().find(|contact| contact.key == key)
    }

    /// A direction that closed a moment before the stick has acted already, but it need not repeat.
    fn stop_repeats(&mut self) {
        for contact in &mut self.contacts {
            if !contact.is_menu() {
                contact.held_until = None;
            }
        }
    }

    /// Whether this is a direction that closed while the stick is pressed in.
    fn is_slip_of_stick(&self, key: Key, at: Duration) -> bool {
        let is_direction = matches!(key.role, Role::Button(Button::Pad(_)));
        let is_pressed_stick =
            |contact: &Contact| contact.key.is_stick && contact.is_down(at, self.settle);
        is_direction && self.contacts.iter().any(is_pressed_stick)
    }

    /// Whatever is down now will not repeat, or count as a tap or a hold.
    pub fn swallow(&mut self) {
        for contact in &mut self.contacts {
            contact.held_until = None;
        }
    }

    /// A contact opened.
    pub fn open(&mut self, key: Key, at: Duration) {
        if let Some(contact) = self.contact_of(key) {
            contact.opened = Some(at);
        }
    }

    /// A contact is gone, so its end is no tap.
    pub fn forget(&mut self, key: Key) {
        self.contacts.retain(|contact| contact.key != key);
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
        let is_due = |contact| self.due(contact).is_some_and(|due| due <= now);
        let index = self.contacts.iter().position(is_due)?;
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
            Some(opened) => contact.is_menu().then(|| opened + self.settle),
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
    use crate::grid::Direction;

    const fn key(id: u8, button: Button, is_stick: bool) -> Key {
        Key {
            id,
            role: Role::Button(button),
            is_stick,
            on_gamepad: None,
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
        let mut buttons = Buttons::new(Duration::from_millis(20));
        let mut seen = Vec::new();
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
