//! The loop in real time: sleep until a press or the next tick that matters, then draw.

use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{Console, Event, Setup};
use crate::gfx::{Frame, Size};

/// Waking later than this means that the process was stopped, and the game should not race to catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_secs(1);

/// Runs the console until it quits, then saves. `show` gets every frame, with whether the screen is asleep, and must
/// not block.
pub fn run(setup: Setup, settle: Duration, mut show: impl FnMut(&mut Frame, bool)) {
    let mut frame = Frame::new(setup.screen);
    let mut console = Console::new(setup, settle);
    let _watches = console.watch_data_folder();
    console.watcher().clone().start_thread();
    let mut start = Instant::now();
    while !console.has_quit() {
        console.draw(&mut frame);
        show(&mut frame, console.is_asleep());

        let wake = console.next_wake();
        let mut event = match wake {
            Some(wake) => console
                .events
                .recv_timeout(wake.saturating_sub(start.elapsed())),
            None => console.events.recv().map_err(RecvTimeoutError::from),
        }
        .ok();
        start += wake.map_or(Duration::ZERO, |wake| {
            start.elapsed().saturating_sub(wake + LONGEST_CATCH_UP)
        });
        while let Some(next) = event {
            match next {
                Event::Edge { key, closed, at } => {
                    console.edge(key, closed, at.saturating_duration_since(start))
                }
                other => {
                    console.advance_to(start.elapsed());
                    console.handle(other);
                }
            }
            event = console.events.try_recv().ok();
        }
        console.advance_to(start.elapsed());
    }
    console.close();
}

/// Carries frames from the loop to a slower thread. The newest frame wins, and the loop never waits.
#[derive(Clone)]
pub struct Mailbox(Arc<(Mutex<Contents>, Condvar)>);

struct Contents {
    frame: Frame,
    fresh: bool,
    asleep: bool,
    closed: bool,
}

/// What waiting on a [`Mailbox`] brought.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Frame,
    /// A black frame: the screen should be switched off.
    Sleep,
    Nothing,
    Closed,
}

impl Mailbox {
    pub fn new(size: Size) -> Self {
        Self(Arc::new((
            Mutex::new(Contents {
                frame: Frame::new(size),
                fresh: false,
                asleep: false,
                closed: false,
            }),
            Condvar::new(),
        )))
    }

    /// Leaves an old picture in `frame`, to be drawn over.
    fn post(&self, frame: &mut Frame, asleep: bool) {
        let mut contents = self.lock();
        std::mem::swap(&mut contents.frame, frame);
        (contents.fresh, contents.asleep) = (true, asleep);
        self.0.1.notify_one();
    }

    /// Runs the console, posting its frames and calling `posted` after each. However that ends, even by a
    /// panic, the mailbox is closed and `posted` is called once more.
    pub fn serve(&self, setup: Setup, settle: Duration, posted: impl Fn()) {
        struct Closer<'a, F: Fn()>(&'a Mailbox, F);
        impl<F: Fn()> Drop for Closer<'_, F> {
            fn drop(&mut self) {
                self.0.lock().closed = true;
                self.0.0.1.notify_one();
                self.1();
            }
        }
        let closer = Closer(self, posted);
        run(setup, settle, |frame, asleep| {
            self.post(frame, asleep);
            closer.1();
        });
    }

    /// Waits for at most `patience`, or for ever with `None`, and swaps a new frame into `frame`.
    pub fn collect(&self, frame: &mut Frame, patience: Option<Duration>) -> Delivery {
        let empty = |contents: &mut Contents| !contents.fresh && !contents.closed;
        let mut contents = match patience {
            Some(time) => {
                self.0
                    .1
                    .wait_timeout_while(self.lock(), time, empty)
                    .unwrap_or_else(PoisonError::into_inner)
                    .0
            }
            None => self
                .0
                .1
                .wait_while(self.lock(), empty)
                .unwrap_or_else(PoisonError::into_inner),
        };
        if contents.closed {
            Delivery::Closed
        } else if std::mem::take(&mut contents.fresh) {
            std::mem::swap(frame, &mut contents.frame);
            if contents.asleep {
                Delivery::Sleep
            } else {
                Delivery::Frame
            }
        } else {
            Delivery::Nothing
        }
    }

    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
