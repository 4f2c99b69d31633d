//! Guests for tests, with no network between them and the console.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::Rig;
use crate::console::guests::{Arrival, Deed, Door, Line, Notice};
use crate::console::input::Signal;
use crate::console::pages::AnyPage;
use crate::console::screens::Shell;
use crate::console::{Button, Event, Input};
use crate::gfx::{Frame, Size};

static COUNT: AtomicU64 = AtomicU64::new(0);

pub struct StandInDoor;

impl Door for StandInDoor {
    fn new_secret(&self) -> String {
        "secret".into()
    }

    fn open(&mut self, _: &'static str, _: &str, _: u16, _: Sender<Event>) -> Result<u16, String> {
        Ok(1)
    }

    fn close(&mut self) {}

    fn lobby(&self) -> Option<AnyPage<Shell>> {
        None
    }
}

/// All that a guest has been sent, in order.
#[derive(Clone, Default)]
struct Inbox(Arc<Mutex<Vec<Sent>>>);

pub enum Sent {
    Picture(Frame),
    Notice(Notice),
}

impl Line for Inbox {
    fn show(&self, frame: Frame) {
        self.0.lock().unwrap().push(Sent::Picture(frame));
    }

    fn tell(&self, notice: Notice) {
        self.0.lock().unwrap().push(Sent::Notice(notice));
    }
}

pub struct Visitor {
    id: u64,
    inbox: Inbox,
}

impl Visitor {
    /// Its name is its token too.
    pub fn join(rig: &mut Rig, name: &str) -> Self {
        Self::arrive(rig, name, true)
    }

    pub fn knock(rig: &mut Rig, name: &str) -> Self {
        Self::arrive(rig, name, false)
    }

    fn arrive(rig: &mut Rig, name: &str, is_invited: bool) -> Self {
        let visitor = Self {
            id: COUNT.fetch_add(1, Ordering::Relaxed),
            inbox: Inbox::default(),
        };
        let arrival = Arrival {
            token: name.into(),
            name: name.into(),
            screen: Size::new(240, 240),
            is_invited,
            line: Box::new(visitor.inbox.clone()),
        };
        rig.handle(Event::Guest(visitor.id, Deed::Arrive(arrival)));
        visitor
    }

    pub fn drop_out(self, rig: &mut Rig) {
        rig.handle(Event::Guest(self.id, Deed::Leave));
    }

    /// As [`Rig::press`], with a pause for thought before each.
    pub fn press(&self, rig: &mut Rig, buttons: &str) -> &Self {
        for name in buttons.split_whitespace() {
            let signal = match Button::named(name) {
                Some(Button::Pad(direction)) => Signal::Press(Input::Move(direction)),
                Some(Button::A) => Signal::Press(Input::A),
                Some(Button::B) => Signal::Press(Input::B),
                Some(Button::Menu) => Signal::Pause,
                None => Signal::Hint,
            };
            rig.wait(400)
                .handle(Event::Guest(self.id, Deed::Signal(signal, 0)));
        }
        self
    }

    pub fn shows(&self, rig: &mut Rig, text: &str) -> bool {
        self.state(rig)["text"].to_string().contains(text)
    }

    /// Null if it has no seat.
    pub fn state(&self, rig: &mut Rig) -> Value {
        rig.handle(Event::Guest(self.id, Deed::AskState));
        let mut inbox = self.inbox.0.lock().unwrap();
        match inbox.pop_if(|sent| matches!(sent, Sent::Notice(Notice::State { .. }))) {
            Some(Sent::Notice(Notice::State { state })) => state,
            _ => Value::Null,
        }
    }

    /// What it has been sent since this was last asked.
    pub fn take_sent(&self) -> Vec<Sent> {
        std::mem::take(&mut self.inbox.0.lock().unwrap())
    }

    pub fn was_told(&self, is_it: impl Fn(&Notice) -> bool) -> bool {
        let is_notice = |sent: &Sent| matches!(sent, Sent::Notice(notice) if is_it(notice));
        self.take_sent().iter().any(is_notice)
    }
}
