//! A WebSocket to a screen somewhere else. The loop never waits for it, and what waits to be sent is bounded.

use std::sync::Arc;

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use hyper_tungstenite::HyperWebsocket;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::{mpsc, watch};
use tokio::time::{MissedTickBehavior, timeout};
use tokio_tungstenite::tungstenite::{Error, Message};

use super::server::Allowance;
use super::wire::{BEAT_EVERY, LONGEST_SILENCE};
use crate::console::guests::Notice;
use crate::gfx::{Frame, delta};

/// Several times what thumbs can do. Whoever sends more is cut off.
const WORDS_A_SECOND: u32 = 50;
const WORDS_IN_A_BURST: u32 = 150;

/// The loop's end. Dropping it closes the socket, once the notices have gone.
pub struct Outbox<N> {
    frames: watch::Sender<Option<Arc<Frame>>>,
    notices: mpsc::Sender<N>,
}

/// The network's end.
pub struct Post<N> {
    frames: watch::Receiver<Option<Arc<Frame>>>,
    notices: mpsc::Receiver<N>,
}

/// Notices beyond `most_waiting` are dropped.
pub fn outbox<N>(most_waiting: usize) -> (Outbox<N>, Post<N>) {
    let (frame_sender, frames) = watch::channel(None);
    let (notice_sender, notices) = mpsc::channel(most_waiting);
    let outbox = Outbox {
        frames: frame_sender,
        notices: notice_sender,
    };
    (outbox, Post { frames, notices })
}

impl<N> Outbox<N> {
    /// The newest frame wins.
    pub fn show(&self, frame: Frame) {
        self.frames.send_replace(Some(Arc::new(frame)));
    }

    pub fn tell(&self, notice: N) {
        // A line that is this far behind is about to be cut.
        let _ = self.notices.try_send(notice);
    }
}

/// Sends what is posted and hands on what is heard, until either end stops.
pub async fn converse<N: Serialize, W: DeserializeOwned>(
    socket: HyperWebsocket,
    post: Post<N>,
    hear: impl FnMut(W),
) {
    let Ok(Ok(socket)) = timeout(LONGEST_SILENCE, socket).await else {
        return;
    };
    let (mut sink, mut stream) = socket.split();
    let has_said_all = tokio::select! {
        _ = listen(&mut stream, hear) => false,
        said = speak(&mut sink, post) => said.is_ok(),
    };
    if has_said_all {
        // Hanging up with words unread could lose our own last ones on the way.
        let farewell = async {
            sink.close().await?;
            while stream.next().await.transpose()?.is_some() {}
            Ok::<(), Error>(())
        };
        let _ = timeout(BEAT_EVERY / 2, farewell).await;
    }
}

/// Returns at a silence, a flood, or anything that is no word.
async fn listen<W: DeserializeOwned>(
    stream: &mut (impl Stream<Item = Result<Message, Error>> + Unpin),
    mut hear: impl FnMut(W),
) -> Option<()> {
    let mut allowance = Allowance::new(WORDS_A_SECOND, WORDS_IN_A_BURST);
    loop {
        let message = timeout(LONGEST_SILENCE, stream.next()).await.ok()??.ok()?;
        allowance.take().then_some(())?;
        match message {
            Message::Text(text) => hear(serde_json::from_str(&text).ok()?),
            Message::Ping(_) | Message::Pong(_) => {}
            _ => return None,
        }
    }
}

async fn speak<N: Serialize>(
    sink: &mut (impl Sink<Message, Error = Error> + Unpin),
    mut post: Post<N>,
) -> Result<(), Error> {
    let mut sent: Option<Arc<Frame>> = None;
    let mut beats = tokio::time::interval(BEAT_EVERY);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let text = tokio::select! {
            Ok(()) = post.frames.changed() => None,
            notice = post.notices.recv() => match notice {
                Some(notice) => serde_json::to_string(&notice).ok(),
                None => return Ok(()),
            },
            _ = beats.tick() => serde_json::to_string(&Notice::Beat).ok(),
        };
        let newest = post.frames.borrow_and_update().clone();
        if let Some(frame) = newest
            && !sent.as_ref().is_some_and(|sent| Arc::ptr_eq(sent, &frame))
        {
            let changes = delta::changes(sent.as_deref(), &frame);
            sent = Some(frame);
            if let Some(changes) = changes {
                sink.feed(Message::binary(changes)).await?;
            }
        }
        if let Some(text) = text {
            sink.feed(Message::text(text)).await?;
        }
        sink.flush().await?;
    }
}
