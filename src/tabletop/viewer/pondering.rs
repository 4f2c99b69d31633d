//! The wait for a hint.

use super::{Screens, Sight};
use crate::Input;
use crate::console::Thinking;
use crate::console::pages::{Page, Press, Reply};
use crate::gfx::Frame;

pub struct Pondering<S: Screens>(pub Thinking<S::Advice>);

impl<S: Screens> Page<S> for Pondering<S> {
    fn name(&self, _: &Sight<S>) -> &'static str {
        S::THINKING_SCREEN
    }

    fn press(&mut self, press: Press, _: &Sight<S>) -> Reply<S> {
        if press.input == Input::B {
            Reply::Close
        } else {
            Reply::Stay
        }
    }

    fn next_tick(&self, _: &Sight<S>) -> Option<u32> {
        Some(self.0.next_tick())
    }

    fn tick(&mut self, elapsed: u32, sight: &Sight<S>) -> Reply<S> {
        self.0.tick(elapsed);
        // The job may have ended while another page lay over this one.
        self.job_done(sight)
    }

    fn job_done(&mut self, sight: &Sight<S>) -> Reply<S> {
        match self.0.take() {
            Some(advice) => Reply::Replace(S::advice(advice, sight)),
            None => Reply::Stay,
        }
    }

    fn is_see_through(&self) -> bool {
        true
    }

    fn draw(&self, frame: &mut Frame, _: &Sight<S>) {
        self.0.draw(frame, "Thinking");
    }
}
