//! Being a guest at another's table. It keeps coming back by itself until it is dropped or sent away.

mod address;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::StatusCode;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};

pub use self::address::Address;
use super::lock;
use super::wire::{Hello, LONGEST_SILENCE, Word};
use crate::console::guests::Notice;
use crate::gfx::{Frame, Size, delta};
use crate::sound::Sound;

const TRY_AGAIN_AFTER: Duration = Duration::from_millis(500);
const CONNECT_WITHIN: Duration = Duration::from_secs(5);
const LARGEST_MESSAGE: usize = 1 << 20;
const MOST_WORDS_WAITING: usize = 32;
const LONGEST_REASON: usize = 150;
const NO_SUCH_TABLE: &str =
    "There is no such table there. The address may be cut short, or the game may have ended.";
const UNKNOWN_NAME: &str =
    "The host does not go by that name. Use its number, or start it with --allow-host.";

pub struct Client {
    seen: Arc<Mutex<Seen>>,
    words: mpsc::Sender<Word>,
}

/// What the guest knows.
pub struct Seen {
    pub standing: Standing,
    pub frame: Frame,
}

#[derive(Clone, PartialEq)]
pub enum Standing {
    /// With why the last try failed.
    Seeking(Option<String>),
    Knocking,
    Seated,
    SentAway(String),
}

pub enum News {
    /// Something in [`Seen`] has changed.
    Changed,
    YourTurn,
    Sound(Sound),
    State(Value),
}

pub struct Guest {
    pub name: String,
    pub screen: Size,
    pub data_dir: PathBuf,
}

impl Client {
    pub fn start(address: Address, guest: Guest, tell: impl Fn(News) + Send + 'static) -> Self {
        let seen = Arc::new(Mutex::new(Seen {
            standing: Standing::Seeking(None),
            frame: Frame::new(guest.screen),
        }));
        let (words, to_say) = mpsc::channel(MOST_WORDS_WAITING);
        let mut visit = Visit {
            token: address.token_in(&guest.data_dir),
            address,
            guest,
            seen: Arc::clone(&seen),
            to_say,
            tell: Box::new(tell),
        };
        std::thread::spawn(move || {
            match tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()
            {
                Ok(runtime) => runtime.block_on(visit.run()),
                Err(cause) => visit.set(Standing::SentAway(cause.to_string())),
            }
        });
        Self { seen, words }
    }

    pub fn seen(&self) -> MutexGuard<'_, Seen> {
        lock(&self.seen)
    }

    /// A word that cannot be sent now is never sent: the picture that it answered may be long gone.
    pub fn say(&self, word: Word) {
        let _ = self.words.try_send(word);
    }
}

struct Visit {
    address: Address,
    guest: Guest,
    token: String,
    seen: Arc<Mutex<Seen>>,
    to_say: mpsc::Receiver<Word>,
    tell: Box<dyn Fn(News) + Send>,
}

/// Why a connection ended.
enum Ending {
    Lost(String),
    SentAway(String),
    Dropped,
}

impl From<tungstenite::Error> for Ending {
    fn from(error: tungstenite::Error) -> Self {
        match &error {
            tungstenite::Error::Http(answer) if answer.status() == StatusCode::NOT_FOUND => {
                Self::SentAway(NO_SUCH_TABLE.into())
            }
            tungstenite::Error::Http(answer) if answer.status() == StatusCode::FORBIDDEN => {
                Self::SentAway(UNKNOWN_NAME.into())
            }
            _ => Self::Lost(error.to_string()),
        }
    }
}

fn lost(cause: impl ToString) -> Ending {
    Ending::Lost(cause.to_string())
}

impl Visit {
    async fn run(&mut self) {
        while !self.to_say.is_closed() {
            let Err(ending) = self.attend().await;
            match ending {
                Ending::Lost(cause) => self.set(Standing::Seeking(Some(cause))),
                Ending::SentAway(reason) => return self.set(Standing::SentAway(reason)),
                Ending::Dropped => return,
            }
            tokio::time::sleep(TRY_AGAIN_AFTER).await;
        }
    }

    fn set(&self, standing: Standing) {
        lock(&self.seen).standing = standing;
        (self.tell)(News::Changed);
    }

    async fn attend(&mut self) -> Result<std::convert::Infallible, Ending> {
        let mut socket = timeout(CONNECT_WITHIN, self.connect())
            .await
            .map_err(|_| lost("no answer"))??;
        while self.to_say.try_recv().is_ok() {}
        let mut deadline = tokio::time::Instant::now() + LONGEST_SILENCE;
        loop {
            let word = tokio::select! {
                word = self.to_say.recv() => Some(word.ok_or(Ending::Dropped)?),
                message = tokio::time::timeout_at(deadline, socket.next()) => {
                    let message = message.map_err(|_| lost("the host has gone silent"))?;
                    deadline = tokio::time::Instant::now() + LONGEST_SILENCE;
                    self.hear(message.ok_or_else(|| lost("the host has hung up"))??)?
                }
            };
            if let Some(word) = word {
                let text = serde_json::to_string(&word).map_err(lost)?;
                socket.send(Message::text(text)).await?;
            }
        }
    }

    async fn connect(&self) -> Result<WebSocketStream<TcpStream>, Ending> {
        let hello = Hello {
            token: self.token.clone(),
            name: self.guest.name.clone(),
            width: self.guest.screen.width,
        };
        let query = serde_urlencoded::to_string(hello).map_err(lost)?;
        let Address {
            machine, secret, ..
        } = &self.address;
        let url = match secret {
            Some(secret) => format!("ws://{machine}/{secret}/socket?{query}"),
            None => format!("ws://{machine}/socket?{query}"),
        };
        let stream = TcpStream::connect(machine).await.map_err(lost)?;
        stream.set_nodelay(true).map_err(lost)?;
        let limits = WebSocketConfig::default()
            .max_message_size(Some(LARGEST_MESSAGE))
            .max_frame_size(Some(LARGEST_MESSAGE));
        let (socket, _) =
            tokio_tungstenite::client_async_with_config(url, stream, Some(limits)).await?;
        Ok(socket)
    }

    /// Returns any answer.
    fn hear(&mut self, message: Message) -> Result<Option<Word>, Ending> {
        match message {
            Message::Binary(changes) => {
                let painted = delta::apply(&changes, &mut lock(&self.seen).frame);
                painted.ok_or_else(|| lost("the host sent a broken picture"))?;
                self.set(Standing::Seated);
                Ok(None)
            }
            // A newer host may say things that are unknown here.
            Message::Text(text) => {
                serde_json::from_str(&text).map_or(Ok(None), |notice| self.note(notice))
            }
            _ => Ok(None),
        }
    }

    fn note(&mut self, notice: Notice) -> Result<Option<Word>, Ending> {
        match notice {
            Notice::Beat => return Ok(Some(Word::Beat)),
            Notice::Farewell { reason } => {
                let letters = reason.chars().filter(|letter| !letter.is_control());
                return Err(Ending::SentAway(letters.take(LONGEST_REASON).collect()));
            }
            Notice::Knocking => self.set(Standing::Knocking),
            Notice::Seated { secret, token, .. } => {
                self.address
                    .keep_token(&self.guest.data_dir, &secret, &token);
                self.address.secret = Some(secret);
                self.token = token;
            }
            Notice::Turn { is_yours: true } => (self.tell)(News::YourTurn),
            Notice::Turn { is_yours: false } => {}
            Notice::Sound { notation } => {
                if let Ok(sound) = notation.parse() {
                    (self.tell)(News::Sound(sound));
                }
            }
            Notice::State { state } => (self.tell)(News::State(state)),
        }
        Ok(None)
    }
}
