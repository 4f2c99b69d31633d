//! The loop in game time: no screen and no waiting. Scripts and tests run on it.

use std::time::Duration;

use serde::Serialize;
use serde_json::Value;

use super::watcher::LOOK_EVERY;
use super::{Button, Console, Setup};
use crate::gfx::Frame;
use crate::gfx::transcript::Transcript;

pub const PRESS_DOWN: Duration = Duration::from_millis(60);
pub const PRESS_UP: Duration = Duration::from_millis(100);

/// Is shown the screen, with the time, whenever it may have changed.
pub type Spectator<'a> = Box<dyn FnMut(&Frame, Duration) + 'a>;

pub struct Driver<'a> {
    console: Console,
    frame: Frame,
    spectator: Option<Spectator<'a>>,
    /// When watched files are next looked at. No thread does that here, so that a script repeats exactly.
    next_look: Duration,
}

/// What a script's `state` step prints.
#[derive(Debug, Serialize)]
pub struct State {
    pub screen: &'static str,
    pub text: Vec<String>,
    pub game: Value,
    /// The strings that run off the screen or over each other.
    #[serde(skip)]
    pub spoilt: Vec<String>,
}

impl<'a> Driver<'a> {
    pub fn new(setup: Setup, spectator: Option<Spectator<'a>>) -> Self {
        let mut frame = Frame::new(setup.screen);
        frame.transcript = Some(Transcript::default());
        let mut driver = Self {
            console: Console::new(setup, Duration::ZERO),
            frame,
            spectator,
            next_look: LOOK_EVERY,
        };
        driver.settle();
        driver
    }

    pub fn press(&mut self, button: Button) {
        self.hold(button, PRESS_DOWN);
    }

    pub fn hold(&mut self, button: Button, time: Duration) {
        for (closed, time) in [(true, time), (false, PRESS_UP)] {
            self.console.edge(button.into(), closed, self.console.now());
            self.settle();
            self.wait(time);
        }
    }

    pub fn wait(&mut self, time: Duration) {
        let end = self.console.now() + time;
        if end >= self.next_look {
            self.next_look = end + LOOK_EVERY;
            self.console.watcher().look();
            self.settle();
        }
        while self.console.now() < end && !self.has_quit() {
            self.console
                .advance_to(self.console.next_wake().map_or(end, |wake| wake.min(end)));
            self.settle();
        }
    }

    /// The screen as it is now.
    pub fn frame(&mut self) -> &Frame {
        // A save that fails puts a warning on the screen, which must not depend on the disk's speed.
        self.console.finish_saves();
        self.console.draw(&mut self.frame);
        &self.frame
    }

    pub fn state(&mut self) -> State {
        let transcript = self.frame().transcript.iter();
        let text = transcript
            .clone()
            .flat_map(Transcript::strings)
            .map(str::to_owned)
            .collect();
        let spoilt = transcript
            .flat_map(Transcript::spoilt)
            .map(str::to_owned)
            .collect();
        State {
            screen: self.console.screen_name(),
            text,
            game: self.console.summary(),
            spoilt,
        }
    }

    #[cfg(test)]
    pub fn handle(&mut self, event: super::Event) {
        self.console.handle(event);
        self.settle();
    }

    pub fn has_quit(&self) -> bool {
        self.console.has_quit()
    }

    /// Saves, and returns how much game time has passed.
    pub fn close(self) -> Duration {
        let end = self.console.now();
        self.console.close();
        end
    }

    /// Jobs take no game time.
    fn settle(&mut self) {
        self.console.finish_jobs();
        self.console.serve_guests();
        if let Some(watch) = &mut self.spectator {
            self.console.draw(&mut self.frame);
            watch(&self.frame, self.console.now());
        }
    }
}
