//! Keeps other web sites from using a visitor's browser to reach us.

use std::net::IpAddr;

use hyper::header::{HOST, HeaderMap, ORIGIN};
use hyper::http::uri::Authority;

use crate::platform::link::reach::machine_name;

pub struct Guards {
    /// In lower case.
    names: Vec<String>,
}

impl Guards {
    pub fn new(further_names: &[String]) -> Self {
        let machine = machine_name();
        let mut names = vec!["localhost".to_owned(), format!("{machine}.local"), machine];
        names.extend(further_names.iter().map(|name| name.to_lowercase()));
        Self { names }
    }

    pub fn check(&self, headers: &HeaderMap) -> Result<(), &'static str> {
        let host = headers.get(HOST).and_then(|host| host.to_str().ok());
        let Some(host) = host.filter(|host| self.is_ours(host)) else {
            return Err(
                "This machine is not known by that name. Use its number, or start it with --allow-host NAME.",
            );
        };
        let is_from_here = |origin: &str| {
            let site = origin
                .strip_prefix("http://")
                .or(origin.strip_prefix("https://"));
            site.is_some_and(|site| site.eq_ignore_ascii_case(host))
        };
        match headers.get(ORIGIN) {
            Some(origin) if !origin.to_str().is_ok_and(is_from_here) => {
                Err("Another site may not ask for this.")
            }
            _ => Ok(()),
        }
    }

    /// Any other name could be a stranger's, pointed at this machine. A number cannot be.
    fn is_ours(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else {
            return false;
        };
        let name = authority.host().trim_matches(['[', ']']).to_lowercase();
        !host.contains('@') && (name.parse::<IpAddr>().is_ok() || self.names.contains(&name))
    }
}

#[test]
fn only_our_own_names_and_pages_get_through() {
    let guards = Guards::new(&["Games.example".to_owned()]);
    let passes = |host: &str, origin: Option<&str>| {
        let mut headers = HeaderMap::new();
        headers.insert(HOST, host.parse().unwrap());
        headers.extend(origin.map(|origin| (ORIGIN, origin.parse().unwrap())));
        guards.check(&headers).is_ok()
    };
    assert!(passes("10.42.0.1:8474", Some("http://10.42.0.1:8474")));
    assert!(passes("[::1]:8474", None));
    assert!(passes("games.example", Some("https://games.example")));
    assert!(!passes(
        "other.example:8474",
        Some("http://other.example:8474")
    ));
    assert!(!passes("10.42.0.1.other.example", None));
    assert!(!passes("other.example@10.42.0.1", None));
    assert!(!passes("10.42.0.1:8474", Some("http://10.42.0.1:8475")));
    assert!(!passes("10.42.0.1:8474", Some("null")));
    assert!(guards.check(&HeaderMap::new()).is_err());
}
