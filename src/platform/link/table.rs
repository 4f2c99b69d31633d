//! A table on the network: its page, and the way in for guests.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use hyper::{Method, StatusCode};
use tokio::sync::Semaphore;

use super::discovery::Announcement;
use super::invitation::Invitation;
use super::lobby::Lobby;
use super::server::reply::{self, HTML, Response};
use super::server::{Allowances, Request, Server, Site};
use super::session::Session;
use super::site::{self, SCRIPT, STYLE};
use super::{Reach, secret};
use crate::console::Event;
use crate::console::guests::Door;
use crate::console::pages::AnyPage;
use crate::console::screens::Shell;

const USUAL_PORT: u16 = 8474;
const MOST_INVITED: usize = 24;
const MOST_KNOCKING: usize = 8;
/// From one address: new WebSockets and sounds, which both cost the host some work.
const ASKS_A_SECOND: u32 = 10;
const ASKS_IN_A_BURST: u32 = 60;
const KNOCKS_IN_A_BURST: u32 = 5;

const PAGE: &str = include_str!("page/guest.html");

type Herald = Box<dyn Fn(&str) + Send>;

pub struct TableDoor {
    reach: Reach,
    /// For a table with no screen: it is told the address. Nobody is there to answer a knock.
    herald: Option<Herald>,
    open: Option<Open>,
}

struct Open {
    invitation: Invitation,
    _announcement: Option<Announcement>,
    _server: Server,
}

impl TableDoor {
    /// For a console whose owner can let people in.
    pub fn attended(reach: Reach) -> Self {
        Self {
            reach,
            herald: None,
            open: None,
        }
    }

    pub fn unattended(reach: Reach, herald: impl Fn(&str) + Send + 'static) -> Self {
        Self {
            reach,
            herald: Some(Box::new(herald)),
            open: None,
        }
    }
}

impl Door for TableDoor {
    fn new_secret(&self) -> String {
        secret::fresh()
    }

    fn open(
        &mut self,
        title: &'static str,
        secret: &str,
        last_port: u16,
        events: Sender<Event>,
    ) -> Result<u16, String> {
        let is_attended = self.herald.is_none();
        let site = TableSite {
            secret: secret.to_owned(),
            events: events.clone(),
            invited: Entrance::new(
                MOST_INVITED,
                Allowances::new(ASKS_A_SECOND, ASKS_IN_A_BURST),
            ),
            knocking: is_attended
                .then(|| Entrance::new(MOST_KNOCKING, Allowances::new(1, KNOCKS_IN_A_BURST))),
        };
        let listener = self.reach.listen(USUAL_PORT, last_port)?;
        let server = Server::start(listener, &self.reach.names, site, events.clone());
        let server = server.map_err(|cause| format!("cannot serve the table: {cause}"))?;
        let address = server.address();
        let invitation = Invitation::new(address, secret, events);
        if let Some(herald) = &self.herald {
            herald(&invitation.url_or_local());
        }
        let is_announced = is_attended && !self.reach.is_local();
        self.open = Some(Open {
            invitation,
            _announcement: is_announced.then(|| Announcement::of(title, address)),
            _server: server,
        });
        Ok(address.port())
    }

    fn close(&mut self) {
        self.open = None;
    }

    fn lobby(&self) -> Option<AnyPage<Shell>> {
        let invitation = self.open.as_ref()?.invitation.clone();
        Some(Box::new(Lobby::new(invitation)))
    }
}

struct TableSite {
    secret: String,
    events: Sender<Event>,
    invited: Entrance,
    /// For those without the secret. Their limits are their own, so they can keep no guest out.
    knocking: Option<Entrance>,
}

struct Entrance {
    room: Arc<Semaphore>,
    allowances: Allowances,
}

impl Entrance {
    fn new(room: usize, allowances: Allowances) -> Self {
        let room = Arc::new(Semaphore::new(room));
        Self { room, allowances }
    }
}

impl Site for TableSite {
    const LONGEST_EXCHANGE: Duration = Duration::from_secs(20);

    async fn answer(&self, request: Request, from: IpAddr) -> Response {
        let path = site::path_of(&request);
        let path: Vec<&str> = path.iter().map(String::as_str).collect();
        let is_invited = path
            .first()
            .is_some_and(|guess| secret::matches(guess, &self.secret));
        let (entrance, rest) = match path.as_slice() {
            ["page", name] => return file(name).unwrap_or_else(no_such_table),
            [_, rest @ ..] if is_invited => (Some(&self.invited), rest),
            rest => (self.knocking.as_ref(), rest),
        };
        let Some(entrance) = entrance else {
            return no_such_table();
        };
        match (request.method(), rest) {
            (&Method::GET | &Method::HEAD, []) => reply::content(HTML, PAGE),
            (_, ["socket" | "sound"]) if !entrance.allowances.take(from) => reply::too_often(),
            (&Method::GET, ["socket"]) => self.let_in(request, entrance, is_invited),
            (&Method::POST, ["sound"]) if is_invited => site::sound(request).await,
            _ => no_such_table(),
        }
    }
}

impl TableSite {
    fn let_in(&self, request: Request, entrance: &Entrance, is_invited: bool) -> Response {
        let Ok(place) = Arc::clone(&entrance.room).try_acquire_owned() else {
            return reply::too_often();
        };
        let session = Session {
            hello: site::query_of(&request).unwrap_or_default(),
            is_invited,
            events: self.events.clone(),
        };
        site::upgrade(request, |socket| async move {
            session.run(socket).await;
            drop(place);
        })
    }
}

fn file(name: &str) -> Option<Response> {
    match name {
        "guest.js" => Some(reply::content(SCRIPT, include_str!("page/guest.js"))),
        "guest.css" => Some(reply::content(STYLE, include_str!("page/guest.css"))),
        _ => site::shared_file(name),
    }
}

fn no_such_table() -> Response {
    let page = reply::content(HTML, include_str!("page/nowhere.html"));
    reply::with_status(StatusCode::NOT_FOUND, page)
}
