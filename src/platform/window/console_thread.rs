//! The console's thread, which is not left to die unsaved however the window ends.

use std::any::Any;
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;
use std::time::Duration;

use winit::event_loop::EventLoopProxy;

use crate::console::live::Mailbox;
use crate::console::{Event, Setup};

/// A keyboard does not bounce.
const SETTLE: Duration = Duration::ZERO;

pub struct ConsoleThread {
    events: Sender<Event>,
    thread: Option<JoinHandle<()>>,
    panic: Option<Box<dyn Any + Send>>,
}

impl ConsoleThread {
    /// `window` is woken for each frame, and when the console ends.
    pub fn start(setup: Setup, mailbox: Mailbox, window: EventLoopProxy<()>) -> Self {
        let events = setup.events.sender.clone();
        let wake_window = move || window.send_event(()).unwrap_or(());
        let thread = std::thread::spawn(move || mailbox.serve(setup, SETTLE, wake_window));
        Self { events, thread: Some(thread), panic: None }
    }

    pub fn send(&self, event: Event) {
        // This fails only once the console has ended, and then the window is about to close.
        let _ = self.events.send(event);
    }

    /// Returns once the save is on disk. It does not panic, so the desktop's own code may call it.
    pub fn save_and_stop(&mut self) {
        self.send(Event::Quit);
        if let Some(thread) = self.thread.take() {
            self.panic = thread.join().err();
        }
    }

    /// Stops the console, and passes its panic on if it had one.
    pub fn finish(&mut self) {
        self.save_and_stop();
        if let Some(panic) = self.panic.take() {
            std::panic::resume_unwind(panic);
        }
    }
}

/// winit panics on some errors of the desktop, such as a window that another program has destroyed.
impl Drop for ConsoleThread {
    fn drop(&mut self) {
        self.save_and_stop();
    }
}
