//! The console's thread, which is not left to die unsaved however the window ends.

use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;
use std::time::Duration;

use winit::event_loop::EventLoopProxy;

use crate::console::live::Mailbox;
use crate::console::{Event, Setup};

/// A keyboard does not bounce.
const SETTLE: Duration = Duration::ZERO;

thread_local! {
    /// Xlib calls `exit` when it loses its server, and `exit` drops nothing but the calling thread's locals.
    static AT_EXIT: Cell<Option<ConsoleThread>> = const { Cell::new(None) };
}

/// Dropping any copy saves and stops the console.
#[derive(Clone)]
pub struct ConsoleThread {
    events: Sender<Event>,
    thread: Rc<Cell<Option<JoinHandle<()>>>>,
    panic: Rc<Cell<Option<Box<dyn Any + Send>>>>,
}

impl ConsoleThread {
    /// `window` is woken for each frame, and when the console ends.
    pub fn start(setup: Setup, mailbox: Mailbox, window: EventLoopProxy<()>) -> Self {
        let events = setup.events.sender.clone();
        let wake_window = move || window.send_event(()).unwrap_or(());
        let thread = std::thread::spawn(move || mailbox.serve(setup, SETTLE, wake_window));
        let console = Self {
            events,
            thread: Rc::new(Cell::new(Some(thread))),
            panic: Rc::default(),
        };
        AT_EXIT.set(Some(console.clone()));
        console
    }

    pub fn send(&self, event: Event) {
        // This fails only once the console has ended, and then the window is about to close.
        let _ = self.events.send(event);
    }

    /// Returns once the save is on disk. It does not panic, so the desktop's own code may call it.
    pub fn save_and_stop(&self) {
        self.send(Event::Quit);
        if let Some(thread) = self.thread.take() {
            self.panic.set(thread.join().err());
        }
    }

    /// Stops the console, and passes its panic on if it had one.
    pub fn finish(&self) {
        self.save_and_stop();
        if let Some(panic) = self.panic.take() {
            std::panic::resume_unwind(panic);
        }
    }
}

impl Drop for ConsoleThread {
    fn drop(&mut self) {
        self.save_and_stop();
    }
}
