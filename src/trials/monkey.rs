//! A player who presses at random and is often impatient, but takes hints often enough to get to the end of a game.

use std::path::Path;
use std::time::Duration;

use super::TrialError;
use crate::console::saves::Store;
use crate::console::{Events, Settings, Setup};
use crate::gfx::Size;
use crate::grid::Direction;
use crate::{Button, Rng, games};

const TAP: Duration = Duration::from_millis(60);
const HOLD_FOR_HINT: Duration = Duration::from_millis(450);
const HOLD_TO_REPEAT: Duration = Duration::from_millis(700);
/// Long enough for the next press to count as meant.
const THOUGHT: Duration = Duration::from_millis(400);
const DAYDREAM: Duration = Duration::from_secs(3);
/// With these, a burst ends before the guard would take it as meant.
const MOST_EXTRA_TAPS: u32 = 5;

pub struct Monkey {
    rng: Rng,
    has_hint: bool,
    /// It has spells of taking nearly every hint.
    is_obedient: bool,
    /// How many more times it will tap A without looking.
    taps_left: u32,
}

/// One press, and the wait that follows it.
pub struct Gesture {
    pub button: Button,
    pub held: Duration,
    pub pause: Duration,
    /// It follows a tap of A too quickly for the screen to have been read.
    pub is_impatient: bool,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            has_hint: false,
            is_obedient: false,
            taps_left: 0,
        }
    }

    pub fn next_gesture(&mut self, screen: &str) -> Gesture {
        let is_impatient = self.taps_left > 0;
        let (button, held) = if is_impatient {
            (Button::A, TAP)
        } else {
            self.choose_press(screen)
        };
        if is_impatient {
            self.taps_left -= 1;
        } else if button == Button::A && self.once_in(8) {
            self.taps_left = 1 + self.rng.below(MOST_EXTRA_TAPS);
        }
        let pause = match button {
            _ if self.taps_left > 0 => Duration::ZERO,
            _ if self.once_in(50) => DAYDREAM,
            Button::Pad(_) => Duration::ZERO,
            _ => THOUGHT,
        };
        Gesture {
            button,
            held,
            pause,
            is_impatient,
        }
    }

    fn once_in(&mut self, times: u32) -> bool {
        self.rng.below(times) == 0
    }

    /// A button, and how long to hold it.
    fn choose_press(&mut self, screen: &str) -> (Button, Duration) {
        self.is_obedient ^= self.once_in(300);
        let pad = Button::Pad(Direction::ALL[self.rng.below(4) as usize]);
        let (button, held) = match self.rng.below(1000) {
            // It does not linger where nothing is played.
            0..850 if screen == "pause" || screen == "rails-list" => {
                (Button::Pad(Direction::Down), TAP)
            }
            0..500 if screen == "help" => (Button::B, TAP),
            0..500 if screen.ends_with("-waiting") => (Button::A, TAP),
            _ if self.has_hint => (Button::A, TAP),
            990.. if screen != "pause" => (Button::Menu, TAP),

            0..700 if self.is_obedient && !screen.starts_with("quest") => {
                (Button::Menu, HOLD_FOR_HINT)
            }
            0..20 => (Button::Menu, HOLD_FOR_HINT),
            20..60 => (pad, HOLD_TO_REPEAT),
            60..560 => (pad, TAP),
            560..880 => (Button::A, TAP),
            _ => (Button::B, TAP),
        };
        self.has_hint = held == HOLD_FOR_HINT;
        (button, held)
    }

    /// A console that opens on `game`.
    pub fn console(
        &mut self,
        game: &str,
        width: u32,
        data_dir: &Path,
    ) -> Result<Setup, TrialError> {
        let games = [games::built_in(), template_named(game, data_dir)].concat();
        let slot = games.iter().position(|cartridge| cartridge.name == game);
        let events = Events::default();
        Ok(Setup {
            game: Some(slot.ok_or_else(|| TrialError::NoSuchGame(game.to_owned()))?),
            games,
            finder: None,
            preview: None,
            seed: self.rng.below(u32::MAX).into(),
            screen: Size::new(width, 240),
            settings: Settings::default(),
            about: Default::default(),
            store: Store::open(data_dir, events.sender.clone())?,
            events,
            service: None,
            fittings: Default::default(),
            links: Default::default(),
        })
    }
}

/// A template can be tried under its own name.
#[cfg(feature = "lua")]
fn template_named(game: &str, data_dir: &Path) -> Vec<crate::Cartridge> {
    use crate::console::own_games::Finder;
    use crate::files::library::{Library, templates};

    let library = Library::new(data_dir, Vec::new());
    if let Some((name, contents)) = game.parse().ok().zip(templates::contents(game)) {
        // After a restart it is there already.
        let _ = library.create(&name, &contents);
    }
    library.cartridges()
}

#[cfg(not(feature = "lua"))]
fn template_named(_: &str, _: &Path) -> Vec<crate::Cartridge> {
    Vec::new()
}
