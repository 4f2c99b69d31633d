//! A player who presses at random, but takes hints often enough to get to the end of a game.

use std::path::Path;
use std::time::Duration;

use crate::console::saves::Store;
use crate::console::{Events, Settings, Setup};
use crate::gfx::Size;
use crate::grid::Direction;
use crate::{Button, Rng, games};

pub struct Monkey {
    rng: Rng,
    has_hint: bool,
    /// It has spells of taking nearly every hint.
    is_obedient: bool,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            has_hint: false,
            is_obedient: false,
        }
    }

    /// A button, how long to hold it, and how long to wait afterwards.
    pub fn next_press(&mut self, screen: &str) -> (Button, Duration, Duration) {
        self.is_obedient ^= self.rng.below(300) == 0;
        let pad = Button::Pad(Direction::ALL[self.rng.below(4) as usize]);
        let (button, held) = match self.rng.below(1000) {
            0..850 if screen == "pause" || screen == "rails-list" => {
                (Button::Pad(Direction::Down), 60)
            }
            0..500 if screen == "help" => (Button::B, 60),
            0..500 if screen.ends_with("-waiting") => (Button::A, 60),
            _ if self.has_hint => (Button::A, 60),
            990.. if screen != "pause" => (Button::Menu, 60),

            0..700 if self.is_obedient && !screen.starts_with("quest") => (Button::Menu, 450),
            0..20 => (Button::Menu, 450),
            20..60 => (pad, 700),
            60..560 => (pad, 60),
            560..880 => (Button::A, 60),
            _ => (Button::B, 60),
        };
        self.has_hint = held == 450;
        let pause = if self.rng.below(50) == 0 { 3000 } else { 0 };
        (
            button,
            Duration::from_millis(held),
            Duration::from_millis(pause),
        )
    }

    /// A console that opens on `game`.
    pub fn console(&mut self, game: &str, width: u32, data_dir: &Path) -> Result<Setup, String> {
        let (games, events) = (games::built_in(), Events::default());
        let game = games
            .iter()
            .position(|cartridge| cartridge.name == game)
            .ok_or("there is no such game")?;
        let store =
            Store::open(data_dir, events.sender.clone()).map_err(|error| error.to_string())?;
        let (seed, screen) = (self.rng.below(u32::MAX).into(), Size::new(width, 240));
        Ok(Setup {
            games,
            game: Some(game),
            seed,
            screen,
            settings: Settings::default(),
            store,
            events,
            service: None,
        })
    }
}
