//! Letting in a browser that has only the short address. Nobody should have to type a secret from a 23 mm screen.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use crate::console::Event;
use crate::platform::link::lock;

const PATIENCE: Duration = Duration::from_secs(60);
/// A press that comes sooner was meant for what the screen showed before.
const TIME_TO_READ: Duration = Duration::from_millis(700);

#[derive(Clone)]
pub struct Knocks {
    waiting: Arc<Mutex<Option<Knock>>>,
    events: Sender<Event>,
}

struct Knock {
    /// The browser shows it too, so that the owner knows whose knock it is.
    code: u16,
    first_shown: Option<Instant>,
    answer: oneshot::Sender<()>,
}

impl Knocks {
    pub fn new(events: Sender<Event>) -> Self {
        Self {
            waiting: Arc::default(),
            events,
        }
    }

    /// Returns whether the owner said yes. A knock takes the place of any before it.
    pub async fn knock(&self, code: u16) -> bool {
        let (answer, answered) = oneshot::channel();
        *lock(&self.waiting) = Some(Knock {
            code,
            first_shown: None,
            answer,
        });
        // These fail only once the console has ended.
        let _ = self.events.send(Event::Redraw);
        let is_welcome = matches!(tokio::time::timeout(PATIENCE, answered).await, Ok(Ok(())));
        let _ = self.events.send(Event::Redraw);
        is_welcome
    }

    /// The code of the browser that is waiting, which counts as shown from now on.
    pub fn show(&self) -> Option<u16> {
        let mut waiting = lock(&self.waiting);
        let knock = waiting.as_mut().filter(|knock| !knock.answer.is_closed())?;
        knock.first_shown.get_or_insert_with(Instant::now);
        Some(knock.code)
    }

    pub fn let_in(&self) {
        let has_been_read = |knock: &mut Knock| {
            knock
                .first_shown
                .is_some_and(|time| time.elapsed() >= TIME_TO_READ)
        };
        if let Some(knock) = lock(&self.waiting).take_if(has_been_read) {
            // This fails only if the browser has given up.
            let _ = knock.answer.send(());
        }
    }

    pub fn refuse(&self) {
        *lock(&self.waiting) = None;
    }
}
