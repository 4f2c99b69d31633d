//! Which request goes where. Everything but the page's own code lies under the secret.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use hyper::header::{CONTENT_ENCODING, HeaderValue};
use hyper::{Method, StatusCode};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::Semaphore;

use super::knock::Knocks;
use super::refusal::{Outcome, Refusal, json};
use super::{Bench, backup, games, imports, preview, tiles};
use crate::files::library::{FILE_MEGABYTES, templates};
use crate::gfx::image::to_rgb;
use crate::gfx::palette;
use crate::platform::link::server::reply::{self, HTML, Response};
use crate::platform::link::server::{Allowances, Request, Site};
use crate::platform::link::site::{self, SCRIPT, STYLE};
use crate::platform::link::{lock, secret};
use crate::sound::named;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/platform/workshop/page");
/// CodeMirror, gzipped. It is empty unless it was bundled for this build.
const EDITOR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/editor.js.gz"));
const REFERENCE: &str = include_str!("../../../docs/lua.md");

/// Each is a whole console.
const MOST_PREVIEWS: usize = 4;
const KNOCKS_IN_A_BURST: u32 = 3;

pub struct WorkshopSite {
    bench: Arc<Bench>,
    secret: String,
    knocks: Option<Knocks>,
    knock_allowances: Allowances,
    previews: Arc<Semaphore>,
    /// An import or a backup can take most of a Pi's memory, so they go one at a time.
    heavy_work: Semaphore,
}

/// Every request's query. Each uses only some of it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Query {
    pub name: String,
    pub template: Option<String>,
    pub replace: bool,
    /// Another name for what is imported.
    pub call_it: Option<String>,
    /// The version of the code that an edit was made to.
    pub base: String,
    pub width: u32,
    pub code: u16,
}

impl WorkshopSite {
    pub fn new(bench: Arc<Bench>, secret: String, knocks: Option<Knocks>) -> Self {
        Self {
            bench,
            secret,
            knocks,
            knock_allowances: Allowances::new(1, KNOCKS_IN_A_BURST),
            previews: Arc::new(Semaphore::new(MOST_PREVIEWS)),
            heavy_work: Semaphore::new(1),
        }
    }

    async fn answer_stranger(
        &self,
        request: &Request,
        path: &[&str],
        query: Query,
        from: IpAddr,
    ) -> Outcome {
        match (request.method(), path, &self.knocks) {
            (&Method::GET, ["page", name], _) => file(name),
            (&Method::GET, [], Some(_)) => Ok(reply::with_status(
                StatusCode::FORBIDDEN,
                file("knock.html")?,
            )),
            (&Method::POST, ["knock"], Some(_)) if !self.knock_allowances.take(from) => {
                Ok(reply::too_often())
            }
            (&Method::POST, ["knock"], Some(knocks)) if knocks.knock(query.code).await => {
                json(json!({ "secret": self.secret }))
            }
            _ => Err(Refusal(
                StatusCode::FORBIDDEN,
                "This needs the workshop's whole address.".into(),
            )),
        }
    }

    async fn answer_owner(&self, request: Request, path: &[&str], query: Query) -> Outcome {
        let bench = Arc::clone(&self.bench);
        let method = request.method().clone();
        match (&method, path) {
            (&Method::GET | &Method::HEAD, []) => file("workshop.html"),
            (&Method::GET, ["reference"]) => reference(),
            (&Method::POST, ["sound"]) => Ok(site::sound(request).await),
            (&Method::GET, ["socket"]) => {
                Ok(match Arc::clone(&self.previews).try_acquire_owned() {
                    Ok(place) => {
                        site::upgrade(request, |socket| preview::run(bench, query, socket, place))
                    }
                    Err(_) => reply::too_often(),
                })
            }
            (&Method::GET, ["backup"]) => {
                let _turn = self.heavy_work.acquire().await;
                beside(move || backup::make(bench.library.data_dir())).await
            }
            (&Method::POST, [action @ ("import" | "restore")]) => {
                let _turn = self.heavy_work.acquire().await;
                let upload =
                    imports::receive(request, &query.name, bench.library.data_dir()).await?;
                match *action {
                    "import" => {
                        beside(move || imports::import(&upload, bench.library.data_dir(), &query))
                            .await
                    }
                    _ => {
                        beside(move || backup::restore(&upload.path, bench.library.data_dir()))
                            .await
                    }
                }
            }
            _ => {
                let body = site::body_of(request, (FILE_MEGABYTES << 20) as usize).await;
                let body = body.ok_or(Refusal::too_large(FILE_MEGABYTES))?;
                let path: Vec<String> = path.iter().map(|&part| part.to_owned()).collect();
                beside(move || edit(&bench, &method, &path, &query, &body)).await
            }
        }
    }
}

impl Site for WorkshopSite {
    /// A box of 200 MB, over a Pi Zero's Wi-Fi and then scaled by it.
    const LONGEST_EXCHANGE: Duration = Duration::from_secs(30 * 60);

    async fn answer(&self, request: Request, from: IpAddr) -> Response {
        let path = site::path_of(&request);
        let path: Vec<&str> = path.iter().map(String::as_str).collect();
        let query = site::query_of(&request).unwrap_or_default();
        let outcome = match path.as_slice() {
            [guess, rest @ ..] if secret::matches(guess, &self.secret) => {
                self.answer_owner(request, rest, query).await
            }
            path => self.answer_stranger(&request, path, query, from).await,
        };
        outcome.unwrap_or_else(Refusal::into_response)
    }
}

/// Work on files must not hold up the previews.
async fn beside(work: impl FnOnce() -> Outcome + Send + 'static) -> Outcome {
    let failed = |_| {
        Refusal(
            StatusCode::INTERNAL_SERVER_ERROR,
            "The workshop ran into a fault.".into(),
        )
    };
    tokio::task::spawn_blocking(work).await.map_err(failed)?
}

fn edit(bench: &Bench, method: &Method, path: &[String], query: &Query, body: &[u8]) -> Outcome {
    let _alone = lock(&bench.editing);
    let path: Vec<&str> = path.iter().map(String::as_str).collect();
    match path.as_slice() {
        ["tiles", rest @ ..] => tiles::answer(bench.library.data_dir(), method, rest, body),
        path => games::answer(&bench.library, method, path, query, body),
    }
}

fn file(name: &str) -> Outcome {
    if name == "editor.js" {
        return editor(EDITOR);
    }
    let kind = match name.rsplit('.').next() {
        Some("js") => SCRIPT,
        Some("css") => STYLE,
        _ => HTML,
    };
    let own = PAGE
        .get_file(name)
        .map(|file| reply::content(kind, file.contents()));
    own.or_else(|| site::shared_file(name))
        .ok_or_else(Refusal::not_found)
}

fn editor(gzipped: &'static [u8]) -> Outcome {
    if gzipped.is_empty() {
        return file("plain-editor.js");
    }
    let mut response = reply::content(SCRIPT, gzipped);
    response
        .headers_mut()
        .insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    Ok(response)
}

fn reference() -> Outcome {
    let colors = palette::NAMED.map(|(name, color)| json!({ "name": name, "rgb": to_rgb(color) }));
    let sounds = named::NAMED.map(|(name, notation)| json!({ "name": name, "notation": notation }));
    let templates =
        templates::NAMES.map(|name| json!({ "name": name, "tagline": templates::tagline(name) }));
    json(json!({ "manual": REFERENCE, "colors": colors, "sounds": sounds, "templates": templates }))
}
