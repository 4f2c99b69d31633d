//! The loop in real time: sleep until a press or the next tick that matters, then draw.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{Console, Event, Setup};
use crate::gfx::{Frame, Size};

/// Waking later than this means that the process was stopped, and the game should not race to catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_secs(1);

/// Runs the console until it quits, then saves. `show` gets every frame, with its [light](Console::light), and must
/// not block.
pub fn run(setup: Setup, settle: Duration, mut show: impl FnMut(&mut Frame, u8)) {
    let mut frame = Frame::new(setup.screen);
    keep_running(Console::new(setup, settle), |console| {
        console.draw(&mut frame);
        show(&mut frame, console.light());
    });
}

/// The same for a console that is switched on already. `look` is called whenever its screen may have changed.
pub fn keep_running(mut console: Console, mut look: impl FnMut(&mut Console)) {
    let _watches = console.watch_data_folder();
    console.watcher().clone().start_thread();
    let mut start = Instant::now();
    while !console.has_quit() {
        look(&mut console);
        console.serve_guests();

        let wake = console.next_wake();
        let mut event = wait_for_event(&console, wake, start);
        if let Some(wake) = wake {
            let time_stopped = start.elapsed().saturating_sub(wake + LONGEST_CATCH_UP);
            start += time_stopped;
        }
        while let Some(next) = event {
            deliver(&mut console, next, start);
            event = console.events.try_recv().ok();
        }
        console.advance_to(start.elapsed());
    }
    console.close();
}

/// `None` if the time to `wake` comes first. The console's times count from `start`.
fn wait_for_event(console: &Console, wake: Option<Duration>, start: Instant) -> Option<Event> {
    let Some(wake) = wake else {
        return console.events.recv().ok();
    };
    let patience = wake.saturating_sub(start.elapsed());
    console.events.recv_timeout(patience).ok()
}

fn deliver(console: &mut Console, event: Event, start: Instant) {
    if let Event::Edge { key, closed, at } = event {
        console.edge(key, closed, at.saturating_duration_since(start));
    } else {
        console.advance_to(start.elapsed());
        console.handle(event);
    }
}

/// Carries frames from the loop to a slower thread. The newest frame wins, and the loop never waits.
#[derive(Clone)]
pub struct Mailbox {
    contents: Arc<Mutex<Contents>>,
    changed: Arc<Condvar>,
}

struct Contents {
    frame: Frame,
    fresh: bool,
    light: u8,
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
        let contents = Contents {
            frame: Frame::new(size),
            fresh: false,
            light: 0,
            closed: false,
        };
        Self {
            contents: Arc::new(Mutex::new(contents)),
            changed: Arc::default(),
        }
    }

    /// Leaves an old picture in `frame`, to be drawn over.
    fn post(&self, frame: &mut Frame, light: u8) {
        let mut contents = self.lock();
        std::mem::swap(&mut contents.frame, frame);
        contents.fresh = true;
        contents.light = light;
        self.changed.notify_one();
    }

    fn close(&self) {
        self.lock().closed = true;
        self.changed.notify_one();
    }

    /// Runs the console, posting its frames and calling `posted` after each. However that ends, even by a
    /// panic, the mailbox is closed and `posted` is called once more.
    pub fn serve(&self, setup: Setup, settle: Duration, posted: impl Fn()) {
        let _closer = OnDrop(|| {
            self.close();
            posted();
        });
        run(setup, settle, |frame, light| {
            self.post(frame, light);
            posted();
        });
    }

    /// Waits for at most `patience`, or for ever with `None`, and swaps a new frame into `frame`.
    pub fn collect(&self, frame: &mut Frame, patience: Option<Duration>) -> Delivery {
        let mut contents = self.wait_for_news(patience);
        if contents.closed {
            return Delivery::Closed;
        }
        if !contents.fresh {
            return Delivery::Nothing;
        }
        contents.fresh = false;
        std::mem::swap(frame, &mut contents.frame);
        match contents.light {
            0 => Delivery::Sleep,
            _ => Delivery::Frame,
        }
    }

    /// The [light](Console::light) for the newest frame.
    #[cfg(target_os = "linux")]
    pub fn light(&self) -> u8 {
        self.lock().light
    }

    fn wait_for_news(&self, patience: Option<Duration>) -> MutexGuard<'_, Contents> {
        let has_none = |contents: &mut Contents| !contents.fresh && !contents.closed;
        let Some(patience) = patience else {
            let woken = self.changed.wait_while(self.lock(), has_none);
            return woken.unwrap_or_else(PoisonError::into_inner);
        };
        let woken = self
            .changed
            .wait_timeout_while(self.lock(), patience, has_none);
        let (contents, _) = woken.unwrap_or_else(PoisonError::into_inner);
        contents
    }

    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Calls its function at the end of a scope, even one that ends in a panic.
struct OnDrop<F: Fn()>(F);

impl<F: Fn()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}
