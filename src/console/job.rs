//! Long work that runs beside the loop.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use super::Event;

/// Work that was started with [`Context::spawn`](crate::Context::spawn). Dropping it cancels the work.
#[derive(Debug)]
pub struct Job<T> {
    result: Receiver<thread::Result<T>>,
    cancel: Cancel,
}

impl<T> Job<T> {
    /// The result, once, if the work has ended. Ask in [`Game::job_done`](crate::Game::job_done).
    ///
    /// # Panics
    /// If the work panicked.
    pub fn take(&mut self) -> Option<T> {
        let outcome = self.result.try_recv().ok()?;
        Some(outcome.unwrap_or_else(|panic| resume_unwind(panic)))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.0.store(true, Ordering::Relaxed);
    }
}

/// Tells a job that nobody wants its result any more. The default one is never cancelled.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Long loops should ask now and then, and return early.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The jobs that may still be running.
pub struct Jobs {
    threads: Vec<JoinHandle<()>>,
    events: Sender<Event>,
}

impl Jobs {
    pub fn new(events: Sender<Event>) -> Self {
        Self {
            threads: Vec::new(),
            events,
        }
    }

    pub fn spawn<T: Send + 'static>(
        &mut self,
        slot: usize,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Job<T> {
        let (sender, result) = channel();
        let cancel = Cancel::default();
        let watched = cancel.clone();
        let events = self.events.clone();
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.push(thread::spawn(move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&watched)));
            // Sending fails only when the job or the whole console is gone, and then nobody is waiting.
            if sender.send(outcome).is_ok() {
                let _ = events.send(Event::JobDone { slot });
            }
        }));
        Job { result, cancel }
    }

    pub fn running(&self) -> usize {
        let threads = self.threads.iter();
        threads.filter(|thread| !thread.is_finished()).count()
    }

    /// Blocks until every job has ended, and returns whether there was one.
    pub fn wait(&mut self) -> bool {
        let had_one = !self.threads.is_empty();
        for thread in self.threads.drain(..) {
            // A panic travels with the job's result, so there is nothing to learn from the thread.
            let _ = thread.join();
        }
        had_one
    }
}
