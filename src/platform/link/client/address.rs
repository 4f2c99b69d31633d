//! Where a table is, and the tokens that bring a guest back to its seat.

use std::path::Path;
use std::str::FromStr;

use hyper::Uri;
use serde::{Deserialize, Serialize};

use crate::console::saves::{self, SaveFile};
use crate::files::quote;
use crate::platform::link::discovery::Found;

const FILE: SaveFile = SaveFile::console("guest", "your seats at other tables");
const MOST_TICKETS: usize = 40;
const HTTP_PORT: u16 = 80;

#[derive(Clone)]
pub struct Address {
    /// `HOST:PORT`
    pub machine: String,
    /// Without it, the guest knocks.
    pub secret: Option<String>,
    /// What a table whose secret is not known is remembered by.
    pub name: String,
}

#[derive(Debug, thiserror::Error)]
pub enum BadAddress {
    #[error("{} is not a table's address, such as http://192.168.1.20:8474/SECRET", quote(.0))]
    Unreadable(String),
    #[error(
        "`join` speaks only plain HTTP. Open that address in a browser, or reach the table through a VPN"
    )]
    Encrypted,
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(url: &str) -> Result<Self, BadAddress> {
        let unreadable = || BadAddress::Unreadable(url.to_owned());
        let (scheme, rest) = url.trim().split_once("://").unwrap_or(("http", url.trim()));
        match scheme.to_lowercase().as_str() {
            "http" => {}
            "https" => return Err(BadAddress::Encrypted),
            _ => return Err(unreadable()),
        }
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| unreadable())?;
        let host = uri
            .host()
            .filter(|host| !host.is_empty())
            .ok_or_else(unreadable)?;
        let machine = format!("{host}:{}", uri.port_u16().unwrap_or(HTTP_PORT));
        let secret = Some(uri.path().trim_matches('/')).filter(|path| !path.is_empty());
        Ok(Self {
            name: machine.clone(),
            machine,
            secret: secret.map(str::to_owned),
        })
    }
}

impl From<&Found> for Address {
    fn from(found: &Found) -> Self {
        Self {
            machine: found.address.to_string(),
            secret: None,
            name: found.machine.clone(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Ticket {
    name: String,
    secret: String,
    token: String,
}

impl Address {
    /// Empty for a table that is new to this data folder. A token is shown only to the table that gave it.
    pub fn token_in(&self, data_dir: &Path) -> String {
        let tickets: Vec<Ticket> = saves::peek(data_dir, FILE).unwrap_or_default();
        let is_for_here = |ticket: &Ticket| match &self.secret {
            Some(secret) => ticket.secret == *secret,
            None => ticket.name == self.name,
        };
        let ticket = tickets.into_iter().find(is_for_here);
        ticket.map(|ticket| ticket.token).unwrap_or_default()
    }

    pub fn keep_token(&self, data_dir: &Path, secret: &str, token: &str) {
        let mut tickets: Vec<Ticket> = saves::peek(data_dir, FILE).unwrap_or_default();
        let is_kept = |ticket: &Ticket| ticket.secret == secret && ticket.token == token;
        if tickets.first().is_some_and(is_kept) {
            return;
        }
        tickets.retain(|ticket| ticket.secret != secret);
        let [name, secret, token] = [&self.name, secret, token].map(str::to_owned);
        tickets.insert(
            0,
            Ticket {
                name,
                secret,
                token,
            },
        );
        tickets.truncate(MOST_TICKETS);
        if let Err(error) = saves::put(data_dir, FILE, &tickets) {
            eprintln!("warning: {error}");
        }
    }
}
