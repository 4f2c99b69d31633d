//! One guest's connection, at the host. Whatever it does, it holds up only itself.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Sender;

use hyper_tungstenite::HyperWebsocket;

use super::secret;
use super::socket::{self, Outbox};
use super::wire::{Hello, Word, screen_of, tidy_name};
use crate::console::Event;
use crate::console::guests::{Arrival, Deed, Line, Notice};
use crate::gfx::Frame;

const MOST_NOTICES_WAITING: usize = 64;

static NEXT_ID: AtomicU64 = AtomicU64::new(0);

pub struct Session {
    pub hello: Hello,
    pub is_invited: bool,
    pub events: Sender<Event>,
}

impl Line for Outbox<Notice> {
    fn show(&self, frame: Frame) {
        Outbox::show(self, frame);
    }

    fn tell(&self, notice: Notice) {
        Outbox::tell(self, notice);
    }
}

impl Session {
    pub async fn run(self, socket: HyperWebsocket) {
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        // Sending fails only once the console has ended, and the server with it.
        let report = |deed| drop(self.events.send(Event::Guest(id, deed)));
        let (outbox, post) = socket::outbox(MOST_NOTICES_WAITING);
        report(Deed::Arrive(self.arrival(outbox)));
        socket::converse(socket, post, |word| match word {
            Word::Press { button, repeats } => report(Deed::Signal(button.into(), repeats.into())),
            Word::Name { name } => report(Deed::Rename(tidy_name(&name))),
            Word::Ask => report(Deed::AskState),
            Word::Beat => {}
        })
        .await;
        report(Deed::Leave);
    }

    fn arrival(&self, outbox: Outbox<Notice>) -> Arrival {
        let token = Some(self.hello.token.clone()).filter(|token| secret::is_well_formed(token));
        Arrival {
            token: token.unwrap_or_else(secret::fresh),
            name: tidy_name(&self.hello.name),
            screen: screen_of(self.hello.width),
            is_invited: self.is_invited,
            line: Box::new(outbox),
        }
    }
}
