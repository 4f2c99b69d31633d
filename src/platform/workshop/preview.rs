//! The preview: a whole console on a thread of its own, with a page for its screen and buttons.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use hyper_tungstenite::HyperWebsocket;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::OwnedSemaphorePermit;

use super::Bench;
use super::site::Query;
use crate::console::own_games::Preview;
use crate::console::saves::Store;
use crate::console::{Button, Console, Event, Events, Fittings, Settings, Setup, live};
use crate::gfx::Frame;
use crate::platform::link::socket::{self, Outbox};
use crate::platform::link::wire::screen_of;
use crate::sound::Cue;

/// More than a game can print, so that its error is never crowded out.
const MOST_NOTICES_WAITING: usize = 1200;

/// What the page says.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Word {
    Edge { button: String, is_down: bool },
    Run { game: String, afresh: bool },
    Beat,
}

impl Word {
    fn event(self) -> Option<Event> {
        match self {
            Self::Edge { button, is_down } => Some(Event::Edge {
                key: Button::named(&button)?.into(),
                closed: is_down,
                at: Instant::now(),
            }),
            Self::Run { game, afresh } => Some(Event::Reload { game, afresh }),
            Self::Beat => None,
        }
    }
}

/// However the connection ends, even with the whole server, its console does too.
struct Plug(Sender<Event>);

impl Drop for Plug {
    fn drop(&mut self) {
        // This fails only if it has ended already.
        let _ = self.0.send(Event::Quit);
    }
}

/// `place` is given up when the console has ended.
pub async fn run(
    bench: Arc<Bench>,
    query: Query,
    socket: HyperWebsocket,
    place: OwnedSemaphorePermit,
) {
    let events = Events::default();
    let plug = Plug(events.sender.clone());
    let (outbox, post) = socket::outbox(MOST_NOTICES_WAITING);
    std::thread::spawn(move || {
        if let Err(cause) = play(&bench, &query, events, Arc::new(outbox)) {
            eprintln!("warning: the workshop has no preview: {cause}");
        }
        drop(place);
    });
    let pass_on = |word: Word| drop(word.event().map(|event| plug.0.send(event)));
    socket::converse(socket, post, pass_on).await;
}

fn play(
    bench: &Bench,
    query: &Query,
    events: Events,
    outbox: Arc<Outbox<Value>>,
) -> Result<(), Box<dyn std::error::Error>> {
    let scratch = tempfile::TempDir::with_prefix("tiledeck-")?;
    let games = [bench.built_in.clone(), bench.finder.cartridges()].concat();
    let screen = screen_of(query.width);
    let (speaker, cues) = mpsc::channel();
    let to_page = Arc::clone(&outbox);
    let setup = Setup {
        game: games.iter().position(|game| game.name == query.name),
        games,
        finder: Some(Arc::clone(&bench.finder)),
        preview: Some(Preview {
            data_dir: bench.library.data_dir().to_owned(),
            journal: Arc::new(move |remark| to_page.tell(json!(remark))),
        }),
        seed: bench.seed,
        screen,
        settings: Settings::default(),
        about: Default::default(),
        store: Store::open(scratch.path(), events.sender.clone())?,
        events,
        service: None,
        fittings: Fittings {
            speaker: Some(speaker),
            can_dim: false,
        },
        links: Default::default(),
    };
    live::keep_running(Console::new(setup, Duration::ZERO), |console| {
        let mut frame = Frame::new(screen);
        console.draw(&mut frame);
        outbox.show(frame);
        for (_, cue) in cues.try_iter() {
            if let Cue::Effect(tune) = cue {
                outbox.tell(json!({ "type": "sound", "notation": tune.notation }));
            }
        }
    });
    Ok(())
}
