//! A job that the player is waiting for.

use super::{Cancel, Context, Job};
use crate::gfx::{Frame, widgets};

/// The busy bar moves this often. Most jobs end before its first move, and then it never shows.
const BEAT: u32 = 8;

pub struct Thinking<T> {
    job: Job<T>,
    age: u32,
}

impl<T: Send + 'static> Thinking<T> {
    pub fn start(cx: &mut Context, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        Self {
            job: cx.spawn(work),
            age: 0,
        }
    }

    pub fn take(&mut self) -> Option<T> {
        self.job.take()
    }

    pub fn next_tick(&self) -> u32 {
        BEAT - self.age % BEAT
    }

    pub fn tick(&mut self, elapsed: u32) {
        self.age = self.age.saturating_add(elapsed);
    }

    /// For how many ticks it has run, once that is long enough to notice.
    pub fn slow_for(&self) -> Option<u32> {
        self.is_slow().then_some(self.age)
    }

    pub fn is_slow(&self) -> bool {
        self.age >= BEAT
    }

    /// Replaces the hint bar, once the wait is long enough to notice.
    pub fn draw(&self, frame: &mut Frame, message: &str) {
        if self.is_slow() {
            widgets::busy_bar(frame, message, self.age);
        }
    }
}
